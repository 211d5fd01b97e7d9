import type { Footprint, ObstacleMap, Pose } from '@scenewise/sdk';
import type { Terrain } from './terrain.js';
import { bearing, metresBetween, turnBetween } from './plane.js';
import type { Place, Point } from './plane.js';
import { routeClearance } from './planning.js';
import type { Routes } from './planning.js';
import { chassis } from './platform.js';
import type { Velocity } from './platform.js';

/** The most cells of a path that are cut short by a straight line. */
const lookAhead = 10;
/** Radians off course beyond which the robot turns on the spot. */
const onCourse = 0.3;
/**
 * The front of the body, with a margin. It sweeps all that the body does on its way forward, and lets
 * the robot drive away from something that has come too near.
 */
export const bumperRadius = chassis.radius + 0.06;
const bumper: Footprint = [-1.2, -0.8, -0.4, 0, 0.4, 0.8, 1.2].map((angle) => [
  bumperRadius * Math.cos(angle),
  bumperRadius * Math.sin(angle),
]);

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
  terrain: Terrain,
  routes: Routes,
): Velocity {
  const isClear = (cell: number): boolean =>
    routes.clearance[cell] >= routeClearance && !routes.isByDoubt[cell];
  const aim =
    path.slice(2, lookAhead).findLast((point) => terrain.cells.everyAlong(place, point, isClear)) ??
    path[Math.min(1, path.length - 1)];
  const course = bearing(place, aim);
  const speed = Math.min(chassis.maxLinear, metresBetween(place, aim) / chassis.period);
  const isOnCourse = Math.abs(turnBetween(place.yaw, course)) < onCourse;
  return { ...turnTo(place, course), linear: isOnCourse ? speed : 0 };
}

/** Whether the map shows free floor for the whole of a step. */
export function isClearFor(velocity: Velocity, worldFromBase: Pose, map: ObstacleMap): boolean {
  const range = velocity.linear * chassis.period;
  return map.stopDistance(worldFromBase, bumper, velocity, { range }).reason === 'none';
}
