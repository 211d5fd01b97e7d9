import {
  azimuthAbout,
  composeInto,
  conjugate,
  dot,
  flatten,
  flipsOf,
  fromAxisAngle,
  identity,
  multiply,
  relativePositionInto,
  rotate,
  snapSpin,
  twistAbout,
} from '@scenewise/geometry';
import type { Quat, Symmetry, Vec3 } from '@scenewise/geometry';
import type { Budget } from './budget.js';
import { scan, voteWork } from './gate.js';
import type { Fit, Gate } from './gate.js';
import { cosineTo, inverseAt, squaredGap, stride } from './vote-rows.js';

/** The work of turning a measurement over, and of turning it toward one vote. */
const [flipWork, spinWork] = [2, 16];

/** Up to this many like orientations are quicker to try one by one. */
const fewTurns = 12;
const origin = flatten(identity());
/** A turned measurement, as a pose and as a row. They hold nothing from one call to the next. */
const [turned, turnedRow] = [flatten(identity()), new Float64Array(stride)];

/** The turns that leave an object looking the same, with `count` of them about its axis. */
export function turnsOf(symmetry: Symmetry, count: number): Quat[] {
  return flipsOf(identity().orientation, symmetry).flatMap((flip) =>
    Array.from({ length: count }, (_, turn) =>
      multiply(flip, fromAxisAngle(symmetry.axis, (2 * Math.PI * turn) / count)),
    ),
  );
}

/** All of a symmetry's turns, one after another as flat poses, if they are few. */
export function fewTurnsOf(symmetry: Symmetry): Float64Array | undefined {
  const turns = symmetry.fold === 'continuous' ? undefined : turnsOf(symmetry, symmetry.fold);
  return turns && turns.length <= fewTurns
    ? Float64Array.from(turns.flatMap((turn) => [0, 0, 0, ...turn]))
    : undefined;
}

/** `scan` for each of a target's like orientations. */
export function scanTurns(
  gate: Gate,
  rows: Float64Array,
  votes: readonly number[],
  measured: Float64Array,
  turns: Float64Array,
  budget: Budget,
): Fit | undefined {
  const pose = [
    measured[0],
    measured[1],
    measured[2],
    measured[3],
    measured[4],
    measured[5],
    measured[6],
  ];
  let best: Fit | undefined;
  for (let at = 0; at < turns.length && (gate.ranks || !best); at += 7) {
    budget.spend(2 + votes.length * voteWork);
    composeInto(turned, pose, turns, at);
    for (let part = 0; part < inverseAt; part++) turnedRow[part] = turned[part];
    relativePositionInto(turnedRow, inverseAt, turned, origin);
    best = scan(gate, rows, votes, turnedRow, true, best);
  }
  return best;
}

/**
 * `scan` for any symmetric target. For each vote it turns the measurement about its axis: to the
 * nearest orientation, and also so that it best predicts the source.
 */
export function scanSpins(
  gate: Gate,
  rows: Float64Array,
  measured: Float64Array,
  symmetry: Symmetry,
  budget: Budget,
): Fit | undefined {
  const { axis, flips = [] } = symmetry;
  const own = quatAt(measured, 3);
  const toSource = rotate(own, vectorAt(measured, inverseAt));
  let best: Fit | undefined;
  for (let flip = -1; flip < flips.length; flip++) {
    const orientation = flip < 0 ? own : multiply(own, flips[flip]);
    const back = rotate(conjugate(orientation), toSource);
    const halfTurned = multiply(orientation, [axis[0], axis[1], axis[2], 0]);
    const height = dot(axis, back);
    const radius = Math.sqrt(Math.max(0, dot(back, back) - height * height));
    budget.spend(flipWork + (voteWork * rows.length) / stride);
    for (let row = 0; row < rows.length; row += stride) {
      // No spin changes the way that the axis points, or how far the source lies along it and from it.
      const cosine = cosineTo(rows, row, orientation[0], orientation[1], orientation[2], orientation[3]); // prettier-ignore
      const other = cosineTo(rows, row, halfTurned[0], halfTurned[1], halfTurned[2], halfTurned[3]);
      if (cosine ** 2 + other ** 2 < gate.cosine ** 2) continue;
      const voted = vectorAt(rows, row + inverseAt);
      if (squaredGap(rows, row, measured[0], measured[1], measured[2]) > gate.ahead ** 2) {
        const along = dot(axis, voted);
        const across = Math.sqrt(Math.max(0, dot(voted, voted) - along * along));
        if (!gate.twoWay || (along - height) ** 2 + (across - radius) ** 2 > gate.back ** 2)
          continue;
      }
      if (!gate.ranks) return { vote: row / stride, misfit: 0, squaredGap: 0, cosine: 1 };

      budget.spend(spinWork);
      const byAngle = twistAbout(axis, multiply(conjugate(orientation), quatAt(rows, row + 3)));
      turnedRow.set(measured);
      for (const radians of gate.twoWay ? [byAngle, azimuthAbout(axis, voted, back)] : [byAngle]) {
        const turn = fromAxisAngle(axis, snapSpin(symmetry, radians));
        turnedRow.set(multiply(orientation, turn), 3);
        turnedRow.set(rotate(conjugate(turn), back), inverseAt);
        best = scan(gate, rows, [row / stride], turnedRow, true, best);
      }
    }
  }
  return best;
}

function vectorAt(numbers: Float64Array, at: number): Vec3 {
  return [numbers[at], numbers[at + 1], numbers[at + 2]];
}

function quatAt(numbers: Float64Array, at: number): Quat {
  return [numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3]];
}
