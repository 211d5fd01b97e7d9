import { quote } from '@scenewise/errors';
import { repeatsOf } from '@scenewise/formats';
import { normalize } from '@scenewise/geometry';
import {
  Checker,
  extendScenes,
  learnScenes,
  outlineOf,
  Recognizer,
  SceneTracker,
} from '@scenewise/ism-tree';
import type {
  CheckerOptions,
  Definition,
  ObserveOptions,
  RecognizerOptions,
  SceneModel,
  SceneOutline,
  TrackerOptions,
} from '@scenewise/ism-tree';
import type { Recording } from '@scenewise/plugin-api';
import type { Registry } from '@scenewise/registry';
import { compareHeuristics } from './compare.js';
import type { CompareOptions, Comparison } from './compare.js';
import { checkConfig } from './config.js';
import type { Config } from './config.js';
import { needOf } from './config-parts.js';
import { learnersOf } from './learners.js';
import { reportOn } from './learning-report.js';
import type { LearningReport } from './learning-report.js';
import { settingsOf } from './scene-rules.js';
import type { Stated } from './scene-rules.js';

/** These win over the configuration. */
export interface LearnOptions {
  /** Replaces the configured heuristics. One that is configured keeps its options. */
  heuristics?: readonly string[];
  /** Learn one flat ISM per scene. */
  star?: boolean;
  /** A model to add to. Its scenes keep their trees and gain votes; new scenes are learnt. */
  extend?: SceneModel;
  /** Scenes from `readDefinitions`, which need no recording. Each replaces one of its name in `extend`. */
  definitions?: readonly Definition[];
  /** Leave out detections that score less. */
  minScore?: number;
  onWarning?: (message: string) => void;
}

/** These win over the configuration too. */
export type RecognizeOptions = Overriding<RecognizerOptions>;
export type CheckOptions = Overriding<CheckerOptions>;

type Overriding<Options> = Omit<
  Options,
  'rater' | 'toleranceOf' | 'toleranceOfType' | 'rulesOf'
> & {
  /** Replaces the learnt tolerance of every scene. One that is finer than a model can tell is refused. */
  tolerance?: Config['tolerance'];
};

/** The scene half of Scenewise. */
export interface Scenes {
  /** Learns every scene of one recording, or of several. */
  learn(recordings: Recording | readonly Recording[], options?: LearnOptions): SceneModel;
  /** What learning decided of each scene, and which of the recorded steps would fail its check. */
  report(
    model: SceneModel,
    recordings: Recording | readonly Recording[],
    options?: Pick<CheckOptions, 'minScore'>,
  ): LearningReport[];
  /** Prepares a model for recognition. Make one recogniser, and reuse it for every observation. */
  recognizer(model: SceneModel, options?: RecognizeOptions): Recognizer;
  /** Prepares one scene of a model for checking. Make one checker, and reuse it for every observation. */
  checker(model: SceneModel, options?: CheckOptions): Checker;
  /** Follows instances through a stream of detections. Make one per stream. */
  tracker(model: SceneModel, options?: RecognizeOptions & TrackerOptions): SceneTracker;
  /** Tests each heuristic, and the star, on steps that were left out of learning. */
  compare(recordings: Recording | readonly Recording[], options?: CompareOptions): Comparison[];
  /** Each scene's tree, with which heuristic joined what. */
  inspect(model: SceneModel): SceneOutline[];
}

export function createScenes(registry: Registry, config: Config): Scenes {
  const scenes = new Map(Object.entries(config.scenes ?? {}));
  const types = new Map(Object.entries(config.types ?? {}));
  const repeated = [...scenes].flatMap(([name, { repeats }]) =>
    repeats ? { name, repeats: repeatsOf(repeats) } : [],
  );

  const configured = (
    model: SceneModel,
    { minScore = config.minScore, tolerance }: CheckOptions,
  ): CheckerOptions => {
    const given = tolerance && checkConfig({ tolerance }).tolerance;
    return { minScore, ...settingsOf(config, model.scenes, given) };
  };

  const observing = ({
    minScore = config.minScore,
    extend,
    definitions = [],
    onWarning,
  }: LearnOptions): ObserveOptions => {
    const stated = ({ name, repeats }: Definition): Stated => ({ name, repeats, defined: true });
    const { toleranceOfType, ...settings } = settingsOf(config, [
      // One that repeats a unit gets the general tolerance through that unit.
      ...(extend?.scenes ?? []).map((one) => (one.repeats ? stated(one) : one)),
      ...definitions.map(stated),
    ]);
    return {
      ...settings,
      traitsOf: (type: string) => ({ ...types.get(type), tolerance: toleranceOfType(type) }),
      beliefs: config.beliefs,
      minScore,
      onWarning,
    };
  };

  const api: Scenes = {
    learn(
      recordings,
      { heuristics, star = false, extend, definitions: given = [], minScore, onWarning } = {},
    ) {
      const definitions = [...given, ...repeated];
      const { linkages, selector } = learnersOf(registry, config, heuristics, onWarning);
      const options = {
        heuristics: star ? [] : linkages,
        selector,
        ...observing({ minScore, extend, definitions, onWarning }),
        up: config.up && normalize(config.up),
        definitions,
      };
      const model = extend
        ? extendScenes(extend, listOf(recordings), options)
        : learnScenes(listOf(recordings), options);
      const learnt = {
        scene: [scenes, model.scenes.map(({ name }) => name)] as const,
        type: [
          new Set([
            ...types.keys(),
            ...[...scenes.values()].flatMap(({ counts = {} }) => Object.keys(counts)),
          ]),
          model.scenes.flatMap(({ roles }) => roles.map(({ type }) => type)),
        ] as const,
      };
      for (const [kind, [configured, names]] of Object.entries(learnt)) {
        for (const name of [...configured.keys()].filter((key) => !names.includes(key))) {
          onWarning?.(
            `The configuration names the ${kind} ${quote(name)}, which no recording shows.`,
          );
        }
      }
      return model;
    },
    report(model, recordings, options) {
      return model.scenes.map((scene) =>
        reportOn(scene, api.checker({ ...model, scenes: [scene] }, options), listOf(recordings)),
      );
    },
    recognizer: (model, options = {}) =>
      new Recognizer(model, {
        ...options,
        ...configured(model, options),
        minConfidence: options.minConfidence ?? config.minConfidence,
        ...registry.assemble({ rater: needOf('raters', config.rater ?? 'ism/hard') }, options),
      }),
    checker: (model, options = {}) =>
      new Checker(model, { up: config.up, ...options, ...configured(model, options) }),
    tracker: (model, options) => new SceneTracker(api.recognizer(model, options), options),
    compare(recordings, options = {}) {
      const heuristics =
        options.heuristics ??
        learnersOf(registry, config, undefined).linkages.map(({ name }) => name);
      return compareHeuristics({ ...api, observing }, listOf(recordings), {
        ...options,
        heuristics,
      });
    },
    inspect: (model) => model.scenes.map(outlineOf),
  };
  return api;
}

function listOf(given: Recording | readonly Recording[]): readonly Recording[] {
  return Array.isArray(given[0]) ? (given as readonly Recording[]) : [given as Recording];
}
