import { learnIsm, remember } from '@scenewise/ism';
import type { IsmOptions } from '@scenewise/ism';
import { describeTrajectory } from '@scenewise/plugin-api';
import { askRelation } from '@scenewise/plugin-api/host';
import type { Trajectory } from '@scenewise/plugin-api';
import { confine } from './confining.js';
import { generalise } from './generalising.js';
import type { TreeIsm } from '../model/model.js';
import { PairQueue } from './pair-queue.js';
import type { Cluster, Pair } from './pair-queue.js';
import type { Linkage } from './pair-rating.js';

interface Merge {
  ism: TreeIsm;
  merged: Cluster;
}

export interface ClusterOptions extends IsmOptions {
  warn: (message: string) => void;
}

/** Section V-A: merges the best-rated pair until none is above its threshold, then adds the root. */
export function cluster(
  trajectories: readonly Trajectory[],
  linkages: readonly Linkage[],
  options: ClusterOptions,
): TreeIsm[] {
  const isms: TreeIsm[] = [];
  const queue = new PairQueue(linkages, options.context);
  trajectories.forEach((trajectory, role) => queue.add({ role, trajectory }));
  for (let pair = queue.take(); pair; pair = queue.take()) {
    const { ism, merged } = join(pair, options);
    isms.push(ism);
    queue.add(merged);
  }
  const { clusters } = queue;
  if (clusters.length > 1) isms.push(merge(clusters, options).ism);
  return isms;
}

function merge(unordered: readonly Cluster[], options: IsmOptions, leader?: Cluster): Merge {
  const children = unordered.toSorted((a, b) => a.role - b.role);
  const trajectories = children.map(({ trajectory }) => trajectory);
  const learnt = learnIsm(trajectories, {
    ...options,
    reference: leader && children.indexOf(leader),
  });
  const { role, trajectory } = children[learnt.reference];
  const relations = learnt.members
    .map(({ relation }, child) => ({
      role: children[child].role,
      ...relation,
      shown: remember(relation.shown),
    }))
    .filter((relation) => relation.role !== role);
  const members = trajectories.flatMap((child) => child.members ?? [child]);
  return {
    ism: { reference: role, relations },
    merged: { role, trajectory: { ...trajectory, poses: learnt.poses, members } },
  };
}

/** Merges the pair, records what joined it, and adds what a heuristic can say of its relation. */
function join({ clusters, opinions }: Pair, options: ClusterOptions): Merge {
  const { context } = options;
  const joinedBy = { heuristic: opinions[0].linkage.name, rating: opinions[0].rating };
  const explained = ({ ism, merged }: Merge, relation = ism.relations[0]): Merge => ({
    ism: { ...ism, relations: [relation], joinedBy },
    merged,
  });
  const plain = merge(clusters, options);
  const opinion = opinions.find(({ linkage }) => linkage.product.relate !== undefined);
  if (!opinion) return explained(plain);
  const isFirst = ({ role, trajectory }: Cluster): boolean =>
    opinion.from ? trajectory === opinion.from : role === plain.ism.reference;
  let [a, b] = isFirst(clusters[0]) ? clusters : clusters.toReversed();
  let added = askRelation(opinion.linkage, a.trajectory, b.trajectory, context);
  if (!added && !opinion.from) {
    [a, b] = [b, a];
    added = askRelation(opinion.linkage, a.trajectory, b.trajectory, context);
  }
  if (!added) return explained(plain);
  if ('votes' in added)
    return explained(
      plain,
      generalise(plain.ism.relations[0], added, [a.role, b.role], context.tolerance),
    );
  if (a.trajectory.unoriented) {
    options.warn(
      `${describeTrajectory(a.trajectory)} has no orientation, and so no frame for the regions of ${opinion.linkage.name}. Only the places that were shown are accepted for ${describeTrajectory(b.trajectory)}.`,
    );
    return explained(plain);
  }
  // What may lie anywhere in a region cannot be the frame for others, so `a` leads the cluster.
  const led = plain.ism.reference === a.role ? plain : merge(clusters, options, a);
  return explained(led, { role: b.role, ...confine(added.regions, a.trajectory, b.trajectory) });
}
