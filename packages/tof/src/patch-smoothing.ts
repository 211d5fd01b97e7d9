import type { RangeImage } from '@scenewise/plugin-api';

export interface PatchSmoothingOptions {
  /** How many nearest patches, the patch itself among them, span its subspace. */
  neighbours: number;
  /** The subspace's dimension. */
  dimensions: number;
}

const SIDE = 8;
const POWER_ITERATIONS = 6;

interface Patch {
  pixels: Int32Array;
  ranges: Float64Array;
  /** 1/σ². */
  weight: number;
}

/**
 * Weighted local linear smoothing as in section 3.3: each 8x8 patch is projected on the weighted
 * principal subspace of its nearest patches. Patches with an unknown pixel stay as they are.
 */
export function smoothPatches(
  image: RangeImage,
  { neighbours, dimensions }: PatchSmoothingOptions,
): void {
  const patches = wholePatches(image);
  for (const patch of patches) {
    const smooth = project(patch.ranges, nearest(patch, patches, neighbours), dimensions);
    patch.pixels.forEach((pixel, n) => (image.range[pixel] = smooth[n] > 0 ? smooth[n] : NaN));
  }
}

function wholePatches({ width, height, range, noise }: RangeImage): Patch[] {
  const patches: Patch[] = [];
  for (let top = 0; top + SIDE <= height; top += SIDE) {
    for (let left = 0; left + SIDE <= width; left += SIDE) {
      const pixels = new Int32Array(SIDE * SIDE);
      const ranges = new Float64Array(SIDE * SIDE);
      let variance = 1e-8;
      for (let n = 0; n < pixels.length; n++) {
        pixels[n] = (top + Math.floor(n / SIDE)) * width + left + (n % SIDE);
        ranges[n] = range[pixels[n]];
        variance += noise[pixels[n]] ** 2 / pixels.length;
      }
      if (!ranges.some(Number.isNaN)) patches.push({ pixels, ranges, weight: 1 / variance });
    }
  }
  return patches;
}

function nearest({ ranges }: Patch, patches: Patch[], count: number): Patch[] {
  const best: { patch: Patch; distance: number }[] = [];
  for (const patch of patches) {
    const limit = best.length < count ? Infinity : best[count - 1].distance;
    let distance = 0;
    for (let n = 0; n < ranges.length && distance < limit; n++) {
      const difference = ranges[n] - patch.ranges[n];
      distance += difference * difference;
    }
    if (distance >= limit) continue;
    best.splice(best.findLastIndex((other) => other.distance <= distance) + 1, 0, {
      patch,
      distance,
    });
    if (best.length > count) best.pop();
  }
  return best.map(({ patch }) => patch);
}

/** Only a few leading axes are needed, so they come from power iteration with deflation. */
function project(ranges: Float64Array, neighbours: Patch[], dimensions: number): Float64Array {
  const total = neighbours.reduce((sum, { weight }) => sum + weight, 0);
  const mean = new Float64Array(ranges.length);
  for (const patch of neighbours) addScaled(mean, patch.ranges, patch.weight / total);
  const offsets = neighbours.map((patch) => addScaled(patch.ranges.slice(), mean, -1));
  const own = addScaled(ranges.slice(), mean, -1);

  const [axis, next] = [new Float64Array(ranges.length), new Float64Array(ranges.length)];
  for (let dimension = 0; dimension < dimensions; dimension++) {
    axis.set(offsets[offsets.length - 1]);
    for (let iteration = 0; iteration < POWER_ITERATIONS; iteration++) {
      next.fill(0);
      offsets.forEach((offset, n) =>
        addScaled(next, offset, neighbours[n].weight * dot(offset, axis)),
      );
      addScaled(axis.fill(0), next, 1 / (Math.sqrt(dot(next, next)) || 1));
    }
    const along = dot(own, axis);
    addScaled(mean, axis, along);
    addScaled(own, axis, -along);
    for (const offset of offsets) addScaled(offset, axis, -dot(offset, axis));
  }
  return mean;
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let n = 0; n < a.length; n++) sum += a[n] * b[n];
  return sum;
}

function addScaled(sum: Float64Array, term: Float64Array, factor: number): Float64Array {
  for (let n = 0; n < sum.length; n++) sum[n] += factor * term[n];
  return sum;
}
