import { conjugate, fromAxisAngle, multiply } from './rotation.js';
import type { Quat } from './rotation.js';
import { cross, dot } from './vector.js';
import type { Vec3 } from './vector.js';

/** An object looks the same after a turn about `axis`: by any angle, or by one `fold`th of a turn. */
export interface Symmetry {
  /** A unit vector in the object's own frame, through its origin. */
  axis: Vec3;
  fold: number | 'continuous';
}

/** The angle nearest to `radians` that leaves the object looking the same. */
export function snapSpin({ fold }: Symmetry, radians: number): number {
  if (fold === 'continuous') return radians;
  const step = (2 * Math.PI) / fold;
  return Math.round(radians / step) * step;
}

/** The orientation that looks the same, turned about the axis by as near `radians` as can be. */
export function spin(orientation: Readonly<Quat>, symmetry: Symmetry, radians: number): Quat {
  return multiply(orientation, fromAxisAngle(symmetry.axis, snapSpin(symmetry, radians)));
}

/** The part of a rotation that turns about the unit vector `axis`, from -π to π. */
export function twistAbout(axis: Readonly<Vec3>, [x, y, z, w]: Readonly<Quat>): number {
  const sign = w < 0 ? -1 : 1;
  return 2 * Math.atan2(sign * dot(axis, [x, y, z]), sign * w);
}

/** The angle about the unit vector `axis` from the direction `from` to the direction `to`. */
export function azimuthAbout(
  axis: Readonly<Vec3>,
  from: Readonly<Vec3>,
  to: Readonly<Vec3>,
): number {
  return Math.atan2(dot(axis, cross(from, to)), dot(from, to) - dot(axis, from) * dot(axis, to));
}

/** Of the orientations that look the same as `orientation`, the one nearest to `target`. */
export function spinToward(
  orientation: Readonly<Quat>,
  symmetry: Symmetry,
  target: Readonly<Quat>,
): Quat {
  return spin(
    orientation,
    symmetry,
    twistAbout(symmetry.axis, multiply(conjugate(orientation), target)),
  );
}
