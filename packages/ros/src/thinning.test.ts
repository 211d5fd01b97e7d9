import { expect, it } from 'vitest';
import { thinned } from './thinning.js';

const voxelsOf = (points) =>
  Array.from({ length: points.length / 3 }, (_, at) =>
    Array.from(points.subarray(3 * at, 3 * at + 3), (metres: number) =>
      Math.floor(40 * metres),
    ).join(),
  );

it('keeps a point in every voxel of a dense floor, and few more', () => {
  const floor = Float32Array.from(
    Array.from({ length: 200 * 200 }, (_, at) => [
      (at % 200) / 199 - 0.5,
      0.61,
      1 + Math.floor(at / 200) / 199,
    ]).flat(),
  );
  const [all, kept] = [new Set(voxelsOf(floor)), voxelsOf(thinned(floor))];
  expect(new Set(kept)).toEqual(all);
  expect(kept.length).toBeLessThan(1.1 * all.size);
});
