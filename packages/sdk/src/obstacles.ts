import { optionError, ScenewiseError, within } from '@scenewise/errors';
import {
  BUILT_IN_MODELS,
  checkObstacleModel,
  checkSameStages,
  createDetector,
  createTrainer,
  emptyScore,
  loadModel,
  PRESETS,
  scoreMask,
  wrongShare,
} from '@scenewise/obstacles';
import type {
  Detector,
  DetectorOptions,
  ObstacleModel,
  Preset,
  Score,
  StageRecord,
  StageRecords,
  Stages,
  Trainer,
} from '@scenewise/obstacles';
import type { LabelledFrame } from '@scenewise/plugin-api';
import type { Registry } from '@scenewise/registry';
import type { Choice, Config } from './config.js';

/** These win over the configuration's `obstacles`. */
export interface TrainOptions extends DetectorOptions {
  preset?: Preset;
  /** Each replaces that stage of the preset. */
  filters?: Choice[];
  segmenter?: Choice;
  classifier?: Choice;
}

export interface DetectOptions extends TrainOptions {
  /** By default the preset's built-in model. A model brings its stages, and refuses others. */
  model?: ObstacleModel;
}

/** A labelled frame. Errors give its name, where it has one. */
export type Example = LabelledFrame & { name?: string };
export type Examples = Iterable<Example> | AsyncIterable<Example>;

export interface Evaluation extends Score {
  frames: number;
  /** The share of judged pixels where "ground or not" differs from the label. */
  wrongShare: number;
  unknownShare: number;
}

export interface Obstacles {
  /** Make one per camera, and use it for every frame. */
  detector(options?: DetectOptions): Detector;
  train(
    examples: Examples,
    options?: TrainOptions & { onWarning?: (message: string) => void },
  ): Promise<ObstacleModel>;
  /** `train` in its steps, for spreading the frames over threads. */
  trainer(options?: TrainOptions): Trainer;
  evaluate(examples: Examples, options?: DetectOptions): Promise<Evaluation>;
}

export function createObstacles(registry: Registry, config: Config): Obstacles {
  const configured = config.obstacles ?? {};

  /** A given preset replaces the configured stages too, and a height replaces a mount. */
  function settle<Given extends TrainOptions>(given: Given): Given {
    const stated = Object.entries(given).filter(([, value]) => value !== undefined);
    const { preset, mount, cameraHeight } = given;
    if (preset !== undefined && !Object.hasOwn(PRESETS, preset)) {
      throw optionError('preset', preset, `one of ${Object.keys(PRESETS).join(', ')}`);
    }
    return {
      ...configured,
      ...(preset && { filters: undefined, segmenter: undefined, classifier: undefined }),
      ...((mount ?? cameraHeight) !== undefined && { mount: undefined, cameraHeight: undefined }),
      ...(Object.fromEntries(stated) as Given),
    };
  }

  function createStages(options: TrainOptions, usual: StageRecords = PRESETS.default): Stages {
    const base: StageRecords = options.preset ? PRESETS[options.preset] : usual;
    const {
      filters = base.filters,
      segmenter = base.segmenter,
      classifier = base.classifier,
    } = options;
    const argumentsOf = (choice: string | StageRecord): [string, unknown] =>
      typeof choice === 'string' ? [choice, {}] : [choice.name, choice.options];
    return {
      filters: filters.map((filter) => registry.create('filters', ...argumentsOf(filter))),
      segmenter: registry.create('segmenters', ...argumentsOf(segmenter)),
      classifier: registry.create('classifiers', ...argumentsOf(classifier)),
    };
  }

  function detector(given: DetectOptions = {}): Detector {
    const options = settle(given);
    const model = options.model === undefined ? undefined : checkObstacleModel(options.model);
    const stages = createStages(options, model?.stages);
    if (model) checkSameStages(model.stages, stages);
    if (stages.classifier.product.load) loadModel(stages, model ?? builtInModel(stages));
    return createDetector(stages, options);
  }

  function trainer(given: TrainOptions = {}): Trainer {
    const options = settle(given);
    return createTrainer(createStages(options), options);
  }

  return {
    detector,
    trainer,
    async train(examples, { onWarning, ...given } = {}) {
      const training = trainer(given);
      let count = 0;
      for await (const example of examples) {
        const name = example.name ?? `Frame ${count}`;
        count++;
        const lesson = within(name, () => training.prepare(example));
        if (lesson) within(name, () => training.learn(lesson));
        else onWarning?.(`${name} shows no ground plane, and was left out.`);
      }
      return training.finish();
    },
    async evaluate(examples, options) {
      const running = detector(options);
      let [score, frames] = [emptyScore(), 0];
      for await (const { frame, labels, name = `Frame ${frames}` } of examples) {
        score = within(name, () => scoreMask(running.detect(frame).mask, labels, score));
        frames++;
      }
      return evaluationOf(score, frames);
    },
  };
}

export function evaluationOf(score: Score, frames: number): Evaluation {
  if (score.judged === 0) {
    throw new ScenewiseError(
      'invalid-input',
      'No pixel is labelled, so there is nothing to score.',
    );
  }
  return {
    frames,
    wrongShare: wrongShare(score),
    unknownShare: score.unknown / score.judged,
    ...score,
  };
}

/** A built-in model needs only its own classifier, so that adding a filter takes no training. */
function builtInModel({ classifier }: Stages): ObstacleModel {
  const wanted = JSON.stringify({ name: classifier.name, options: classifier.options });
  const model = Object.values(BUILT_IN_MODELS).find(
    ({ stages }) => JSON.stringify(stages.classifier) === wanted,
  );
  if (model) return model;
  throw new ScenewiseError(
    'invalid-option',
    `No built-in model fits the classifier ${classifier.name} with these options. Train one, and give it with --model.`,
  );
}
