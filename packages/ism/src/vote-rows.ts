import { invertFlat } from '@scenewise/geometry';
import type { FlatPose } from '@scenewise/geometry';

/** A row holds the target's pose in the source's frame, then the source's origin in the target's. */
export const stride = 10;
export const inverseAt = 7;

export function toRows(sourceFromTarget: readonly FlatPose[]): Float64Array {
  const rows = new Float64Array(sourceFromTarget.length * stride);
  sourceFromTarget.forEach((pose, vote) => {
    const inverse = invertFlat(pose);
    rows.set(pose, vote * stride);
    for (let axis = 0; axis < 3; axis++) rows[vote * stride + inverseAt + axis] = inverse[axis];
  });
  return rows;
}

/** A central vote, and how far from it the other votes lie at most. */
export interface Spread {
  vote: number;
  metres: number;
  radians: number;
}

/** Tries a few evenly spaced votes as the centre. A radian counts as a quarter of a metre. */
export function spreadOf(rows: Float64Array): Spread {
  const count = rows.length / stride;
  let best: Spread = { vote: 0, metres: Infinity, radians: Infinity };
  for (let vote = 0; vote < count; vote += Math.ceil(count / 6)) {
    const [x, y, z, qx, qy, qz, qw] = rows.subarray(vote * stride);
    let [gap, cosine] = [0, 1];
    for (let row = 0; row < rows.length; row += stride) {
      gap = Math.max(gap, squaredGap(rows, row, x, y, z));
      cosine = Math.min(cosine, cosineTo(rows, row, qx, qy, qz, qw));
    }
    const spread = {
      vote,
      metres: Math.sqrt(gap),
      radians: count === 1 ? 0 : 2 * Math.acos(cosine),
    };
    if (spread.metres + spread.radians / 4 < best.metres + best.radians / 4) best = spread;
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
