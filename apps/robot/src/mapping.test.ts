import { identity } from '@scenewise/geometry';
import { Occupancy } from '@scenewise/sdk';
import { expect, it } from 'vitest';
import { FloorMap } from './mapping.js';

const none = new Float32Array();
const floor = { width: 80, origin: [-4, -4], cells: new Int8Array(80 * 80).fill(Occupancy.free) };
const hidden = { ...floor, cells: floor.cells.map(() => Occupancy.unknown) };

/** A cell that was first seen free, after three frames of each sight. */
function cellAfter(x, y, ...sights) {
  const map = new FloorMap({ x: 0, y: 0 });
  for (const { grid = hidden, obstacles = none, drops = none } of [{ grid: floor }, ...sights]) {
    const detection = { grid, points: { obstacles, drops }, cameraFromLevel: identity() };
    for (let frame = 0; frame < 3; frame++) map.add(detection, identity(), 0);
  }
  return map.occupancy[map.cells.at(x, y)];
}

it.each([
  ['a table top', { obstacles: [1.05, 0.05, 0.75] }, Occupancy.occupied],
  ['a drop', { drops: [1.05, 0.05, 0] }, Occupancy.occupied],
  ['something low, which may be a ramp', { obstacles: [1.05, 0.05, 0.1] }, Occupancy.unknown],
  ['a ramp that leads down', { obstacles: [1.05, 0.05, -0.02] }, Occupancy.free],
])('maps %s', (_, sight, occupancy) => {
  expect(cellAfter(1.05, 0.05, sight)).toBe(occupancy);
});

it("clears a false obstacle ahead, but not a table whose top is cut off by the image's side", () => {
  const seenThrough = (y) => cellAfter(1.05, y, { obstacles: [1.05, y, 0.75] }, { grid: floor });
  expect(seenThrough(0.05)).toBe(Occupancy.free);
  expect(seenThrough(0.95)).toBe(Occupancy.occupied);
});
