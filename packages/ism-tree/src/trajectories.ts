import { plural, quote, ScenewiseError } from '@scenewise/errors';
import type { Symmetry } from '@scenewise/geometry';
import { describeLabel } from '@scenewise/plugin-api';
import type { Tolerance, Trajectory } from '@scenewise/plugin-api';
import type { Demonstration } from './demonstration.js';
import { follow } from './following.js';
import type { Track } from './following.js';
import { liesAt, selectRoles } from './roles.js';
import { Spelling } from './spelling.js';
import { steadySpins } from './steadying.js';

export interface TrajectoryOptions {
  tolerance: Tolerance;
  symmetryOf: (type: string) => Symmetry | undefined;
  warn: (message: string) => void;
}

/** The trajectories of a demonstration's objects (section III), from raw detections. */
export function trajectoriesOf(
  { steps }: Demonstration,
  { tolerance, symmetryOf, warn }: TrajectoryOptions,
): Trajectory[] {
  const tracks = follow(steps, tolerance.metres);
  const roles = selectRoles(tracks, tolerance.metres);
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
  warningsOn(tracks, roles, tolerance).forEach((warning) => warn(warning));
  return steadySpins(roles.map((role) => trajectoryOf(role, symmetryOf(role.type))));
}

function trajectoryOf({ type, id, detections }: Track, symmetry: Symmetry | undefined): Trajectory {
  const size = detections.find((detection) => detection?.size)?.size;
  const attributes = detections.find((detection) => detection?.attributes)?.attributes;
  const poses = detections.map((detection) => detection?.pose);
  return {
    type,
    id,
    poses,
    ...(size && { size }),
    ...(symmetry && { symmetry }),
    ...(attributes && { attributes }),
  };
}

function warningsOn(
  tracks: readonly Track[],
  roles: readonly Track[],
  { metres }: Tolerance,
): Set<string> {
  const warnings = new Set<string>();
  const nameOf = (track: Track): string => quote(describeLabel(track));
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
  const dropped = tracks.filter((track) => !roles.includes(track));
  if (dropped.length > 0) {
    const count = dropped.reduce((sum, { sightings }) => sum + sightings, 0);
    const names = [...new Set(dropped.map(nameOf))].join(', ');
    warnings.add(`left out ${plural(count, 'duplicate or stray detection')} of ${names}.`);
  }
  return warnings;
}
