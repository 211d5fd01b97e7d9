import { quote } from '@scenewise/errors';
import {
  add,
  bilinear,
  compose,
  conjugate,
  distance,
  flatDistance,
  flatten,
  inverseOf,
  norm,
  quantile,
  relative,
  rotate,
  scale,
  subtract,
} from '@scenewise/geometry';
import type { Pose, PoseMatrix, Twist, Vec3 } from '@scenewise/geometry';
import type { Measurement } from '@scenewise/ism';
import { describeLabel } from '@scenewise/plugin-api';
import type { Tolerance } from '@scenewise/plugin-api';
import { fewestSteps, isNoise } from '../cleaning/whiteness.js';
import { Fusion } from '../judge/fusion.js';
import type { Fused } from '../judge/fusion.js';
import { GroupFit, guessFrames } from '../judge/group-fit.js';
import type { Part, Sighting } from '../judge/group-fit.js';
import { covarianceOf, deviationOf, evenly, rayTo } from '../judge/noise.js';
import { gateDeviations, isPlausible, totalCovariance } from '../judge/residual.js';
import type { RigidGroup } from '../model/model.js';
import { limitsOf, toleranceAmong } from '../model/tolerances.js';
import { greatest, rootMeanSquare, sampleOf } from '../statistics.js';
import { isGiven } from './evidence.js';
import type { Evidence } from './evidence.js';
import { memberTolerance, spacingsOf } from './scene-tolerance.js';

/** A motion within these shares of the tolerance is too small to matter. */
export const calmShare: Tolerance = { metres: 1 / 4, radians: 1 / 6 };
/** Too few steps cannot tell noise from motion. Up to this share of the tolerance, it is taken for noise. */
const doubtful = 1 / 2;
/** Under a given tolerance, errors of up to so many times its size are noise, if all parts have them alike. */
export const mostNoise = 3;
/** The square of an error, in standard deviations, that is no noise. */
const outlierSquare = 30;
/** Noise has tails, so a member may fail this share of the steps, though never several in a row. */
const tailShare = { fitted: 1 / 100, given: 1 / 20 };
/** So many poses show the noise well enough. */
const mostFused = 2000;
/** So many steps give a layout that is good enough to show a plain motion. */
const screenedSteps = 12;

/** A member's error against the fit of the others, at one step. */
interface Deviation extends Twist {
  step: number;
  /** Whether its position was too near to matter, and whether its position or orientation was no noise. */
  isCalm: boolean;
  isOutlier: Record<keyof Twist, boolean>;
  /** The share of its shift that is its own, and not the error of a frame that few others hold. */
  ownShare: number;
  /** The size of its shift, less what recognition allows for noise. */
  metres: number;
}

const units = { shift: 'metres', turn: 'radians' } as const;
const kinds = ['shift', 'turn'] as const;

/** The parts that a step shows. */
export function sightingsAt<Of extends Part>(
  parts: readonly Of[],
  { trajectories }: Pick<Evidence, 'trajectories'>,
  step: number,
): Sighting<Of>[] {
  const sightings: Sighting<Of>[] = [];
  for (const part of parts) {
    const { poses, unoriented } = trajectories[part.role];
    const pose = poses[step];
    if (pose) sightings.push({ part, object: { pose: flatten(pose), oriented: !unoriented } });
  }
  return sightings;
}

