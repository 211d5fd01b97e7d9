import type { Plane } from '@scenewise/geometry';
import type { GroundView } from '@scenewise/plugin-api';
import { written } from '@scenewise/simd';
import type { SampledFrame } from '@scenewise/tof';
import { run } from '../kernels.js';

/** Brings the working grid's labels to the frame's size, settling each pixel by its own height. */
export function fullSizeMask(
  sampled: SampledFrame,
  view: GroundView,
  ground: Plane,
  labels: Uint8Array,
): Uint8Array {
  const {
    frame,
    directions: { x, y, z },
    values,
    scale,
    stride,
  } = sampled;
  if (stride === 1) return labels.slice();
  const plane = Float32Array.of(...ground.normal, ground.offset);
  const mask = new Uint8Array(values.length);
  run(
    'settlePixels',
    x,
    y,
    z,
    values,
    scale,
    frame.width,
    plane,
    labels,
    view.z,
    view.tolerance,
    stride,
    written(mask),
  );
  return mask;
}

export function unknownShareOf(mask: Uint8Array): number {
  return run('countUnknown', mask) / mask.length;
}
