import { describeLabel } from '@scenewise/sdk';
import type { Recognition, SceneInstance } from '@scenewise/sdk';
import { openFile, openSceneModel, streamObservations } from '@scenewise/sdk/node';
import type { JsonFlag, ProjectFlags } from '../flags.js';
import { print, printJson, table } from '../output.js';
import { openProject } from '../project.js';
import { topicOptionsOf } from '../topic-flags.js';
import type { TopicFlags } from '../topic-flags.js';

export interface RecognizeFlags extends ProjectFlags, JsonFlag, TopicFlags {
  minConfidence?: number;
}

export async function recognize(
  modelPath: string,
  source: string,
  flags: RecognizeFlags,
): Promise<void> {
  const scenewise = await openProject(flags);
  const recognizer = scenewise.recognizer(await openSceneModel(modelPath), {
    minConfidence: flags.minConfidence,
  });
  const observations =
    source === '-'
      ? streamObservations(process.stdin, 'standard input')
      : scenewise.readObservations(await openFile(source), topicOptionsOf(flags));
  let number = 0;
  for await (const observation of observations) {
    const answer = recognizer.recognize(observation);
    await (flags.json ? printJson(answer) : print(...describe(answer, ++number)));
  }
}

function describe({ scenes, time, incomplete }: Recognition, number: number): string[] {
  const title = `Observation ${number}${time === undefined ? '' : ` at ${time} s`}${incomplete ? ' (the search stopped at its budget)' : ''}`;
  if (scenes.length === 0) return [`${title}: no scene`];
  const rows = table([['scene', 'confidence', 'members [index]', 'missing'], ...scenes.map(rowOf)]);
  return [title, ...rows.map((row) => `  ${row}`)];
}

function rowOf({ scene, confidence, members, missing }: SceneInstance): string[] {
  return [
    scene,
    confidence.toFixed(2),
    members.map((member) => `${describeLabel(member)} [${member.index}]`).join(', '),
    missing.map(describeLabel).join(', ') || '-',
  ];
}
