import { conjugate, relative, rotate } from '@scenewise/geometry';
import type { Pose, Vec3 } from '@scenewise/geometry';
import type { Trajectory } from '@scenewise/plugin-api';

/** The pose of `b` in the frame of `a` at one step, with the world's up direction in that frame. */
export interface Sighting extends Pose {
  up: Vec3;
}

/** At each step that shows both. */
export function sightingsOf(a: Trajectory, b: Trajectory, up: Vec3): Sighting[] {
  const sightings: Sighting[] = [];
  a.poses.forEach((worldFromA, t) => {
    const worldFromB = b.poses[t];
    if (!worldFromA || !worldFromB) return;
    const { position, orientation } = relative(worldFromA, worldFromB);
    sightings.push({ position, orientation, up: rotate(conjugate(worldFromA.orientation), up) });
  });
  return sightings;
}

/** The share of the sightings for which something holds, or no opinion if there are none. */
export function shareOf(
  sightings: readonly Sighting[],
  holds: (sighting: Sighting) => boolean,
): number | undefined {
  return sightings.length > 0 ? sightings.filter(holds).length / sightings.length : undefined;
}

/** The axis along which a vector is longest. */
export function mainAxis(vector: Readonly<Vec3>): number {
  const lengths = vector.map(Math.abs);
  return lengths.indexOf(Math.max(...lengths));
}

/** The box around some points, grown by a margin. */
export function boundsOf(points: readonly Vec3[], margin = 0): { min: Vec3; max: Vec3 } {
  const end = (pick: (a: number, b: number) => number, shift: number): Vec3 =>
    [0, 1, 2].map(
      (axis) => points.reduce((best, point) => pick(best, point[axis]), points[0][axis]) + shift,
    ) as Vec3;
  return { min: end(Math.min, -margin), max: end(Math.max, margin) };
}
