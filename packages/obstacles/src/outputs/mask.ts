import type { Plane } from '@scenewise/geometry';
import type { GroundView } from '@scenewise/plugin-api';
import { written } from '@scenewise/simd';
import { directionArguments } from '@scenewise/tof';
import type { SampledFrame } from '@scenewise/tof';
import { run } from '../kernels.js';

/** Tolerances by which a pixel may differ in height from the sample that calls it ground. */
const strayTolerances = 2;

/** Brings the working grid's labels to the frame's size, settling each pixel by its own height. */
export function fullSizeMask(
  sampled: SampledFrame,
  view: GroundView,
  ground: Plane,
  labels: Uint8Array,
): Uint8Array {
  const { frame, directions, values, scale, limits, stride } = sampled;
  if (stride === 1) return labels.slice();
  const geometry = Float32Array.of(...ground.normal, ground.offset, scale, ...limits);
  const mask = new Uint8Array(values.length);
  const isCounted = values.BYTES_PER_ELEMENT === 2;
  run(
    'settlePixels',
    isCounted ? (values as Uint16Array) : undefined,
    isCounted ? undefined : (values as Float32Array),
    ...directionArguments(frame, directions),
    +(frame.kind === 'range'),
    frame.width,
    geometry,
    labels,
    view.z,
    view.tolerance,
    strayTolerances,
    stride,
    written(mask),
  );
  return mask;
}

export function unknownShareOf(mask: Uint8Array): number {
  return run('countUnknown', mask) / mask.length;
}
