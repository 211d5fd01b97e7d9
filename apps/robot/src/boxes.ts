import { uprightBox } from '@scenewise/geometry';
import type { ObservedObject } from '@scenewise/sdk';
import { NEIGHBOURS, RESOLUTION } from './cells.js';
import type { FloorMap } from './mapping.js';

/** The least and most metres of a thing that stands by itself, such as a chair or a bin. */
const SIDES = [0.25, 0.8];
const HEIGHTS = [0.3, 1.1];

/**
 * The small obstacles that stand on the floor, as objects with a position and no type or
 * orientation. They come from the map, since a single frame shows only one side of each.
 */
export function unlabelledBoxes(map: FloorMap): ObservedObject[] {
  const left = new Set(map.occupied);
  const boxes: ObservedObject[] = [];
  for (const seed of left) {
    const island = [seed];
    left.delete(seed);
    for (const cell of island) {
      for (const { offset } of NEIGHBOURS)
        if (left.delete(cell + offset)) island.push(cell + offset);
    }
    if (island.length > (2 * SIDES[1] / RESOLUTION) ** 2) continue;
    const centres = island.map((cell) => map.cells.centre(cell));
    const z = island.map((cell) => map.heights[cell]);
    const height = Math.max(...z);
    if (!isWithin(height, HEIGHTS)) continue;
    const columns = { x: centres.map(({ x }) => x), y: centres.map(({ y }) => y), z };
    const { position, size } = uprightBox(columns, [...island.keys()]);
    if (!isWithin(size[0], SIDES) || !isWithin(size[1], SIDES)) continue;
    const floor = map.floors[island[z.indexOf(height)]];
    boxes.push({
      position: [position[0], position[1], floor + height / 2],
      size: [size[0], size[1], height],
    });
  }
  return boxes;
}

function isWithin(metres: number, [least, most]: number[]): boolean {
  return metres >= least && metres <= most;
}