/** These roles as a rigid group; or else the one that most plainly moves against the others. */
export function rigidGroupOf(
  members: readonly number[],
  evidence: Evidence,
): RigidGroup | { moves: number } {
  const { roles, trajectories, tolerance, stretches } = evidence;
  const countAt = (step: number): number =>
    members.filter((role) => trajectories[role].poses[step]).length;
  const steps = [...stretches.keys()].filter((step) => countAt(step) > 1);
  const { parts: rough, firstSteps } = roughLayout(
    members,
    steps.toSorted((a, b) => countAt(b) - countAt(a)),
    evidence,
  );
  const unplaced = members.findLast((role) => !rough.some((part) => part.role === role));
  if (unplaced !== undefined) return { moves: unplaced };

  const fuse = (count: number, rounds?: number): Fusion => {
    const looks = Array.from(new Set([...firstSteps, ...sampleOf(steps, count)]), (step) => {
      const sightings = sightingsAt(rough, evidence, step);
      const objects: Measurement[] = [];
      for (const { part, object } of sightings) objects[part.role] = object;
      return { frame: frameOf(sightings, tolerance), camera: evidence.cameras[step], objects };
    });
    return new Fusion(
      looks,
      roles.map(({ symmetry }) => symmetry),
      [],
      rounds,
    );
  };
  const notes: string[] = [];
  const errorsIn = (fusion: Fusion, chosen: readonly number[]): Deviation[][] => {
    notes.length = 0;
    return deviationsOf(members, fusion, chosen, evidence).map((own, at) =>
      withoutOddSnapshots(own, members[at], evidence, notes),
    );
  };
  const worstBy = (faults: readonly number[]): { moves: number } | undefined =>
    !evidence.isStill && greatest(faults) > 0
      ? { moves: members[faults.indexOf(greatest(faults))] }
      : undefined;

  // Leaving steps out only makes motion look more like noise, so what moves in a sample moves.
  const mayBeNoisy = members.some((role) => isGiven(evidence, role, 'metres'));
  const isScreened = steps.length > 2 * screenedSteps && !mayBeNoisy && !evidence.isStill;
  const plainly =
    isScreened &&
    worstBy(unrestOf(members, errorsIn(fuse(screenedSteps, 1), sampleOf(steps, 128)), evidence));
  if (plainly) return plainly;
  const fusion = fuse(
    Math.min(128, Math.max(16, mostFused / members.length)),
    mayBeNoisy || evidence.isStill ? undefined : 4,
  );
  const fused = members.map((role) => fusion.partAt(role) as Fused);
  const errors = errorsIn(fusion, steps);
  const restless = worstBy(
    unrestOf(
      members,
      errors,
      evidence,
      fused.every(({ noise }) => noise?.range),
    ),
  );
  if (restless) return restless;

  const spacings = spacingsOf(
    fused.map(({ pose }) => pose.position),
    (a, b) => evidence.areAlternatives(roles[members[a]], roles[members[b]]),
  );
  const limits = errors.map((own, at) =>
    memberTolerance(
      spacings[at],
      {
        shifts: own.map(({ shift, ownShare }) => scale(shift, ownShare)),
        whole: own.map(({ shift }) => shift),
        turns: own.map(({ turn }) => turn),
      },
      tolerance,
      evidence.given,
    ),
  );
  const rejected = worstBy(
    errors.map((own, at) => rejectionsOf(own, members[at], limits[at], evidence)),
  );
  if (rejected) return rejected;

  notes.forEach((note) => evidence.warn(note));
  return {
    members: fused.map(({ pose, noise, covariance }, at) => {
      const [metres, radians] = kinds.map((kind) => deviationOf(covariance[kind]));
      const isFitted = !kinds.some((kind) => isGiven(evidence, members[at], units[kind]));
      const known = noise && { noise, uncertainty: { metres, radians } };
      return {
        role: members[at],
        pose: flatten(pose),
        tolerance: limits[at],
        ...(isFitted && { fitted: true as const }),
        ...known,
      };
    }),
  };
}

/** By least squares with even weights. */
export function frameOf(sightings: readonly Sighting[], { metres }: Tolerance): Pose {
  const weights = evenly(1 / metres, 1);
  return GroupFit.of(sightings, () => weights, metres).pose;
}

/** The first pose of each role in a frame that moves with all of them, from the fullest steps. */
function roughLayout(
  members: readonly number[],
  fullFirst: readonly number[],
  evidence: Evidence,
): { parts: Part[]; firstSteps: number[] } {
  const { trajectories, tolerance } = evidence;
  const [parts, firstSteps]: [Part[], number[]] = [[], []];
  for (;;) {
    const unplaced = members.filter((role) => !parts.some((part) => part.role === role));
    const shownAt = (step: number): number[] =>
      unplaced.filter((role) => trajectories[role].poses[step]);
    const step = fullFirst.find(
      (at) =>
        shownAt(at).length > 0 &&
        (parts.length === 0 || sightingsAt(parts, evidence, at).length > 0),
    );
    if (step === undefined) return { parts, firstSteps };
    const poseOf = (role: number): Pose => trajectories[role].poses[step] as Pose;
    const frame =
      parts.length === 0
        ? poseOf(shownAt(step)[0])
        : guessFrames(sightingsAt(parts, evidence, step), tolerance.metres).guesses[0];
    for (const role of shownAt(step))
      parts.push({ role, ...relative(frame, poseOf(role)), symmetry: trajectories[role].symmetry });
    firstSteps.push(step);
  }
}

