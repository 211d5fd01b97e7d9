import { quote, ScenewiseError } from '@scenewise/errors';
import type { Observation } from '@scenewise/plugin-api';
import { variantsOf } from '../model/model.js';
import type { Scene, SceneModel } from '../model/model.js';
import { scenesAsSearched } from '../search/intake.js';
import { VariantChoice } from '../units/variant-choice.js';
import { LayoutChecker } from './layout-checker.js';
import type { CheckerOptions, LiveChecker } from './layout-checker.js';
import type { Check } from './verdict.js';

export type { CheckerOptions, LiveChecker } from './layout-checker.js';

/** One observation, or several looks at one physical kit. */
export type Looks = Observation | readonly Observation[];

/** Checks arrangements against one scene of a model. Make one per scene, and reuse it. */
export class Checker {
  /** By variant. */
  readonly #layouts: readonly LayoutChecker[];
  readonly #choice: VariantChoice | undefined;

  constructor({ scenes }: Pick<SceneModel, 'scenes'>, options: CheckerOptions = {}) {
    const variants = scenesAsSearched(variantsOf(sceneNamed(scenes, options.scene)), options);
    this.#layouts = variants.map((scene) => new LayoutChecker(scene, options));
    this.#choice = variants.length > 1 ? new VariantChoice(variants) : undefined;
  }

  /** Several looks get one verdict. The camera and the kit may move between them. */
  check(given: Looks): Check {
    const looks = listOf(given);
    const checkBy = (variant: number): Check => this.#layouts[variant].check(looks);
    return this.#choice?.best(looks, checkBy) ?? checkBy(0);
  }

  /** Make one for each stream. */
  live(): LiveChecker {
    const choice = this.#choice;
    if (!choice) return this.#layouts[0].live();
    let streams = new Map<number, LiveChecker>();
    return {
      add: (observation) => {
        // A variant that misses a look starts again, since the kit may have changed meanwhile.
        const asked = new Map<number, LiveChecker>();
        const check = choice.best([observation], (variant) => {
          const stream = streams.get(variant) ?? this.#layouts[variant].live();
          asked.set(variant, stream);
          return stream.add(observation);
        });
        streams = asked;
        return check;
      },
    };
  }

  /** What a person has to do for the check to pass or to be settled, one sentence for each fault or doubt. */
  advise(check: Check, looks: Looks): string[] {
    return this.#layouts[check.variant ?? 0].advise(check, listOf(looks));
  }
}

function listOf(looks: Looks): readonly Observation[] {
  const list =
    'objects' in looks || !Array.isArray(looks) ? [looks as Observation] : (looks as Observation[]);
  if (list.length === 0) throw new ScenewiseError('invalid-input', 'There is no look to check.');
  const other = list.find(({ item }) => item !== list[0].item);
  if (!other) return list;
  throw new ScenewiseError(
    'invalid-input',
    `The looks are at the items ${quote(list[0].item)} and ${quote(other.item)}. Check each item by itself.`,
  );
}

/** A model of one scene needs no name. An error lists those that it has. */
export function sceneNamed(scenes: readonly Scene[], name: string | undefined): Scene {
  const scene = scenes.find((one) =>
    name === undefined ? scenes.length === 1 : one.name === name,
  );
  if (scene) return scene;
  const known = scenes.map((one) => quote(one.name)).join(', ');
  throw new ScenewiseError(
    'invalid-option',
    name === undefined
      ? `The model has several scenes, so name the one to check: ${known}.`
      : `The model has no scene named ${quote(name)}. It has ${known}.`,
  );
}
