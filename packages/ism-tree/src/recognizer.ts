import { optionError } from '@scenewise/errors';
import { checkObjects } from '@scenewise/ism';
import type { InputObject } from '@scenewise/ism';
import { isRating } from '@scenewise/plugin-api';
import type { Configured, Observation, Rater } from '@scenewise/plugin-api';
import { BestMatch } from './best-match.js';
import { SceneGraph } from './graph.js';
import { addPredictions, describeMatch } from './instance.js';
import type { SceneInstance } from './instance.js';
import { LabelIndex } from './label-index.js';
import type { Scene, SceneModel } from './model.js';
import { Predictor } from './predictor.js';
import { Roster } from './roster.js';
import type { Offer } from './roster.js';
import { misfitRate } from './score.js';
import { Search } from './search.js';

export interface RecognizerOptions {
  /** Instances below this confidence are left out. 0.3 by default. */
  minConfidence?: number;
  /** Whether to give poses for each missing object. */
  predict?: boolean;
  /** Without one, every member counts fully. */
  rater?: Configured<Rater>;
  /** The verifications that one scene may take before its search stops. A million by default. */
  budget?: number;
  /** Told once of each observed type that is nearly another, as `cup` is `Cup`. */
  onWarning?: (message: string) => void;
}

/** The answer to one observation, whose `time`, `step` and `frameId` it repeats. */
export interface Recognition extends Omit<Observation, 'objects'> {
  /** By confidence, then by closeness of fit. */
  scenes: SceneInstance[];
  /** Whether a search stopped at its budget, so that a better instance may exist. */
  incomplete: boolean;
  /** The duration of the whole call. */
  milliseconds: number;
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

/** Recognises a model's scenes (section V-B). Make one per model, and reuse it. */
export class Recognizer {
  readonly #scenes: readonly Scene[];
  /** By scene; each is laid out when it is first needed. */
  readonly #graphs: (SceneGraph | undefined)[];
  readonly #predictors: (Predictor | undefined)[] | undefined;
  readonly #labels: LabelIndex;
  readonly #search: Search;
  readonly #minConfidence: number;
  readonly #rater: Configured<Rater> | undefined;

  constructor({ scenes }: Pick<SceneModel, 'scenes'>, options: RecognizerOptions = {}) {
    const { minConfidence = defaultMinConfidence, rater, budget = 1e6 } = options;
    if (!isRating(minConfidence)) throw optionError('minConfidence', minConfidence, 'from 0 to 1');
    if (!(budget >= 1)) throw optionError('budget', budget, 'at least 1');
    this.#scenes = scenes;
    this.#graphs = scenes.map(() => undefined);
    this.#predictors = options.predict ? scenes.map(() => undefined) : undefined;
    this.#labels = new LabelIndex(scenes, options.onWarning);
    this.#search = new Search(budget);
    this.#minConfidence = minConfidence - rounding;
    this.#rater = rater;
  }

  recognize({ objects, time, step, frameId }: Observation): Recognition {
    const start = performance.now();
    const found: Found[] = [];
    let incomplete = false;
    for (const [scene, offers] of this.#labels.offers(centralFirst(checkObjects(objects)))) {
      this.#findInstances(scene, offers, objects.length, found);
      incomplete ||= this.#search.stopped;
    }
    found.sort(
      (a, b) =>
        b.instance.confidence - a.instance.confidence || a.misfit - b.misfit || a.scene - b.scene,
    );

    const answer: Recognition = {
      scenes: found.map(({ instance }) => instance),
      incomplete,
      milliseconds: 0,
    };
    if (time !== undefined) answer.time = time;
    if (step !== undefined) answer.step = step;
    if (frameId !== undefined) answer.frameId = frameId;
    answer.milliseconds = performance.now() - start;
    return answer;
  }

  /** Whether the ids of objects of this type make no difference to recognition. */
  ignoresIds(type: string): boolean {
    return this.#labels.ignoresIds(type);
  }

  /** Takes the best match, then the best of the objects that are left, and so on. */
  #findInstances(scene: number, offers: Offer[], size: number, found: Found[]): void {
    this.#search.reset(size);
    const { roles } = this.#scenes[scene];
    let total = 0;
    for (const { belief } of roles) total += belief;
    const leastOffers = Math.max(total * this.#minConfidence, Math.min(2, roles.length));
    // A smaller match can lead to a larger one, so a high minimum only filters what is found.
    const leastBelief = total * Math.min(this.#minConfidence, defaultMinConfidence - rounding);

    if (offers.length < leastOffers) return;

    const graph = (this.#graphs[scene] ??= new SceneGraph(this.#scenes[scene]));
    const roster = new Roster(graph, offers, this.#search.bounds.taken);
    do {
      const match = new BestMatch(graph, this.#search, roster, leastBelief).find();
      if (!match) return;
      const instance = describeMatch(graph, match, this.#rater);
      const { members, confidence } = instance;
      if (confidence >= this.#minConfidence) {
        const misfit = (match.belief - match.score) / misfitRate / members.length;
        found.push({ instance, scene, misfit });
        const predictor =
          this.#predictors && (this.#predictors[scene] ??= new Predictor(graph.scene));
        if (predictor) addPredictions(graph, match, instance, predictor);
      }
      if (members.length === roster.objects) return;
      roster.take(members);
    } while (roster.offers.length >= leastOffers);
  }
}

/** An order that depends on neither the input's order nor its frame, so that ties do not either. */
function centralFirst(objects: InputObject[]): InputObject[] {
  let [x, y, z] = [0, 0, 0];
  for (const { pose } of objects) {
    x += pose[0] / objects.length;
    y += pose[1] / objects.length;
    z += pose[2] / objects.length;
  }
  const squares = objects.map(
    ({ pose }) => (pose[0] - x) ** 2 + (pose[1] - y) ** 2 + (pose[2] - z) ** 2,
  );
  return objects.sort((a, b) => squares[a.index] - squares[b.index]);
}
