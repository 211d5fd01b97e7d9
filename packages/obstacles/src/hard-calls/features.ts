import type { HardCall } from '@scenewise/plugin-api';
import { written } from '@scenewise/simd';
import { run } from '../kernels.js';

/** Metres that no camera resolves. It keeps ratios finite on exact frames. */
const resolution = 0.002;

/** From -1 to 1, and 0 where the two lengths are equal. */
function contrast(a: number, b: number): number {
  const [first, second] = [Math.max(a, 0) + resolution, Math.max(b, 0) + resolution];
  return (first - second) / (first + second);
}

/** Each compares two lengths or is a share, so that one model serves any camera and mount. */
export function traitsOf(call: HardCall): number[] {
  const { kind, peak, height, roughness, tolerance, pitch, nearStep, farStep, sideStep } = call;
  const area = call.pixels.length;
  const shared = [
    contrast(peak, 4 * roughness),
    contrast(peak, 6 * call.ripple),
    contrast(nearStep, 0.5 * height),
    contrast(sideStep, 0.5 * height),
    contrast(call.texture, 0.2 * height),
    contrast(roughness, 0.3 * tolerance),
    contrast(tolerance + call.base, tolerance),
    (area - 40) / (area + 40),
    contrast(call.jump, 0.4 * height),
    contrast(call.jump, 2 * roughness),
    contrast(call.jump, 0.6 * Math.max(nearStep, sideStep)),
    contrast(peak, 1.3 * height),
    call.blindShare,
    call.edgeShare,
  ];
  if (kind === 'bump')
    return [
      ...shared,
      contrast(peak, 0.025),
      contrast(peak, tolerance),
      contrast(peak, 2 * pitch),
      contrast(farStep, 0.5 * height),
      contrast(farStep, 2 * peak),
      contrast(farStep, 4 * call.ripple),
      contrast(peak + call.base, 0.8 * peak),
    ];
  return [
    ...shared,
    contrast(height, 3 * tolerance),
    contrast(nearStep, 3 * roughness),
    contrast(sideStep, 3 * roughness),
    contrast(call.jump, 2 * tolerance),
    contrast(call.jump, 3 * pitch),
    call.mirroredShare,
  ];
}

/** How quickly nearness to a landmark falls off with the squared distance between traits. */
const fallOff = 0.7;

/**
 * The embedding is a linear map, so it is given the traits and how near they lie to each of some
 * landmarks. `landmarks` holds the first trait of all of them, then the second, and so on.
 */
export function featuresOf(call: HardCall, landmarks: Float32Array): Float32Array {
  const traits = traitsOf(call);
  const features = new Float32Array(traits.length + landmarks.length / traits.length);
  features.set(traits);
  const nearness = written(features.subarray(traits.length));
  run('measureNearness', features.subarray(0, traits.length), landmarks, fallOff, nearness);
  return features;
}
