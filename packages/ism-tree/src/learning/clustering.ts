import { learnIsm, remember } from '@scenewise/ism';
import type { IsmOptions } from '@scenewise/ism';
import { describeTrajectory } from '@scenewise/plugin-api';
import { askRelation } from '@scenewise/plugin-api/host';
import type { Trajectory } from '@scenewise/plugin-api';
import { confine } from './confining.js';
import { generalise } from './generalising.js';
import type { TreeIsm } from '../model/model.js';
import { meanDistance } from '../cleaning/gaps.js';
import { leadOf, ratePair } from './pair-rating.js';
import type { Linkage, Opinion } from './pair-rating.js';

/** Distances that differ by less are equal, so that rounding never shapes the tree. */
const distanceResolution = 1e-9;

/** An object or a cluster, with the role that leads it. */
interface Cluster {
  role: number;
  trajectory: Trajectory;
}

interface Pair {
  clusters: [Cluster, Cluster];
  opinions: Opinion[];
  metres: number;
}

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
  let clusters: Cluster[] = [];
  let pairs: Pair[] = [];
  const add = (added: Cluster): void => {
    for (const other of clusters) {
      const opinions = ratePair(other.trajectory, added.trajectory, linkages, options.context);
      if (opinions.length === 0) continue;
      const metres = meanDistance(other.trajectory, added.trajectory);
      pairs.push({ clusters: [other, added], opinions, metres });
    }
    clusters.push(added);
  };

  trajectories.forEach((trajectory, role) => add({ role, trajectory }));
  while (pairs.length > 0) {
    const best = firstOf(pairs);
    const { ism, merged } = join(best, options);
    isms.push(ism);
    const remains = (candidate: Cluster): boolean => !best.clusters.includes(candidate);
    clusters = clusters.filter(remains);
    pairs = pairs.filter((pair) => pair.clusters.every(remains));
    add(merged);
  }
  if (clusters.length > 1) isms.push(merge(clusters, options).ism);
  return isms;
}

/**
 * The best pair. A merged cluster is known only by its reference, so among pairs that a heuristic
 * rates alike, a cup joins its saucer before the saucer joins the tray.
 */
function firstOf(pairs: readonly Pair[]): Pair {
  const bestOf = (among: readonly Pair[]): Pair =>
    among.reduce((leader, pair) => (outranks(pair, leader) ? pair : leader));
  const best = bestOf(pairs);
  const { linkage, from } = best.opinions[0];
  if (!from || !linkage.product.relate) return best;
  const alike = pairs.filter(({ opinions }) => leadOf(opinions[0], best.opinions[0]) === 0);
  const bases = new Set(alike.map(({ opinions }) => opinions[0].from));
  const outermost = alike.filter(({ clusters, opinions }) =>
    clusters.every(({ trajectory }) => trajectory === opinions[0].from || !bases.has(trajectory)),
  );
  return outermost.length > 0 ? bestOf(outermost) : best;
}

/** Most real pairs rate exactly 1, so the smaller mean distance decides much of a tree. */
function outranks(pair: Pair, other: Pair): boolean {
  const lead = leadOf(pair.opinions[0], other.opinions[0]);
  return lead > 0 || (lead === 0 && pair.metres < other.metres - distanceResolution);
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
