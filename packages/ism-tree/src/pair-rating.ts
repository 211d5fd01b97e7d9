import { distance } from '@scenewise/geometry';
import { callPlugin, describeTrajectory, isRating } from '@scenewise/plugin-api';
import type { Configured, DemonstrationContext } from '@scenewise/plugin-api';
import type { Heuristic, Trajectory } from '@scenewise/plugin-api';

/** A heuristic, with the rating that a pair must exceed to merge. */
export interface Linkage extends Configured<Heuristic> {
  threshold: number;
}

/** One heuristic's view of a pair in its better direction, from `a` to `b`. */
export interface Opinion {
  linkage: Linkage;
  rating: number;
  a: Trajectory;
  b: Trajectory;
}

/** The opinions on a pair that are above their thresholds, best first. */
export function ratePair(
  first: Trajectory,
  second: Trajectory,
  linkages: readonly Linkage[],
  context: DemonstrationContext,
): Opinion[] {
  const ask = (linkage: Linkage, a: Trajectory, b: Trajectory): Opinion => {
    const rating = callPlugin(linkage.name, {
      call: () => linkage.product.rate(a, b, context),
      input: () => `${describeTrajectory(a)} and ${describeTrajectory(b)}`,
      expected: 'a number from 0 to 1, or undefined',
      accepts: (result) => result === undefined || isRating(result),
    });
    return { linkage, rating: rating ?? -1, a, b };
  };
  return linkages
    .map((linkage) => {
      const [ahead, back] = [ask(linkage, first, second), ask(linkage, second, first)];
      return back.rating > ahead.rating ? back : ahead;
    })
    .filter(({ linkage, rating }) => rating > linkage.threshold)
    .sort((one, other) => other.rating - one.rating);
}

/** Over the steps that show both; Infinity if none does. */
export function meanDistance(a: Trajectory, b: Trajectory): number {
  let [sum, count] = [0, 0];
  for (const [t, pose] of a.poses.entries()) {
    const other = b.poses[t];
    if (!pose || !other) continue;
    sum += distance(pose.position, other.position);
    count++;
  }
  return count === 0 ? Infinity : sum / count;
}
