import { distance, flatten, norm } from '@scenewise/geometry';
import type { Vec3 } from '@scenewise/geometry';
import { append, Budget } from '@scenewise/ism';
import type { Offer } from '@scenewise/ism';
import type { Tolerance, Trajectory } from '@scenewise/plugin-api';
import { Body } from '../groups/body.js';
import type { Verdict } from '../groups/body.js';
import type { Claim } from '../groups/claim.js';
import { scatterAmong } from '../groups/sway.js';
import type { RigidGroup, Role } from '../model.js';
import { toleranceAmong } from '../tolerances.js';
import { meanParts } from './mean-poses.js';
import { fewestSteps, isNoise } from './noise.js';
import { memberTolerance, spacingsOf } from './scene-tolerance.js';
import { greatest, rootMeanSquare, sampleOf } from './statistics.js';

/** All that was shown of a scene's roles. */
export interface Evidence {
  roles: Role[];
  trajectories: readonly Trajectory[];
  /** By step. */
  stretches: readonly number[];
  tolerance: Tolerance;
  /** Which parts of the tolerance were given, and so are not fitted. */
  given: Partial<Tolerance>;
  /** Whether all objects are already known to stand still. */
  isStill: boolean;
  /** Whether two roles are alternatives, and so may have one place. */
  areAlternatives: (a: Role, b: Role) => boolean;
  warn: (message: string) => void;
}

/** The members that one step shows. */
interface Shown {
  step: number;
  offers: Offer[];
}

/** A motion within these shares of the tolerance is too small to matter. */
export const calmShare: Tolerance = { metres: 1 / 4, radians: 1 / 6 };
/** Too few steps cannot tell noise from motion. Up to this share of the tolerance, it is taken for noise. */
const doubtful = 1 / 2;
/** Noise has tails, so a member may fail this share of the steps, though never several in a row. */
const tailShare = 1 / 200;
const noiseSteps = 256;
const unlimited = (): Budget => new Budget();

/** These roles as a rigid group; or else the one that most plainly moves against the others. */
export function rigidGroupOf(
  members: readonly number[],
  evidence: Evidence,
): RigidGroup | { moves: number } {
  const { roles, trajectories, tolerance } = evidence;
  const parts = meanParts(members, trajectories, tolerance.metres);
  const unplaced = members.findLast((role) => !parts.some((part) => part.role === role));
  if (unplaced !== undefined) return { moves: unplaced };

  const groupWith = (limits: readonly Tolerance[], noise?: Tolerance): RigidGroup => ({
    members: parts.map((part, at) => ({
      role: part.role,
      pose: flatten(part),
      tolerance: limits[at],
    })),
    ...(noise && { noise }),
  });
  const own = parts.map(({ role }) => toleranceAmong([roles[role]], tolerance, 'narrowest'));
  const bare = { tolerance, roles: roles.map((role) => ({ ...role, tolerance: undefined })) };
  const steps = [...trajectories[0].poses.keys()].filter((step) =>
    showsTwo(members, trajectories, step),
  );
  const claimsAt = (on: Body, step: number): Claim[] =>
    offersAt(members, trajectories, step).map((offer) => on.claimOf(offer));

  const share = steps.length < fewestSteps ? doubtful : calmShare.metres;
  const calm = own.map(({ metres }) => ({ metres: share * metres, radians: Math.PI }));
  const probe = new Body(groupWith(calm), bare);
  const noise =
    steps.length >= fewestSteps
      ? noiseIn(sampleOf(steps, noiseSteps).map((step) => claimsAt(probe, step)))
      : undefined;
  const body = new Body(groupWith(calm, noise), bare);
  // A long demonstration has many verdicts, so only their figures are kept.
  const errorsAt = (chosen: readonly number[]): { errors: Errors[]; isDoubted: boolean[] } => {
    const errors = parts.map((): Errors => ({ shifts: [], turns: [], isCalm: true }));
    const isDoubted = chosen.map((step) => {
      const verdicts = body.verdictsOn(
        body.frameOf(claimsAt(body, step), unlimited()),
        unlimited(),
      );
      for (const [at, { role }] of parts.entries()) {
        const verdict = verdicts.find(({ seat }) => members.length === 2 || seat.role === role);
        if (verdict) addError(errors[at], verdict);
      }
      return !isCalm(verdicts, tolerance);
    });
    return { errors, isDoubted };
  };
  const moverIn = (errors: readonly Errors[]): number | undefined => {
    const unrest = errors.map((error, at) => (evidence.isStill ? 0 : unrestOf(error, own[at])));
    return greatest(unrest) > 0 ? parts[unrest.indexOf(greatest(unrest))].role : undefined;
  };

  // Leaving steps out only makes motion look more like noise, so what moves in a sample moves.
  const sample = sampleOf(steps, noiseSteps);
  const sampled = errorsAt(sample);
  const plainly = moverIn(sampled.errors);
  if (plainly !== undefined) return { moves: plainly };
  const { errors, isDoubted } = sample === steps ? sampled : errorsAt(steps);
  const mover = moverIn(errors);
  if (mover !== undefined) return { moves: mover };

  const spacings = spacingsOf(
    parts.map(({ position }) => position),
    (a, b) => evidence.areAlternatives(roles[parts[a].role], roles[parts[b].role]),
  );
  const limits = errors.map((error, at) =>
    memberTolerance(spacings[at], error, tolerance, evidence.given),
  );
  const group = groupWith(limits, noise);
  if (evidence.isStill) return group;
  const moves = mostRejected(
    new Body(group, evidence),
    steps
      .filter((_, at) => isDoubted[at])
      .map((step) => ({ step, offers: offersAt(members, trajectories, step) })),
    steps.length,
    evidence,
  );
  return moves === undefined ? group : { moves };
}

