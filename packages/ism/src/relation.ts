import { flatten, invertFlat } from '@scenewise/geometry';
import type { FlatPose, Pose } from '@scenewise/geometry';
import type { Region, Tolerance } from '@scenewise/plugin-api';
import { Accumulator } from './accumulator.js';
import { rareThinningShare, thinningShare } from './tolerance.js';

/** One object's entries in an ISM's table (section IV-A). */
export interface Relation {
  /** The object's distinct poses, as the reference sees it. */
  votes: FlatPose[];
  /** How many demonstrated steps each vote stands for. */
  counts: number[];
  /** The vote shown at each step, or -1 where the object was not seen. */
  shown: number[];
  /** In the reference's frame. They decide the relation, and the votes are then only usual places in them. */
  regions?: Region[];
}

/** A vote is rare when it stands for under this share of the steps. */
const rareShare = 0.01;

/** The vote that stands for most steps. */
export function usualVote({ counts }: Relation): number {
  return counts.reduce((best, count, vote) => (count > counts[best] ? vote : best), 0);
}

/** A set of votes that finds the one within a margin of a pose, seen from either end. */
class Cover {
  readonly votes: FlatPose[] = [];
  readonly counts: number[] = [];
  readonly #inverses: FlatPose[] = [];
  readonly #buckets: Accumulator<number>;
  readonly #squaredMetres: number;
  readonly #leastCosine: number;

  constructor({ metres, radians }: Tolerance, share: number) {
    this.#buckets = new Accumulator(share * metres);
    this.#squaredMetres = (share * metres) ** 2;
    this.#leastCosine = Math.cos((share * radians) / 2);
  }

  /** Counts the pose toward the vote that covers it, or toward a new one. Gives that vote. */
  add(pose: FlatPose, count: number, merge: boolean): number {
    const inverse = invertFlat(pose);
    const covers = (vote: number): boolean =>
      this.#isNear(this.votes[vote], pose) && this.#isNear(this.#inverses[vote], inverse);
    let vote = merge ? this.#buckets.near(pose[0], pose[1], pose[2]).find(covers) : undefined;
    if (vote === undefined) {
      vote = this.votes.push(pose) - 1;
      this.counts.push(0);
      this.#inverses.push(inverse);
      this.#buckets.add(pose[0], pose[1], pose[2], vote);
    }
    this.counts[vote] += count;
    return vote;
  }

  #isNear(a: FlatPose, b: FlatPose): boolean {
    return (
      (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2 <= this.#squaredMetres &&
      Math.abs(a[3] * b[3] + a[4] * b[4] + a[5] * b[5] + a[6] * b[6]) >= this.#leastCosine
    );
  }
}

/**
 * Keeps one vote for all poses within the thinning margin of it, so that a relation's size follows
 * the variety of a demonstration and not its length. A long one also shows ever more of its noise's
 * tails, so rare votes are thinned more widely. The votes of `known` stay, and come first.
 */
export function learnRelation(
  referenceFromObject: Iterable<Pose | undefined>,
  tolerance: Tolerance,
  known: Omit<Relation, 'shown'> = { votes: [], counts: [] },
): Relation {
  const fine = new Cover(tolerance, thinningShare);
  known.votes.forEach((vote, index) => fine.add(vote, known.counts[index], false));
  const fineVotes = Array.from(referenceFromObject, (pose) =>
    pose ? fine.add(flatten(pose), 1, true) : -1,
  );

  const wide = new Cover(tolerance, rareThinningShare);
  const isRare = (vote: number): boolean =>
    vote >= known.votes.length && fine.counts[vote] < rareShare * fineVotes.length;
  const wideVotes = fine.votes.map(() => -1);
  for (const rare of [false, true]) {
    for (const [vote, pose] of fine.votes.entries()) {
      if (isRare(vote) === rare) wideVotes[vote] = wide.add(pose, fine.counts[vote], rare);
    }
  }
  return {
    votes: wide.votes,
    counts: wide.counts,
    shown: fineVotes.map((vote) => (vote < 0 ? -1 : wideVotes[vote])),
  };
}
