import { invert, relative, unflatten } from '@scenewise/geometry';
import { fillGaps, learnRelation, remember, usualVote } from '@scenewise/ism';
import type { Tolerance, Trajectory } from '@scenewise/plugin-api';
import type { Scene, TreeIsm, TreeRelation } from '../model/model.js';
import { toleranceAmong } from '../model/tolerances.js';
import { jointValues } from './generalising.js';

type Poses = Trajectory['poses'];

/** The scene's tree, with the votes of further steps. `rolePoses` is by role. */
export function addVotes(
  { isms, roles, steps, tolerance }: Pick<Scene, 'isms' | 'roles' | 'steps' | 'tolerance'>,
  rolePoses: readonly Poses[],
): TreeIsm[] {
  const poses = [...rolePoses];
  return isms.map((ism) => {
    for (const relation of ism.relations) {
      const usual =
        relation.votes.length > 0
          ? invert(unflatten(relation.votes[usualVote(relation)]))
          : undefined;
      poses[ism.reference] = fillGaps(poses[ism.reference], poses[relation.role], usual);
    }
    const extend = (relation: TreeRelation): TreeRelation => {
      if (relation.regions) return withSteps(relation, steps, poses[relation.role]);
      const [reference, object] = [poses[ism.reference], poses[relation.role]];
      const relatives = object.map(
        (pose, t) => pose && reference[t] && relative(reference[t], pose),
      );
      const finest = toleranceAmong(
        [roles[ism.reference], roles[relation.role]],
        tolerance,
        'narrowest',
      );
      return extendRelation(relation, steps, relatives, finest);
    };
    return { ...ism, relations: ism.relations.map(extend) };
  });
}

/** What a relation remembers of its `steps` and of further ones. */
function shownAfter({ shown }: TreeRelation, steps: number, further: readonly number[]): number[] {
  const before = Array.from(
    { length: steps },
    (_, t) => shown.at(Math.floor((t * shown.length) / steps)) ?? -1,
  );
  return remember([...before, ...further]);
}

/** Regions stay as their heuristic gave them, so further steps show only the usual place. */
function withSteps(relation: TreeRelation, steps: number, poses: Poses): TreeRelation {
  if (steps === 0) return relation;
  const usual = usualVote(relation);
  return {
    ...relation,
    shown: shownAfter(
      relation,
      steps,
      poses.map((pose) => (pose ? usual : -1)),
    ),
  };
}

function extendRelation(
  relation: TreeRelation,
  steps: number,
  relatives: Poses,
  tolerance: Tolerance,
): TreeRelation {
  const { votes, counts, shown } = learnRelation(relatives, tolerance, relation);
  const extended = { ...relation, votes, counts, shown: shownAfter(relation, steps, shown) };
  const { joint } = relation;
  if (!joint) return extended;
  const fresh = votes.slice(joint.values.length);
  const added =
    joint.kind === 'rigid' ? fresh.map(() => 0) : jointValues(fresh, relation, joint, tolerance);
  return { ...extended, joint: { ...joint, values: [...joint.values, ...added] } };
}

/** Whether a heuristic has let the pair move in ways that no step showed. */
export function isGeneralised({ counts, joint, regions }: TreeRelation): boolean {
  if (regions) return true;
  return joint ? joint.kind !== 'rigid' : counts.includes(0);
}

/** The tree with no votes but those that heuristics gave. */
export function withoutShownVotes(isms: readonly TreeIsm[]): TreeIsm[] {
  const strip = (relation: TreeRelation): TreeRelation => {
    const { votes, counts, joint, regions } = relation;
    if (regions) return relation;
    const given = <Item>(items: readonly Item[]): Item[] =>
      items.filter((_, vote) => counts[vote] === 0 && isGeneralised(relation));
    const values = given(joint?.values ?? []);
    return {
      ...relation,
      votes: given(votes),
      counts: given(counts),
      shown: [],
      ...(joint && { joint: { ...joint, values } }),
    };
  };
  return isms.map((ism) => ({ ...ism, relations: ism.relations.map(strip) }));
}
