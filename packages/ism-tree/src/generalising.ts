import { angleBetween, distance, flatten, invert, unflatten } from '@scenewise/geometry';
import type { FlatPose, Pose } from '@scenewise/geometry';
import type { Generalisation, Tolerance } from '@scenewise/plugin-api';
import type { TreeRelation } from './model.js';

/** The relation with a heuristic's votes added. `roles` are those of the heuristic's `a` and `b`. */
export function generalise(
  relation: TreeRelation,
  { votes, joint }: Generalisation,
  roles: [number, number],
  tolerance: Tolerance,
): TreeRelation {
  const added = votes.map(({ pose }) => flatten(roles[1] === relation.role ? pose : invert(pose)));
  const values = votes.map(({ value = 0 }) => value);
  return {
    ...relation,
    votes: [...relation.votes, ...added],
    counts: [...relation.counts, ...added.map(() => 0)],
    ...(joint && {
      joint: {
        ...joint,
        roles,
        values: [...nearestValues(relation.votes, added, values, tolerance), ...values],
      },
    }),
  };
}

/** For each of `votes`, the joint value of the nearest of `known`. */
export function nearestValues(
  votes: readonly FlatPose[],
  known: readonly FlatPose[],
  values: readonly number[],
  tolerance: Tolerance,
): number[] {
  const poses = known.map(unflatten);
  const misfitOf = (a: Pose, b: Pose): number =>
    (distance(a.position, b.position) / tolerance.metres) ** 2 +
    (angleBetween(a.orientation, b.orientation) / tolerance.radians) ** 2;
  return votes.map(unflatten).map((vote) => {
    const misfits = poses.map((pose) => misfitOf(pose, vote));
    return values[
      misfits.reduce((best, misfit, index) => (misfit < misfits[best] ? index : best), 0)
    ];
  });
}
