import {
  addOuter,
  angleBetween,
  combineSymmetries,
  conjugate,
  cross,
  distance,
  dot,
  identity,
  mainAxisOf,
  multiply,
  norm,
  normalize,
  rotate,
  spinToward,
  twistAbout,
  zeroMatrix,
} from '@scenewise/geometry';
import type { Pose, Quat, Symmetry, Vec3 } from '@scenewise/geometry';
import type { Tolerance } from '@scenewise/plugin-api';
import type { Role } from '../model/model.js';
import { sampleOf } from '../statistics.js';

/** What an estimator cannot tell of a type's orientation. */
export type Ambiguity = Pick<Role, 'symmetry' | 'unoriented'>;

/** More turns than this add no evidence. */
const mostTurns = 400;
/** Jumps in under this share of the steps are glitches, which are not learnt. */
const glitchShare = 0.2;
/** A larger symmetry must explain this share of the turns more than a smaller one. */
const leastGain = 0.1;
const folds = [2, 3, 4, 'continuous'] as const;
const axes: Vec3[] = [[0, 0, 1], [0, 1, 0], [1, 0, 0]]; // prettier-ignore
const unturned = identity().orientation;

/** An object's turns in its own frame, from each sighting to the next, where it stayed in its place. */
export function turnsInPlace(
  poses: readonly (Pose | undefined)[],
  stretches: readonly number[],
  metres: number,
): Quat[] {
  const turns: Quat[] = [];
  let before = -1;
  for (const [t, pose] of poses.entries()) {
    if (!pose) continue;
    const last = stretches[before] === stretches[t] && poses[before];
    if (last && distance(last.position, pose.position) <= metres)
      turns.push(multiply(conjugate(last.orientation), pose.orientation));
    before = t;
  }
  return turns;
}

/**
 * An object that keeps its place while its orientation keeps jumping is not being turned: its
 * estimator cannot tell those orientations apart. This gives the least symmetry that explains the
 * jumps, provided that all of it was shown. Where none does, the orientation is of no use.
 */
export function ambiguityOf(allTurns: readonly Quat[], { radians }: Tolerance): Ambiguity {
  const turns = sampleOf(allTurns, mostTurns);
  const leftBy = (symmetry: Symmetry | undefined): Quat[] =>
    turns.filter(
      (turn) =>
        angleBetween(symmetry ? spinToward(turn, symmetry, unturned) : turn, unturned) > radians,
    );
  const jumps = leftBy(undefined);
  if (jumps.length === 0 || jumps.length < glitchShare * turns.length) return {};

  const candidates = [...axes, mainAxisAmong(jumps)].flatMap((axis) =>
    folds.flatMap((fold) => {
      const plain = { axis, fold };
      const across = cross(
        axis,
        mainAxisAmong(leftBy(plain).map((turn) => overturned(turn, axis))),
      );
      const flip = { axis: normalize(cross(across, axis)), fold: 2 };
      return norm(across) > 1 / 2 ? [plain, combineSymmetries([plain, flip]) ?? plain] : [plain];
    }),
  );
  const rated = candidates.map((symmetry) => ({
    symmetry,
    left: leftBy(symmetry).length / turns.length,
  }));
  const least = Math.min(...rated.map(({ left }) => left));
  if (least >= glitchShare) return { unoriented: true };
  const { symmetry } = rated
    .filter(({ left }) => left < Math.min(glitchShare, least + leastGain))
    .reduce((best, next) =>
      (orderOf(next.symmetry) - orderOf(best.symmetry) || next.left - best.left + leastGain / 2) < 0
        ? next
        : best,
    );
  return isAllShown(symmetry, jumps) ? { symmetry } : {};
}

/** How many orientations look alike. Twelve stand for all spins, which tolerances blur into one. */
function orderOf({ fold, flips = [] }: Symmetry): number {
  return (fold === 'continuous' ? 12 : fold) * (1 + flips.length);
}

/** A knob that is turned to and fro over a quarter of a circle is not round. A round one leaps half. */
function isAllShown({ axis, fold }: Symmetry, jumps: readonly Quat[]): boolean {
  if (fold === 2) return true;
  const widest = fold === 3 ? Math.PI / 2 : (3 * Math.PI) / 4;
  return jumps.some((turn) => Math.abs(twistAbout(axis, turn)) > widest);
}

/** The turn if it reverses the axis, and otherwise none. */
function overturned(turn: Quat, axis: Vec3): Quat {
  return distance(rotate(turn, axis), axis) > Math.SQRT2 ? turn : unturned;
}

/** The axis that most of the turns are about. Those about other axes lose their say round by round. */
function mainAxisAmong(turns: readonly Quat[]): Vec3 {
  let axis: Vec3 | undefined;
  for (let round = 0; round < 3; round++) {
    const scatter = zeroMatrix();
    for (const [x, y, z] of turns)
      addOuter(scatter, [x, y, z], axis ? dot(axis, normalize([x, y, z])) ** 8 : 1);
    axis = mainAxisOf(scatter);
  }
  return axis as Vec3;
}
