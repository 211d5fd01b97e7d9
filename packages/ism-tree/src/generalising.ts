import { angleBetween, distance, flatten, invert, unflatten } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import type { Generalisation, Tolerance } from '@scenewise/plugin-api';
import type { TreeRelation } from './model.js';

/**
 * The relation with a heuristic's votes added. `roles` are those of the heuristic's `a` and `b`.
 * With a joint, each demonstrated vote takes the value of the added vote nearest to it.
 */
export function generalise(
  relation: TreeRelation,
  { votes, joint }: Generalisation,
  roles: [number, number],
  tolerance: Tolerance,
): TreeRelation {
  const added = votes.map(({ pose, value = 0 }) => ({
    pose: roles[1] === relation.role ? pose : invert(pose),
    value,
  }));
  const valueAt = (pose: Pose): number => {
    const misfits = added.map(
      ({ pose: { position, orientation } }) =>
        (distance(position, pose.position) / tolerance.metres) ** 2 +
        (angleBetween(orientation, pose.orientation) / tolerance.radians) ** 2,
    );
    return added[
      misfits.reduce((best, misfit, index) => (misfit < misfits[best] ? index : best), 0)
    ].value;
  };
  const values = (): number[] => [
    ...relation.votes.map(unflatten).map(valueAt),
    ...added.map(({ value }) => value),
  ];
  return {
    ...relation,
    votes: [...relation.votes, ...added.map(({ pose }) => flatten(pose))],
    counts: [...relation.counts, ...added.map(() => 0)],
    ...(joint && { joint: { ...joint, roles, values: values() } }),
  };
}
