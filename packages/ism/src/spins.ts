import {
  azimuthAbout,
  conjugate,
  fromAxisAngle,
  multiply,
  rotate,
  snapSpin,
  twistAbout,
} from '@scenewise/geometry';
import type { Quat, Symmetry, Vec3 } from '@scenewise/geometry';
import type { Gate } from './gate.js';
import { cosineTo, inverseAt, stride } from './vote-rows.js';

/**
 * `Gate.scan` for a symmetric target. For each vote it turns the measurement about its axis: to
 * the nearest orientation, and also so that it best predicts the source.
 */
export function scanSpins(
  gate: Gate,
  votes: readonly number[],
  measured: Float64Array,
  symmetry: Symmetry,
): number {
  const { rows } = gate;
  const { axis } = symmetry;
  const orientation = quatAt(measured, 3);
  const back = vectorAt(measured, inverseAt);
  const halfTurned = multiply(orientation, [...axis, 0]);
  const spun = measured.slice();
  let best = Infinity;
  for (const vote of votes) {
    const row = vote * stride;
    // No spin comes nearer than this.
    if (
      cosineTo(rows, row, ...orientation) ** 2 + cosineTo(rows, row, ...halfTurned) ** 2 <
      gate.cosine ** 2
    )
      continue;
    const toVote = twistAbout(axis, multiply(conjugate(orientation), quatAt(rows, row + 3)));
    const toSource = azimuthAbout(axis, vectorAt(rows, row + inverseAt), back);
    for (const radians of gate.twoWay ? [toVote, toSource] : [toVote]) {
      const turn = fromAxisAngle(axis, snapSpin(symmetry, radians));
      spun.set(multiply(orientation, turn), 3);
      spun.set(rotate(conjugate(turn), back), inverseAt);
      best = gate.scan([vote], spun, true, best);
    }
    if (best === 0) break;
  }
  return best;
}

function vectorAt(numbers: Float64Array, at: number): Vec3 {
  return [numbers[at], numbers[at + 1], numbers[at + 2]];
}

function quatAt(numbers: Float64Array, at: number): Quat {
  return [numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3]];
}
