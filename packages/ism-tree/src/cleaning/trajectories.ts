import { plural, quote, ScenewiseError } from '@scenewise/errors';
import { relative } from '@scenewise/geometry';
import { describeLabel } from '@scenewise/plugin-api';
import type { ObjectLabel, Tolerance, Trajectory } from '@scenewise/plugin-api';
import type { TypeTolerance } from '../model/model.js';
import { Spelling } from '../model/spelling.js';
import { toleranceAmong } from '../model/tolerances.js';
import { ambiguityOf, turnsInPlace } from './ambiguity.js';
import type { Ambiguity } from './ambiguity.js';
import { borrowOrientations, guideAmong, posesOf } from './borrowing.js';
import { stretchesOf } from './demonstration.js';
import type { Demonstration } from './demonstration.js';
import { follow } from './following.js';
import type { Track } from './following.js';
import { glitchesOf, oddOnesOf } from './glitches.js';
import { liesAt, objectsAmong, withCounts } from './roles.js';
import { mapStill } from './still-map.js';
import { steadySpins } from './steadying.js';
import { fewestSteps } from './whiteness.js';

/** A still object's orientation is of no use if it is wrong in more than this share of its sightings. */
const mostOdd = 0.15;

export interface TrajectoryOptions {
  tolerance: Tolerance;
  /** How far from its last place an object is sought. Noise may exceed a given tolerance. */
  reach: number;
  /** Whether the user has limited a type's turns, so that learning must not give up on them. */
  needsOrientation: (type: string) => boolean;
  /** What is declared or known of a type's orientation. Without it, the demonstration says. */
  ambiguityOf: (type: string) => Ambiguity | undefined;
  toleranceOf: (type: string) => TypeTolerance | undefined;
  countOf: (type: string) => number | undefined;
  warn: (message: string) => void;
}

/** The trajectories of a demonstration's objects (section III), from raw detections. */
export function trajectoriesOf(
  shown: Demonstration,
  options: TrajectoryOptions,
): { trajectories: Trajectory[]; isStill: boolean } {
  const { tolerance, countOf, warn } = options;
  const followed = follow(shown.steps, options.reach);
  const objects = objectsAmong(followed.tracks, tolerance.metres);
  const still = mapStill(shown, objects, tolerance.metres);
  const { tracks, views } = still ?? followed;
  const roles = withCounts(tracks, still?.objects ?? objects, countOf);
  checkRoles(roles, shown, countOf);
  warningsOn(shown, roles, tolerance).forEach((warning) => warn(warning));

  const stretches = stretchesOf(shown);
  const ambiguities = ambiguitiesOf(roles, stretches, still !== undefined, options);
  const raw = roles.map((role, at) => ({
    ...describe(role),
    poses: posesOf(role, views),
    ...ambiguities[at],
  }));
  const courses = raw.map(({ type, poses }, at) => ({
    ...ambiguities[at],
    poses: poses.map((pose, t) => pose && relative(views[t], pose)),
    tolerance: toleranceAmong([{ tolerance: options.toleranceOf(type) }], tolerance, 'widest'),
  }));
  const clean = (still ? courses.map(oddOnesOf) : glitchesOf(courses, stretches, views)).map(
    (glitches, at) => {
      const { poses, ...label } = raw[at];
      if (glitches.length > 0)
        warn(
          `left out ${plural(glitches.length, 'pose')} that ${quote(describeLabel(label))} jumped to and straight back from.`,
        );
      const steps = new Set(glitches);
      return { ...label, poses: poses.map((pose, t) => (steps.has(t) ? undefined : pose)) };
    },
  );
  const steadied = steadySpins(clean);
  const lacksOrientation = steadied.some(({ unoriented }) => unoriented);
  const trajectories = lacksOrientation
    ? borrowOrientations(steadied, guideAmong(steadied) ?? views)
    : steadied;
  return { trajectories, isStill: still !== undefined };
}

