import {
  angleBetween,
  compose,
  conjugate,
  distance,
  flatten,
  invert,
  multiply,
  relative,
  RigidFit,
  unflatten,
} from '@scenewise/geometry';
import type { FlatPose, Pose } from '@scenewise/geometry';
import { liesIn, nearestIn } from '@scenewise/ism';
import type { Budget, Measurement, Placed } from '@scenewise/ism';
import type { Region } from '@scenewise/plugin-api';
import type { Scene } from '../model.js';
import type { Neighbour } from './scene-plan.js';

/** A pose keeps this share of the tolerance from a region's borders, so that noise leaves it inside. */
export const marginShare = 1 / 4;
const mostRounds = 40;
/** A round that moves the pose by less than this share of the margin is the last. */
const restShare = 1 / 20;
/** The work of one round, for each neighbour. */
const roundWork = 60;

/** One relation of the role that is placed. */
interface Constraint {
  readonly regions: readonly Region[];
  /** Whether the role is the one that the regions hold, or the one whose frame they are in. */
  readonly isHeld: boolean;
  readonly other: Pose;
  /** Of the end that is held. */
  readonly held: Pick<Placed, 'oriented' | 'symmetry'>;
  /** That end's usual place in the regions. */
  readonly usual: Pose;
}

/** Poses for a role that only regions hold, each solved for from another start. */
export function* posesInRegions(
  { roles, tolerance }: Scene,
  neighbours: readonly Neighbour[],
  budget: Budget,
  wanted: Measurement | undefined,
): Generator<FlatPose> {
  const constraints = neighbours.flatMap(({ pair: [toward, away], other }): Constraint[] => {
    const { regions, downward: isHeld } = toward;
    if (!regions || (isHeld && !other.oriented)) return [];
    const { table, to } = isHeld ? toward : away;
    const held = { oriented: isHeld || other.oriented, symmetry: roles[to].symmetry };
    const usual = unflatten(table.voted([0, 0, 0, 0, 0, 0, 1], 0));
    return [{ regions, isHeld, other: unflatten(other.pose), held, usual }];
  });
  if (constraints.length === 0) return;
  const usuals = constraints.map(({ isHeld, other, usual }) =>
    compose(other, isHeld ? usual : invert(usual)),
  );
  const starts = wanted
    ? [
        {
          ...(wanted.oriented ? unflatten(wanted.pose) : usuals[0]),
          position: unflatten(wanted.pose).position,
        },
      ]
    : [];
  if (constraints.length > 1)
    starts.push(fitTo(constraints, usuals[0], ({ usual }) => usual, tolerance.metres));
  for (const start of [...starts, ...usuals.slice(0, 3)])
    yield flatten(settle(constraints, start, tolerance.metres, budget));
}

/** Alternating projections: each held object goes to its nearest place in its regions, and the role follows. */
function settle(
  constraints: readonly Constraint[],
  start: Pose,
  metres: number,
  budget: Budget,
): Pose {
  let [pose, margin] = [start, marginShare * metres];
  const placedIn = ({ isHeld, other, held }: Constraint): Placed => ({
    ...(isHeld ? relative(other, pose) : relative(pose, other)),
    ...held,
  });
  const isMet = (constraint: Constraint): boolean => {
    const placed = placedIn(constraint);
    return constraint.regions.some((region) => liesIn(region, placed));
  };
  for (let round = 0; round < mostRounds; round++) {
    budget.spend(roundWork * constraints.length);
    const before = pose;
    pose = fitTo(constraints, pose, (one) => nearestIn(one.regions, placedIn(one), margin), metres);
    const way =
      distance(before.position, pose.position) +
      metres * angleBetween(before.orientation, pose.orientation);
    if (way > restShare * margin) continue;
    if (constraints.every(isMet) || margin < restShare * metres) break;
    // There is no room for so wide a margin.
    margin /= 8;
  }
  return pose;
}

/** The role's pose that best gives each held end the pose that `aimOf` names in its regions' frame. */
function fitTo(
  constraints: readonly Constraint[],
  near: Pose,
  aimOf: (constraint: Constraint) => Pose,
  lever: number,
): Pose {
  const fit = new RigidFit(near.position);
  for (const constraint of constraints) {
    const { isHeld, other, held } = constraint;
    const aim = aimOf(constraint);
    if (isHeld) {
      const { position, orientation } = compose(other, aim);
      fit.addPoint([0, 0, 0], position);
      fit.addRotation(orientation, lever ** 2);
    } else {
      fit.addPoint(aim.position, other.position);
      const implied = multiply(other.orientation, conjugate(aim.orientation));
      fit.addRotation(held.oriented ? implied : near.orientation, lever ** 2);
    }
  }
  return fit.solve().pose;
}
