import { optionError, quote, within } from '@scenewise/errors';
import type { Symmetry, Vec3 } from '@scenewise/geometry';
import { beliefOf, checkTolerance, defaultTolerance } from '@scenewise/ism';
import type { BeliefKind } from '@scenewise/ism';
import type { Configured, Recording, ReferenceSelector, Tolerance } from '@scenewise/plugin-api';
import { cluster } from './clustering.js';
import { gather } from './demonstration.js';
import type { Demonstration } from './demonstration.js';
import { extendScene } from './extending.js';
import { modelFormat, modelVersion, roleOf } from './model.js';
import type { Scene, SceneModel } from './model.js';
import type { Linkage } from './pair-rating.js';
import { trajectoriesOf } from './trajectories.js';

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
  const { name, options: selectorOptions } = options.selector;
  const learntWith = { heuristics: [], referenceSelector: { name, options: selectorOptions } };
  return extendScenes(
    { format: modelFormat, version: modelVersion, learntWith, scenes: [] },
    recordings,
    options,
  );
}

/** A copy of the model in which known scenes have gained votes, and new ones were learnt. */
export function extendScenes(
  model: SceneModel,
  recordings: readonly Recording[],
  options: LearnOptions,
): SceneModel {
  const { minScore = -Infinity, traitsOf } = options;
  if (Number.isNaN(minScore)) throw optionError('minScore', minScore, 'a number');
  const scenes = new Map(model.scenes.map((scene) => [scene.name, scene]));
  // A known role that has no id matches any, so new ids must not make new roles of it.
  const ignoresIds = (type: string, scene: string): boolean =>
    traitsOf?.(type)?.ignoreIds ??
    scenes.get(scene)?.roles.some((role) => role.type === type && role.id === '') ??
    false;
  for (const shown of gather(recordings, { minScore, ignoresIds })) {
    const scene = within(`Scene ${quote(shown.scene)}`, () =>
      learnScene(shown, scenes.get(shown.scene), options),
    );
    scenes.set(scene.name, scene);
  }

  const { heuristics } = model.learntWith;
  const added = (scenes.size > model.scenes.length ? options.heuristics : [])
    .map(({ name, options, threshold }) => ({ name, options, threshold }))
    .filter((used) => !heuristics.some((known) => JSON.stringify(known) === JSON.stringify(used)));
  const learntWith = { ...model.learntWith, heuristics: [...heuristics, ...added] };
  return { ...model, learntWith, scenes: [...scenes.values()] };
}

function learnScene(shown: Demonstration, known: Scene | undefined, options: LearnOptions): Scene {
  const { heuristics, selector, beliefs = 'equal', up = [0, 0, 1] } = options;
  const { scene: name, times, starts } = shown;
  const tolerance =
    known?.tolerance ?? checkTolerance(options.toleranceOf?.(name) ?? defaultTolerance);
  const trajectories = trajectoriesOf(shown, {
    tolerance,
    symmetryOf: (type) =>
      (known?.roles.find((role) => role.type === type) ?? options.traitsOf?.(type))?.symmetry,
    warn: (warning) => options.onWarning?.(`Scene ${quote(name)}: ${warning}`),
  });
  if (known) return extendScene(known, trajectories, beliefs);

  return {
    name,
    tolerance,
    steps: times.length,
    roles: trajectories.map((trajectory) => roleOf(trajectory, beliefOf(trajectory, beliefs))),
    isms: cluster(trajectories, heuristics, {
      selector,
      context: { times, starts, up, tolerance },
    }),
  };
}
