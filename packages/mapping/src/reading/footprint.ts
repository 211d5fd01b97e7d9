import { isRecord, optionError } from '@scenewise/errors';
import type { Lattice } from '../lattice.js';
import type { Place } from './place.js';

/** The robot's outline round its base: a circle, or the x and y of a polygon's corners. */
export type Footprint = { radius: number } | readonly (readonly [x: number, y: number])[];

/** Metres from the base. A larger robot has its footprint in the wrong unit. */
const largest = 20;
/** Metres. A narrower outline could slip between two cells. */
const narrowest = 0.001;
/** A cell that the outline only grazes is not under it. In cells. */
const graze = 1e-6;

/** Checks a footprint, and gives the metres from the base to its farthest point. */
export function reachOf(footprint: Footprint): number {
  const given: unknown = footprint;
  let reach = isRecord(given) && typeof given.radius === 'number' ? given.radius : NaN;
  let width = reach;
  if (Array.isArray(given) && given.length >= 3 && given.every(isCorner)) {
    reach = Math.max(...given.map((corner) => Math.hypot(...corner)));
    width = areaOf(given) / reach;
  }
  if (width >= narrowest && reach <= largest) return reach;
  throw optionError(
    'footprint',
    footprint,
    `{ radius } or three or more [x, y] corners in order round an area, from a millimetre wide to ${largest} metres from the base`,
  );
}

function isCorner(corner: unknown): corner is number[] {
  return Array.isArray(corner) && corner.length === 2 && corner.every(Number.isFinite);
}

function areaOf(corners: readonly number[][]): number {
  const twice = corners.reduce((sum, [ax, ay], n) => {
    const [bx, by] = corners[(n + 1) % corners.length];
    return sum + ax * by - ay * bx;
  }, 0);
  return Math.abs(twice) / 2;
}

/** Calls `visit` for each cell that a footprint at a place covers any part of. */
export function forCellsUnder(
  { resolution }: Lattice,
  footprint: Footprint,
  place: Place,
  visit: (column: number, row: number) => void,
): void {
  const [x, y] = [place.x / resolution, place.y / resolution];
  const [cos, sin] = [Math.cos(place.yaw) / resolution, Math.sin(place.yaw) / resolution];
  const visitSpan = (row: number, from: number, to: number): void => {
    for (let column = Math.floor(from + graze); column < to - graze; column++) visit(column, row);
  };
  if ('radius' in footprint) {
    const radius = footprint.radius / resolution;
    for (let row = Math.floor(y - radius + graze); row < y + radius - graze; row++) {
      const half = Math.sqrt(radius ** 2 - Math.max(0, row - y, y - row - 1) ** 2);
      visitSpan(row, x - half, x + half);
    }
    return;
  }
  const corners = footprint.map(([u, v]) => [x + cos * u - sin * v, y + sin * u + cos * v]);
  const ys = corners.map((corner) => corner[1]);
  for (let row = Math.floor(Math.min(...ys) + graze); row < Math.max(...ys) - graze; row++) {
    // A covered cell either holds a piece of the outline, or has its middle inside.
    const crossings: number[] = [];
    corners.forEach(([ax, ay], n) => {
      const [bx, by] = corners[(n + 1) % corners.length];
      const xAt = (line: number): number => ax + ((bx - ax) * (line - ay)) / (by - ay);
      const low = Math.max(Math.min(ay, by), row + graze);
      const high = Math.min(Math.max(ay, by), row + 1 - graze);
      if (low > high) return;
      const ends = ay === by ? [ax, bx] : [xAt(low), xAt(high)];
      visitSpan(row, Math.min(...ends), Math.max(...ends));
      if (ay <= row + 0.5 !== by <= row + 0.5) crossings.push(xAt(row + 0.5));
    });
    crossings.sort((a, b) => a - b);
    for (let n = 0; n < crossings.length; n += 2) visitSpan(row, crossings[n], crossings[n + 1]);
  }
}

/** Calls `visit` with each cell of the square that lies wholly under a footprint, as all of its neighbours lie in part. */
export function forCellsWithin(
  lattice: Lattice,
  footprint: Footprint,
  place: Place,
  visit: (cell: number) => void,
): void {
  const under = new Set<number>();
  forCellsUnder(lattice, footprint, place, (column, row) => {
    if (lattice.holds(column, row)) under.add(lattice.cellAt(column, row));
  });
  const steps = [-1, 0, 1];
  for (const cell of under) {
    const [column, row] = [lattice.columnOf(cell), lattice.rowOf(cell)];
    if (
      steps.every((up) =>
        steps.every((across) => under.has(lattice.cellAt(column + across, row + up))),
      )
    )
      visit(cell);
  }
}
