import type { Plane } from '@scenewise/geometry';
import { Label } from '@scenewise/plugin-api';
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
  // Four pixels at a time: a label is known when either of its two bits is set.
  const words = new Int32Array(mask.buffer, mask.byteOffset, mask.length >> 2);
  let known = 0;
  for (let at = 0; at < words.length; at++) {
    known += Math.imul((words[at] | (words[at] >> 1)) & 0x01010101, 0x01010101) >> 24;
  }
  for (let at = 4 * words.length; at < mask.length; at++) if (mask[at] !== Label.unknown) known++;
  return 1 - known / mask.length;
}
