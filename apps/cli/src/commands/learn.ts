import type { SceneModel } from '@scenewise/sdk';
import { checkOutput, isSameFile } from '@scenewise/formats/node';
import { openSceneModel, saveSceneModel, updateSceneModel } from '@scenewise/sdk/node';
import { defaultConfigFile } from '@scenewise/sdk/tooling';
import { describeLearning } from '../learning-text.js';
import { print, printJson, table, warn } from '../output.js';
import { openSceneProject } from '../scene-project.js';
import { readRecordings } from '../recordings.js';
import type { RecordingFlags } from '../recordings.js';

export interface LearnFlags extends RecordingFlags {
  out: string;
  star?: boolean;
  extend?: string;
}

export async function learn(paths: string[], flags: LearnFlags): Promise<void> {
  const { out, heuristic: heuristics, star, minScore } = flags;
  await checkOutput(out, 'a scene model', [
    ...paths,
    flags.config ?? defaultConfigFile,
    ...(flags.plugin ?? []),
  ]);
  const scenewise = await openSceneProject(flags);
  const recordings = await readRecordings(scenewise, paths, flags);
  const learnOn = (extend?: SceneModel): SceneModel =>
    scenewise.learn(recordings, { heuristics, star, extend, minScore, onWarning: warn });
  const model = await save(learnOn, flags);

  const rows = model.scenes.map(({ name, roles, steps, isms }) => {
    const votes = isms
      .flatMap(({ relations }) => relations)
      .reduce((sum, relation) => sum + relation.votes.length, 0);
    return { scene: name, objects: roles.length, steps, isms: isms.length, votes };
  });
  const reports = scenewise.report(model, recordings, { minScore });
  if (flags.json) {
    for (const [at, row] of rows.entries()) await printJson({ ...row, ...reports[at] });
    return;
  }
  const header = ['scene', 'objects', 'steps', 'ISMs', 'votes'];
  await print(
    ...table([header, ...rows.map((row) => Object.values(row))]),
    ...reports.flatMap(describeLearning),
    '',
    `Wrote ${out}`,
  );
}

async function save(
  learnOn: (extend?: SceneModel) => SceneModel,
  { extend, out }: LearnFlags,
): Promise<SceneModel> {
  if (extend !== undefined && isSameFile(extend, out)) return updateSceneModel(out, learnOn);
  const model = learnOn(extend === undefined ? undefined : await openSceneModel(extend));
  await saveSceneModel(out, model);
  return model;
}
