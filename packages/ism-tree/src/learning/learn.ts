import { quote, ScenewiseError, within } from '@scenewise/errors';
import type { Vec3 } from '@scenewise/geometry';
import type { Configured, Recording, ReferenceSelector } from '@scenewise/plugin-api';
import { shownAtCentres } from '../conditions/centres.js';
import { modelFormat, modelVersion, variantsOf, withVariants } from '../model/model.js';
import type { Scene, SceneModel } from '../model/model.js';
import { withRules } from '../model/needs.js';
import { withRepeats } from '../units/repeating.js';
import { byVariant } from '../units/variants.js';
import { learnAssembly } from './assembling.js';
import { buildScene } from './building.js';
import type { Demonstration } from '../cleaning/demonstration.js';
import { asConfigured, definedScenes, isRepeat } from './defining.js';
import type { Definition } from './defining.js';
import { extendScene } from './extending.js';
import { ambiguityFrom, demonstrationsOf, observe } from './observing.js';
import type { ObserveOptions } from './observing.js';
import { jitterIn, withJointNoise } from './jitter.js';
import { stanceOf } from './stance.js';
import type { Linkage } from './pair-rating.js';

export interface LearnOptions extends ObserveOptions {
  /** With none, each scene is one flat ISM: a star. */
  heuristics: readonly Linkage[];
  selector: Configured<ReferenceSelector>;
  /** The world's unit up direction. With it, a check needs the scene to stand as shown. Heuristics take z without it. */
  up?: Vec3;
  /** Scenes that are stated, and not shown. Each replaces one of its name, and its recorded steps are not learnt. */
  definitions?: readonly Definition[];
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
  const { definitions = [] } = options;
  const isDefinedOnly = definitions.length > 0 && recordings.every(({ length }) => length === 0);
  for (const scene of definedScenes(definitions, options)) scenes.set(scene.name, scene);
  for (const shown of isDefinedOnly ? [] : demonstrationsOf(recordings, scenes, options)) {
    const isStated = [...definitions, scenes.get(shown.scene) ?? []]
      .flat()
      .some((one) => one.name === shown.scene && (one.repeats ?? definitions.includes(one)));
    if (isStated) {
      options.onWarning?.(
        `Scene ${quote(shown.scene)} is stated, so its steps are checked, and not learnt.`,
      );
      continue;
    }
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
  return {
    ...model,
    learntWith,
    scenes: withRepeats([...scenes.values()], definitions.filter(isRepeat)).map((scene) =>
      scene.repeats ? asConfigured(scene, options) : scene,
    ),
  };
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
  const shown = shownAtCentres(recorded, (type) => {
    const role = known?.roles.find((one) => one.type === type);
    return (role ?? ambiguityFrom(options.traitsOf?.(type)))?.symmetry?.origin;
  });
  if (rules.assembly) return withRules(learnAssembly(shown, options, learnStill, warn), rules);
  const variants = byVariant(shown, known ? variantsOf(known) : [], options).map(
    ({ own, layout }) =>
      withRules(own ? learnLayout(own, layout, model, options) : (layout as Scene), rules),
  );
  const scene = withVariants(variants);
  if (variants.length > 1 + (known?.variants?.length ?? 0))
    warn(
      `its examples have ${variantsOf(scene)
        .map(({ roles }) => roles.length)
        .join(
          ', ',
        )} parts, and each of these layouts passes. For any number of one unit, teach that unit and configure "repeats".`,
    );
  return scene;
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
  return {
    ...(known ? scene : withJointNoise(scene, evidence)),
    ...(stance && { up: stance }),
    ...(noise && { noise }),
  };
}
