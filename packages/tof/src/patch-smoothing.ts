import type { RangeImage } from '@scenewise/plugin-api';
import { written } from '@scenewise/simd';
import { run } from './kernels.js';

export interface PatchSmoothingOptions {
  /** How many nearest patches, the patch itself among them, span its subspace. */
  neighbours: number;
  /** The subspace's dimension. */
  dimensions: number;
}

const patchSide = 8;
const area = patchSide * patchSide;

/**
 * Weighted local linear smoothing as in section 3.3: each 8x8 patch is projected on the weighted
 * principal subspace of its nearest patches. Patches with an unknown pixel stay as they are.
 */
export function smoothPatches(
  image: RangeImage,
  { neighbours, dimensions }: PatchSmoothingOptions,
): void {
  const pixels = wholePatches(image);
  if (pixels.length === 0) return;
  const patches = new Float32Array(pixels.length);
  const variances = new Float32Array(pixels.length / area).fill(1e-8);
  pixels.forEach((pixel, n) => {
    patches[n] = image.range[pixel];
    variances[Math.floor(n / area)] += (image.noise[pixel] * image.noise[pixel]) / area;
  });
  const weights = variances.map((variance) => 1 / variance);
  const smooth = new Float32Array(patches.length);
  run('projectPatches', patches, weights, neighbours, dimensions, written(smooth));
  pixels.forEach((pixel, n) => (image.range[pixel] = smooth[n] > 0 ? smooth[n] : NaN));
}

/** The pixels of each patch that has no unknown one, patch after patch. */
function wholePatches({ width, height, range }: RangeImage): number[] {
  const pixels: number[] = [];
  for (let top = 0; top + patchSide <= height; top += patchSide) {
    for (let left = 0; left + patchSide <= width; left += patchSide) {
      const patch: number[] = [];
      for (let n = 0; n < area; n++)
        patch.push((top + Math.floor(n / patchSide)) * width + left + (n % patchSide));
      if (patch.every((pixel) => range[pixel] > 0)) pixels.push(...patch);
    }
  }
  return pixels;
}
