import { add, distance, scale, subtract, unflatten } from '@scenewise/geometry';
import type { Pose, Vec3 } from '@scenewise/geometry';
import type { Measurement } from '@scenewise/ism';
import type { Arrangement } from '../search/arrangement.js';

const rounds = 30;

/**
 * Between roles that have only positions, distances are the whole relation. There the target is
 * the wanted place, or else the proposed one, moved until it is at shown distances from the members.
 */
export function placeByDistances(
  { plan, match }: Arrangement,
  role: number,
  wanted: Measurement | undefined,
  proposed: Pose | undefined,
): Pose | undefined {
  const { roles } = plan.scene;
  const ties = plan.tiesAt[role].flatMap(({ a, b, shown }) => {
    const other = match.seats[a === role ? b : a];
    return other ? [{ shown, centre: unflatten(other.object.pose).position }] : [];
  });
  const start = wanted ? unflatten(wanted.pose) : proposed;
  if (!start || ties.length === 0 || !roles.every(({ unoriented }) => unoriented)) return proposed;
  let { position } = start;
  for (let round = 0; round < rounds; round++) {
    for (const { shown, centre } of ties) {
      const metres = distance(position, centre);
      const way: Vec3 = metres > 0 ? scale(subtract(position, centre), 1 / metres) : [1, 0, 0];
      position = add(centre, scale(way, nearestShown(shown, metres)));
    }
  }
  return { position, orientation: (proposed ?? start).orientation };
}

function nearestShown(shown: readonly number[], metres: number): number {
  let nearest = Infinity;
  for (let at = 0; at < shown.length; at += 2) {
    const within = Math.min(shown[at + 1], Math.max(shown[at], metres));
    if (Math.abs(within - metres) < Math.abs(nearest - metres)) nearest = within;
  }
  return nearest;
}
