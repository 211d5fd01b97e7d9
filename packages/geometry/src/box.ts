import type { Pose } from './pose.js';
import { fromAxisAngle } from './rotation.js';
import type { Vec3 } from './vector.js';

/** A box with its centre at `position`, and `size` along its own axes. */
export interface Box extends Pose {
  size: Vec3;
}

/** Points as one array per axis. */
export interface PointColumns {
  x: ArrayLike<number>;
  y: ArrayLike<number>;
  z: ArrayLike<number>;
}

const YAW_SAMPLES = 40;
const COARSE_STEP = Math.PI / 12;

/**
 * The box with a vertical z axis that holds the points at `indices`, of which there is at least
 * one. Its sides are turned to lie close to the points: a camera sees two faces of a box, and the
 * rectangle of least area around that L is as often diagonal as not.
 */
export function uprightBox(points: PointColumns, indices: ArrayLike<number>): Box {
  const yaw = closestYaw(points, indices);
  const [cos, sin] = [Math.cos(yaw), Math.sin(yaw)];
  const { x, y, z } = points;
  let [back, right, bottom] = [Infinity, Infinity, Infinity];
  let [front, left, top] = [-Infinity, -Infinity, -Infinity];
  for (let n = 0; n < indices.length; n++) {
    const at = indices[n];
    const along = cos * x[at] + sin * y[at];
    const across = cos * y[at] - sin * x[at];
    if (along < back) back = along;
    if (along > front) front = along;
    if (across < right) right = across;
    if (across > left) left = across;
    if (z[at] < bottom) bottom = z[at];
    if (z[at] > top) top = z[at];
  }
  const [along, across] = [(back + front) / 2, (right + left) / 2];
  return {
    position: [cos * along - sin * across, sin * along + cos * across, (bottom + top) / 2],
    orientation: fromAxisAngle([0, 0, 1], yaw),
    size: [front - back, left - right, top - bottom],
  };
}

function closestYaw({ x, y }: PointColumns, indices: ArrayLike<number>): number {
  const sample: number[] = [];
  for (let n = 0; n < Math.min(YAW_SAMPLES, indices.length); n++) {
    // Steps of the golden ratio cannot fall in with the rows of an image.
    const at = indices[Math.floor(((n * 0.618034) % 1) * indices.length)];
    sample.push(x[at], y[at]);
  }
  let best = 0;
  let least = distanceToSides(sample, best);
  const consider = (yaw: number): void => {
    const distance = distanceToSides(sample, yaw);
    if (distance >= least) return;
    best = yaw;
    least = distance;
  };
  for (const steps of [-2, -1, 1, 2, 3]) consider(steps * COARSE_STEP);
  for (let step = COARSE_STEP / 2; step > 0.02; step /= 2) {
    const around = best;
    consider(around - step);
    consider(around + step);
  }
  return best;
}

/** The summed distance of points (x, y, x, y, ...) to their bounding rectangle at `yaw`. */
function distanceToSides(points: number[], yaw: number): number {
  const cos = Math.cos(yaw);
  const sin = Math.sin(yaw);
  let back = Infinity;
  let right = Infinity;
  let front = -Infinity;
  let left = -Infinity;
  for (let at = 0; at < points.length; at += 2) {
    const along = cos * points[at] + sin * points[at + 1];
    const across = cos * points[at + 1] - sin * points[at];
    if (along < back) back = along;
    if (along > front) front = along;
    if (across < right) right = across;
    if (across > left) left = across;
  }
  let sum = 0;
  for (let at = 0; at < points.length; at += 2) {
    const along = cos * points[at] + sin * points[at + 1];
    const across = cos * points[at + 1] - sin * points[at];
    const toEnd = front - back - Math.abs(2 * along - front - back);
    const toSide = left - right - Math.abs(2 * across - left - right);
    sum += toEnd + toSide - Math.abs(toEnd - toSide);
  }
  return sum / 4;
}
