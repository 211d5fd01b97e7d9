import { optionError, quote, within } from '@scenewise/errors';
import { combineSymmetries } from '@scenewise/geometry';
import type { Symmetry, Vec3 } from '@scenewise/geometry';
import { beliefOf, checkTolerance, defaultTolerance } from '@scenewise/ism';
import type { BeliefKind } from '@scenewise/ism';
import type { Configured, Recording, ReferenceSelector, Tolerance } from '@scenewise/plugin-api';
import { modelFormat, modelVersion, roleOf } from '../model.js';
import type { Role, Scene, SceneModel, TypeTolerance } from '../model.js';
import { withRules } from '../needs.js';
import type { SceneRules } from '../needs.js';
import { checkTypeTolerance } from '../tolerances.js';
import { alternativesIn, checkAlternatives, standInsFor, withChoices } from './alternatives.js';
import type { Ambiguity } from './ambiguity.js';
import { buildScene } from './building.js';
import { gather, stretchesOf } from './demonstration.js';
import type { Demonstration } from './demonstration.js';
import { extendScene } from './extending.js';
import type { Linkage } from './pair-rating.js';
import { fittedMetres } from './scene-tolerance.js';
import { trackedTypes } from './tracker-ids.js';
import { trajectoriesOf } from './trajectories.js';

/** What is declared about all objects of one type. What is not, the demonstration says. */
export interface TypeTraits {
  /** For trackers whose ids change between runs. With `false`, ids are always kept. */
  ignoreIds?: boolean;
  /** About one axis, or about several. An empty list says that there is none. */
  symmetry?: Symmetry | readonly Symmetry[];
  /** Only positions count. */
  ignoreOrientation?: boolean;
  tolerance?: TypeTolerance;
}

export interface LearnOptions {
  /** With none, each scene is one flat ISM: a star. */
  heuristics: readonly Linkage[];
  selector: Configured<ReferenceSelector>;
  /** What it leaves open is fitted to the scene and its noise. */
  toleranceOf?: (scene: string) => Partial<Tolerance> | undefined;
  traitsOf?: (type: string) => TypeTraits | undefined;
  /** How many objects of a type a scene has. Without it, duplicates are told from objects by rule. */
  countOf?: (type: string, scene: string) => number | undefined;
  /** What a scene can do without, and what it allows. Without it, a known scene keeps its own. */
  rulesOf?: (scene: string) => SceneRules | undefined;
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
      learnScene(shown, scenes.get(shown.scene), model, options),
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

function learnScene(
  recorded: Demonstration,
  known: Scene | undefined,
  model: SceneModel,
  options: LearnOptions,
): Scene {
  const { heuristics, selector, traitsOf, beliefs = 'equal', up = [0, 0, 1] } = options;
  const { scene: name, times, starts } = recorded;
  const warn = (warning: string): void => options.onWarning?.(`Scene ${quote(name)}: ${warning}`);
  const shown = withoutTrackerIds(recorded, known, options, warn);
  const given = options.toleranceOf?.(name) ?? {};
  const tolerance =
    known?.tolerance ??
    checkTolerance({
      metres: given.metres ?? fittedMetres(shown),
      radians: given.radians ?? defaultTolerance.radians,
    });
  const knownRole = (type: string): Role | undefined =>
    known?.roles.find((role) => role.type === type);
  const toleranceOf = (type: string): TypeTolerance | undefined => {
    const own = (knownRole(type) ?? traitsOf?.(type))?.tolerance;
    return own && checkTypeTolerance(own);
  };
  const ambiguityOf = (type: string): Ambiguity | undefined => {
    const role = knownRole(type);
    return role
      ? ambiguityFrom({ symmetry: role.symmetry ?? [], ignoreOrientation: role.unoriented })
      : ambiguityFrom(traitsOf?.(type));
  };
  const { trajectories: seen, isStill } = trajectoriesOf(shown, {
    tolerance,
    toleranceOf,
    ambiguityOf,
    countOf: (type) => options.countOf?.(type, name),
    warn,
  });
  const rules = options.rulesOf?.(name) ?? {};
  const alternatives = checkAlternatives(
    rules.alternatives ?? (known ? alternativesIn(known) : []),
  );
  const trajectories = [...seen, ...standInsFor(seen, alternatives, ambiguityOf)];
  const roles = trajectories.map((trajectory) =>
    roleOf(
      { ...trajectory, tolerance: toleranceOf(trajectory.type) },
      beliefOf(trajectory, beliefs),
    ),
  );
  const evidence = {
    roles,
    trajectories,
    stretches: stretchesOf(shown),
    tolerance,
    given,
    isStill,
    areAlternatives: (a: Role, b: Role): boolean =>
      a.type !== b.type &&
      alternatives.some((types) => types.includes(a.type) && types.includes(b.type)),
    warn,
  };
  const context = { times, starts, up, tolerance };
  const scene = known
    ? extendScene(known, evidence, beliefs, model.learntWith.heuristics.length === 0)
    : {
        name,
        tolerance,
        steps: times.length,
        roles,
        ...buildScene(evidence, heuristics, { selector, context }),
      };
  for (const type of [...(rules.optional ?? []), ...alternatives.flat()]) {
    if (!scene.roles.some((role) => role.type === type))
      warn(`the configuration names the type ${quote(type)}, which no step shows.`);
  }
  return withRules(withChoices(scene, alternatives, seen), rules);
}

/** Ids that are declared to count, or that a known role has, are kept. */
function withoutTrackerIds(
  shown: Demonstration,
  known: Scene | undefined,
  { traitsOf }: LearnOptions,
  warn: (message: string) => void,
): Demonstration {
  const tracked = [...trackedTypes(shown, defaultTolerance.metres)].filter(
    (type) =>
      traitsOf?.(type)?.ignoreIds === undefined && !known?.roles.some((role) => role.type === type),
  );
  if (tracked.length === 0) return shown;
  warn(
    `the ids of ${tracked.map(quote).join(', ')} are renewed as a tracker's are, so they are ignored.`,
  );
  const steps = shown.steps.map((step) =>
    step.map((detection) =>
      tracked.includes(detection.type) ? { ...detection, id: '' } : detection,
    ),
  );
  return { ...shown, steps };
}

function ambiguityFrom({ symmetry, ignoreOrientation }: TypeTraits = {}): Ambiguity | undefined {
  if (ignoreOrientation) return { unoriented: true };
  if (!symmetry) return ignoreOrientation === false ? {} : undefined;
  if ('axis' in symmetry) return { symmetry };
  if (symmetry.length === 0) return {};
  const combined = combineSymmetries(symmetry);
  return combined ? { symmetry: combined } : { unoriented: true };
}
