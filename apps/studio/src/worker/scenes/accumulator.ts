import type { Ballot } from './votes.js';

/** The accumulator seen from above, as in the paper's Figures 1 and 2. */
export interface Elevation {
  /** A bucket's edge in metres. */
  edge: number;
  /** The fullest bucket of each column, from 0 to 1, at the column's centre. */
  columns: { x: number; y: number; value: number }[];
}

const neighbours = [-1, 0, 1].flatMap((i) =>
  [-1, 0, 1].flatMap((j) => [-1, 0, 1].map((k) => [i, j, k])),
);

/** One number for a bucket. Only buckets that are over 100,000 apart can share one. */
function keyOf(i: number, j: number, k: number): number {
  const mask = 2 ** 17 - 1;
  return (i & mask) * 2 ** 34 + (j & mask) * 2 ** 17 + (k & mask);
}

/** A vote counts in each bucket whose centre is within `tolerance`, and each child counts once. */
export function elevationOf(ballots: readonly Ballot[], tolerance: number): Elevation {
  const edge = tolerance / (Math.sqrt(3) / 2);
  const buckets = new Map<number, { i: number; j: number; weights: number[] }>();
  for (const { child, weight, to } of ballots) {
    for (const place of to) {
      const [x, y, z] = place.map((metres) => metres / edge);
      for (const [di, dj, dk] of neighbours) {
        const [i, j, k] = [Math.round(x) + di, Math.round(y) + dj, Math.round(z) + dk];
        if ((i - x) ** 2 + (j - y) ** 2 + (k - z) ** 2 > (tolerance / edge) ** 2) continue;
        const key = keyOf(i, j, k);
        const bucket = buckets.get(key) ?? { i, j, weights: [] as number[] };
        buckets.set(key, bucket);
        bucket.weights[child] = Math.max(bucket.weights.at(child) ?? 0, weight);
      }
    }
  }
  const columns = new Map<number, Elevation['columns'][number]>();
  for (const { i, j, weights } of buckets.values()) {
    const value = weights.reduce((sum, weight) => sum + weight, 0);
    if (value > (columns.get(keyOf(i, j, 0))?.value ?? 0))
      columns.set(keyOf(i, j, 0), { x: i * edge, y: j * edge, value });
  }
  return { edge, columns: [...columns.values()] };
}
