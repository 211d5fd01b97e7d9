import { optionError, quote, ScenewiseError, within } from '@scenewise/errors';
import type { Symmetry, Vec3 } from '@scenewise/geometry';
import { beliefOf, checkTolerance, defaultTolerance } from '@scenewise/ism';
import type { BeliefKind } from '@scenewise/ism';
import { describeLabel } from '@scenewise/plugin-api';
import type {
  Configured,
  Recording,
  ReferenceSelector,
  Tolerance,
  Trajectory,
} from '@scenewise/plugin-api';
import { cluster } from './clustering.js';
import { gather } from './demonstration.js';
import type { Demonstration } from './demonstration.js';
import { follow } from './following.js';
import type { Track } from './following.js';
import { modelFormat, modelVersion } from './model.js';
import type { Scene, SceneModel } from './model.js';
import type { Linkage } from './pair-rating.js';
import { liesAt, selectRoles } from './roles.js';
import { steadySpins } from './steadying.js';

/** What is declared about all objects of one type. */
export interface TypeTraits {
  /** For trackers whose ids change between runs. */
  ignoreIds?: boolean;
  symmetry?: Symmetry;
}

export interface LearnOptions {
  /** With none, each scene is one flat ISM: a star. */
  heuristics: readonly Linkage[];
  selector: Configured<ReferenceSelector>;
  toleranceOf?: (scene: string) => Tolerance;
  traitsOf?: (type: string) => TypeTraits | undefined;
  /** `equal` by default. */
  beliefs?: BeliefKind;
  /** Detections that score less are left out. */
  minScore?: number;
  /** The world's unit up direction, for heuristics. z by default. */
  up?: Vec3;
  onWarning?: (message: string) => void;
}

/** Learns one tree of ISMs for each scene of the recordings (section V-A). */
export function learnScenes(recordings: readonly Recording[], options: LearnOptions): SceneModel {
  const { heuristics, selector, minScore = -Infinity, traitsOf } = options;
  if (Number.isNaN(minScore)) throw optionError('minScore', minScore, 'a number');
  const ignoresIds = (type: string): boolean => traitsOf?.(type)?.ignoreIds ?? false;
  return {
    format: modelFormat,
    version: modelVersion,
    learntWith: {
      heuristics: heuristics.map(({ name, options, threshold }) => ({ name, options, threshold })),
      referenceSelector: { name: selector.name, options: selector.options },
    },
    scenes: gather(recordings, { minScore, ignoresIds }).map((shown) =>
      within(`Scene ${quote(shown.scene)}`, () => learnScene(shown, options)),
    ),
  };
}

function learnScene({ scene, steps, times, starts }: Demonstration, options: LearnOptions): Scene {
  const { heuristics, selector, beliefs = 'equal', up = [0, 0, 1] } = options;
  const tolerance = checkTolerance(options.toleranceOf?.(scene) ?? defaultTolerance);
  const tracks = follow(steps, tolerance.metres);
  const roles = selectRoles(tracks, tolerance.metres);
  if (roles.length === 0) {
    const hint =
      options.minScore === undefined ? '' : ` with a score of at least ${options.minScore}`;
    throw new ScenewiseError('invalid-input', `no step shows an object${hint}.`);
  }
  for (const warning of warningsOn(tracks, roles, tolerance)) {
    options.onWarning?.(`Scene ${quote(scene)}: ${warning}`);
  }

  const trajectories = steadySpins(
    roles.map((role) => trajectoryOf(role, options.traitsOf?.(role.type)?.symmetry)),
  );
  return {
    name: scene,
    tolerance,
    steps: steps.length,
    roles: trajectories.map((role) => ({
      type: role.type,
      id: role.id,
      belief: beliefOf(role, beliefs),
      ...(role.symmetry && { symmetry: role.symmetry }),
    })),
    isms: cluster(trajectories, heuristics, {
      selector,
      context: { times, starts, up, tolerance },
    }),
  };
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
    const alike = (other: Track): boolean =>
      other !== role && other.type === role.type && other.id === role.id;
    if (roles.some((other) => alike(other) && liesAt(role, other, metres))) {
      warnings.add(
        `two objects labelled ${nameOf(role)} lie within the tolerance (${metres} m) of each other, and may be taken for each other. Give them ids, or set a smaller tolerance.`,
      );
    }
  }
  const dropped = tracks.filter((track) => !roles.includes(track));
  if (dropped.length > 0) {
    const count = dropped.reduce((sum, { sightings }) => sum + sightings, 0);
    const names = [...new Set(dropped.map(nameOf))].join(', ');
    warnings.add(
      `left out ${count} duplicate or stray detection${count === 1 ? '' : 's'} of ${names}.`,
    );
  }
  return warnings;
}
