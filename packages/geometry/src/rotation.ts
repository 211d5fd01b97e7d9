import { quat, vec3 } from 'gl-matrix';
import { angleBetweenVectors, cross, norm, normalize, perpendicular } from './vector.js';
import type { Vec3 } from './vector.js';

/** A unit quaternion. `q` and `-q` are the same rotation. */
export type Quat = [x: number, y: number, z: number, w: number];

export function toRadians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

export function toDegrees(radians: number): number {
  return (radians * 180) / Math.PI;
}

/** The rotation by `radians` about `axis`, which need not have length 1. */
export function fromAxisAngle(axis: Readonly<Vec3>, radians: number): Quat {
  return quat.setAxisAngle([0, 0, 0, 1], normalize(axis), radians) as Quat;
}

/** The rotation about the fixed x, then y, then z axis, as in ROS. */
export function fromRollPitchYaw(roll: number, pitch: number, yaw: number): Quat {
  const tilt = multiply(fromAxisAngle([0, 1, 0], pitch), fromAxisAngle([1, 0, 0], roll));
  return multiply(fromAxisAngle([0, 0, 1], yaw), tilt);
}

/** The rotation that takes the unit axes to the right-handed orthonormal `x`, `y` and `z`. */
export function fromAxes(x: Readonly<Vec3>, y: Readonly<Vec3>, z: Readonly<Vec3>): Quat {
  return normalizeRotation(quat.fromMat3([0, 0, 0, 1], [...x, ...y, ...z]) as Quat);
}

/** The shortest rotation from one direction to another. (gl-matrix's own drops small turns.) */
export function rotationBetween(from: Readonly<Vec3>, to: Readonly<Vec3>): Quat {
  const axis = cross(normalize(from), normalize(to));
  const angle = angleBetweenVectors(from, to);
  return fromAxisAngle(norm(axis) > 1e-12 ? axis : perpendicular(from), angle);
}

/** The axis of the rotation, scaled by its angle from 0 to π. */
export function toRotationVector(q: Readonly<Quat>): Vec3 {
  const sine = Math.sqrt(q[0] * q[0] + q[1] * q[1] + q[2] * q[2]);
  if (sine === 0) return [0, 0, 0];
  const factor = ((q[3] < 0 ? -2 : 2) * Math.atan2(sine, Math.abs(q[3]))) / sine;
  return [factor * q[0], factor * q[1], factor * q[2]];
}

/** The inverse of `toRotationVector`, such as OpenCV's `rvec`. */
export function fromRotationVector(turn: Readonly<Vec3>): Quat {
  const angle = norm(turn);
  const factor = angle > 0 ? Math.sin(angle / 2) / angle : 0;
  return [factor * turn[0], factor * turn[1], factor * turn[2], Math.cos(angle / 2)];
}

export function multiply(aFromB: Readonly<Quat>, bFromC: Readonly<Quat>): Quat {
  return quat.multiply([0, 0, 0, 1], aFromB, bFromC) as Quat;
}

export function conjugate(aFromB: Readonly<Quat>): Quat {
  return quat.conjugate([0, 0, 0, 1], aFromB) as Quat;
}

export function normalizeRotation(rotation: Readonly<Quat>): Quat {
  return quat.normalize([0, 0, 0, 1], rotation) as Quat;
}

export function rotate(aFromB: Readonly<Quat>, vectorInB: Readonly<Vec3>): Vec3 {
  return vec3.transformQuat([0, 0, 0], vectorInB, aFromB) as Vec3;
}

/** The angle of the turn from `a` to `b`, from 0 to π. (gl-matrix's own gives NaN near 0.) */
export function angleBetween(a: Readonly<Quat>, b: Readonly<Quat>): number {
  const q = multiply(conjugate(a), b);
  return 2 * Math.atan2(Math.sqrt(q[0] * q[0] + q[1] * q[1] + q[2] * q[2]), Math.abs(q[3]));
}

/** The mean of rotations that lie near each other. */
export function meanRotation(rotations: readonly Readonly<Quat>[]): Quat {
  const sum: Quat = [0, 0, 0, 0];
  for (const q of rotations) {
    const sign = sum[0] * q[0] + sum[1] * q[1] + sum[2] * q[2] + sum[3] * q[3] < 0 ? -1 : 1;
    for (let part = 0; part < 4; part++) sum[part] += sign * q[part];
  }
  return normalizeRotation(sum);
}