/** By member: how it stood to the others at each step, as the judge will see it. */
function deviationsOf(
  members: readonly number[],
  fusion: Fusion,
  steps: readonly number[],
  evidence: Evidence,
): Deviation[][] {
  const { roles, tolerance, cameras } = evidence;
  const share = steps.length < fewestSteps ? doubtful : calmShare.metres;
  const parts = members.map((role, at) => {
    const { pose, noise } = fusion.partAt(role) as Fused;
    const metres = share * toleranceAmong([roles[role]], tolerance, 'narrowest').metres;
    return {
      role,
      at,
      ...pose,
      symmetry: roles[role].symmetry,
      noise,
      limits: limitsOf({}, { metres, radians: Infinity }),
    };
  });
  type Seen = Sighting<(typeof parts)[number]>;
  // One part's great noise may be its motion, so only that which all parts have counts.
  const calmest = Math.min(...parts.map(({ noise }) => Math.max(...(noise?.metres ?? [0]))));
  // Only the noise of turns excuses a shift. That of positions may be the very motion that is sought.
  const turning = greatest(parts.map(({ noise }) => norm(noise?.radians ?? [0, 0, 0])));
  const turnNoise = evenly(0, Math.min(tolerance.radians / 4, turning));
  const turnNoiseOf = (): PoseMatrix => turnNoise;
  const weights = evenly(1 / tolerance.metres, 1);
  const deviations = members.map((): Deviation[] => []);
  for (const step of steps) {
    const noiseOf = ({ part: { noise }, object }: Seen): PoseMatrix =>
      noise ? covarianceOf(noise, rayTo(object.pose, cameras[step])) : turnNoise;
    let sightings = sightingsAt(parts, evidence, step);
    let fit = GroupFit.of(sightings, () => weights, tolerance.metres);
    const { pose: frame } = fit;
    const measured = sightings;
    sightings = measured.map(({ part, object }) => ({
      part,
      object: fusion.unflipped(part.role, object, compose(frame, part), cameras[step]),
    }));
    if (sightings.some(({ object }, at) => object !== measured[at].object))
      fit = GroupFit.of(sightings, () => weights, tolerance.metres);

    const residuals = sightings.map((one, at) => fit.leftOut(one, at, turnNoiseOf));
    // A part that is far off makes all others seem so.
    const bender = residuals.reduce((a, b) => (b.costWithout < a.costWithout ? b : a));
    const outliers = residuals.map((residual, at) => {
      const isSmall =
        residual.shifted <= 1 && norm(residual.turn) <= calmShare.radians * tolerance.radians;
      if (isSmall) return { shift: false, turn: false, noise: 0 };
      const { expected } = fit.leftOut(sightings[at], at, noiseOf);
      const noise = totalCovariance(expected, noiseOf(sightings[at]));
      const [shift, turn] = kinds.map(
        (kind) => bilinear(inverseOf(noise[kind]), residual[kind], residual[kind]) > outlierSquare,
      );
      return {
        shift,
        turn,
        noise: deviationOf(totalCovariance(expected, evenly(calmest, 0)).shift),
      };
    });
    const isBent = sightings.length > 2 && outliers[residuals.indexOf(bender)].shift;
    // Of a pair, either may predict the other, so the better prediction counts.
    const better =
      residuals.length === 2
        ? Number(norm(residuals[1].shift) < norm(residuals[0].shift))
        : undefined;
    for (const [own, { part }] of sightings.entries()) {
      const at = better ?? own;
      const residual = residuals[at];
      if ((isBent && residual !== bender) || (at !== own && members.length > 2)) continue;
      const back = conjugate(residual.expected.pose.orientation);
      const inFit = flatDistance(
        compose(fit.pose, sightings[at].part).position,
        sightings[at].object.pose,
      );
      const isCalm = isPlausible(residual, () => evenly(0, 0));
      deviations[part.at].push({
        step,
        shift: rotate(back, residual.shift),
        turn: rotate(back, residual.turn),
        ownShare: Math.sqrt(Math.min(1, inFit / norm(residual.shift) || 1)),
        isCalm,
        isOutlier: outliers[at],
        metres: Math.sqrt(
          Math.max(0, norm(residual.shift) ** 2 - (gateDeviations * outliers[at].noise) ** 2),
        ),
      });
    }
  }
  return deviations;
}

