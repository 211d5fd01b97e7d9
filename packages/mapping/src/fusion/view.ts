import { conjugate, dot, norm, rotate } from '@scenewise/geometry';
import type { Pose, Quat, Vec3 } from '@scenewise/geometry';
import { Evidence } from '@scenewise/obstacles';
import type { Detection, Samples } from '@scenewise/obstacles';

/** How far a frame's pose may be off: in metres, and in radians across and down the image. */
export interface PoseError {
  metres: number;
  across: number;
  down: number;
}

/** One frame, placed in the world. */
export interface View {
  samples: Samples;
  time: number;
  camera: string;
  /** The camera's position and orientation. */
  eye: Vec3;
  orientation: Quat;
  poseError: PoseError;
  /** A number that a camera's frames share for as long as it stands still, or 0. */
  viewpoint: number;
  /** The world's axes, and the ground's upward normal, in the optical frame. */
  east: Vec3;
  north: Vec3;
  up: Vec3;
  normal: Vec3;
  /** The camera's height above the ground. */
  height: number;
}

export function viewOf(
  { cameraFromLevel }: Detection,
  samples: Samples,
  { position, orientation }: Pose,
  time: number,
  camera: string,
): View {
  const cameraFromWorld = conjugate(orientation);
  const normal = rotate(cameraFromLevel.orientation, [0, 0, 1]);
  return {
    samples,
    time,
    camera,
    eye: position,
    orientation,
    poseError: { metres: 0, across: 0, down: 0 },
    viewpoint: 0,
    east: rotate(cameraFromWorld, [1, 0, 0]),
    north: rotate(cameraFromWorld, [0, 1, 0]),
    up: rotate(cameraFromWorld, [0, 0, 1]),
    normal,
    height: norm(cameraFromLevel.position),
  };
}

/** Radians by which the pose's idea of up differs from the ground's. */
export function tiltOf({ up, normal }: View): number {
  return Math.acos(Math.min(1, dot(up, normal)));
}

/** Metres along the ground to where it comes into view, at the corners of the image or of what its border leaves. */
export function blindRadiusOf({ samples, normal, height }: View): number {
  const { rays, width, evidence } = samples;
  const last = evidence.length - 1;
  const inside = ([corner, inwards]: number[]): number => {
    let at = corner;
    while (evidence[at] === Evidence.none && inwards !== 0 && at + inwards in evidence)
      at += inwards;
    return at;
  };
  const corners = [
    [0, width + 1],
    [width - 1, width - 1],
    [last + 1 - width, 1 - width],
    [last, -1 - width],
  ];
  const [, second] = corners
    .map(inside)
    .map((at) => dot(normal, [rays.x[at], rays.y[at], rays.z[at]]))
    .filter((rise) => rise < 0)
    .sort((a, b) => a - b)
    .concat(NaN, NaN);
  return (height * Math.sqrt(1 - second * second)) / -second || 0;
}
