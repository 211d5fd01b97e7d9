import { join } from 'node:path';
import { within } from '@scenewise/errors';
import type { Example } from '@scenewise/sdk';
import {
  checkNotAnInput,
  defaultConfigFile,
  openLabelledFolder,
  saveObstacleModel,
} from '@scenewise/sdk/node';
import { frameOptionsOf, pipelineOf } from '../frames.js';
import type { TrainFlags } from '../obstacle-flags.js';
import { plural, print, printJson, warn } from '../output.js';
import { withProgress } from '../progress.js';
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
  const scenewise = await openProject(flags);
  const { options, check } = await pipelineOf(flags);

  async function* examples(): AsyncGenerator<Example> {
    for (const file of withProgress('Training', files)) {
      const example = await file.read();
      within(file.path, () => check(example.frame));
      yield { ...example, name: file.path };
    }
  }
  // Held back, so that they do not break into the progress bar.
  const warnings: string[] = [];
  const model = await scenewise.train(examples(), {
    ...options,
    onWarning: (message) => warnings.push(message),
  });
  warnings.forEach(warn);
  await saveObstacleModel(out, model);

  const frames = files.length - warnings.length;
  if (flags.json) await printJson({ model: out, frames, stages: model.stages });
  else
    await print(
      `Trained ${model.stages.classifier.name} on ${plural(frames, 'frame')}`,
      `Wrote ${out}`,
    );
}
