import { Relief } from '@scenewise/plugin-api';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createMemberLister } from './members.js';
import { resampledPatch, windowPatch } from './normalised-patch.js';
import {
  clusterSize,
  optimalSide,
  sizeHistogram,
  sizeInterval,
  spatialQuality,
} from './patch-size.js';
import { rangeClusters } from './range-clusters.js';
import { regularPatches } from './regular-patches.js';

const [width, height] = [61, 45];
const grid = (Type, valueAt) =>
  new Type(width * height).map((_, at) => valueAt(at % width, Math.floor(at / width)));

/** A near wall and a far one that meet at column 27, inside a tile and a patch. */
const view = {
  width,
  height,
  x: grid(Float32Array, (column) => (column < 27 ? 2 : 5)),
  y: grid(Float32Array, (column) => -column / 50),
  z: grid(Float32Array, (_, row) => (height - row) / 50),
  relief: grid(Uint8Array, (column, row) =>
    column === 3 ? Relief.none : row > 40 ? Relief.flat : Relief.high,
  ),
};
const options = { clusters: 20, iterations: 5, tile: 4, split: false };
const mixing = (segments, values) =>
  createMemberLister()(segments).filter((pixels) =>
    pixels.some((at) => values[at] !== values[pixels[0]]),
  ).length;

test('clusters follow a depth edge that regular patches cut across', () => {
  const segments = rangeClusters(view, options);
  expect(segments.count).toBe(20);
  expect([...segments.ids].map((id) => id < 0)).toEqual(
    [...view.relief].map((kind) => kind === Relief.none),
  );
  expect(mixing(segments, view.x)).toBe(0);
  expect(mixing(regularPatches(view, 8), view.x)).toBe(6);
});

test('splitting leaves one kind of relief in each segment', () => {
  expect(mixing(rangeClusters(view, options), view.relief)).toBeGreaterThan(0);
  expect(mixing(rangeClusters(view, { ...options, split: true }), view.relief)).toBe(0);
});

test("k-means converges: every pixel is nearest to its own cluster's mean", () => {
  const segments = rangeClusters(view, { ...options, tile: 1, iterations: 100 });
  const axes = [view.x, view.y, view.z];
  const members = createMemberLister()(segments);
  const means = members.map((pixels) =>
    axes.map((axis) => pixels.reduce((sum, at) => sum + axis[at], 0) / pixels.length),
  );
  members.forEach((pixels, id) => {
    for (const at of pixels) {
      const distances = means.map((mean) =>
        Math.hypot(...axes.map((axis, n) => axis[at] - mean[n])),
      );
      expect(distances[id]).toBeLessThan(Math.min(...distances.filter(Number.isFinite)) + 1e-4);
    }
  });
});

test('members are listed as a plain filter lists them', () => {
  const list = createMemberLister();
  const runs = fc.array(
    fc.tuple(fc.integer({ min: -1, max: 5 }), fc.integer({ min: 1, max: 40 })),
    { minLength: 1 },
  );
  fc.assert(
    fc.property(runs, (pairs) => {
      const ids = pairs.flatMap(([id, length]) => Array(length).fill(id));
      const expected = [0, 1, 2, 3, 4, 5].map((id) =>
        [...ids.keys()].filter((at) => ids[at] === id),
      );
      expect(list({ count: 6, ids: Int32Array.from(ids) }).map((pixels) => [...pixels])).toEqual(
        expected,
      );
    }),
    { seed: 1 },
  );
});

test('the size histogram, its interval and the quality measure', () => {
  expect(clusterSize(Int32Array.of(12, 15, 23), 10)).toEqual({ pixels: 3, side: 4 });
  const sizes = [8, 9, 9, 10, 10, 10, 11, 11, 12].map((side) => ({
    side,
    pixels: (side - 1) ** 2,
  }));
  expect(sizeHistogram(sizes).slice(7)).toEqual([0, 1, 2, 3, 2, 1]);
  expect(sizeInterval(sizeHistogram(sizes))).toEqual([8, 12]);
  expect(optimalSide(sizes)).toBe(9);
  // Half of the larger cluster is lost, and half of the smaller one's patch is made up.
  expect(
    spatialQuality(
      [
        { pixels: 8, side: 3 },
        { pixels: 2, side: 2 },
      ],
      2,
    ),
  ).toBeCloseTo(0.8 * 0.5 + 0.2 * 0.5);
});

test('a window crops a long cluster and fills its gaps, while resampling spans it', () => {
  const row = Int32Array.from({ length: 9 }, (_, n) => 5 * width + 10 + n);
  const patch = new Int32Array(9);
  windowPatch(row, width, 3, patch);
  expect([...patch]).toEqual([3, 4, 5, 3, 4, 5, 3, 4, 5]);
  resampledPatch(row, patch);
  expect([...patch]).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
});
