import { rotate } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';

/** A pose as seen from above. */
export interface Place {
  x: number;
  y: number;
  yaw: number;
}

export function placeOf({ position: [x, y], orientation }: Pose): Place {
  const forward = rotate(orientation, [1, 0, 0]);
  return { x, y, yaw: Math.atan2(forward[1], forward[0]) };
}
