import { optionError, ScenewiseError, within } from '@scenewise/errors';
import {
  builtInModels,
  checkObstacleModel,
  checkSameStages,
  createDetector,
  createTrainer,
  loadModel,
  presets,
} from '@scenewise/obstacles';
import type {
  Detector,
  DetectorOptions,
  ObstacleModel,
  Preset,
  StageRecords,
  Stages,
  Trainer,
} from '@scenewise/obstacles';
import type { LabelledFrame } from '@scenewise/plugin-api';
import type { Registry } from '@scenewise/registry';
import { needOf } from './config-parts.js';
import type { Choice, Config } from './config.js';
import { createScorer, evaluationOf, teach, totalOf } from '@scenewise/obstacles';
import type { Evaluation } from '@scenewise/obstacles';

/** These win over the configuration's `obstacles`. */
export interface TrainOptions extends DetectorOptions {
  preset?: Preset;
  /** Each replaces that stage of the preset. */
  filters?: Choice[];
  segmenter?: Choice;
  classifier?: Choice;
  /** By default `facets`. It is no part of a preset or a model. */
  groundFitter?: Choice;
  /** Each frame brings its own mount, so a configured mount or height does not hold. */
  movingCamera?: boolean;
}

export interface DetectOptions extends TrainOptions {
  /** By default the preset's built-in model. A model brings its stages, and refuses others. */
  model?: ObstacleModel;
}

/** A labelled frame. Errors give its name, where it has one. */
export type Example = LabelledFrame & { name?: string };
export type Examples = Iterable<Example> | AsyncIterable<Example>;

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
    const { preset, mount, cameraHeight, movingCamera } = given;
    if (preset !== undefined && !Object.hasOwn(presets, preset)) {
      throw optionError('preset', preset, `one of ${Object.keys(presets).join(', ')}`);
    }
    return {
      ...configured,
      ...(preset && { filters: undefined, segmenter: undefined, classifier: undefined }),
      ...(((mount ?? cameraHeight) !== undefined || movingCamera) && {
        mount: undefined,
        cameraHeight: undefined,
      }),
      ...(Object.fromEntries(stated) as Given),
    };
  }

  function createStages(options: TrainOptions, usual: StageRecords = presets.default): Stages {
    const base: StageRecords = options.preset ? presets[options.preset] : usual;
    const {
      filters = base.filters,
      segmenter = base.segmenter,
      classifier = base.classifier,
      groundFitter = 'ground/facets',
    } = options;
    return registry.assemble({
      filters: filters.map((filter) => needOf('filters', filter)),
      groundFitter: needOf('groundFitters', groundFitter),
      segmenter: needOf('segmenters', segmenter),
      classifier: needOf('classifiers', classifier),
    });
  }

  function detector(given: DetectOptions = {}): Detector {
    const options = settle(given);
    const model = options.model === undefined ? undefined : checkObstacleModel(options.model);
    const stages = createStages(options, model?.stages);
    if (model) checkSameStages(model.stages, stages);
    if (!model && options.segmenter === undefined && followsRelief(stages))
      return createDetector({ ...stages, segmenter: undefined }, options);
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
      const lessons = mapNamed(examples, (example, name) => ({
        name,
        lesson: training.prepare(example),
      }));
      return (await teach(training, lessons, onWarning)).model;
    },
    async evaluate(examples, options) {
      const running = detector(options);
      const score = createScorer(settle(options ?? {}));
      const scores = mapNamed(examples, (example) =>
        score(example, running.detect(example.frame, { scan: true })),
      );
      return evaluationOf(await totalOf(scores));
    },
  };
}

/** An error names the example. */
async function* mapNamed<Item>(
  examples: Examples,
  work: (example: Example, name: string) => Item,
): AsyncGenerator<Item> {
  let count = 0;
  for await (const example of examples) {
    const name = example.name ?? `Frame ${count}`;
    count++;
    yield within(name, () => work(example, name));
  }
}

const isTrainedWith = (
  { stages }: ObstacleModel,
  { classifier: { name, options } }: Stages,
): boolean => JSON.stringify(stages.classifier) === JSON.stringify({ name, options });

/** Untrained, the default's classifiers give each range cluster the label of its relief, so none need be made. */
function followsRelief(stages: Stages): boolean {
  const isDefault =
    stages.classifier.name === 'obstacles/geometric' ||
    isTrainedWith(builtInModels.default, stages);
  return (
    isDefault &&
    JSON.stringify(stages.segmenter.options) ===
      JSON.stringify(builtInModels.default.stages.segmenter.options)
  );
}

/** A built-in model needs only its own classifier, so that adding a filter takes no training. */
function builtInModel(stages: Stages): ObstacleModel {
  const { classifier } = stages;
  const model = Object.values(builtInModels).find((each) => isTrainedWith(each, stages));
  if (model) return model;
  throw new ScenewiseError(
    'invalid-option',
    `No built-in model fits the classifier ${classifier.name} with these options. Train one, and give it with --model.`,
  );
}
