import type { Recording } from '@scenewise/sdk';
import { checkNotAnInput, defaultConfigFile, openFile, saveSceneModel } from '@scenewise/sdk/node';
import type { JsonFlag, ProjectFlags } from '../flags.js';
import { print, printJson, table, warn } from '../output.js';
import { openProject } from '../project.js';
import { topicOptionsOf } from '../topic-flags.js';
import type { TopicFlags } from '../topic-flags.js';

export interface LearnFlags extends ProjectFlags, JsonFlag, TopicFlags {
  scene?: string;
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
  for (const path of paths) {
    const options = { ...topicOptionsOf(flags), scene: flags.scene };
    recordings.push(await scenewise.readRecording(await openFile(path), options));
  }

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
