import { isSample } from './beliefs.js';
import type { Site } from './beliefs.js';
import { NEAREST, RANGES, sideOf } from './coverage.js';
import type { Coverage } from './coverage.js';
import type { FloorMap } from './mapping.js';
import { bearing, metresBetween, turnBetween } from './plane.js';
import type { Place, Point } from './plane.js';
import { CLEARANCE } from './planning.js';
import type { Routes } from './planning.js';
import { chassis } from './platform.js';

/** A place to stand, and the way to face there. */
export interface View extends Place {
  cell: number;
}

/** Headings are tried in steps of this many to the full turn. */
const HEADINGS = 24;
const STEP = (2 * Math.PI) / HEADINGS;
/** The steps to each side of a heading that lie wholly in view. */
const SPREAD = Math.floor(chassis.halfView / STEP - 0.5);
/** Metres that any view costs, and that a turn of one radian costs. */
const [VIEW_COST, TURN_COST] = [1, 0.15];
/** The view that the robot is heading for counts this much more, so that it does not dither. */
const LOYALTY = 1.4;
/** The robot stops this many metres from a view, or nearer. */
export const ARRIVED = 0.08;

export interface Surroundings {
  map: FloorMap;
  routes: Routes;
  coverage: Coverage;
}

/** The view with the most objects to be expected per metre of the way, if any shows something new. */
export function bestView(
  sites: readonly Site[],
  here: Place,
  around: Surroundings,
  current?: View,
): View | undefined {
  const { map, routes } = around;
  let best: View | undefined;
  let bestRate = 0;
  const total = sites.reduce((sum, { weight }) => sum + weight, 0);
  for (const cell of routes.reached) {
    const isHere = cell === routes.reached[0];
    const isCandidate = isSample(cell, 3) && routes.clearance[cell] >= CLEARANCE;
    if (!isHere && !isCandidate && cell !== current?.cell) continue;
    const metres = VIEW_COST + routes.metresTo(cell);
    if ((LOYALTY * total) / metres < bestRate) break;
    const point = isHere ? here : map.cells.centre(cell);
    const gains = gainsByBearing(sites, point, around);
    const course = isHere ? here.yaw : bearing(here, point);
    for (let heading = 0; heading < HEADINGS; heading++) {
      let gain = 0;
      for (let off = -SPREAD; off <= SPREAD; off++)
        gain += gains[(heading + off + HEADINGS) % HEADINGS];
      if (gain === 0) continue;
      const yaw = heading * STEP;
      const turns = Math.abs(turnBetween(here.yaw, course)) + Math.abs(turnBetween(course, yaw));
      const rate = ((cell === current?.cell ? LOYALTY : 1) * gain) / (metres + TURN_COST * turns);
      if (rate > bestRate) [best, bestRate] = [{ x: point.x, y: point.y, yaw, cell }, rate];
    }
  }
  return best;
}

/** The weight of the sites that can be seen from a point, from a side that is new to them. */
function gainsByBearing(
  sites: readonly Site[],
  point: Point,
  { map, coverage }: Surroundings,
): Float64Array {
  const gains = new Float64Array(HEADINGS);
  for (const site of sites) {
    const metres = metresBetween(point, site);
    if (metres < NEAREST + ARRIVED || metres > RANGES[site.band] - ARRIVED) continue;
    const yaw = bearing(point, site);
    if (coverage.sidesSeen(site.cell, site.band) & sideOf(yaw)) continue;
    if (map.cells.everyAlong(point, site, (cell) => cell === site.cell || !map.hidesView(cell)))
      gains[(Math.round(yaw / STEP) + HEADINGS) % HEADINGS] += site.weight;
  }
  return gains;
}
