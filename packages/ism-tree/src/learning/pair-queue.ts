import type { DemonstrationContext, Trajectory } from '@scenewise/plugin-api';
import { separationOf } from '../cleaning/gaps.js';
import { leadOf, ratePair } from './pair-rating.js';
import type { Linkage, Opinion } from './pair-rating.js';

/** Distances that differ by less are equal, so that rounding never shapes the tree. */
const distanceResolution = 1e-9;

/** An object or a cluster, with the role that leads it. */
export interface Cluster {
  role: number;
  trajectory: Trajectory;
}

export interface Pair {
  clusters: [Cluster, Cluster];
  opinions: Opinion[];
  metres: number;
}

/** A cluster with the pairs that it forms with older ones, nearest first. */
interface Entry {
  cluster: Cluster;
  older: { other: Entry; metres: number; pair?: Pair }[];
  best: Pair | undefined;
  isMerged: boolean;
}

/**
 * The pairs of clusters that may merge, best first. Most real pairs rate exactly 1, and the smaller
 * distance then decides. So pairs are rated from near to far, and only until one cannot be beaten.
 */
export class PairQueue {
  readonly #linkages: readonly Linkage[];
  readonly #context: DemonstrationContext;
  #entries: Entry[] = [];

  constructor(linkages: readonly Linkage[], context: DemonstrationContext) {
    this.#linkages = linkages;
    this.#context = context;
  }

  get clusters(): Cluster[] {
    return this.#entries.map(({ cluster }) => cluster);
  }

  add(cluster: Cluster): void {
    const older = this.#entries
      .map((other) => ({
        other,
        metres: separationOf(other.cluster.trajectory, cluster.trajectory).mean,
      }))
      .sort(byDistance);
    const entry: Entry = { cluster, older, best: undefined, isMerged: false };
    entry.best = this.#bestOf(entry);
    this.#entries.push(entry);
  }

  /** Takes out the best pair's two clusters, if any pair is rated above its threshold. */
  take(): Pair | undefined {
    const leader = bestAmong(this.#entries.map(({ best }) => best));
    if (!leader) return undefined;
    const pair = this.#outermostLike(leader);
    const isTaken = (cluster: Cluster): boolean => pair.clusters.includes(cluster);
    for (const entry of this.#entries) entry.isMerged = isTaken(entry.cluster);
    this.#entries = this.#entries.filter(({ isMerged }) => !isMerged);
    for (const entry of this.#entries)
      if (entry.best && isTaken(entry.best.clusters[0])) entry.best = this.#bestOf(entry);
    return pair;
  }

  *#pairsOf({ cluster, older }: Entry): Generator<Pair> {
    for (const link of older) {
      if (link.other.isMerged) continue;
      const other = link.other.cluster;
      link.pair ??= {
        clusters: [other, cluster],
        opinions: ratePair(other.trajectory, cluster.trajectory, this.#linkages, this.#context),
        metres: link.metres,
      };
      if (link.pair.opinions.length > 0) yield link.pair;
    }
  }

  #bestOf(entry: Entry): Pair | undefined {
    let best: Pair | undefined;
    for (const pair of this.#pairsOf(entry)) {
      if (best && !outranks(pair, best)) continue;
      best = pair;
      const canBeat = (linkage: Linkage): boolean =>
        leadOf({ linkage, rating: 1, from: undefined }, pair.opinions[0]) > 0;
      if (!this.#linkages.some(canBeat)) break;
    }
    return best;
  }

  /**
   * A merged cluster is known only by its reference, so among pairs that a heuristic rates alike, a
   * cup joins its saucer before the saucer joins the tray.
   */
  #outermostLike(best: Pair): Pair {
    const [opinion] = best.opinions;
    if (!opinion.from || !opinion.linkage.product.relate) return best;
    const isAlike = (pair?: Pair): boolean => !!pair && leadOf(pair.opinions[0], opinion) === 0;
    const alike = this.#entries
      .filter((entry) => isAlike(entry.best))
      .flatMap((entry) => [...this.#pairsOf(entry)].filter(isAlike));
    const bases = new Set(alike.map(({ opinions }) => opinions[0].from));
    const outermost = alike.filter(({ clusters, opinions }) =>
      clusters.every(({ trajectory }) => trajectory === opinions[0].from || !bases.has(trajectory)),
    );
    return bestAmong(outermost) ?? best;
  }
}

function byDistance(a: { metres: number }, b: { metres: number }): number {
  return Math.abs(a.metres - b.metres) > distanceResolution ? Math.sign(a.metres - b.metres) : 0;
}

function outranks(pair: Pair, other: Pair): boolean {
  return (leadOf(pair.opinions[0], other.opinions[0]) || byDistance(other, pair)) > 0;
}

/** The first of the best. */
function bestAmong(pairs: readonly (Pair | undefined)[]): Pair | undefined {
  let best: Pair | undefined;
  for (const pair of pairs) if (pair && (!best || outranks(pair, best))) best = pair;
  return best;
}
