import type { Pose } from './pose.js';
import { fromAxisAngle, rotate } from './rotation.js';
import { add, scale, subtract } from './vector.js';
import type { Vec3 } from './vector.js';

/** A box with its centre at `position`, and `size` along its own axes. */
export interface Box extends Pose {
  size: Vec3;
}

const yawSamples = 40;
const coarseStep = Math.PI / 12;

/** Points as one array per axis. */
export interface PointColumns {
  x: ArrayLike<number>;
  y: ArrayLike<number>;
  z: ArrayLike<number>;
}

/** The box with a vertical z axis round the points at `indices`, of which there is at least one. */
export function uprightBox(points: PointColumns, indices: ArrayLike<number>): Box {
  const yaw = closestYaw(points, indices);
  const turn = fromAxisAngle([0, 0, 1], -yaw);
  const turned = Array.from(indices, (at) =>
    rotate(turn, [points.x[at], points.y[at], points.z[at]]),
  );
  const corner = (pick: typeof Math.min): Vec3 =>
    turned.reduce((a, b) => [pick(a[0], b[0]), pick(a[1], b[1]), pick(a[2], b[2])]);
  return turnedBox(yaw, corner(Math.min), corner(Math.max));
}

/** The box with a vertical z axis between two corners, which are given in axes turned by `yaw`. */
export function turnedBox(yaw: number, low: Readonly<Vec3>, high: Readonly<Vec3>): Box {
  const orientation = fromAxisAngle([0, 0, 1], yaw);
  return {
    position: rotate(orientation, scale(add(low, high), 0.5)),
    orientation,
    size: subtract(high, low),
  };
}

/**
 * The yaw of the rectangle whose sides lie closest to the points at `indices`. A camera sees two
 * faces of a box, and the rectangle of least area around that L is as often diagonal as not.
 */
export function closestYaw({ x, y }: Omit<PointColumns, 'z'>, indices: ArrayLike<number>): number {
  const sample: number[] = [];
  for (let n = 0; n < Math.min(yawSamples, indices.length); n++) {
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
  for (const steps of [-2, -1, 1, 2, 3]) consider(steps * coarseStep);
  for (let step = coarseStep / 2; step > 0.02; step /= 2) {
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
