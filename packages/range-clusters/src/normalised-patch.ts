import { written } from '@scenewise/simd';
import { run } from './kernels.js';

/**
 * Section 4.2: turns a cluster into a square patch. A window of `side` pixels lies on the cluster's
 * centroid; what is outside it is cropped, and its gaps are filled from the nearest member.
 * For each place of the patch, writes an index into `pixels`.
 */
export function windowPatch(
  pixels: Int32Array,
  width: number,
  side: number,
  patch: Int32Array,
): void {
  const columns = new Int32Array(pixels.length);
  const rows = new Int32Array(pixels.length);
  for (let n = 0; n < pixels.length; n++) {
    columns[n] = pixels[n] % width;
    rows[n] = pixels[n] / width;
  }
  for (const places of [columns, rows]) {
    const corner = Math.round(
      places.reduce((sum, place) => sum + place, 0) / places.length - (side - 1) / 2,
    );
    for (let n = 0; n < places.length; n++) places[n] -= corner;
  }
  run('nearestMembers', columns, rows, side, written(patch));
}

/**
 * Resamples a cluster to the patch's length instead, at even steps through its pixels. Nothing is
 * cropped, which matters for the long thin pieces that splitting by relief leaves.
 */
export function resampledPatch(pixels: Int32Array, patch: Int32Array): void {
  const step = pixels.length / patch.length;
  for (let place = 0; place < patch.length; place++) {
    patch[place] = (place + 0.5) * step;
  }
}
