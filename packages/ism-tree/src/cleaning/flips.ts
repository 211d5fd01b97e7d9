import {
  angleBetween,
  dot,
  meanRotation,
  multiply,
  normalize,
  quantile,
  rotate,
  spinToward,
  subtract,
  unflatten,
} from '@scenewise/geometry';
import type { Pose, Quat, Symmetry, Vec3 } from '@scenewise/geometry';
import type { Measurement } from '@scenewise/ism';
import { sampleOf } from '../statistics.js';

// A flat marker that is seen from afar looks the same when its tilt is mirrored about the line of sight,
// and a detector picks either (Schweighofer and Pinz, PAMI 28, 2006). The true one is the same from
// every side, and the mirrored one is not.

/** An orientation as it was measured, and the other that looks the same from there. */
export type Readings = readonly [measured: Quat, mirrored: Quat];

/** Readings that all lie within this angle of each other hold no flip, and one that is nearer than half of it is none. */
const agreeingRadians = 0.2;
/** A marker is seen flipped only from in front: the cosine between its normal and the line of sight is at least this. */
const leastFacing = 0.5;
/** As logarithms of odds: against one flip; for the orientation that was expected; and for a plain lead. */
const [flipOdds, expectedOdds, leastLead] = [0.4, 3, 2];

/** For a marker whose z axis is its normal, as in OpenCV and AprilTag. `ray` leads to it from the camera. */
export function mirrored(orientation: Quat, ray: Vec3): Quat {
  return multiply(multiply([...normalize(ray), 0], orientation), [0, 0, 1, 0]);
}

/**
 * The orientation that the readings scatter least about, each taken as it is or mirrored, and whether it
 * leads plainly enough to undo flips by it. That a part is tilted just as a flip would have it is a
 * coincidence, so the `expected` orientation has a start.
 */
export function consensusOf(
  all: readonly Readings[],
  symmetry: Symmetry | undefined,
  expected?: Quat,
): { orientation: Quat; isPlain: boolean } {
  const readings = sampleOf(all, 24);
  const like = (a: Quat, b: Quat): Quat => (symmetry ? spinToward(a, symmetry, b) : a);
  const gap = (a: Quat, b: Quat): number => angleBetween(like(a, b), b);
  const [[first]] = readings;
  if (readings.every(([own]) => gap(own, first) < agreeingRadians))
    return { orientation: first, isPlain: true };
  const rated = readings.flat().map((seed) => {
    const chosen = readings.map(([own, other]) =>
      isFlip(gap(own, seed), gap(other, seed)) ? other : own,
    );
    const reach =
      2 *
        quantile(
          chosen.map((one) => gap(one, seed)),
          1 / 2,
        ) +
      agreeingRadians / 2;
    const orientation = meanRotation(
      chosen.filter((one) => gap(one, seed) <= reach).map((one) => like(one, seed)),
    );
    // The likelihood under a noise of unknown size, with long tails.
    const cost = chosen.reduce(
      (sum, one, at) =>
        sum +
        Math.log(gap(one, orientation) ** 2 + (agreeingRadians / 4) ** 2) +
        (one === readings[at][0] ? 0 : flipOdds),
      expected && gap(orientation, expected) < agreeingRadians ? -expectedOdds : 0,
    );
    return { orientation, cost };
  });
  const [best, ...others] = rated.sort((a, b) => a.cost - b.cost);
  const rival = others.find(
    ({ orientation }) => gap(orientation, best.orientation) > 1.5 * agreeingRadians,
  );
  return {
    orientation: best.orientation,
    isPlain: (rival?.cost ?? Infinity) - best.cost >= leastLead,
  };
}

/** Whether a reading that is so far from an orientation, and so far when mirrored, is a flip of it. */
export function isFlip(radians: number, mirroredRadians: number): boolean {
  return radians > agreeingRadians / 2 && mirroredRadians < 0.75 * radians;
}

/** Whether a measurement's mirror image is much nearer than itself to what is expected, and close. */
export function looksFlipped(
  { pose }: Measurement,
  expected: Pose,
  camera: Vec3 = [0, 0, 0],
): boolean {
  const { position, orientation } = unflatten(pose);
  const ray = subtract(position, camera);
  if (Math.abs(dot(normalize(ray), rotate(orientation, [0, 0, 1]))) < leastFacing) return false;
  const other = angleBetween(mirrored(orientation, ray), expected.orientation);
  return other < Math.min(2 * agreeingRadians, angleBetween(orientation, expected.orientation) / 2);
}
