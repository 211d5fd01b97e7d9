import type { Area } from '@scenewise/mapping';
import { Occupancy } from '@scenewise/obstacles';
import type { OccupancyGrid } from '@scenewise/obstacles';

/**
 * The rectangle round a grid's known cells and its part of `also`, in whole metres so that it seldom
 * changes. Never empty.
 */
export function knownAreaOf(grid: OccupancyGrid, also?: Area): Area {
  const { resolution, width, height, origin, cells } = grid;
  const linesAt = (corner: Area['min'], inward: number): number[] =>
    [width, height].map((size, axis) => {
      const line = Math.floor((corner[axis] - origin[axis]) / resolution + inward);
      return Math.min(Math.max(line, 0), size - 1);
    });
  const low = also ? linesAt(also.min, 0.5) : [width, height];
  const high = also ? linesAt(also.max, -0.5) : [0, 0];
  const { unknown } = Occupancy;
  for (let row = 0, start = 0; row < height; row++, start += width) {
    let [first, last] = [0, width - 1];
    while (first < width && cells[start + first] === unknown) first++;
    if (first === width) continue;
    while (cells[start + last] === unknown) last--;
    [low[0], low[1]] = [Math.min(low[0], first), Math.min(low[1], row)];
    [high[0], high[1]] = [Math.max(high[0], last), Math.max(high[1], row)];
  }
  const metres = (lines: number[], axis: number): number =>
    Math.floor(origin[axis] + (lines[axis] + 0.5) * resolution);
  const first = low[0] < width ? low : high;
  return {
    min: [metres(first, 0), metres(first, 1)],
    max: [metres(high, 0) + 1, metres(high, 1) + 1],
  };
}
