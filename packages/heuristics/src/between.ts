import {
  angleBetween,
  angleBetweenVectors,
  conjugate,
  distance,
  dot,
  fromAxisAngle,
  meanRotation,
  multiply,
  norm,
  normalize,
  rotate,
  toRotationVector,
} from '@scenewise/geometry';
import type { Quat, Vec3 } from '@scenewise/geometry';
import type { Heuristic, OrientationLimit, Trajectory } from '@scenewise/plugin-api';
import { coverHull } from './hull.js';
import { boundsOf, sightingsOf } from './sightings.js';
import type { Sighting } from './sightings.js';

/** Places and orientations that differ by this share of the tolerance count as one. */
const sameShare = 1 / 2;
/** What is left of a rating when `b` would make the better frame. */
const wrongWayShare = 0.8;
/** More orientations than this are not listed one by one. */
const mostOrientations = 6;
/** Objects whose heights differ by less stand level with each other. */
const levelMetres = 0.011;

/** `b` may stand anywhere between the places at which it was shown, as `a` sees them. */
export const between: Heuristic = {
  rate(a, b, { up }) {
    const sightings = sightingsOf(a, b, up);
    if (sightings.length === 0) return undefined;
    return (isBetterFrame(b, a, up) ? wrongWayShare : 1) / (1 + spreadOf(sightings));
  },
  relate(a, b, { up, tolerance: { metres, radians } }) {
    const sightings = sightingsOf(a, b, up);
    if (sightings.length === 0) return undefined;
    const limits = b.unoriented ? [undefined] : limitsOf(sightings, radians);
    // A pair that never moved is left to be learnt as a rigid group, which is judged more finely.
    const isTurned = limits.length > 1 || limits[0]?.freeAxis;
    if (spreadOf(sightings) <= sameShare * metres && !isTurned) return undefined;
    const boxes = coverHull(
      sightings.map(({ position }) => position),
      sameShare * metres,
    );
    return {
      regions: limits.flatMap((orientation) =>
        boxes.map((box) => ({ ...box, ...(orientation && { orientation }) })),
      ),
    };
  },
};

function spreadOf(sightings: readonly Sighting[]): number {
  const { min, max } = boundsOf(sightings.map(({ position }) => position));
  return distance(min, max);
}

/** One that has an orientation, then the larger one, then one with no symmetry, then the lower one, then the one that moved less. */
function isBetterFrame(one: Trajectory, other: Trajectory, up: Vec3): boolean {
  const wayOf = ({ poses }: Trajectory): number => {
    const seen = poses.filter((pose) => pose !== undefined);
    return (
      seen.reduce((sum, { position }) => sum + distance(position, seen[0].position), 0) /
      seen.length
    );
  };
  const heights: number[] = [];
  one.poses.forEach((below, t) => {
    const above = other.poses[t];
    if (below && above) heights.push(dot(above.position, up) - dot(below.position, up));
  });
  const height = heights.reduce((sum, each) => sum + each) / heights.length;
  const lead =
    Number(!one.unoriented) - Number(!other.unoriented) ||
    (one.size && other.size ? norm(one.size) - norm(other.size) : 0) ||
    Number(!one.symmetry) - Number(!other.symmetry) ||
    (Math.abs(height) > levelMetres ? height : 0) ||
    wayOf(other) - wayOf(one);
  return lead > 1e-9;
}

/** The orientations between the shown ones. Where those are many, any turn about the upright, if that explains them. */
function limitsOf(sightings: readonly Sighting[], radians: number): OrientationLimit[] {
  const mean = meanRotation(sightings.map(({ orientation }) => orientation));
  const step = sameShare * radians;
  // A little under a step, so that rounding never decides on one that is a whole step away.
  const apart = 0.93 * step;
  const nears: Quat[] = [mean];
  let widest = 0;
  for (const { orientation } of sightings) {
    const turn = toRotationVector(multiply(conjugate(mean), orientation));
    widest = Math.max(widest, norm(turn));
    for (let angle = norm(turn); angle > apart && nears.length <= mostOrientations; angle -= step) {
      const near = multiply(mean, fromAxisAngle(normalize(turn), angle));
      if (nears.every((known) => angleBetween(known, near) > apart)) nears.push(near);
    }
  }
  if (nears.length <= mostOrientations) return nears.map((near) => ({ near, radians }));

  const uprightOf = ({ orientation, up }: Sighting): Vec3 => rotate(conjugate(orientation), up);
  const freeAxis = uprightOf(sightings[0]);
  return sightings.every((sighting) => angleBetweenVectors(uprightOf(sighting), freeAxis) <= step)
    ? [{ near: sightings[0].orientation, radians, freeAxis }]
    : [{ near: mean, radians: Math.min(Math.PI, widest + radians) }];
}
