import { expect, it } from 'vitest';
import { knownAreaOf } from './known-area.js';

/** Ten metres by five, in cells of half a metre. */
function areaOf(...known) {
  const cells = new Int8Array(200).fill(-1);
  for (const [column, row, value] of known) cells[20 * row + column] = value;
  return knownAreaOf({ resolution: 0.5, width: 20, height: 10, origin: [-4, 2], cells });
}

it('holds every known cell, in whole metres', () => {
  expect(areaOf([3, 7, 100], [12, 2, 0])).toEqual({ min: [-3, 3], max: [3, 6] });
  expect(areaOf([0, 0, 0], [19, 9, 100])).toEqual({ min: [-4, 2], max: [6, 7] });
});

it('is not empty where nothing is known', () => {
  expect(areaOf()).toEqual({ min: [-4, 2], max: [-3, 3] });
});

it('also holds as much of another area as the grid has', () => {
  const cells = new Int8Array(200).fill(-1).fill(0, 44, 45);
  const grid = { resolution: 0.5, width: 20, height: 10, origin: [-4, 2], cells };
  expect(knownAreaOf(grid, { min: [1, 4], max: [3, 6] })).toEqual({ min: [-2, 3], max: [3, 6] });
  const far = { min: [5e5, 4], max: [5e5 + 2, 6] };
  expect(knownAreaOf(grid, far)).toEqual({ min: [-2, 3], max: [6, 6] });
});
