import { quote } from '@scenewise/errors';
import { normalize, toRadians } from '@scenewise/geometry';
import { defaultTolerance } from '@scenewise/ism';
import { learnScenes, outlineOf, Recognizer } from '@scenewise/ism-tree';
import type { Linkage, RecognizerOptions, SceneModel, SceneOutline } from '@scenewise/ism-tree';
import type {
  Configured,
  ExtensionPoint,
  ProductOf,
  Recording,
  Tolerance,
} from '@scenewise/plugin-api';
import type { Registry } from '@scenewise/registry';
import type { Choice, Config } from './config.js';

const defaultHeuristic = 'heuristics/direction-continuity';
const defaultThreshold = 0.7;

/** These win over the configuration. */
export interface LearnOptions {
  /** Replaces the configured heuristics. One that is configured keeps its options. */
  heuristics?: readonly string[];
  /** Learn one flat ISM per scene. */
  star?: boolean;
  /** Leave out detections that score less. */
  minScore?: number;
  onWarning?: (message: string) => void;
}

export type RecognizeOptions = Omit<RecognizerOptions, 'rater'>;

/** The scene half of Scenewise. */
export interface Scenes {
  /** Learns every scene of one recording, or of several. */
  learn(recordings: Recording | readonly Recording[], options?: LearnOptions): SceneModel;
  /** Prepares a model for recognition. Make one recogniser, and reuse it for every observation. */
  recognizer(model: SceneModel, options?: RecognizeOptions): Recognizer;
  /** Each scene's tree, with which heuristic joined what. */
  inspect(model: SceneModel): SceneOutline[];
}

export function createScenes(registry: Registry, config: Config): Scenes {
  const choose = <Point extends ExtensionPoint>(
    point: Point,
    choice: Choice,
  ): Configured<ProductOf<Point>> =>
    typeof choice === 'string'
      ? registry.create(point, choice)
      : registry.create(point, choice.name, choice.options);
  const [scenes, types] = [
    new Map(Object.entries(config.scenes ?? {})),
    new Map(Object.entries(config.types ?? {})),
  ];

  const toleranceOf = (scene: string): Tolerance => {
    const { metres = defaultTolerance.metres, degrees } = {
      ...config.tolerance,
      ...scenes.get(scene)?.tolerance,
    };
    return {
      metres,
      radians: degrees === undefined ? defaultTolerance.radians : toRadians(degrees),
    };
  };

  return {
    learn(recordings, { heuristics, star = false, minScore = config.minScore, onWarning } = {}) {
      const linkages = linkagesOf(registry, config, heuristics);
      const model = learnScenes(isOneRecording(recordings) ? [recordings] : recordings, {
        heuristics: star ? [] : linkages,
        selector: choose('referenceSelectors', config.referenceSelector ?? 'ism/steadiest'),
        toleranceOf,
        traitsOf: (type) => types.get(type),
        beliefs: config.beliefs,
        up: config.up && normalize(config.up),
        minScore,
        onWarning,
      });
      for (const name of scenes.keys()) {
        if (model.scenes.some((scene) => scene.name === name)) continue;
        onWarning?.(`The configuration names the scene ${quote(name)}, which no recording shows.`);
      }
      return model;
    },
    recognizer: (model, { minConfidence = config.minConfidence, ...options } = {}) =>
      new Recognizer(model, {
        ...options,
        minConfidence,
        rater: choose('raters', config.rater ?? 'ism/hard'),
      }),
    inspect: (model) => model.scenes.map(outlineOf),
  };
}

function isOneRecording(given: Recording | readonly Recording[]): given is Recording {
  return !Array.isArray(given[0]);
}

function linkagesOf(
  registry: Registry,
  config: Config,
  names: readonly string[] | undefined,
): Linkage[] {
  const fullName = (name: string): string => registry.find('heuristics', name).name;
  const byFullName = <Value>(entries: Record<string, Value> = {}): Map<string, Value> =>
    new Map(Object.entries(entries).map(([name, value]) => [fullName(name), value]));
  const [options, thresholds] = [byFullName(config.heuristics), byFullName(config.thresholds)];
  const chosen = names?.map(fullName) ?? (config.heuristics ? options.keys() : [defaultHeuristic]);
  return Array.from(new Set(chosen), (name) => {
    const { threshold = defaultThreshold, binding } = registry.find('heuristics', name).extension;
    return {
      ...registry.create('heuristics', name, options.get(name)),
      threshold: thresholds.get(name) ?? threshold,
      binding,
    };
  });
}
