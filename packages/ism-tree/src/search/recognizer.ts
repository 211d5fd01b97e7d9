import { checkRange, ranges } from '@scenewise/errors';
import { Budget } from '@scenewise/ism';
import type { Candidate } from '@scenewise/ism';
import type { Configured, Observation, Rater } from '@scenewise/plugin-api';
import { Centres, instanceAtOrigins } from '../conditions/centres.js';
import { breaks } from '../conditions/requirements.js';
import { variantsOf } from '../model/model.js';
import type { Scene, SceneModel } from '../model/model.js';
import { Predictor } from '../prediction/predictor.js';
import { wholesOf } from '../units/wholes.js';
import { describeMatch } from './instance.js';
import type { SceneInstance } from './instance.js';
import { intakeOf, scenesAsSearched, stamped } from './intake.js';
import type { Answer, SearchOptions } from './intake.js';
import { LabelIndex } from './label-index.js';
import { ScenePlan } from '../judge/scene-plan.js';
import { SceneSearch } from './scene-search.js';

export interface RecognizerOptions extends SearchOptions {
  /** Instances below this confidence are left out. 0.3 by default, and 0 for an assembly. */
  minConfidence?: number;
  /** Whether to give poses for each missing object. */
  predict?: boolean;
  /** Without one, every member counts fully. */
  rater?: Configured<Rater>;
}

export interface Recognition extends Answer {
  /** By confidence, then by closeness of fit. */
  scenes: SceneInstance[];
}

interface Found {
  instance: SceneInstance;
  scene: number;
  /** The mean over its members. */
  misfit: number;
}

const defaultMinConfidence = 0.3;
/** Lets 3 of 10 reach a minimum of 0.3, whatever the rounding. */
const rounding = 1e-9;
/** So many scenes are laid out at once, so that no answer waits for it. Others are when first needed. */
const eagerScenes = 64;

/** Recognises a model's scenes (section V-B). Make one per model, and reuse it. */
export class Recognizer {
  /** Each variant counts as a scene. */
  readonly #scenes: readonly Scene[];
  /** Those whose matches have to be put together. */
  readonly #compound: readonly Scene[];
  /** By scene. */
  readonly #variants: (number | undefined)[];
  /** By scene. */
  readonly #plans: (ScenePlan | undefined)[];
  readonly #predictors: (Predictor | undefined)[] = [];
  /** By scene: the fewest candidates that can give an instance. */
  readonly #fewest: number[];
  readonly #labels: LabelIndex;
  readonly #options: RecognizerOptions;

  constructor({ scenes }: Pick<SceneModel, 'scenes'>, options: RecognizerOptions = {}) {
    const { minConfidence = defaultMinConfidence } = options;
    checkRange('minConfidence', minConfidence, ranges.share);
    this.#scenes = scenesAsSearched(scenes.flatMap(variantsOf), options);
    this.#variants = scenes.flatMap((one) => variantsOf(one).map((_, at) => one.variants && at));
    this.#compound = this.#scenes.filter((one, at) => one.repeats ?? this.#variants[at] === 0);
    this.#plans = this.#scenes.map((scene, at) =>
      at < eagerScenes ? new ScenePlan(scene) : undefined,
    );
    this.#labels = new LabelIndex(this.#scenes, options.onWarning);
    this.#options = { ...options };
    this.#fewest = this.#scenes.map(({ roles, choices }, scene) => {
      let needed = 0;
      for (const { belief, optional } of choices ? [] : roles) needed += optional ? 0 : belief;
      return Math.max(needed * this.#minConfidenceOf(scene), Math.min(2, roles.length));
    });
  }

  recognize(observation: Observation): Recognition {
    const start = performance.now();
    const { inputs, budget } = intakeOf(observation, this.#options);
    const scenes: { scene: number; candidates: Candidate[] }[] = [];
    this.#labels.candidates(inputs).forEach((candidates, scene) => {
      if (candidates.length >= this.#fewest[scene]) scenes.push({ scene, candidates });
    });

    const found: Found[] = [];
    let left = budget, incomplete = false; // prettier-ignore
    for (let at = 0; at < scenes.length; at++) {
      const { scene } = scenes[at];
      const candidates = this.#admitted(scene, scenes[at].candidates, observation);
      // Half of the budget is kept in equal parts, so that one hard scene cannot starve the others.
      const share = new Budget(left - (budget * (scenes.length - 1 - at)) / (2 * scenes.length));
      this.#findInstances(scene, candidates, share, scenes.length, found);
      left -= share.spent;
      incomplete ||= share.cut;
    }
    found.sort(
      (a, b) =>
        b.instance.confidence - a.instance.confidence || a.misfit - b.misfit || a.scene - b.scene,
    );

    let instances = found.map(({ instance }) => instance);
    for (const scene of this.#compound)
      instances = wholesOf(scene, instances, this.#minConfidenceOf(this.#scenes.indexOf(scene)));
    return stamped({ scenes: instances, incomplete, milliseconds: 0 }, observation, start);
  }

  /** Whether the ids of objects of this type make no difference to recognition. */
  ignoresIds(type: string): boolean {
    return this.#labels.ignoresIds(type);
  }

  /** One of the model's scenes, with the options applied. */
  sceneNamed(name: string, variant = 0): Scene {
    return this.#scenes.filter((scene) => scene.name === name)[variant];
  }

  /** Without those that break a requirement, and with each symmetric part at its axis. */
  #admitted(scene: number, candidates: Candidate[], { objects }: Observation): Candidate[] {
    const { roles } = this.#scenes[scene];
    if (!roles.some(({ requires, symmetry }) => requires ?? symmetry?.origin)) return candidates;
    const centres = Centres.of(this.#scenes[scene]);
    return candidates
      .filter(({ role, object }) => !breaks(objects[object.index], roles[role].requires))
      .map(({ role, object }) => ({ role, object: centres?.of([object])[0] ?? object }));
  }

  #minConfidenceOf(scene: number): number {
    const usual = this.#scenes[scene].assembly ? 0 : defaultMinConfidence;
    return (this.#options.minConfidence ?? usual) - rounding;
  }

  /** Takes the best match, then the best of the objects that are left, and so on. */
  #findInstances(
    scene: number,
    candidates: readonly Candidate[],
    budget: Budget,
    scenes: number,
    found: Found[],
  ): void {
    const plan = (this.#plans[scene] ??= new ScenePlan(this.#scenes[scene]));
    // A smaller match can lead to a larger one, so a high minimum only filters what is found.
    const minConfidence = this.#minConfidenceOf(scene);
    const leastShare = Math.min(minConfidence, defaultMinConfidence - rounding);
    const leastBelief = plan.needs.leastBelief * leastShare;
    const search = new SceneSearch(plan, candidates, scenes, budget);
    const predictor = (): Predictor => (this.#predictors[scene] ??= new Predictor(plan.scene));
    for (let next = search.next(leastBelief); next; next = search.next(leastBelief)) {
      const { match } = next;
      const { members } = match;
      if (!match.poses.some(Boolean)) predictor().orient(match, budget);
      const instance = describeMatch(plan, match, this.#options.rater);
      if (instance.confidence < minConfidence) continue;
      const misfit =
        members.reduce((sum, assignment) => sum + assignment.misfit, 0) / members.length;
      if (this.#variants[scene] !== undefined) instance.variant = this.#variants[scene];
      if (this.#options.predict && instance.missing.length > 0) {
        const posesOf = predictor().predict(match, budget);
        for (const role of instance.missing) role.poses = posesOf(role.role);
      }
      found.push({ instance: instanceAtOrigins(plan.scene, instance), scene, misfit });
    }
  }
}
