import { distance } from '@scenewise/geometry';
import type { Trajectory } from '@scenewise/plugin-api';

/** At each step that shows both. */
export function distancesBetween(
  a: Pick<Trajectory, 'poses'>,
  b: Pick<Trajectory, 'poses'>,
): number[] {
  const distances: number[] = [];
  for (let t = 0; t < a.poses.length; t++) {
    const pose = a.poses[t], other = b.poses[t]; // prettier-ignore
    if (pose && other) distances.push(distance(pose.position, other.position));
  }
  return distances;
}

/** Over the steps that show both; Infinity if none does. */
export function meanDistance(a: Trajectory, b: Trajectory): number {
  const distances = distancesBetween(a, b);
  return distances.length === 0
    ? Infinity
    : distances.reduce((sum, each) => sum + each) / distances.length;
}
