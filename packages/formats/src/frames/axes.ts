import { cross, dot, fromAxes } from '@scenewise/geometry';
import type { Quat, Vec3 } from '@scenewise/geometry';

/** A cloud's coordinate (0, 1 or 2) and the sign to give it. */
type SignedAxis = readonly [coordinate: number, sign: number];

/** Which of a cloud's coordinates run right, down and forward. */
export type Axes = readonly [right: SignedAxis, down: SignedAxis, forward: SignedAxis];

// prettier-ignore
export const axesByName = {
  optical: [[0, 1], [1, 1], [2, 1]],
  body: [[1, -1], [2, -1], [0, 1]],
  swissranger: [[0, -1], [1, -1], [2, 1]],
  opengl: [[0, 1], [1, -1], [2, -1]],
} as const satisfies Record<string, Axes>;

/** The points in the optical frame, times `scale`. It is the same array when nothing changes. */
export function toOptical(points: Float32Array, axes: Axes, scale = 1): Float32Array {
  if (axes.every(([from, sign], axis) => from === axis && sign * scale === 1)) return points;
  const optical = new Float32Array(points.length);
  axes.forEach(([from, sign], axis) => {
    for (let at = 0; at < points.length; at += 3)
      optical[at + axis] = sign * scale * points[at + from];
  });
  return optical;
}

function directionsOf(axes: Axes): Vec3[] {
  return axes.map(([from, sign]) => [0, 1, 2].map((axis) => (axis === from ? sign : 0)) as Vec3);
}

/** A mirrored grid is a mirrored way to store the image; the world stays as it is. */
export function withoutMirroring(axes: Axes): Axes {
  const [x, y, z] = directionsOf(axes);
  const [[from, sign], down, forward] = axes;
  return [[from, sign * dot(cross(x, y), z)], down, forward];
}

/** The orientation of the optical frame in the cloud's own. */
export function orientationOf(axes: Axes): Quat {
  const [x, y, z] = directionsOf(axes);
  return fromAxes(x, y, z);
}
