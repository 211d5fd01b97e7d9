import { uprightBox } from '@scenewise/geometry';
import type { ObservedObject } from '@scenewise/sdk';
import { neighbours, resolution } from './cells.js';
import type { Terrain } from './terrain.js';
import type { SceneReport } from './reporting.js';

/** The least and most metres of a thing that stands by itself, such as a chair or a bin. */
const sides = [0.3, 0.85];
const heightRange = [0.3, 1.1];
/** A cell with fewer occupied neighbours is fringe, which would join a chair to its desk. */
const core = 6;

/**
 * The small obstacles that stand on the floor, as objects with a position and no type or
 * orientation. They come from the map, since a single frame shows only one side of each. One
 * that a scene has named stays on offer, as a poor view may later blur its outline.
 */
export function unlabelledBoxes(
  terrain: Terrain,
  scenes: readonly SceneReport[],
): ObservedObject[] {
  const named = scenes.flatMap(({ inPlace }) => inPlace.filter(({ inferred }) => inferred));
  const boxes = islandsOf(terrain).flatMap((island) => boxOf(island, terrain) ?? []);
  return [...boxes, ...named.map(({ position }) => ({ position }))];
}

function islandsOf({ occupied }: Terrain): number[][] {
  const left = new Set<number>();
  for (const cell of occupied) {
    let count = 0;
    for (const { offset } of neighbours) if (occupied.has(cell + offset)) count++;
    if (count >= core) left.add(cell);
  }
  const islands: number[][] = [];
  for (const seed of left) {
    const island = [seed];
    left.delete(seed);
    for (const cell of island) {
      for (const { offset } of neighbours)
        if (left.delete(cell + offset)) island.push(cell + offset);
    }
    islands.push(island);
  }
  return islands;
}

function boxOf(
  island: number[],
  { cells, grid: { heights, floors } }: Terrain,
): ObservedObject | undefined {
  if (island.length > (sides[1] / resolution) ** 2) return undefined;
  const centres = island.map((cell) => cells.centre(cell));
  const z = island.map((cell) => heights[cell]);
  const columns = { x: centres.map(({ x }) => x), y: centres.map(({ y }) => y), z };
  const { position, size } = uprightBox(columns, [...island.keys()]);
  const [length, width] = size.map((side) => side + resolution);
  // A chair's back stands in its fringe.
  const fringe = island.flatMap((cell) => neighbours.map(({ offset }) => heights[cell + offset]));
  const height = Math.max(...z, ...fringe.filter((metres) => isWithin(metres, heightRange)));
  if (!isWithin(height, heightRange) || !isWithin(length, sides) || !isWithin(width, sides))
    return undefined;
  const floor = floors[island[z.indexOf(Math.max(...z))]];
  return {
    position: [position[0], position[1], floor + height / 2],
    size: [length, width, height],
  };
}

function isWithin(metres: number, [least, most]: number[]): boolean {
  return metres >= least && metres <= most;
}
