import {
  angleBetween,
  distance,
  flipsOf,
  fromAxisAngle,
  multiply,
  conjugate,
  normalize,
  spinToward,
  toRotationVector,
} from '@scenewise/geometry';
import type { Pose, Quat, Symmetry, Vec3 } from '@scenewise/geometry';
import type { OrientationLimit, Region } from '@scenewise/plugin-api';

/** A pose in the frame of the regions. Without `oriented`, only its position counts. */
export interface Placed extends Pose {
  oriented: boolean;
  symmetry?: Symmetry | undefined;
}

/** A pose that is right on a border must not fail by the rounding of a change of frame. */
const rounding = 1e-9;
/** In choosing among regions, a turn counts as the way that a point this far out travels. */
const lever = 0.05;

export function liesIn({ min, max, orientation: limit }: Region, placed: Placed): boolean {
  const { position } = placed;
  for (let axis = 0; axis < 3; axis++) {
    if (position[axis] < min[axis] - rounding || position[axis] > max[axis] + rounding)
      return false;
  }
  if (!limit || !placed.oriented) return true;
  return angleBetween(placed.orientation, idealFor(limit, placed)) <= limit.radians + rounding;
}

/**
 * The nearest pose in one of the regions, with that region's index. It keeps `margin` metres from
 * the borders, or else to the middle, and with any margin it uses half of a limit on orientation.
 */
export function nearestIn(
  regions: readonly Region[],
  placed: Placed,
  margin = 0,
): Pose & { region: number } {
  let best = { position: placed.position, orientation: placed.orientation, region: 0 };
  let least = Infinity;
  for (const [region, { min, max, orientation: limit }] of regions.entries()) {
    const position = placed.position.map((part, axis) => {
      const inset = Math.min(margin, (max[axis] - min[axis]) / 2);
      return Math.min(max[axis] - inset, Math.max(min[axis] + inset, part));
    }) as Vec3;
    const metres = distance(position, placed.position);
    if (metres >= least) continue;
    const orientation = limit ? nearestWithin(limit, placed, margin > 0) : placed.orientation;
    const way = metres + lever * angleBetween(orientation, placed.orientation);
    if (way < least) [best, least] = [{ position, orientation, region }, way];
  }
  return best;
}

/** An object that is turned too far goes all the way back, where there has to be room to spare. */
function nearestWithin(limit: OrientationLimit, placed: Placed, withRoom: boolean): Quat {
  if (!placed.oriented) return limit.near;
  const ideal = idealFor(limit, placed);
  const radians = angleBetween(placed.orientation, ideal);
  if (radians <= (withRoom ? limit.radians / 2 : limit.radians)) return placed.orientation;
  if (withRoom) return ideal;
  const axis = normalize(toRotationVector(multiply(conjugate(ideal), placed.orientation)));
  return multiply(ideal, fromAxisAngle(axis, limit.radians));
}

/** Of the orientations that the limit is measured from, and those that look like them, the nearest. */
export function idealFor(
  { near, freeAxis }: OrientationLimit,
  { orientation, symmetry }: Placed,
): Quat {
  const spinFreely = (from: Quat): Quat =>
    freeAxis ? spinToward(from, { axis: freeAxis, fold: 'continuous' }, orientation) : from;
  if (!symmetry) return spinFreely(near);
  const { axis, fold } = symmetry;
  return flipsOf(near, symmetry)
    .map((flipped) => spinFreely(spinToward(flipped, { axis, fold }, orientation)))
    .reduce((a, b) => (angleBetween(b, orientation) < angleBetween(a, orientation) ? b : a));
}
