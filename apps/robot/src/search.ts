import type { Site } from './beliefs.js';
import { isSample } from './cells.js';
import { nearestSight, ranges, sideOf } from './coverage.js';
import type { Surroundings } from './coverage.js';
import { bearing, turnBetween } from './plane.js';
import type { Place, Point } from './plane.js';
import { routeClearance } from './planning.js';
import { chassis } from './platform.js';

/** A place to stand, and the way to face there. */
export interface View extends Place {
  cell: number;
}

/** Headings are tried in steps of this many to the full turn. */
const headings = 24;
const step = (2 * Math.PI) / headings;
/** The steps to each side of a heading that lie wholly in view. */
const spread = Math.floor(chassis.halfView / step - 0.5);
/** Stopping and turning to look is worth this many metres of driving. */
const viewCost = 0.5;
/** The view that the robot is heading for counts this much more, so that it does not dither. */
const loyalty = 1.4;
/** The robot stops this many metres from a view, or nearer. */
export const arrived = 0.08;

/** The view with the most objects to be expected per metre of the way, if any shows something new. */
export function bestView(
  sites: readonly Site[],
  here: Place,
  around: Surroundings,
  current?: View,
): View | undefined {
  const candidates = viewpointsOf(here, around, current).map((viewpoint) => {
    let inRange = 0;
    for (const site of sites) if (isInRange(viewpoint.point, site)) inRange += site.weight;
    return { ...viewpoint, bound: (viewpoint.favour * inRange) / viewpoint.metres };
  });
  candidates.sort((a, b) => b.bound - a.bound);

  let best: View | undefined;
  let bestRate = 0;
  // Lines of sight are dear, so they are drawn only from places that could still win.
  for (const { cell, point, favour, metres, course, bound } of candidates) {
    if (bound <= bestRate) break;
    const { total, byHeading } = gainsAt(point, sites, around);
    const rate = (favour * total) / metres;
    if (rate > bestRate)
      [best, bestRate] = [{ ...point, yaw: bestHeading(byHeading, course), cell }, rate];
  }
  return best;
}

interface Viewpoint {
  cell: number;
  point: Point;
  favour: number;
  metres: number;
  /** The heading with which the robot would arrive. */
  course: number;
}

/** Where the robot stands, where it is going, and a lattice of the places that it can reach. */
function viewpointsOf(here: Place, { terrain, routes }: Surroundings, current?: View): Viewpoint[] {
  const isOnLattice = (cell: number): boolean =>
    isSample(cell, 3) && routes.clearance[cell] >= routeClearance && !routes.isByDoubt[cell];
  return routes.reached
    .filter((cell, at) => at === 0 || cell === current?.cell || isOnLattice(cell))
    .map((cell, at) => {
      const point = at === 0 ? { x: here.x, y: here.y } : terrain.cells.centre(cell);
      return {
        cell,
        point,
        favour: cell === current?.cell ? loyalty : 1,
        metres: viewCost + routes.metresTo(cell),
        course: at === 0 ? here.yaw : bearing(here, point),
      };
    });
}

/** Of the headings that show much, one that takes little turning. */
function bestHeading(gains: Float64Array, course: number): number {
  const rates = gains.map(
    (gain, heading) => gain / (2 + Math.abs(turnBetween(course, heading * step))),
  );
  return step * rates.indexOf(Math.max(...rates));
}

function isInRange(point: Point, site: Site): boolean {
  const square = (point.x - site.x) ** 2 + (point.y - site.y) ** 2;
  return square <= (ranges[site.band] - arrived) ** 2 && square >= (nearestSight + arrived) ** 2;
}

/** The weight of the sites that a point shows from a side that is new to them. */
function gainsAt(
  point: Point,
  sites: readonly Site[],
  { terrain, coverage }: Surroundings,
): { total: number; byHeading: Float64Array } {
  const byHeading = new Float64Array(headings);
  let total = 0;
  for (const site of sites) {
    if (!isInRange(point, site)) continue;
    const yaw = bearing(point, site);
    if (coverage.sidesSeen(site.cell, site.band) & sideOf(yaw)) continue;
    if (
      !terrain.cells.everyAlong(
        point,
        site,
        (cell) => cell === site.cell || !terrain.hidesView(cell),
      )
    )
      continue;
    total += site.weight;
    const heading = Math.round(yaw / step) + headings;
    for (let off = -spread; off <= spread; off++)
      byHeading[(heading + off) % headings] += site.weight;
  }
  return { total, byHeading };
}
