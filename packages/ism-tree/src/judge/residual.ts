import {
  axesOf,
  bilinear,
  combined,
  conjugate,
  dot,
  eigenvaluesOf,
  inverseOf,
  isotropic,
  multiply,
  norm,
  normalize,
  productOf,
  projected,
  rotate,
  scale,
  spinToward,
  subtract,
  sumOf,
  toRotationVector,
} from '@scenewise/geometry';
import type { Pose, PoseMatrix, Quat } from '@scenewise/geometry';
import type { Symmetry, SymmetricMatrix, Twist, Vec3 } from '@scenewise/geometry';
import type { Measurement } from '@scenewise/ism';
import type { Limits } from '../model/tolerances.js';

// The one place at which a pose meets its tolerance. A tolerance says how wrong a part may be, and a
// covariance how well it was measured. Neither ever changes the other.

/** Where a constraint expects a role, and how far from there it may be. */
export interface Expectation {
  readonly pose: Pose;
  readonly limits: Limits;
  /** The axes of the limits on position. By default the pose's own. */
  readonly axes?: Quat;
  readonly symmetry?: Symmetry | undefined;
  /** Of the expected pose itself, unless that is exact. */
  readonly covariance?: () => PoseMatrix;
}

/** A measurement against an expectation. The errors are squares, as shares of the limits. */
export interface Residual extends Twist {
  readonly expected: Expectation;
  readonly shifted: number;
  readonly turned: number;
}

/** `unsure` is a part whose error lies within the guard band around its limit (ISO 14253-1). */
export type Conformity = 'right' | 'unsure' | 'wrong';

/**
 * In standard deviations: how far inside its limit a right part lies, how far outside a wrong one,
 * and how far a wrong one lies from no error at all. The last keeps great noise from failing good parts.
 */
export const guardBand = { right: 2.5, wrong: 2, unlikely: 4.5 };

/** Recognition allows for this many standard deviations, since it asks only what is plausible. */
export const gateDeviations = 2;

/** From a pose to a measurement, in their parent frame. A spin that changes nothing is no error. */
export function errorOf(
  { position, orientation }: Pose,
  { pose, oriented }: Measurement,
  symmetry: Symmetry | undefined,
): Twist {
  const shift: Vec3 = [pose[0] - position[0], pose[1] - position[1], pose[2] - position[2]];
  if (!oriented) return { shift, turn: [0, 0, 0] };
  const own: Quat = [pose[3], pose[4], pose[5], pose[6]];
  const like = symmetry ? spinToward(own, symmetry, orientation) : own;
  return { shift, turn: toRotationVector(multiply(like, conjugate(orientation))) };
}

function shareOf(error: Vec3, limits: Readonly<Vec3>, axes: Quat): number {
  if (limits[0] === limits[1] && limits[1] === limits[2]) return dot(error, error) / limits[0] ** 2;
  const [x, y, z] = rotate(conjugate(axes), error);
  return (x / limits[0]) ** 2 + (y / limits[1]) ** 2 + (z / limits[2]) ** 2;
}

export function residualOf(expected: Expectation, measured: Measurement): Residual {
  const { pose, limits, axes = pose.orientation, symmetry } = expected;
  const { shift, turn } = errorOf(pose, measured, symmetry);
  return {
    expected,
    shift,
    turn,
    shifted: shareOf(shift, limits.metres, axes),
    turned: shareOf(turn, limits.radians, pose.orientation),
  };
}

/** Of a residual: that of the measurement, and that of what it is measured against. */
export function totalCovariance({ covariance }: Expectation, own: PoseMatrix): PoseMatrix {
  return covariance ? combined(own, covariance()) : own;
}

/** An error and its covariance, in the units in which its limits are a ball of radius 1. */
type Scaled = [error: Vec3, covariance: SymmetricMatrix];

function scaled(residual: Residual, kind: keyof Twist, covariance: PoseMatrix): Scaled {
  const { pose, limits, axes = pose.orientation, symmetry } = residual.expected;
  const [frame, sizes] =
    kind === 'shift' ? [axes, limits.metres] : [pose.orientation, limits.radians];
  const free = kind === 'turn' && symmetry?.fold === 'continuous' && rotate(frame, symmetry.axis);
  const [x, y, z] = axesOf(frame).map((axis, at) =>
    scale(free ? subtract(axis, scale(free, dot(axis, free))) : axis, 1 / sizes[at]),
  );
  const error = residual[kind];
  return [[dot(x, error), dot(y, error), dot(z, error)], projected(covariance[kind], [x, y, z])];
}

/** Whether the measurement may be of a right part: what recognition asks of a member. */
export function isPlausible(residual: Residual, covariance: () => PoseMatrix): boolean {
  if (residual.shifted <= 1 && residual.turned <= 1) return true;
  const both = totalCovariance(residual.expected, covariance());
  const isWithin = (kind: keyof Twist): boolean => {
    const [error, noise] = scaled(residual, kind, both);
    return bilinear(inverseOf(sumOf(isotropic(1), noise, gateDeviations ** 2)), error, error) <= 1;
  };
  return (residual.shifted <= 1 || isWithin('shift')) && (residual.turned <= 1 || isWithin('turn'));
}

/** What a check can say of the position, and of the orientation. */
export function conformityOf(residual: Residual, covariance: PoseMatrix): [Conformity, Conformity] {
  const both = totalCovariance(residual.expected, covariance);
  const [shift, turn] = (['shift', 'turn'] as const).map((kind): Conformity => {
    const [error, noise] = scaled(residual, kind, both);
    const varianceAlong = (way: Vec3): number => Math.max(0, bilinear(noise, way, way));
    const [outward, widest] = [varianceAlong(normalize(error)), eigenvaluesOf(noise)[0]];
    const farthest = norm(error) + guardBand.right * Math.sqrt(outward);
    if (farthest ** 2 + guardBand.right ** 2 * (widest - outward) <= 1) return 'right';
    // An error may be plain in a direction that was measured well, whatever the others hide.
    const gate = inverseOf(sumOf(isotropic(1), noise, guardBand.unlikely ** 2));
    const isPlain = (way: Vec3): boolean => {
      const deviation = Math.sqrt(varianceAlong(way));
      return (
        dot(way, error) > Math.max(1 + guardBand.wrong * deviation, guardBand.unlikely * deviation)
      );
    };
    return [error, productOf(gate, error)].map(normalize).some(isPlain) ? 'wrong' : 'unsure';
  });
  return [shift, turn];
}
