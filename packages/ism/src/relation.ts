import { angleBetween, distance, flatten, invert, unflatten } from '@scenewise/geometry';
import type { FlatPose, Pose } from '@scenewise/geometry';
import type { Tolerance } from '@scenewise/plugin-api';
import { Accumulator } from './accumulator.js';
import { thinningShare } from './tolerance.js';

/** One object's entries in an ISM's table (section IV-A). */
export interface Relation {
  /** The object's distinct poses, as the reference sees it. */
  votes: FlatPose[];
  /** How many demonstrated steps each vote stands for. */
  counts: number[];
  /** The vote shown at each step, or -1 where the object was not seen. */
  shown: number[];
}

/** The vote that stands for most steps. */
export function usualVote({ counts }: Relation): number {
  return counts.reduce((best, count, vote) => (count > counts[best] ? vote : best), 0);
}

interface Entry {
  index: number;
  pose: Pose;
  inverse: Pose;
}

/**
 * Keeps one vote for all poses within the thinning margin of it, seen from either end, so that
 * a relation's size follows the variety of a demonstration and not its length. The votes of
 * `known` come first, with their counts.
 */
export function learnRelation(
  referenceFromObject: readonly (Pose | undefined)[],
  tolerance: Tolerance,
  known: Omit<Relation, 'shown'> = { votes: [], counts: [] },
): Relation {
  const metres = tolerance.metres * thinningShare;
  const radians = tolerance.radians * thinningShare;
  const kept = new Accumulator<Entry>(metres);
  const [votes, counts] = [[...known.votes], [...known.counts]];
  for (const [index, pose] of votes.map(unflatten).entries()) {
    kept.add(...pose.position, { index, pose, inverse: invert(pose) });
  }

  const shown = referenceFromObject.map((pose) => {
    if (!pose) return -1;
    const inverse = invert(pose);
    const covers = (entry: Entry): boolean =>
      distance(entry.pose.position, pose.position) <= metres &&
      distance(entry.inverse.position, inverse.position) <= metres &&
      angleBetween(entry.pose.orientation, pose.orientation) <= radians;
    let index = kept.near(...pose.position).find(covers)?.index;
    if (index === undefined) {
      index = votes.push(flatten(pose)) - 1;
      counts.push(0);
      kept.add(...pose.position, { index, pose, inverse });
    }
    counts[index]++;
    return index;
  });
  return { votes, counts, shown };
}
