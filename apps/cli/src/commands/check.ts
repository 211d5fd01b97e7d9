import { plural, ScenewiseError } from '@scenewise/errors';
import { describeVerdict } from '@scenewise/formats';
import { itemsOf } from '@scenewise/sdk';
import type { Check } from '@scenewise/sdk';
import { openSceneModel } from '@scenewise/sdk/node';
import type { JsonFlag, ProjectFlags } from '../flags.js';
import { observationsFrom, titleOf } from '../observations.js';
import { print, printJson, reportVerdict, warn } from '../output.js';
import { openSceneProject } from '../scene-project.js';
import type { TopicFlags } from '../topic-flags.js';

export interface CheckFlags extends ProjectFlags, JsonFlag, TopicFlags {
  scene?: string;
  minScore?: number;
  budget?: number;
  live?: boolean;
}

export async function check(
  modelPath: string,
  source: string,
  { scene, budget, ...flags }: CheckFlags,
): Promise<void> {
  const scenewise = await openSceneProject(flags);
  const model = await openSceneModel(modelPath);
  const checker = scenewise.checker(model, {
    scene,
    budget,
    minScore: flags.minScore,
    onWarning: warn,
  });
  let number = 0;
  let last: Check | undefined;
  const observations = await observationsFrom(scenewise, source, flags);
  const stream = flags.live ? checker.live() : undefined;
  for await (const given of stream ? observations : itemsOf(observations)) {
    const looks = [given].flat();
    const answer = (last = stream?.add(looks[0]) ?? checker.check(looks));
    number += looks.length;
    if (!stream) reportVerdict(answer.verdict);
    if (flags.json) await printJson(answer);
    else
      await print(...describeCheck(answer, checker.advise(answer, looks), titleOf(answer, number)));
  }
  if (!last)
    throw new ScenewiseError(
      'invalid-input',
      `${source === '-' ? 'Standard input' : source} holds no observation, so nothing was checked.`,
    );
  // A stream passes through doubts and unfinished stages, so its last verdict is the one that counts.
  reportVerdict(last.verdict);
}

export function describeCheck(
  { scene, verdict, pass, extra }: Check,
  advice: readonly string[],
  title: string,
): string[] {
  const allowed = pass && extra.length > 0 ? `, with ${plural(extra.length, 'extra object')}` : '';
  return [
    `${title}: ${scene} ${describeVerdict(verdict)}${allowed}`,
    ...advice.map((line) => `  ${line}`),
  ];
}
