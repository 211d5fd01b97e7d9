import { within } from '@scenewise/errors';
import type { ObstacleModel } from '@scenewise/obstacles';
import { evaluationOf, teach, totalOf } from '@scenewise/obstacles';
import type { Evaluation } from '@scenewise/obstacles';
import { loadTools } from './load-tools.js';
import { findLabelledFiles } from './folders.js';
import { openPipeline } from './open-pipeline.js';
import type { BatchOptions, FrameOutputs } from './options.js';
import { runBatch } from './run.js';

/** Scores detection on a labelled folder. Undefined for a shard that holds none of its frames. */
export async function evaluateFolder(
  folder: string,
  options: BatchOptions & FrameOutputs = {},
): Promise<Evaluation | undefined> {
  const paths = await findLabelledFiles(folder, options);
  const total = await totalOf(runBatch('evaluate', paths, options));
  return total.frames === 0 ? undefined : within(folder, () => evaluationOf(total));
}

/** Trains on a labelled folder. `frames` counts those that showed a ground plane. */
export async function trainOnFolder(
  folder: string,
  options: BatchOptions = {},
): Promise<{ model: ObstacleModel; frames: number }> {
  const paths = await findLabelledFiles(folder, options);
  const trainer = (await openPipeline(await loadTools(options), options)).trainer();
  return teach(trainer, runBatch('train', paths, options), options.onWarning);
}