const isSnapshot = ({ stretches }: Evidence, step: number): boolean =>
  stretches[step] !== stretches[step - 1] && stretches[step] !== stretches[step + 1];

/** A snapshot counts, unless it alone contradicts many that agree. */
function withoutOddSnapshots(
  errors: Deviation[],
  role: number,
  evidence: Evidence,
  notes: string[],
): Deviation[] {
  const limits = toleranceAmong([evidence.roles[role]], evidence.tolerance, 'narrowest');
  const outliers = errors.filter((error) =>
    kinds.some(
      (kind) => error.isOutlier[kind] && norm(error[kind]) > doubtful * limits[units[kind]],
    ),
  );
  if (outliers.length * fewestSteps > errors.length) return errors;
  const agree = (a: Deviation, b: Deviation): boolean =>
    a !== b && kinds.every((kind) => distance(a[kind], b[kind]) <= doubtful * limits[units[kind]]);
  const odd = outliers.filter(
    (one) => isSnapshot(evidence, one.step) && !outliers.some((other) => agree(one, other)),
  );
  const name = quote(describeLabel(evidence.roles[role]));
  for (const { step } of odd)
    notes.push(
      `left out ${name} in step ${step + 1}, which alone contradicts the other snapshots.`,
    );
  return errors.filter((error) => !odd.includes(error));
}

/**
 * By member: zero if its errors are small, or are noise. Otherwise their size, in tolerances.
 * Errors that have a camera's shape may be long, and may linger while the camera moves slowly.
 */
function unrestOf(
  members: readonly number[],
  errors: readonly Deviation[][],
  evidence: Evidence,
  isCamera = false,
): number[] {
  const sizes = kinds.map((kind) =>
    errors.map((own) =>
      rootMeanSquare(
        own.map((error) => norm(error[kind]) * (kind === 'shift' ? error.ownShare : 1)),
      ),
    ),
  );
  const usual = sizes.map((all) => quantile(all, 1 / 2));
  return members.map((role, at) => {
    const own = errors[at];
    const limits = toleranceAmong([evidence.roles[role]], evidence.tolerance, 'narrowest');
    const isFew = own.length < fewestSteps;
    const unrest = kinds.map((kind, k) => {
      const limit = limits[units[kind]];
      const worst = greatest(own.map((error) => norm(error[kind]))) / limit;
      if (
        kind === 'shift'
          ? own.every(({ isCalm }) => isCalm)
          : worst <= (isFew ? doubtful : calmShare.radians)
      )
        return 0;
      const mean = scale(own.map((error) => error[kind]).reduce(add), 1 / own.length);
      const isWhite = isNoise(
        own.map((error): Vec3 => subtract(error[kind], mean)),
        limit,
      );
      if (!isGiven(evidence, role, units[kind])) return isWhite ? 0 : worst;
      // An estimator may get the turns of one part wrong, but its positions are about as good for all.
      const isShared =
        sizes[k][at] <= mostNoise * Math.min(usual[k], limit) ||
        sizes[k][at] <= calmShare.metres * limit;
      if (isCamera && sizes[k][at] <= mostNoise * usual[k]) return 0;
      return (isFew ? members.length > 2 && isShared : isWhite && (isShared || kind === 'turn'))
        ? 0
        : worst;
    });
    return greatest(unrest);
  });
}

/** How many steps the group would reject the member at, unless they are only the tails of noise. */
function rejectionsOf(
  errors: readonly Deviation[],
  role: number,
  usual: Tolerance,
  evidence: Evidence,
): number {
  const { metres, radians } = toleranceAmong([evidence.roles[role]], usual, 'widest');
  const [givenShift, givenTurn] = kinds.map((kind) => isGiven(evidence, role, units[kind]));
  const rejected = errors.filter(
    (error) =>
      (error.metres > metres && (!givenShift || error.isOutlier.shift)) ||
      (norm(error.turn) > radians &&
        (!givenTurn || (error.isOutlier.turn && isSnapshot(evidence, error.step)))),
  );
  const isTail =
    rejected.length <= tailShare[givenShift ? 'given' : 'fitted'] * errors.length &&
    rejected.every(
      (error, at) =>
        !isSnapshot(evidence, error.step) &&
        rejected.at(at + 2)?.step !== error.step + 2 &&
        (givenShift || error.metres <= 2 * evidence.tolerance.metres),
    );
  return isTail ? 0 : rejected.length;
}
