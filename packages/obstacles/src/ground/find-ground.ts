import { dot, signedDistance, toRadians } from '@scenewise/geometry';
import type { Plane, Vec3 } from '@scenewise/geometry';
import type { Cell, CellGrid } from './cells.js';
import {
  bottomShare,
  cellTolerance,
  growFacets,
  liesOn,
  membersOf,
  planeThrough,
  trim,
} from './facets.js';
import type { Facet } from './facets.js';

/** What is known of the ground before a frame is seen. In the optical frame. */
export interface GroundPrior {
  up: Vec3;
  /** Radians by which the ground's normal may differ from `up`. */
  tilt: number;
  /** The least and the greatest height of the camera. */
  heights: [number, number];
  /** Its height above what the robot stands on, if that is known. */
  height?: number;
  /** Whether `up` comes from a mount, and so rules out planes that only happen to have that height. */
  isMounted: boolean;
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
/** A plane within this share of the camera's known height is the one that the robot stands on. */
const AT_HEIGHT = 0.08;
/** Two planes that differ by more than this angle cannot both be level. */
const ASKEW = toRadians(20);
/** A cell is upright when the cosine between its normal and the ground's is less than this. */
const UPRIGHT_CELL = 0.15;
/** The robot may stand on a plane that fills this share of the image's bottom edge. */
const STOOD_ON = 0.3;
/** Metres: what lies deeper beneath a plane is a stairwell or a pit, not the floor under a bed. */
const WELL = 0.8;

/**
 * Facets propose planes, and the first of these that is found is the ground:
 * 1. the plane at the camera's known height;
 * 2. the plane underfoot, whatever is beneath it: that is a drop;
 * 3. the plane with much support and little beneath it, so that a bed or a table loses to the floor;
 * 4. a plane that the robot may stand on, beside stairs or a pit.
 */
export function findGround(grid: CellGrid, prior: GroundPrior): Facet | undefined {
  const candidates = levelAmong(grid, proposePlanes(grid, prior));
  const stoodOn = candidates.filter((facet) => bottomShare(grid, facet) >= STOOD_ON);
  const least = LEAST_SUPPORT * grid.cells.length;
  const ground =
    bestOf(
      prior.isMounted ? candidates : stoodOn,
      (facet) => facet.cells.length * nearness(facet, prior) - least,
    ) ??
    bestOf(stoodOn, (facet) => +(bottomShare(grid, facet) >= UNDERFOOT) * facet.cells.length) ??
    bestOf(
      candidates,
      ({ plane, cells }) => cells.length - BENEATH_WEIGHT * countBeneath(grid, plane),
    ) ??
    bestOf(stoodOn, ({ plane, cells }) => +isAboveWell(grid, plane) * cells.length);
  return ground && trim(ground);
}

/** The facet that is rated highest, if any is rated above 0. */
function bestOf(facets: Facet[], rate: (facet: Facet) => number): Facet | undefined {
  const ratings = facets.map(rate);
  const most = Math.max(...ratings);
  return most > 0 ? facets[ratings.indexOf(most)] : undefined;
}

function proposePlanes(grid: CellGrid, prior: GroundPrior): Facet[] {
  const facets = growFacets(grid, grid.cells, prior.up, prior.tilt + 0.2).slice(0, CANDIDATES);
  const candidates: Facet[] = [];
  // A cell supports one plane only. Otherwise a slanted one can win with bands of two level floors.
  let free = grid.cells;
  for (const facet of facets) {
    const middle = facet.cells[facet.cells.length >> 1];
    if (candidates.some(({ plane }) => liesOn(plane, middle))) continue;
    const candidate = gatherSupport(free, facet);
    const isSupported = candidate.cells.length >= LEAST_SUPPORT * grid.cells.length;
    if (!isSupported || !isPossible(candidate, prior)) continue;
    candidates.push(candidate);
    const taken = membersOf(grid, candidate);
    free = free.filter(({ index }) => !taken[index]);
  }
  return candidates;
}

/** A flight of stairs also fits a plane. But walls stand upright on the floor, and not on that. */
function levelAmong(grid: CellGrid, candidates: Facet[]): Facet[] {
  const alongside = ({ plane }: Facet): Facet[] =>
    candidates.filter((other) => dot(other.plane.normal, plane.normal) > Math.cos(ASKEW));
  if (candidates.every((facet) => alongside(facet).length === candidates.length)) return candidates;
  const level = bestOf(candidates, ({ plane, cells }) => {
    const upright = grid.cells.filter(
      (cell) => Math.abs(dot(cell.plane.normal, plane.normal)) < UPRIGHT_CELL,
    );
    return cells.length + upright.length;
  });
  return level ? alongside(level) : [];
}

/** Furniture cuts a floor into many facets, so every cell on the plane counts. */
function gatherSupport(free: Cell[], { plane, cells }: Facet): Facet {
  for (let round = 0; round < 2; round++) {
    const current = plane;
    cells = free.filter((cell) => liesOn(current, cell));
    plane = planeThrough(cells) ?? plane;
  }
  return { plane, cells };
}

function isPossible(facet: Facet, prior: GroundPrior): boolean {
  const { normal, offset } = facet.plane;
  const [least, most] = prior.heights;
  if (dot(normal, prior.up) < Math.cos(prior.tilt)) return false;
  return (offset >= least && offset <= most) || startsUnseen(facet, prior);
}

/** Whether it is a ramp that meets the robot's own floor between the robot and what is seen. */
function startsUnseen({ plane, cells }: Facet, { up, height, isMounted }: GroundPrior): boolean {
  if (!isMounted || height === undefined) return false;
  const underCamera = height - plane.offset / dot(plane.normal, up);
  const nearest = cells.reduce((a, b) => (a.range < b.range ? a : b));
  return underCamera * (height + dot(up, nearest.centre)) < 0;
}

/** From 1, for a plane at the camera's known height, down to 0. */
function nearness(facet: Facet, prior: GroundPrior): number {
  if (prior.height === undefined) return 0;
  const miss = Math.abs(facet.plane.offset / prior.height - 1) / AT_HEIGHT;
  return Math.max(startsUnseen(facet, prior) ? 0.5 : 0, 1 - miss) ** 2;
}

function countBeneath(grid: CellGrid, plane: Plane): number {
  let beneath = 0;
  for (const cell of grid.cells) {
    const elevation = signedDistance(plane, cell.centre);
    if (elevation < 0 && elevation < -BENEATH * cellTolerance(cell, plane)) beneath++;
  }
  return beneath;
}

function isAboveWell(grid: CellGrid, plane: Plane): boolean {
  return grid.cells.some(({ centre }) => signedDistance(plane, centre) < -WELL);
}
