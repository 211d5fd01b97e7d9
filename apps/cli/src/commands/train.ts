import { join } from 'node:path';
import { within } from '@scenewise/errors';
import { checkNotAnInput, defaultConfigFile, saveObstacleModel } from '@scenewise/sdk/node';
import { runBatch } from '../batch/run.js';
import { createJob } from '../batch/train-job.js';
import type { TrainFlags } from '../obstacle-flags.js';
import { plural, print, printJson, warn } from '../output.js';

export async function train(folder: string, flags: TrainFlags): Promise<void> {
  const {
    out,
    camera = join(folder, 'camera.yaml'),
    config = defaultConfigFile,
    ignoreMask = '',
    plugin = [],
  } = flags;
  const { paths, job, trainer, labelPaths } = await createJob(folder, flags);
  await checkNotAnInput(out, [...paths, ...labelPaths, camera, config, ignoreMask, ...plugin]);
  const lessons = runBatch({
    title: 'Training',
    paths,
    job,
    order: { command: 'train', parameters: [folder, flags] },
    shard: flags.shard,
    workers: flags.workers,
  });
  const groundless: string[] = [];
  let frames = 0;
  for await (const { path, lesson } of lessons) {
    if (lesson) within(path, () => trainer.learn(lesson));
    else groundless.push(path);
    frames += lesson ? 1 : 0;
  }
  // Held back, so that they do not break into the progress bar.
  for (const path of groundless) warn(`${path} shows no ground plane, and was left out.`);
  const model = trainer.finish();
  await saveObstacleModel(out, model);

  if (flags.json) await printJson({ model: out, frames, stages: model.stages });
  else
    await print(
      `Trained ${model.stages.classifier.name} on ${plural(frames, 'frame')}`,
      `Wrote ${out}`,
    );
}
