import { quote, ScenewiseError, within } from '@scenewise/errors';
import type { Vec3 } from '@scenewise/geometry';
import type { Configured, Recording, ReferenceSelector } from '@scenewise/plugin-api';
import { modelFormat, modelVersion } from '../model/model.js';
import type { Scene, SceneModel } from '../model/model.js';
import { withRules } from '../model/needs.js';
import { learnAssembly } from './assembling.js';
import { buildScene } from './building.js';
import type { Demonstration } from '../cleaning/demonstration.js';
import { extendScene } from './extending.js';
import { demonstrationsOf, observe } from './observing.js';
import type { ObserveOptions } from './observing.js';
import { jitterIn } from './jitter.js';
import { stanceOf } from './stance.js';
import type { Linkage } from './pair-rating.js';

export interface LearnOptions extends ObserveOptions {
  /** With none, each scene is one flat ISM: a star. */
  heuristics: readonly Linkage[];
  selector: Configured<ReferenceSelector>;
  /** The world's unit up direction. With it, a check needs the scene to stand as shown. Heuristics take z without it. */
  up?: Vec3;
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
  const scenes = new Map(model.scenes.map((scene) => [scene.name, scene]));
  for (const shown of demonstrationsOf(recordings, scenes, options)) {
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
  const rules = options.rulesOf?.(recorded.scene) ?? {};
  const warn = (warning: string): void =>
    options.onWarning?.(`Scene ${quote(recorded.scene)}: ${warning}`);
  if (known && (known.assembly ?? rules.assembly))
    throw new ScenewiseError(
      'invalid-option',
      'an assembly cannot be extended, since its order follows from all of its runs. Learn them all at once.',
    );
  const learnStill = (shown: Demonstration, own: ObserveOptions): Scene =>
    learnLayout(shown, undefined, model, { ...options, ...own }, true);
  const scene = rules.assembly
    ? learnAssembly(recorded, options, learnStill, warn)
    : learnLayout(recorded, known, model, options);
  return withRules(scene, rules);
}

/** With `isStill`, the objects are known to form one rigid group. */
function learnLayout(
  recorded: Demonstration,
  known: Scene | undefined,
  model: SceneModel,
  options: LearnOptions,
  isStill = false,
): Scene {
  const { heuristics, selector, beliefs = 'equal', up = [0, 0, 1] } = options;
  const { scene: name, times, starts } = recorded;
  const { evidence, rules, alternatives, choices } = observe(recorded, known, options);
  evidence.isStill ||= isStill;
  const { roles, tolerance, warn } = evidence;
  const context = { times, starts, up, tolerance };
  const scene = known
    ? extendScene(known, evidence, beliefs, model.learntWith.heuristics.length === 0)
    : {
        name,
        tolerance,
        steps: times.length,
        roles,
        ...buildScene(evidence, heuristics, { selector, context }),
        ...(choices.length > 0 && { choices }),
      };
  for (const type of [...(rules.optional ?? []), ...alternatives.flat()]) {
    if (!scene.roles.some((role) => role.type === type))
      warn(`the configuration names the type ${quote(type)}, which no step shows.`);
  }
  const stance = stanceOf(scene, evidence, recorded.ups, options.up);
  const noise = known ? known.noise : jitterIn(scene, evidence);
  return { ...scene, ...(stance && { up: stance }), ...(noise && { noise }) };
}
