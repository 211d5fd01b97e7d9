import { reusable } from '@scenewise/plugin-api';
import type { GroundView } from '@scenewise/plugin-api';
import { written } from '@scenewise/simd';
import type { SampledFrame } from '@scenewise/tof';
import { Evidence } from '#wasm';
import { run } from '../kernels.js';

export { Evidence };

/** Gives each sample its one kind of `Evidence`. Each result is valid until the next call. */
export function createEvidenceSorter(
  maxHeight: number,
): (sampled: SampledFrame, view: GroundView, labels: Uint8Array, mask: Uint8Array) => Uint8Array {
  const evidenceOf = reusable(Uint8Array);
  return ({ frame, stride, absences }, { z }, labels, mask) => {
    const evidence = evidenceOf(labels.length);
    const blocks = stride > 1 ? mask : undefined;
    run(
      'sortEvidence',
      labels,
      absences,
      z,
      maxHeight,
      blocks,
      frame.width,
      stride,
      written(evidence),
    );
    return evidence;
  };
}
