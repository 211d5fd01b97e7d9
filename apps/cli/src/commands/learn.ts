import {
  checkNotAnInput,
  defaultConfigFile,
  openSceneModel,
  saveSceneModel,
} from '@scenewise/sdk/node';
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
  await checkNotAnInput(out, [
    ...paths,
    flags.config ?? defaultConfigFile,
    ...(flags.plugin ?? []),
  ]);
  const scenewise = await openSceneProject(flags);
  const extend = flags.extend === undefined ? undefined : await openSceneModel(flags.extend);
  const recordings = await readRecordings(scenewise, paths, flags);
  const model = scenewise.learn(recordings, {
    heuristics,
    star,
    extend,
    minScore,
    onWarning: warn,
  });
  await saveSceneModel(out, model);

  const rows = model.scenes.map(({ name, roles, steps, isms }) => {
    const votes = isms
      .flatMap(({ relations }) => relations)
      .reduce((sum, relation) => sum + relation.votes.length, 0);
    return { scene: name, objects: roles.length, steps, isms: isms.length, votes };
  });
  if (flags.json) {
    for (const row of rows) await printJson(row);
    return;
  }
  const header = ['scene', 'objects', 'steps', 'ISMs', 'votes'];
  await print(...table([header, ...rows.map((row) => Object.values(row))]), `Wrote ${out}`);
}
