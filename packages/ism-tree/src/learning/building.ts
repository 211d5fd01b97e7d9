import type { IsmOptions } from '@scenewise/ism';
import type { Scene } from '../model/model.js';
import { borrowOrientations } from '../cleaning/borrowing.js';
import { cluster } from './clustering.js';
import { warnOfStrays } from './confining.js';
import { Freedoms } from './freedoms.js';
import { findGroups, fittedPoses, framesOf } from './grouping.js';
import type { Linkage } from './pair-rating.js';
import type { Evidence } from './evidence.js';
import { findDistances } from './distances.js';
import { addVotes, withoutShownVotes } from './voting.js';

/** The tree that the heuristics make, and then what it leaves to be judged as a whole. */
export function buildScene(
  shown: Evidence,
  heuristics: readonly Linkage[],
  options: IsmOptions,
): Pick<Scene, 'isms' | 'groups' | 'ties'> {
  const evidence = withCommonFrame(shown);
  const { roles, tolerance } = evidence;
  const tree = cluster(evidence.trajectories, heuristics, { ...options, warn: evidence.warn });
  warnOfStrays(tree, evidence);
  const freedoms = new Freedoms(roles, tree, heuristics.length === 0);
  const groups = findGroups(evidence, freedoms.mayJoin).filter((group) => freedoms.allows(group));
  const isChanged = groups.length > 0 || roles.some((role) => role.tolerance);
  const isms = isChanged
    ? addVotes(
        { roles, tolerance, steps: 0, isms: withoutShownVotes(tree) },
        fittedPoses(groups, evidence),
      )
    : tree;
  return {
    isms,
    groups,
    ties: findDistances(evidence, isms, freedoms.distanceKinds(groups)),
  };
}

/** Where no object has an orientation, all borrow that of the largest rigid group that fixes one. */
function withCommonFrame(evidence: Evidence): Evidence {
  if (!evidence.roles.every(({ unoriented }) => unoriented)) return evidence;
  const frames = findGroups(evidence, () => true)
    .sort((a, b) => b.members.length - a.members.length)
    .map((group) => framesOf(group, evidence))
    .find((poses) => poses.some(Boolean));
  return frames
    ? { ...evidence, trajectories: borrowOrientations(evidence.trajectories, frames) }
    : evidence;
}
