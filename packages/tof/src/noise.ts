import type { RangeImage } from '@scenewise/plugin-api';
import { written } from '@scenewise/simd';
import { run } from './kernels.js';

/** The side in pixels of the patches that noise is estimated on (section 6.1.2). */
export const noisePatch = 8;
/** The share of patches, those of flattest amplitude, that give the constant C. */
const flattestShare = 0.03;
/** For each model, the factor within which C/A must agree with the local estimate to be used. */
const agreement = { local: 1.3, amplitude: Infinity };

/**
 * `amplitude` is the paper's σ = C/A (section 3.2). `local` is the wavelet estimate around each
 * patch, refined by C/A only where the two agree: many cameras scale their amplitude by range.
 */
export type NoiseModel = keyof typeof agreement;

/** Fills in `noise`. An image with no amplitude gets the local estimate under either model. */
export function estimateNoise(image: RangeImage, model: NoiseModel = 'local'): void {
  const { width, noise, amplitude } = image;
  const patches = patchNoise(image);
  const constant = amplitude ? amplitudeConstant(image, amplitude, patches) : NaN;
  run(
    'spreadNoise',
    patches,
    width,
    noisePatch,
    amplitude,
    constant,
    agreement[model],
    written(noise),
  );
}

/**
 * The noise of each patch, row by row, from the Haar transform's HH1 band (section 3.1). It takes
 * the band's median and not its deviation, so that edges do not count as noise.
 */
export function patchNoise({ width, height, range }: RangeImage): Float32Array {
  const patches = new Float32Array(Math.ceil(width / noisePatch) * Math.ceil(height / noisePatch));
  run('estimatePatchNoise', range, width, noisePatch, written(patches));
  return patches;
}

/** Section 3.2: the mean of noise times amplitude over the patches of flattest amplitude. */
function amplitudeConstant(
  image: RangeImage,
  amplitude: Float32Array,
  noise: Float32Array,
): number {
  const { width, height } = image;
  const columns = Math.ceil(width / noisePatch);
  const unevenness = new Float32Array(noise.length).fill(Infinity);
  const products = new Float32Array(noise.length);
  for (let patch = 0; patch < noise.length; patch++) {
    const left = (patch % columns) * noisePatch;
    const top = Math.floor(patch / columns) * noisePatch;
    if (left + noisePatch > width || top + noisePatch > height) continue;
    let sum = 0;
    let squares = 0;
    let count = 0;
    for (let row = top; row < top + noisePatch; row += 3) {
      for (let at = row * width + left, end = at + noisePatch; at < end; at += 3, count++) {
        sum += amplitude[at];
        squares += amplitude[at] * amplitude[at];
      }
    }
    if (!(sum > 0 && noise[patch] > 0)) continue;
    // Relative to the mean, or the darkest patches would always count as the flattest.
    unevenness[patch] = (squares * count) / (sum * sum);
    products[patch] = (noise[patch] * sum) / count;
  }
  const limit = unevenness.toSorted()[Math.floor(flattestShare * noise.length)];
  let total = 0;
  let flattest = 0;
  for (let patch = 0; patch < products.length; patch++) {
    if (!(products[patch] > 0 && unevenness[patch] <= limit)) continue;
    total += products[patch];
    flattest++;
  }
  return total / flattest;
}
