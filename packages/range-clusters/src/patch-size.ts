/** What section 4.2 needs to know of a cluster. */
export interface ClusterSize {
  pixels: number;
  /** The side of the least square that covers it. */
  side: number;
}

/** The normal quantile that bounds the central 90% of sizes. */
const quantile = 1.645;

/** `pixels` are in image order, and there is at least one. */
export function clusterSize(pixels: Int32Array, width: number): ClusterSize {
  let [left, right] = [width, 0];
  for (const pixel of pixels) {
    left = Math.min(left, pixel % width);
    right = Math.max(right, pixel % width);
  }
  const rows = Math.floor(pixels[pixels.length - 1] / width) - Math.floor(pixels[0] / width);
  return { pixels: pixels.length, side: Math.max(rows, right - left) + 1 };
}

/** How many clusters have each covering side (Figure 6). */
export function sizeHistogram(sizes: readonly ClusterSize[]): number[] {
  const histogram: number[] = [];
  for (const { side } of sizes) {
    while (histogram.length <= side) histogram.push(0);
    histogram[side]++;
  }
  return histogram;
}

/** The histogram's central interval, by the Cornish-Fisher correction for its shape. */
export function sizeInterval(histogram: readonly number[]): [least: number, most: number] {
  const total = histogram.reduce((sum, count) => sum + count, 0);
  const average = (term: (side: number) => number): number =>
    histogram.reduce((sum, count, side) => sum + count * term(side), 0) / total;
  const mean = average((side) => side);
  const deviation = Math.sqrt(average((side) => (side - mean) ** 2));
  if (deviation === 0) return [mean, mean];
  const skewness = average((side) => ((side - mean) / deviation) ** 3);
  const kurtosis = average((side) => ((side - mean) / deviation) ** 4) - 3;
  const [low, high] = [-quantile, quantile].map((z) => {
    const correction =
      ((z ** 2 - 1) * skewness) / 6 +
      ((z ** 3 - 3 * z) * kurtosis) / 24 -
      ((2 * z ** 3 - 5 * z) * skewness ** 2) / 36;
    return mean + deviation * (z + correction);
  });
  // The expansion fails on very long tails, where it can even leave the mean out.
  return [
    Math.max(1, Math.floor(Math.min(low, mean))),
    Math.min(histogram.length - 1, Math.ceil(Math.max(high, mean))),
  ];
}

/** Section 4.2.1: the share of pixels lost or made up when every cluster becomes `side` square. */
export function spatialQuality(sizes: readonly ClusterSize[], side: number): number {
  const area = side * side;
  let [total, change] = [0, 0];
  for (const { pixels } of sizes) {
    total += pixels;
    change += (pixels * Math.abs(pixels - area)) / Math.max(pixels, area);
  }
  return change / total;
}

/** The side in the size interval with the lowest quality measure. */
export function optimalSide(sizes: readonly ClusterSize[]): number {
  const [least, most] = sizeInterval(sizeHistogram(sizes));
  let best = least;
  for (let side = least + 1; side <= most; side++) {
    if (spatialQuality(sizes, side) < spatialQuality(sizes, best)) best = side;
  }
  return best;
}
