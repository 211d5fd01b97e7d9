import { within } from '@scenewise/errors';
import { openLabelledFolder } from '@scenewise/formats/frames/node';
import type { ObstacleModel } from '@scenewise/obstacles';
import { evaluationOf, teach, totalOf } from '../../labelled-sets.js';
import type { Evaluation } from '../../labelled-sets.js';
import { loadScenewise } from '../load-scenewise.js';
import { stageOptionsOf } from '../pipeline.js';
import type { BatchOptions, FrameOutputs } from './options.js';
import { runBatch } from './run.js';

/** Scores detection on a labelled folder. Undefined for a shard that holds none of its frames. */
export async function evaluateFolder(
  folder: string,
  options: BatchOptions & FrameOutputs = {},
): Promise<Evaluation | undefined> {
  const total = await totalOf(runBatch('evaluate', await framesIn(folder), options));
  return total.frames === 0 ? undefined : within(folder, () => evaluationOf(total));
}

/** Trains on a labelled folder. `frames` counts those that showed a ground plane. */
export async function trainOnFolder(
  folder: string,
  options: BatchOptions = {},
): Promise<{ model: ObstacleModel; frames: number }> {
  const paths = await framesIn(folder);
  const trainer = (await loadScenewise(options)).trainer((await stageOptionsOf(options)).options);
  return teach(trainer, runBatch('train', paths, options), options.onWarning);
}

async function framesIn(folder: string): Promise<string[]> {
  return (await openLabelledFolder(folder)).map(({ path }) => path);
}
