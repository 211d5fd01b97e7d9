import type { Area } from '@scenewise/mapping';
import { Occupancy } from '@scenewise/obstacles';
import type { OccupancyGrid } from '@scenewise/obstacles';

/** The rectangle round a grid's known cells, in whole metres so that it seldom changes. Never empty. */
export function knownAreaOf({ resolution, width, height, origin, cells }: OccupancyGrid): Area {
  const [low, high] = [
    [width, height],
    [0, 0],
  ];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === Occupancy.unknown) continue;
    const [column, row] = [cell % width, Math.floor(cell / width)];
    [low[0], low[1]] = [Math.min(low[0], column), Math.min(low[1], row)];
    [high[0], high[1]] = [Math.max(high[0], column), Math.max(high[1], row)];
  }
  const metres = (lines: number[], axis: number): number =>
    Math.floor(origin[axis] + (lines[axis] + 0.5) * resolution);
  const first = low[0] < width ? low : high;
  return {
    min: [metres(first, 0), metres(first, 1)],
    max: [metres(high, 0) + 1, metres(high, 1) + 1],
  };
}
