import type { Recording } from '@scenewise/sdk';
import {
  checkNotAnInput,
  defaultConfigFile,
  openRecording,
  saveSceneModel,
} from '@scenewise/sdk/node';
import type { JsonFlag, ProjectFlags } from '../flags.js';
import { print, printJson, table, warn } from '../output.js';
import { openProject } from '../project.js';

export interface LearnFlags extends ProjectFlags, JsonFlag {
  out: string;
  heuristic?: string[];
  star?: boolean;
  minScore?: number;
}

export async function learn(paths: string[], flags: LearnFlags): Promise<void> {
  const { out, heuristic: heuristics, star, minScore } = flags;
  await checkNotAnInput(out, [
    ...paths,
    flags.config ?? defaultConfigFile,
    ...(flags.plugin ?? []),
  ]);
  const scenewise = await openProject(flags);
  const recordings: Recording[] = [];
  for (const path of paths) recordings.push(await openRecording(path));

  const model = scenewise.learn(recordings, { heuristics, star, minScore, onWarning: warn });
  await saveSceneModel(out, model);

  const rows = model.scenes.map(({ name, roles, steps, isms }) => ({
    scene: name,
    objects: roles.length,
    steps,
    isms: isms.length,
    votes: isms
      .flatMap(({ relations }) => relations)
      .reduce((sum, { votes }) => sum + votes.length, 0),
  }));
  if (flags.json) for (const row of rows) await printJson(row);
  else
    await print(
      ...table([
        ['scene', 'objects', 'steps', 'ISMs', 'votes'],
        ...rows.map(Object.values<string | number>),
      ]),
      `Wrote ${out}`,
    );
}
