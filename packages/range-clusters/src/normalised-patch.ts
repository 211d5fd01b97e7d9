/**
 * Section 4.2: turns a cluster into a square patch. A window of `side` pixels lies on the cluster's
 * centroid; what is outside it is cropped, and its gaps are filled from the nearest member.
 * `pixels` are in image order. For each place of the patch, writes an index into `pixels`.
 */
export function windowPatch(
  pixels: Int32Array,
  width: number,
  side: number,
  patch: Int32Array,
): void {
  const columns = pixels.map((pixel) => pixel % width);
  const rows = pixels.map((pixel) => pixel / width);
  const corner = (places: Int32Array): number =>
    Math.round(places.reduce((sum, place) => sum + place, 0) / places.length - (side - 1) / 2);
  const [left, top] = [corner(columns), corner(rows)];
  for (let place = 0; place < side * side; place++) {
    const column = left + (place % side);
    const row = top + Math.floor(place / side);
    for (let n = 0, least = Infinity; n < pixels.length && least > 0; n++) {
      const across = columns[n] - column;
      const down = rows[n] - row;
      if (across * across + down * down >= least) continue;
      least = across * across + down * down;
      patch[place] = n;
    }
  }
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
