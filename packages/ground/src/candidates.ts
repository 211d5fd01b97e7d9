import { dot, toRadians } from '@scenewise/geometry';
import type { Vec3 } from '@scenewise/geometry';
import type { GroundPrior } from '@scenewise/plugin-api';
import type { Cell, CellGrid } from './cells.js';
import { bestOf, bottomShare, growFacets, liesOn, planeThrough, warpOf } from './facets.js';
import type { Facet } from './facets.js';
import { mostClimbed } from './seams.js';

/** With no mount given: any camera from 20 degrees up to 65 down, and so never a wall ahead. */
const uprightCone: Cone = {
  up: [0, -Math.cos(toRadians(22.5)), -Math.sin(toRadians(22.5))],
  tilt: toRadians(42.5),
};
/** Radians that a mounted camera may pitch under braking, on top of the ground's own slope. */
const brakingPitch = toRadians(7);

/** The ground's normal lies within `tilt` radians of `up`. */
interface Cone {
  up: Vec3;
  tilt: number;
}

const coneOf = ({ up, maxSlope }: GroundPrior): Cone =>
  up ? { up, tilt: maxSlope + brakingPitch } : uprightCone;

const mostCandidates = 10;
/** The share of the known cells that the ground must hold. */
export const leastSupport = 0.015;
/** Two planes that differ by more than this angle cannot both be level. */
const askew = toRadians(20);
/** A cell is upright when the cosine between its normal and the ground's is less than this. */
const uprightCell = 0.15;
/** A warped floor that is first seen far off tells the camera's height only to this share of that range. */
const allowedDrift = { warps: 20, most: 0.03 };

/** The planes that could be the ground, each with all the cells that lie on it. */
export function proposePlanes(grid: CellGrid, prior: GroundPrior): Facet[] {
  const { up, tilt } = coneOf(prior);
  const facets = growFacets(grid, grid.cells, up, tilt + 0.2).slice(0, mostCandidates);
  const candidates: Facet[] = [];
  // A cell supports a later plane only if it faces more that way. Otherwise a slanted plane can win
  // with bands of two level floors.
  const claims = new Float32Array(grid.at.length);
  for (const facet of facets) {
    const middle = facet.cells[facet.cells.length >> 1];
    if (candidates.some(({ plane }) => liesOn(plane, middle))) continue;
    const candidate = gatherSupport(grid, claims, facet);
    const isSupported = candidate.cells.length >= leastSupport * grid.cells.length;
    if (!isSupported || isCrease(grid, candidate, prior) || !isPossible(grid, candidate, prior))
      continue;
    candidates.push(candidate);
    for (const { index, plane } of candidate.cells)
      claims[index] = dot(plane.normal, candidate.plane.normal);
  }
  return levelAmong(grid, candidates);
}

/** One row of cells where a floor meets a wall fits a plane between the two. Only a mount can vouch for so thin a strip. */
function isCrease({ columns }: CellGrid, { cells }: Facet, { up }: GroundPrior): boolean {
  const rowOf = ({ index }: Cell): number => Math.floor(index / columns);
  return !up && cells.every((cell) => rowOf(cell) === rowOf(cells[0]));
}

/** A flight of stairs also fits a plane. But walls stand upright on the floor, and not on that. */
function levelAmong(grid: CellGrid, candidates: Facet[]): Facet[] {
  const alongside = ({ plane }: Facet): Facet[] =>
    candidates.filter((other) => dot(other.plane.normal, plane.normal) > Math.cos(askew));
  if (candidates.every((facet) => alongside(facet).length === candidates.length)) return candidates;
  const level = bestOf(candidates, ({ plane, cells }) => {
    const upright = grid.cells.filter(
      (cell) => Math.abs(dot(cell.plane.normal, plane.normal)) < uprightCell,
    );
    return cells.length + upright.length;
  });
  return level ? alongside(level) : [];
}

/** Furniture cuts a floor into many facets, so every cell on the plane counts. */
function gatherSupport(grid: CellGrid, claims: Float32Array, { plane, cells }: Facet): Facet {
  for (let round = 0; round < 2; round++) {
    const current = plane;
    cells = grid.cells.filter(
      (cell) =>
        liesOn(current, cell) && dot(cell.plane.normal, current.normal) > claims[cell.index],
    );
    plane = planeThrough(cells) ?? plane;
  }
  return { plane, cells };
}

function isPossible(grid: CellGrid, facet: Facet, prior: GroundPrior): boolean {
  const { normal, offset } = facet.plane;
  const [least, most] = prior.heights;
  const { up, tilt } = coneOf(prior);
  if (dot(normal, up) < Math.cos(tilt)) return false;
  // A plane that is tilted a little lies far off the mount's in the distance, where a table may stand.
  const climb = prior.up && prior.height && prior.height + dot(prior.up, nearestOf(facet).centre);
  if (climb && Math.abs(climb) > mostClimbed) return false;
  const drift =
    Math.min(allowedDrift.warps * warpOf(facet), allowedDrift.most) * nearestOf(facet).range;
  if (offset >= least - drift && offset <= most + drift) return true;
  return bottomShare(grid, facet) > 0 && startsUnseen(facet, prior);
}

/** Whether it is a ramp that meets the robot's own floor between the robot and what is seen. */
export function startsUnseen(facet: Facet, { up, height }: GroundPrior): boolean {
  if (!up || height === undefined) return false;
  const { plane } = facet;
  const underCamera = height - plane.offset / dot(plane.normal, up);
  return underCamera * (height + dot(up, nearestOf(facet).centre)) < 0;
}

function nearestOf({ cells }: Facet): Cell {
  return cells.reduce((a, b) => (a.range < b.range ? a : b));
}
