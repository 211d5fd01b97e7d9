import { conjugate, dot, norm, rotate } from '@scenewise/geometry';
import type { Pose, Vec3 } from '@scenewise/geometry';
import type { Detection, Samples } from '@scenewise/obstacles';

/** One frame, placed in the world. */
export interface View {
  samples: Samples;
  time: number;
  camera: string;
  /** The camera's position. */
  eye: Vec3;
  /** The world's axes, and the ground's upward normal, in the optical frame. */
  east: Vec3;
  north: Vec3;
  up: Vec3;
  normal: Vec3;
  /** The camera's height above the ground. */
  height: number;
  hasGround: boolean;
  /** What to add to a sample's index to reach the one that looks farther out. */
  outwards: number;
}

export function viewOf(
  { cameraFromLevel, ground }: Detection,
  samples: Samples,
  { position, orientation }: Pose,
  time: number,
  camera: string,
): View {
  const cameraFromWorld = conjugate(orientation);
  const normal = rotate(cameraFromLevel.orientation, [0, 0, 1]);
  // A camera may be mounted on its side or upside down.
  const isUpright = Math.abs(normal[1]) >= Math.abs(normal[0]);
  const sign = (isUpright ? normal[1] * samples.fy : normal[0] * samples.fx) > 0 ? 1 : -1;
  return {
    samples,
    time,
    camera,
    eye: position,
    east: rotate(cameraFromWorld, [1, 0, 0]),
    north: rotate(cameraFromWorld, [0, 1, 0]),
    up: rotate(cameraFromWorld, [0, 0, 1]),
    normal,
    height: norm(cameraFromLevel.position),
    hasGround: ground !== null,
    outwards: sign * (isUpright ? samples.width : 1),
  };
}

/** Radians by which the pose's idea of up differs from the ground's. */
export function tiltOf({ up, normal }: View): number {
  return Math.acos(Math.min(1, dot(up, normal)));
}

/** Metres along the ground to where it comes into view, at the corners of the image. */
export function blindRadiusOf({ samples, normal, height }: View): number {
  const { rays, width, range } = samples;
  const [, second] = [0, width - 1, range.length - width, range.length - 1]
    .map((at) => dot(normal, [rays.x[at], rays.y[at], rays.z[at]]))
    .filter((rise) => rise < 0)
    .sort((a, b) => a - b)
    .concat(NaN, NaN);
  return (height * Math.sqrt(1 - second * second)) / -second || 0;
}
