import { Occupancy } from '@scenewise/sdk';
import { RESOLUTION } from './cells.js';
import type { FloorMap } from './mapping.js';
import { bearing, metresBetween, towards, turnBetween } from './plane.js';
import type { Place, Point } from './plane.js';
import { CLEARANCE } from './planning.js';
import type { Routes } from './planning.js';
import { chassis } from './platform.js';
import type { Velocity } from './platform.js';

/** The most cells of a path that are cut short by a straight line. */
const LOOK_AHEAD = 10;
/** Radians off course beyond which the robot turns on the spot. */
const ON_COURSE = 0.3;
/** The body, and the way from a cell's middle to its corner. */
const FOOTPRINT = chassis.radius + 0.8 * RESOLUTION;

export function turnTo(place: Place, yaw: number): Velocity {
  const wanted = turnBetween(place.yaw, yaw) / chassis.period;
  return {
    linear: 0,
    angular: Math.max(-chassis.maxAngular, Math.min(chassis.maxAngular, wanted)),
  };
}

/** Steers at the farthest point of the path's next metre that lies in a clear line. */
export function follow(
  path: readonly Point[],
  place: Place,
  map: FloorMap,
  routes: Routes,
): Velocity {
  const isClear = (cell: number): boolean => routes.clearance[cell] >= CLEARANCE;
  const aim =
    path.slice(2, LOOK_AHEAD).findLast((point) => map.cells.everyAlong(place, point, isClear)) ??
    path[Math.min(1, path.length - 1)];
  const course = bearing(place, aim);
  const speed = Math.min(chassis.maxLinear, metresBetween(place, aim) / chassis.period);
  const isOnCourse = Math.abs(turnBetween(place.yaw, course)) < ON_COURSE;
  return { ...turnTo(place, course), linear: isOnCourse ? speed : 0 };
}

/** The cells that a step would bring the body onto, or nearer to, and that were not seen to be free. */
export function hazardsOf({ linear, angular }: Velocity, place: Place, map: FloorMap): number[] {
  if (linear === 0) return [];
  const next = towards(place, place.yaw + (angular * chassis.period) / 2, linear * chassis.period);
  return map.cells.around(next, FOOTPRINT).filter((cell) => {
    const centre = map.cells.centre(cell);
    const isNearer = metresBetween(next, centre) < metresBetween(place, centre);
    return isNearer && map.occupancy[cell] !== Occupancy.free;
  });
}
