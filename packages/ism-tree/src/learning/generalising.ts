import {
  angleBetween,
  conjugate,
  distance,
  dot,
  flatten,
  invert,
  multiply,
  subtract,
  twistAbout,
  unflatten,
} from '@scenewise/geometry';
import type { FlatPose, Pose } from '@scenewise/geometry';
import type { Generalisation, Tolerance } from '@scenewise/plugin-api';
import type { TreeJoint, TreeRelation } from '../model/model.js';

/** A vote with less misfit than this to a known one differs from it only by noise. */
const onPathMisfit = 0.1;

/** The relation with a heuristic's votes added. `roles` are those of the heuristic's `a` and `b`. */
export function generalise(
  relation: TreeRelation,
  { votes, joint }: Generalisation,
  roles: [number, number],
  tolerance: Tolerance,
): TreeRelation {
  const added = votes.map(({ pose }) => flatten(roles[1] === relation.role ? pose : invert(pose)));
  const generalised = {
    ...relation,
    votes: [...relation.votes, ...added],
    counts: [...relation.counts, ...added.map(() => 0)],
  };
  if (!joint) return generalised;
  const along = { ...joint, roles, values: votes.map(({ value = 0 }) => value) };
  const shown = jointValues(
    relation.votes,
    { role: relation.role, votes: added },
    along,
    tolerance,
  );
  return { ...generalised, joint: { ...along, values: [...shown, ...along.values] } };
}

/** The joint's value at each of `votes`: that of the nearest known vote, plus the way from there. */
export function jointValues(
  votes: readonly FlatPose[],
  known: Pick<TreeRelation, 'role' | 'votes'>,
  { kind, axis, roles, values }: TreeJoint,
  tolerance: Tolerance,
): number[] {
  const inJointFrame = (vote: FlatPose): Pose =>
    roles[1] === known.role ? unflatten(vote) : invert(unflatten(vote));
  const poses = known.votes.map(inJointFrame);
  const misfitOf = (a: Pose, b: Pose): number =>
    (distance(a.position, b.position) / tolerance.metres) ** 2 +
    (angleBetween(a.orientation, b.orientation) / tolerance.radians) ** 2;
  const way = (from: Pose, to: Pose): number => {
    if (kind === 'revolute')
      return twistAbout(axis, multiply(to.orientation, conjugate(from.orientation)));
    return kind === 'prismatic' ? dot(axis, subtract(to.position, from.position)) : 0;
  };
  return votes.map(inJointFrame).map((vote) => {
    const misfits = poses.map((pose) => misfitOf(pose, vote));
    const nearest = misfits.reduce(
      (best, misfit, index) => (misfit < misfits[best] ? index : best),
      0,
    );
    return values[nearest] + (misfits[nearest] > onPathMisfit ? way(poses[nearest], vote) : 0);
  });
}
