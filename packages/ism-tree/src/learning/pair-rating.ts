import { askRating } from '@scenewise/plugin-api/host';
import type { Configured, DemonstrationContext } from '@scenewise/plugin-api';
import type { Heuristic, Trajectory } from '@scenewise/plugin-api';

/** A heuristic, with the rating that a pair must exceed to merge. */
export interface Linkage extends Configured<Heuristic> {
  threshold: number;
  /** Whether its pairs merge before those of heuristics that are not binding. */
  binding?: boolean;
}

/** One heuristic's view of a pair in its better direction. */
export interface Opinion {
  linkage: Linkage;
  rating: number;
  /** The `a` of that direction; undefined when both rate the same. */
  from: Trajectory | undefined;
}

/** The opinions on a pair that are above their thresholds, best first. */
export function ratePair(
  first: Trajectory,
  second: Trajectory,
  linkages: readonly Linkage[],
  context: DemonstrationContext,
): Opinion[] {
  const ask = (linkage: Linkage, a: Trajectory, b: Trajectory): number =>
    askRating(linkage, a, b, context) ?? -1;
  return linkages
    .map((linkage) => {
      const [ahead, back] = [ask(linkage, first, second), ask(linkage, second, first)];
      return {
        linkage,
        rating: Math.max(ahead, back),
        from: ahead === back ? undefined : ahead > back ? first : second,
      };
    })
    .filter(({ linkage, rating }) => rating > linkage.threshold)
    .sort((one, other) => leadOf(other, one));
}

/** Above zero when `opinion` counts for more than `other`, and zero when they tie. */
export function leadOf(opinion: Opinion, other: Opinion): number {
  const bindingLead =
    Number(opinion.linkage.binding ?? false) - Number(other.linkage.binding ?? false);
  // Of equal ratings, one that says what the relation means counts for more than one that does not.
  const relates = ({ linkage }: Opinion): number => Number(linkage.product.relate !== undefined);
  return bindingLead || opinion.rating - other.rating || relates(opinion) - relates(other);
}
