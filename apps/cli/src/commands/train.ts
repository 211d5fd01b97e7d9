import { dirname, join } from 'node:path';
import { plural } from '@scenewise/errors';
import { labelsPathOf } from '@scenewise/formats';
import { checkOutput } from '@scenewise/formats/node';
import { saveObstacleModel, trainOnFolder } from '@scenewise/sdk/node';
import { defaultConfigFile, findLabelledFiles } from '@scenewise/sdk/tooling';
import { optionsOf } from '../obstacle-flags.js';
import type { TrainFlags } from '../obstacle-flags.js';
import { print, printJson } from '../output.js';
import { withProgress } from '../progress.js';

export async function train(folder: string, flags: TrainFlags): Promise<void> {
  const { out } = flags;
  const paths = await findLabelledFiles(folder, optionsOf(flags));
  await checkOutput(out, 'an obstacle model', [
    ...paths.flatMap((path) => [path, labelsPathOf(path), join(dirname(path), 'camera.yaml')]),
    flags.camera ?? '',
    flags.config ?? defaultConfigFile,
    flags.ignoreMask ?? '',
    ...(flags.plugin ?? []),
  ]);
  const { model, frames } = await withProgress('Training', (listeners) =>
    trainOnFolder(folder, { ...optionsOf(flags), ...listeners }),
  );
  await saveObstacleModel(out, model);

  const summary = `Trained ${model.stages.classifier.name} on ${plural(frames, 'frame')}`;
  await (flags.json
    ? printJson({ model: out, frames, stages: model.stages })
    : print(summary, `Wrote ${out}`));
}
