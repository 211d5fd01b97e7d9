// Places and bearings on the floor.
import { rotate } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';

export interface Point {
  x: number;
  y: number;
}

export interface Place extends Point {
  yaw: number;
}

export function placeOf({ position: [x, y], orientation }: Pose): Place {
  const forward = rotate(orientation, [1, 0, 0]);
  return { x, y, yaw: Math.atan2(forward[1], forward[0]) };
}

export function metresBetween(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function bearing(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** The shorter turn from one heading to another, from -π to π. */
export function turnBetween(from: number, to: number): number {
  return to - from - 2 * Math.PI * Math.round((to - from) / (2 * Math.PI));
}

export function towards({ x, y }: Point, yaw: number, metres: number): Point {
  return { x: x + metres * Math.cos(yaw), y: y + metres * Math.sin(yaw) };
}
