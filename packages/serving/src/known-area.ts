import type { Area } from '@scenewise/mapping';
import { Occupancy } from '@scenewise/obstacles';
import type { OccupancyGrid } from '@scenewise/obstacles';

/** The rectangle round a grid's known cells, in whole metres so that it seldom changes. Never empty. */
export function knownAreaOf({ resolution, width, height, origin, cells }: OccupancyGrid): Area {
  const [low, high] = [
    [width, height],
    [0, 0],
  ];
  const { unknown } = Occupancy;
  for (let row = 0, start = 0; row < height; row++, start += width) {
    let [first, last] = [0, width - 1];
    while (first < width && cells[start + first] === unknown) first++;
    if (first === width) continue;
    while (cells[start + last] === unknown) last--;
    [low[0], low[1]] = [Math.min(low[0], first), Math.min(low[1], row)];
    [high[0], high[1]] = [Math.max(high[0], last), row];
  }
  const metres = (lines: number[], axis: number): number =>
    Math.floor(origin[axis] + (lines[axis] + 0.5) * resolution);
  const first = low[0] < width ? low : high;
  return {
    min: [metres(first, 0), metres(first, 1)],
    max: [metres(high, 0) + 1, metres(high, 1) + 1],
  };
}
