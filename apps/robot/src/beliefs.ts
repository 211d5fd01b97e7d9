// Where the missing objects may be. This is the only part of the search that prediction changes.
import { Occupancy } from '@scenewise/sdk';
import type { Vec3 } from '@scenewise/sdk';
import { isSample, sideCells } from './cells.js';
import { bandOf } from './coverage.js';
import type { Surroundings } from './coverage.js';
import type { Point } from './plane.js';
import type { MissingObject, SceneReport } from './reporting.js';

export interface Wanted extends MissingObject {
  /** The index of the range from which it can be seen. */
  band: number;
  /** A point on the table where it belongs, if that is known. */
  near?: Vec3;
}

/** A cell worth looking at. */
export interface Site extends Point {
  cell: number;
  band: number;
  /** The number of missing objects to be expected in it, times their urgency. */
  weight: number;
}

interface Chance {
  cell: number;
  weight: number;
}

/** The heights of furniture on which things are put. */
const surface = [0.55, 1.12];
/** One cell stands for a square of this many to a side, on furniture and in unseen space. */
const [surfaceStride, unseenStride] = [3, 6];
/** The share of unseen floor that turns out to be such furniture. */
const unseenShare = 0.12;
/** The odds of a predicted object being at its place, within `nearbyMetres` metres of it, or anywhere. */
const odds = { atPlace: 0.8, nearby: 0.19, anywhere: 0.01 };
const nearbyMetres = 1.3;
/** A predicted place has to be visited anyway, and coming back for it would cost more. */
const urgency = 8;

/**
 * What to look for. Without prediction, that is all that is missing. With it, an unseen scene is
 * sought by its largest objects alone, until one of its objects shows which table it is on.
 */
export function wantedOf(
  scenes: readonly SceneReport[],
  sightRange: (type: string) => number,
  predict: boolean,
): Wanted[] {
  return scenes.flatMap(({ verdict, missing, glimpsed }) => {
    const all = missing.map((object) => ({ ...object, band: bandOf(sightRange(object.type)) }));
    const unseen = all.filter(({ type }) => !glimpsed.some((object) => object.type === type));
    const wanted = unseen.length > 0 ? unseen : all;
    if (!predict) return wanted;
    if (verdict !== 'unseen')
      return wanted.map((object) => ({ ...object, near: object.expected.at(0)?.position }));
    if (glimpsed.length > 0)
      return wanted.map((object) => ({ ...object, near: glimpsed[0].position }));
    const largest = Math.max(...wanted.map(({ band }) => band));
    return wanted.filter(({ band }) => band === largest);
  });
}

/** Spreads each object over the places where it may be, less what has been looked at. */
export function sitesOf(
  wanted: readonly Wanted[],
  { terrain, routes, coverage }: Surroundings,
): Site[] {
  const { cells, occupancy } = terrain;
  const { heights } = terrain.grid;
  const surfacesIn = (among: number[]): Chance[] =>
    among
      .filter(
        (cell) =>
          isSample(cell, surfaceStride) &&
          heights[cell] >= surface[0] &&
          heights[cell] <= surface[1],
      )
      .map((cell) => ({ cell, weight: surfaceStride ** 2 }));
  const unseen = routes.reached
    .filter((cell) => isSample(cell, unseenStride) && occupancy[cell] === Occupancy.unknown)
    .map((cell) => ({ cell, weight: unseenStride ** 2 * unseenShare }));
  const anywhere = scaled([...surfacesIn([...terrain.occupied]), ...unseen], odds.anywhere);

  const sites = new Map<number, Site>();
  for (const { expected, near, band } of wanted) {
    const places = expected.map(({ position: [x, y], weight }) => ({
      cell: cells.at(x, y),
      weight,
    }));
    const nearby = surfacesIn(near ? cells.around({ x: near[0], y: near[1] }, nearbyMetres) : []);
    const chances = [
      ...scaled(places, odds.atPlace),
      ...scaled(nearby, odds.nearby),
      ...anywhere,
    ].map(({ cell, weight }) => ({ cell, weight: weight * coverage.missChance(cell, band) }));
    for (const { cell, weight } of scaled(chances, near ? urgency : 1)) {
      const key = band * sideCells * sideCells + cell;
      const { x, y } = cells.centre(cell);
      sites.set(key, { x, y, cell, band, weight: weight + (sites.get(key)?.weight ?? 0) });
    }
  }
  return [...sites.values()];
}

function scaled(chances: Chance[], total: number): Chance[] {
  const sum = chances.reduce((sum, { weight }) => sum + weight, 0);
  return chances.map(({ cell, weight }) => ({ cell, weight: (weight * total) / sum }));
}
