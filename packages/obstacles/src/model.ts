import { blaming } from '@scenewise/plugin-api/host';
import { quote, ScenewiseError } from '@scenewise/errors';
import * as z from 'zod/mini';
import type { Stages } from './stages.js';

export const modelFormat = 'scenewise-obstacle-model';
export const modelVersion = 1;

/** An extension by its name, with its options. */
export interface StageRecord {
  name: string;
  options?: unknown;
}

export interface StageRecords {
  filters: StageRecord[];
  segmenter: StageRecord;
  classifier: StageRecord;
}

/** A trained classifier with the stages that fed it. Plain data: it survives JSON unchanged. */
export interface ObstacleModel {
  format: typeof modelFormat;
  version: typeof modelVersion;
  stages: StageRecords;
  /** Whatever the classifier learnt. It checks this itself. */
  learnt: unknown;
}

const stageRecord = z.object({ name: z.string(), options: z.optional(z.unknown()) });
const stageRecords = z.object({
  filters: z.array(stageRecord),
  segmenter: stageRecord,
  classifier: stageRecord,
});

export function recordStages({ filters, segmenter, classifier }: StageRecords): StageRecords {
  const record = ({ name, options }: StageRecord): StageRecord => ({ name, options });
  return {
    filters: filters.map(record),
    segmenter: record(segmenter),
    classifier: record(classifier),
  };
}

/** Refuses what is not an obstacle model of this version. */
export function checkObstacleModel(value: unknown): ObstacleModel {
  const { format, version, stages } = Object(value) as Partial<
    Record<keyof ObstacleModel, unknown>
  >;
  if (format !== modelFormat) {
    refuse(
      `This is not an obstacle model: its format is ${quote(format)}, not "${modelFormat}". Make one with "scenewise train".`,
    );
  }
  if (version !== modelVersion) {
    throw new ScenewiseError(
      'unsupported-version',
      `The model has version ${quote(version)}, but this release reads version ${modelVersion}. Update Scenewise, or train the model again.`,
    );
  }
  if (!stageRecords.safeParse(stages).success) {
    refuse('The model\'s "stages" are missing or damaged. Train the model again.');
  }
  return value as ObstacleModel;
}

/** Refuses stages other than those that the model was trained with. */
export function checkSameStages(trained: Partial<StageRecords>, running: StageRecords): void {
  for (const part of ['classifier', 'segmenter', 'filters'] as const) {
    if (trained[part] === undefined) continue;
    const [then, now] = [trained[part], running[part]].map(describe);
    if (then === now) continue;
    refuse(
      `The model was trained with the ${part} ${then}, and cannot run with ${now}. Use the model's stages, or train a model with these.`,
    );
  }
}

function describe(records: StageRecord | StageRecord[]): string {
  const names = [records].flat().map(({ name, options = {} }) => {
    const text = JSON.stringify(options);
    return text === '{}' ? name : `${name} ${text}`;
  });
  return names.join(', ') || 'none';
}

/** Hands the classifier what it learnt. */
export function loadModel({ classifier }: Stages, model: ObstacleModel): void {
  blaming(classifier, 'its model', () => classifier.product.load?.(model.learnt));
}

function refuse(message: string): never {
  throw new ScenewiseError('invalid-model', message);
}
