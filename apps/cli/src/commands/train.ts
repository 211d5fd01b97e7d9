import { join } from 'node:path';
import { within } from '@scenewise/errors';
import {
  checkNotAnInput,
  defaultConfigFile,
  openLabelledFolder,
  saveObstacleModel,
} from '@scenewise/sdk/node';
import { runBatch } from '../batch/run.js';
import { createJob } from '../batch/train-job.js';
import { frameOptionsOf, pipelineOf } from '../frames.js';
import type { TrainFlags } from '../obstacle-flags.js';
import { plural, print, printJson, warn } from '../output.js';
import { openProject } from '../project.js';

export async function train(folder: string, flags: TrainFlags): Promise<void> {
  const {
    out,
    camera = join(folder, 'camera.yaml'),
    config = defaultConfigFile,
    ignoreMask = '',
    plugin = [],
  } = flags;
  const files = await openLabelledFolder(folder, await frameOptionsOf(flags));
  const images = files.flatMap(({ path, labelsPath }) => [path, labelsPath]);
  await checkNotAnInput(out, [...images, camera, config, ignoreMask, ...plugin]);
  const trainer = (await openProject(flags)).trainer((await pipelineOf(flags)).options);
  const lessons = runBatch({
    title: 'Training',
    paths: files.map(({ path }) => path),
    job: await createJob(folder, flags),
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
