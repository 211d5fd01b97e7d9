import { dot, signedDistance, toRadians } from '@scenewise/geometry';
import type { Plane, Vec3 } from '@scenewise/geometry';
import type { CellGrid } from './cells.js';
import { cellTolerance, growFacets, liesOn, planeThrough, trim } from './facets.js';
import type { Facet } from './facets.js';

/** What is known of the ground before a frame is seen. In the optical frame. */
export interface GroundPrior {
  up: Vec3;
  /** Radians by which the ground's normal may differ from `up`. */
  tilt: number;
  /** The least and the greatest height of the camera. */
  heights: [number, number];
}

/** With no mount given: any camera from 20 degrees up to 65 down, and so never a wall ahead. */
export const UPRIGHT: Pick<GroundPrior, 'up' | 'tilt'> = {
  up: [0, -Math.cos(toRadians(22.5)), -Math.sin(toRadians(22.5))],
  tilt: toRadians(42.5),
};

const CANDIDATES = 10;
/** The share of the known cells that the ground must hold. */
const LEAST_SUPPORT = 0.015;
/** How many supporting cells one cell beneath the plane outweighs. */
const BENEATH_WEIGHT = 4;
/** Tolerances below the plane from which a cell is beneath it. */
const BENEATH = 4;
/** A plane that fills this share of the image's bottom edge is what the camera stands on. */
const UNDERFOOT = 0.85;

/**
 * Facets propose planes. The winner faces up, has much support and has little beneath it, so a bed
 * or a table loses to the floor. The plane underfoot wins whatever is beneath it: that is a drop.
 */
export function findGround(grid: CellGrid, prior: GroundPrior): Facet | undefined {
  let best: Facet | undefined;
  let most = 0;
  for (const facet of growFacets(grid, grid.cells, prior.up, prior.tilt + 0.2).slice(
    0,
    CANDIDATES,
  )) {
    // The winner so far has already gathered the facets that lie on it.
    if (best && liesOn(best.plane, facet.cells[facet.cells.length >> 1])) continue;
    const candidate = gatherSupport(grid, facet);
    if (!isPossible(candidate.plane, prior)) continue;
    const score = rate(grid, candidate);
    if (score <= most) continue;
    best = candidate;
    most = score;
  }
  return best && trim(best);
}

/** Furniture cuts a floor into many facets, so every cell on the plane counts. */
function gatherSupport(grid: CellGrid, { plane, cells }: Facet): Facet {
  for (let round = 0; round < 2; round++) {
    const current = plane;
    cells = grid.cells.filter((cell) => liesOn(current, cell));
    plane = planeThrough(cells) ?? plane;
  }
  return { plane, cells };
}

function isPossible({ normal, offset }: Plane, { up, tilt, heights }: GroundPrior): boolean {
  return dot(normal, up) >= Math.cos(tilt) && offset >= heights[0] && offset <= heights[1];
}

function rate(grid: CellGrid, { plane, cells }: Facet): number {
  if (cells.length < LEAST_SUPPORT * grid.cells.length) return 0;
  if (isUnderfoot(grid, { plane, cells })) return grid.cells.length + cells.length;
  let beneath = 0;
  for (const cell of grid.cells) {
    const elevation = signedDistance(plane, cell.centre);
    if (elevation < 0 && elevation < -BENEATH * cellTolerance(cell, plane)) beneath++;
  }
  return cells.length - BENEATH_WEIGHT * beneath;
}

function isUnderfoot(grid: CellGrid, { cells }: Facet): boolean {
  // The first cell of the last two rows that are known.
  const bottom = (Math.floor(grid.cells[0].index / grid.columns) - 1) * grid.columns;
  const countAtBottom = (some: Facet['cells']): number =>
    some.reduce((count, { index }) => (index >= bottom ? count + 1 : count), 0);
  return countAtBottom(cells) >= UNDERFOOT * Math.max(countAtBottom(grid.cells), grid.columns);
}
