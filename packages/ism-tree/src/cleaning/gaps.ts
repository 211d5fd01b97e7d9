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

interface Separation {
  count: number;
  mean: number;
  deviation: number;
}

/** The distance over the steps that show both. Its mean is Infinity if none does. */
export function separationOf(a: Trajectory, b: Trajectory): Separation {
  let count = 0, sum = 0, squares = 0; // prettier-ignore
  for (let t = 0; t < a.poses.length; t++) {
    const pose = a.poses[t], other = b.poses[t]; // prettier-ignore
    if (!pose || !other) continue;
    const apart = distance(pose.position, other.position);
    count++;
    sum += apart;
    squares += apart * apart;
  }
  const mean = count === 0 ? Infinity : sum / count;
  return { count, mean, deviation: Math.sqrt(Math.max(0, squares / count - mean * mean)) };
}
