import { quat, vec3 } from 'gl-matrix';
import {
  conjugate,
  fromAxisAngle,
  meanRotation,
  multiply,
  rotate,
  toRotationVector,
} from './rotation.js';
import type { Quat } from './rotation.js';
import { add, norm, scale } from './vector.js';
import type { Vec3 } from './vector.js';

/**
 * A rigid transform, named for both frames: `worldFromCup` is the cup's pose in the world, and
 * takes points from the cup's frame to the world's. Metres; the orientation has length 1.
 */
export interface Pose {
  position: Vec3;
  orientation: Quat;
}

export function identity(): Pose {
  return { position: [0, 0, 0], orientation: [0, 0, 0, 1] };
}

export function transformPoint(aFromB: Pose, pointInB: Readonly<Vec3>): Vec3 {
  return add(aFromB.position, rotate(aFromB.orientation, pointInB));
}

/** Gives `aFromC`. */
export function compose(aFromB: Pose, bFromC: Pose): Pose {
  return {
    position: transformPoint(aFromB, bFromC.position),
    orientation: multiply(aFromB.orientation, bFromC.orientation),
  };
}

/** Gives `bFromA`. */
export function invert(aFromB: Pose): Pose {
  const orientation = conjugate(aFromB.orientation);
  return { position: scale(rotate(orientation, aFromB.position), -1), orientation };
}

/** Gives `aFromB`: the pose of b as a sees it. */
export function relative(worldFromA: Pose, worldFromB: Pose): Pose {
  // In place: V8 puts temporaries in old space where they share their origin with results that last.
  const position = vec3.subtract([0, 0, 0], worldFromB.position, worldFromA.position) as Vec3;
  const orientation = quat.conjugate([0, 0, 0, 1], worldFromA.orientation) as Quat;
  vec3.transformQuat(position, position, orientation);
  quat.multiply(orientation, orientation, worldFromB.orientation);
  return { position, orientation };
}

/** The mean of poses that lie near each other. */
export function meanPose(poses: readonly Pose[]): Pose {
  return {
    position: scale(poses.map(({ position }) => position).reduce(add), 1 / poses.length),
    orientation: meanRotation(poses.map(({ orientation }) => orientation)),
  };
}

/** The pose that lies a `share` of the way between two, along a line and about one axis. */
export function interpolatePose(from: Pose, to: Pose, share: number): Pose {
  const turn = toRotationVector(multiply(conjugate(from.orientation), to.orientation));
  return {
    position: add(scale(from.position, 1 - share), scale(to.position, share)),
    orientation: multiply(from.orientation, fromAxisAngle(turn, share * norm(turn))),
  };
}
