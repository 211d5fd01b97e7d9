import { reusable } from '@scenewise/plugin-api';
import type { GroundView } from '@scenewise/plugin-api';
import { written } from '@scenewise/simd';
import type { SampledFrame } from '@scenewise/tof';
import { Cover } from '#wasm';
import { run } from '../kernels.js';

export { Cover };

/** Each result is valid until the next call. */
export function createSurveyor(
  maxHeight: number,
): (sampled: SampledFrame, view: GroundView, labels: Uint8Array, mask: Uint8Array) => Uint8Array {
  const coverOf = reusable(Uint8Array);
  return ({ frame, stride, absences }, { z }, labels, mask) => {
    const cover = coverOf(labels.length);
    const blocks = stride > 1 ? mask : undefined;
    run('surveyFloor', labels, z, maxHeight, blocks, frame.width, stride, written(cover));
    for (let at = 0; at < cover.length; at++)
      if (absences[at] === 2 && cover[at] === Cover.unseen) cover[at] = Cover.ignored;
    return cover;
  };
}