/** Like objects are alike to their estimator too, so the evidence of a type is taken together. */
function ambiguitiesOf(
  roles: readonly Track[],
  stretches: readonly number[],
  isStill: boolean,
  options: TrajectoryOptions,
): Ambiguity[] {
  const { tolerance } = options;
  const byType = new Map<string, Ambiguity>();
  const learn = (type: string): Ambiguity => {
    const turns = roles
      .filter((role) => role.type === type)
      .flatMap(({ steady, detections }) =>
        turnsInPlace(
          steady.map((pose, t) => (detections[t]?.oriented ? pose : undefined)),
          stretches,
          tolerance.metres,
        ),
      );
    // An object that is known to stand still cannot have been turned, so fewer turns are evidence.
    return turns.length < (isStill ? fewestSteps / 2 : fewestSteps)
      ? {}
      : ambiguityOf(turns, tolerance);
  };
  return roles.map(({ type, detections, steady, sightings }) => {
    if (2 * detections.filter((detection) => detection?.oriented).length < sightings)
      return { unoriented: true };
    const declared = options.ambiguityOf(type);
    if (declared) return declared;
    const ambiguity = byType.get(type) ?? learn(type);
    if (options.needsOrientation(type)) {
      if (ambiguity.symmetry && !byType.has(type))
        options.warn(
          `the estimates of ${quote(type)} jump as those of a symmetric object do. Its orientation is checked all the same, since it has a tolerance. If it is symmetric, declare that.`,
        );
      byType.set(type, ambiguity);
      return {};
    }
    byType.set(type, ambiguity);
    const odd = isStill ? oddOnesOf({ ...ambiguity, poses: steady, tolerance }).length : 0;
    return odd > mostOdd * sightings ? { unoriented: true } : ambiguity;
  });
}

function checkRoles(
  roles: readonly Track[],
  { steps }: Demonstration,
  countOf: TrajectoryOptions['countOf'],
): void {
  if (roles.length === 0)
    throw new ScenewiseError(
      'invalid-input',
      'no step shows an object, or none that reaches the least score.',
    );
  if (roles.length > 1 && steps.every(({ length }) => length < 2)) {
    throw new ScenewiseError(
      'invalid-input',
      'no step shows two objects together, so there is no relation to learn. Give the detections of one moment one time, or one "step".',
    );
  }
  for (const type of new Set(roles.map((role) => role.type))) {
    const found = roles.filter((role) => role.type === type).length;
    if (found < (countOf(type) ?? 0)) {
      throw new ScenewiseError(
        'invalid-input',
        `its count of ${quote(type)} is ${quote(countOf(type))}, but no step shows more than ${found}. Show them together, or correct the count.`,
      );
    }
  }
}

function describe({ type, id, detections }: Track): Omit<Trajectory, 'poses'> {
  const size = detections.find((detection) => detection?.size)?.size;
  const attributes = detections.find((detection) => detection?.attributes)?.attributes;
  return { type, id, ...(size && { size }), ...(attributes && { attributes }) };
}

function warningsOn(
  { steps }: Demonstration,
  roles: readonly Track[],
  { metres }: Tolerance,
): Set<string> {
  const warnings = new Set<string>();
  const nameOf = (label: ObjectLabel): string => quote(describeLabel(label));
  for (const role of roles) {
    const accompanied = role.detections.some(
      (seen, t) => seen && roles.some((other) => other !== role && other.detections[t]),
    );
    if (roles.length > 1 && !accompanied)
      warnings.add(
        `${nameOf(role)} is never seen with another object, so its place in the scene is unknown.`,
      );
    const alike = (other: Track): boolean =>
      other !== role && other.type === role.type && other.id === role.id;
    if (roles.some((other) => alike(other) && liesAt(role, other, metres))) {
      warnings.add(
        `two objects labelled ${nameOf(role)} lie within the tolerance (${metres} m) of each other, and may be taken for each other. Give them ids, or set a smaller tolerance.`,
      );
    }
  }
  const spelling = new Spelling();
  for (const { type } of roles) {
    const warning = spelling.warningOn(type);
    if (warning) warnings.add(warning);
  }
  const dropped = steps.flatMap((step, t) => {
    const kept = roles.map(({ detections }) => detections[t]);
    return step.filter((detection) => !kept.includes(detection));
  });
  if (dropped.length > 0) {
    const names = [...new Set(dropped.map(nameOf))].join(', ');
    warnings.add(`left out ${plural(dropped.length, 'duplicate or stray detection')} of ${names}.`);
  }
  return warnings;
}
