// Where the missing objects may be. This is the only part that prediction changes.
import { Occupancy } from '@scenewise/sdk';
import { SIDE } from './cells.js';
import type { Coverage } from './coverage.js';
import type { FloorMap } from './mapping.js';
import type { Point } from './plane.js';
import type { Routes } from './planning.js';
import type { MissingObject } from './reporting.js';

/** A missing object, with the index of the range from which it can be seen. */
export interface Wanted extends MissingObject {
  band: number;
}

/** A cell worth looking at. */
export interface Site extends Point {
  cell: number;
  band: number;
  /** The number of missing objects to be expected in it. */
  weight: number;
}

/** The heights of furniture on which things are put. */
const SURFACE = [0.55, 1.12];
/** The share of unseen floor that turns out to be such furniture. */
const UNSEEN_SHARE = 0.12;
/** The odds of a predicted object being at its place, within `NEARBY` metres of it, or anywhere. */
const ODDS = { atPlace: 0.8, nearby: 0.19, anywhere: 0.01 };
const NEARBY = 1.3;

/** Spreads each object over the places where it may be, less what has been looked at. */
export function sitesOf(
  wanted: readonly Wanted[],
  map: FloorMap,
  routes: Routes,
  coverage: Coverage,
): Site[] {
  const isSurface = (cell: number): boolean =>
    isSample(cell, 2) && map.heights[cell] >= SURFACE[0] && map.heights[cell] <= SURFACE[1];
  const unseen = routes.reached.filter(
    (cell) => isSample(cell, 4) && map.occupancy[cell] === Occupancy.unknown,
  );
  const anywhere: Chance[] = [
    ...[...map.occupied].filter(isSurface).map((cell) => ({ cell, weight: 1 })),
    ...unseen.map((cell) => ({ cell, weight: 4 * UNSEEN_SHARE })),
  ];

  const sites = new Map<number, Site>();
  for (const { expected, band } of wanted) {
    const places = expected.map(({ position: [x, y], weight }) => ({
      cell: map.cells.at(x, y),
      weight,
    }));
    const nearby = places
      .slice(0, 1)
      .flatMap(({ cell }) => map.cells.around(map.cells.centre(cell), NEARBY));
    const before = [
      ...scaled(places, ODDS.atPlace),
      ...scaled(
        nearby.filter(isSurface).map((cell) => ({ cell, weight: 1 })),
        ODDS.nearby,
      ),
      ...scaled(anywhere, ODDS.anywhere),
    ];
    const after = before.map(({ cell, weight }) => ({
      cell,
      weight: weight * coverage.missChance(cell, band),
    }));
    for (const { cell, weight } of scaled(after, 1)) {
      const key = band * SIDE * SIDE + cell;
      const { x, y } = map.cells.centre(cell);
      const site = sites.get(key) ?? { x, y, cell, band, weight: 0 };
      site.weight += weight;
      sites.set(key, site);
    }
  }
  return [...sites.values()];
}

/** Whether a cell lies on the lattice of every `stride`th row and column. */
export function isSample(cell: number, stride: number): boolean {
  return (cell % SIDE) % stride === 0 && Math.floor(cell / SIDE) % stride === 0;
}

interface Chance {
  cell: number;
  weight: number;
}

function scaled(chances: Chance[], total: number): Chance[] {
  const sum = chances.reduce((sum, { weight }) => sum + weight, 0);
  return chances.map(({ cell, weight }) => ({ cell, weight: (weight * total) / sum }));
}
