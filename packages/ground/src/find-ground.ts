import { signedDistance } from '@scenewise/geometry';
import type { Plane } from '@scenewise/geometry';
import type { GroundPrior } from '@scenewise/plugin-api';
import { leastSupport, proposePlanes, startsUnseen } from './candidates.js';
import type { CellGrid } from './cells.js';
import { bestOf, bottomShare, cellTolerance, trim } from './facets.js';
import type { Facet } from './facets.js';

/** How many supporting cells one cell beneath the plane outweighs. */
const beneathWeight = 4;
/** Tolerances below the plane from which a cell is beneath it. */
const beneathTolerances = 4;
/** A plane that fills this share of the image's bottom edge is what the camera stands on. */
const underfootShare = 0.85;
/** A plane within this share of the camera's known height is the one that the robot stands on. */
const atHeightShare = 0.08;
/** The robot may stand on a plane that fills this share of the image's bottom edge. */
const stoodOnShare = 0.3;
/** Metres: what lies deeper beneath a plane is a stairwell or a pit, not the floor under a bed. */
const well = 0.8;

/**
 * Facets propose planes, and the first of these that is found is the ground:
 * 1. the plane at the camera's known height;
 * 2. the plane underfoot, whatever is beneath it: that is a drop;
 * 3. the plane with much support and little beneath it, so that a bed or a table loses to the floor;
 * 4. a plane that the robot may stand on, beside stairs or a pit.
 */
export function findGround(grid: CellGrid, prior: GroundPrior): Facet | undefined {
  const candidates = proposePlanes(grid, prior);
  const stoodOn = candidates.filter((facet) => bottomShare(grid, facet) >= stoodOnShare);
  const atHeight = (facet: Facet): number =>
    facet.cells.length * nearness(facet, prior) - leastSupport * grid.cells.length;
  const underfoot = (facet: Facet): number =>
    bottomShare(grid, facet) >= underfootShare ? facet.cells.length : 0;
  const lowest = ({ plane, cells }: Facet): number =>
    cells.length - beneathWeight * countBeneath(grid, plane);
  const besideWell = ({ plane, cells }: Facet): number =>
    isAboveWell(grid, plane) ? cells.length : 0;
  const ground =
    bestOf(prior.up ? candidates : stoodOn, atHeight) ??
    bestOf(stoodOn, underfoot) ??
    bestOf(candidates, lowest) ??
    bestOf(stoodOn, besideWell);
  return ground && trim(ground);
}

/** From 1, for a plane at the camera's known height, down to 0. */
function nearness(facet: Facet, prior: GroundPrior): number {
  if (prior.height === undefined) return 0;
  const miss = Math.abs(facet.plane.offset / prior.height - 1) / atHeightShare;
  return Math.max(startsUnseen(facet, prior) ? 0.5 : 0, 1 - miss) ** 2;
}

function countBeneath(grid: CellGrid, plane: Plane): number {
  let beneath = 0;
  for (const cell of grid.cells) {
    const elevation = signedDistance(plane, cell.centre);
    if (elevation < 0 && elevation < -beneathTolerances * cellTolerance(cell, plane)) beneath++;
  }
  return beneath;
}

function isAboveWell(grid: CellGrid, plane: Plane): boolean {
  return grid.cells.some(({ centre }) => signedDistance(plane, centre) < -well);
}
