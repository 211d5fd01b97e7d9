import { angleBetween, distance, flatten, invert } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';

/** A row holds the target's pose in the source's frame, then the source's origin in the target's. */
export const stride = 10;
export const inverseAt = 7;

export function toRows(sourceFromTarget: readonly Pose[]): Float64Array {
  const rows = new Float64Array(sourceFromTarget.length * stride);
  for (const [vote, pose] of sourceFromTarget.entries()) {
    rows.set(flatten(pose), vote * stride);
    rows.set(invert(pose).position, vote * stride + inverseAt);
  }
  return rows;
}

/** A central vote, and how far from it the other votes lie at most. */
export interface Spread {
  vote: number;
  metres: number;
  radians: number;
}

/** Tries a few evenly spaced votes as the centre. A radian counts as a quarter of a metre. */
export function spreadOf(poses: readonly Pose[]): Spread {
  const size = ({ metres, radians }: Spread): number => metres + radians / 4;
  let best: Spread = { vote: 0, metres: Infinity, radians: Infinity };
  for (let vote = 0; vote < poses.length; vote += Math.ceil(poses.length / 8)) {
    const spread = { vote, metres: 0, radians: 0 };
    for (const { position, orientation } of poses) {
      spread.metres = Math.max(spread.metres, distance(position, poses[vote].position));
      spread.radians = Math.max(spread.radians, angleBetween(orientation, poses[vote].orientation));
    }
    if (size(spread) < size(best)) best = spread;
  }
  return best;
}

/** The cosine of half the angle between a row's orientation and another. */
export function cosineTo(
  rows: Float64Array,
  row: number,
  x: number,
  y: number,
  z: number,
  w: number,
): number {
  return Math.abs(rows[row + 3] * x + rows[row + 4] * y + rows[row + 5] * z + rows[row + 6] * w);
}

export function squaredGap(
  rows: Float64Array,
  at: number,
  x: number,
  y: number,
  z: number,
): number {
  const dx = rows[at] - x, dy = rows[at + 1] - y, dz = rows[at + 2] - z; // prettier-ignore
  return dx * dx + dy * dy + dz * dz;
}
