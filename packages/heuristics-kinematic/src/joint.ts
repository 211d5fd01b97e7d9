import { norm, scale } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import type { Generalisation, Tolerance } from '@scenewise/plugin-api';
import { poseAt, tangentAt } from './mechanism.js';
import { chiSquare, locate, outlierChiSquare } from './robust-fit.js';
import type { Fit } from './robust-fit.js';

/** Neighbouring votes lie these shares of the tolerance apart, which resolves about a degree. */
const [shiftShare, turnShare] = [1 / 20, 1 / 30];
const mostVotes = 1000;
const fullTurn = 2 * Math.PI;

/** The joint, and votes along the part of it that the samples cover. */
export function describeJoint(
  { mechanism, noise }: Fit,
  samples: readonly Pose[],
  tolerance: Tolerance,
): Generalisation {
  const { kind, rest, origin } = mechanism;
  const found = samples
    .map((sample) => locate(mechanism, sample, noise))
    .filter((entry) => chiSquare(entry, noise) < outlierChiSquare)
    .map(({ value }) => value);
  const values = kind === 'revolute' ? unwrap(found) : found;
  const [zero] = values;
  const below = values.reduce((least, value) => Math.min(least, value)) - zero;
  const above = values.reduce((most, value) => Math.max(most, value)) - zero;
  // The axis points the way in which the joint went farther.
  const sign = above >= -below ? 1 : -1;
  const range: [number, number] = sign > 0 ? [below, above] : [0 - above, 0 - below];

  const { shift, turn } = tangentAt(mechanism, rest);
  const votesPerUnit = Math.max(
    norm(shift) / (shiftShare * tolerance.metres),
    norm(turn) / (turnShare * tolerance.radians),
  );
  const gaps = Math.min(mostVotes, Math.ceil((above - below) * votesPerUnit));
  const votes = Array.from({ length: gaps + 1 }, (_, index) => {
    const value = range[0] + ((above - below) * index) / Math.max(1, gaps);
    return { pose: poseAt(mechanism, zero + sign * value), value };
  });
  return { votes, joint: { kind, axis: scale(mechanism.axis, sign), origin, range } };
}

/** Angles on one unbroken stretch, which leaves out the widest gap between them. */
function unwrap(angles: readonly number[]): number[] {
  const onCircle = (angle: number): number => angle - fullTurn * Math.floor(angle / fullTurn);
  const sorted = angles.map(onCircle).sort((a, b) => a - b);
  const gaps = sorted.map(
    (angle, index) =>
      angle - (index > 0 ? sorted[index - 1] : sorted[sorted.length - 1] - fullTurn),
  );
  const start =
    sorted[gaps.reduce((widest, gap, index) => (gap > gaps[widest] ? index : widest), 0)];
  return angles.map(onCircle).map((angle) => (angle < start ? angle + fullTurn : angle));
}