/** From distances and from turns against each other, which no error of the fitted frame adds to. */
function noiseIn(steps: readonly Claim[][]): Tolerance {
  const stretches = steps.flatMap((claims) =>
    claims
      .slice(1)
      .map(
        (claim, at) =>
          distance(claim.position, claims[at].position) -
          distance(claim.part.position, claims[at].part.position),
      ),
  );
  // A distance has the noise of two objects along one axis, and an object has three axes.
  return {
    metres: Math.sqrt(3 / 2) * rootMeanSquare(stretches),
    radians: rootMeanSquare(steps.flatMap((claims) => scatterAmong(claims) ?? [])),
  };
}

function showsTwo(
  members: readonly number[],
  trajectories: readonly Trajectory[],
  step: number,
): boolean {
  let count = 0;
  return members.some((role) => trajectories[role].poses[step] && ++count > 1);
}

function offersAt(
  members: readonly number[],
  trajectories: readonly Trajectory[],
  step: number,
): Offer[] {
  const offers: Offer[] = [];
  for (const role of members) {
    const { type, id, poses, unoriented } = trajectories[role];
    const pose = poses[step];
    if (pose)
      offers.push({
        role,
        object: { pose: flatten(pose), oriented: !unoriented, type, id, index: role },
      });
  }
  return offers;
}

/** A member's errors against the fit of the others, step by step. */
interface Errors {
  shifts: Vec3[];
  turns: Vec3[];
  /** Whether every shift was too small to matter. */
  isCalm: boolean;
}

function addError(errors: Errors, { deviation, holds }: Verdict): void {
  errors.shifts.push(deviation.shift);
  errors.turns.push(deviation.turn);
  errors.isCalm &&= holds;
}

/** Zero for a member whose errors are small, or are noise. Otherwise their size, in tolerances. */
function unrestOf({ shifts, turns, isCalm }: Errors, { metres, radians }: Tolerance): number {
  const [shift, turn] = [greatest(shifts.map(norm)) / metres, greatest(turns.map(norm)) / radians];
  const calmTurn = turns.length < fewestSteps ? doubtful : calmShare.radians;
  return Math.max(
    isCalm || isNoise(shifts, metres) ? 0 : shift,
    turn <= calmTurn || isNoise(turns, radians) ? 0 : turn,
  );
}

function isCalm(verdicts: readonly Verdict[], { radians }: Tolerance): boolean {
  return verdicts.every(({ holds, seat }) => holds && seat.residual.radians <= doubtful * radians);
}

/** The role that the body rejects most, if it rejects any by more than the tails of noise. */
function mostRejected(
  body: Body,
  doubted: readonly Shown[],
  steps: number,
  { stretches }: Evidence,
): number | undefined {
  const rejected = new Map<number, number[]>();
  for (const { step, offers } of doubted) {
    const { seats } = body.judge(
      offers.map((offer) => body.claimOf(offer)),
      unlimited(),
    );
    for (const { role } of offers)
      if (!seats.some((seat) => seat.role === role)) append(rejected, role, step);
  }
  const isSnapshot = (step: number): boolean =>
    stretches[step] !== stretches[step - 1] && stretches[step] !== stretches[step + 1];
  const isTail = (own: readonly number[]): boolean =>
    own.length <= tailShare * steps &&
    own.every((step, at) => !isSnapshot(step) && own[at + 2] !== step + 2);
  return [...rejected]
    .filter(([, own]) => !isTail(own))
    .sort((a, b) => b[1].length - a[1].length)
    .at(0)?.[0];
}
