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
const widestStep = 0.3 * fullTurn;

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
  const values = kind === 'revolute' ? (unwrapInOrder(found) ?? unwrapAtGap(found)) : found;
  const [zero] = values;
  const below = values.reduce((least, value) => Math.min(least, value)) - zero;
  const above = values.reduce((most, value) => Math.max(most, value)) - zero;
  // The axis points the way in which the joint went farther.
  const sign = above >= -below ? 1 : -1;
  const range: [number, number] = sign > 0 ? [below, above] : [0 - above, 0 - below];
  if (kind === 'revolute' && above - below > fullTurn) {
    range[0] = Math.max(range[0], -Math.PI);
    range[1] = range[0] + fullTurn;
  }
  const travel = range[1] - range[0];

  const { shift, turn } = tangentAt(mechanism, rest);
  const votesPerUnit = Math.max(
    norm(shift) / (shiftShare * tolerance.metres),
    norm(turn) / (turnShare * tolerance.radians),
  );
  const gaps = Math.min(mostVotes, Math.ceil(travel * votesPerUnit));
  const votes = Array.from({ length: gaps + 1 }, (_, index) => {
    const value = range[0] + (travel * index) / Math.max(1, gaps);
    return { pose: poseAt(mechanism, zero + sign * value), value };
  });
  return { votes, joint: { kind, axis: scale(mechanism.axis, sign), origin, range } };
}

/** The angles as a motion that takes the short way from each to the next, if that way is plain. */
function unwrapInOrder(angles: readonly number[]): number[] | undefined {
  const unwrapped = [angles[0]];
  for (const angle of angles.slice(1)) {
    const last = unwrapped[unwrapped.length - 1];
    const next = angle - fullTurn * Math.round((angle - last) / fullTurn);
    if (Math.abs(next - last) > widestStep) return undefined;
    unwrapped.push(next);
  }
  return unwrapped;
}

/** The angles on one unbroken stretch, which leaves out the widest gap between them. */
function unwrapAtGap(angles: readonly number[]): number[] {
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
