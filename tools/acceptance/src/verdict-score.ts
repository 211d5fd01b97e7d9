import { join } from 'node:path';
import { toDegrees } from '@scenewise/geometry';
import { createSceneTools, itemsOf } from '@scenewise/sdk';
import type { Checker, Observation, Verdict } from '@scenewise/sdk';
import { loadScenewise, openRecording } from '@scenewise/sdk/node';
import { noisyKit, Random } from '@scenewise/simulator';
import { readLines } from './scene-cases.js';

export type Verdicts = Record<Verdict, number>;

/** How the kits that are right, and those that are not, were judged. */
export type VerdictScore = Record<'good' | 'faulty', Verdicts>;

interface Case extends Observation {
  kind?: string;
  expect: { pass: boolean };
}

const noVerdicts = (): VerdictScore => ({
  good: { pass: 0, fail: 0, unsure: 0 },
  faulty: { pass: 0, fail: 0, unsure: 0 },
});

export const totalOf = ({ pass, fail, unsure }: Verdicts): number => pass + fail + unsure;

/** `unsure` is not right. */
export function rightShare({ good, faulty }: VerdictScore): number {
  return (good.pass + faulty.fail) / (totalOf(good) + totalOf(faulty));
}

async function checkerIn(folder: string, recording: string): Promise<Checker> {
  const scenewise = await loadScenewise({ config: join(folder, 'scenewise.config.json') });
  return scenewise.checker(scenewise.learn(await openRecording(join(folder, recording))));
}

/** One folder of the inspections. */
export async function scoreInspections(folder: string): Promise<VerdictScore> {
  const [checker, score] = [await checkerIn(folder, 'recording.jsonl'), noVerdicts()];
  for (const one of readLines(join(folder, 'cases.jsonl')) as Case[])
    score[one.expect.pass ? 'good' : 'faulty'][checker.check(one).verdict]++;
  return score;
}

/** By item, and by single look at the items that are right, shifted or turned. */
export async function scoreMarkers(
  folder: string,
  range: 'near' | 'far',
  teaching: 'drawing' | 'recording',
): Promise<Record<'items' | 'looks', VerdictScore>> {
  const checker = await checkerIn(
    folder,
    teaching === 'drawing' ? 'drawing.jsonl' : `${range}.recording.jsonl`,
  );
  const [items, looks] = [noVerdicts(), noVerdicts()];
  for await (const item of itemsOf(readLines(join(folder, `${range}.items.jsonl`)) as Case[])) {
    const { kind = '', expect } = item[0] as Case;
    const truth = expect.pass ? 'good' : 'faulty';
    items[truth][checker.check(item).verdict]++;
    if (['good', 'shifted', 'turned'].includes(kind))
      for (const look of item) looks[truth][checker.check(look).verdict]++;
  }
  return { items, looks };
}

/** As shares of the tolerance. */
export const noiseLevels = [1 / 20, 1 / 10, 1 / 5, 1 / 3, 1 / 2, 1];

/** Twenty right and twenty faulty items of each kit. Every fault is a quarter beyond the tolerance. */
export function scoreNoisyKits(
  seeds: readonly number[],
  noiseShare: number,
  looks = 1,
): VerdictScore {
  const score = noVerdicts();
  for (const seed of seeds) {
    const { recording, tolerance, inspect } = noisyKit(new Random(seed), noiseShare);
    const scenewise = createSceneTools({
      tolerance: { metres: tolerance.metres, degrees: toDegrees(tolerance.radians) },
    });
    const checker = scenewise.checker(scenewise.learn(recording));
    for (let item = 0; item < 20; item++) {
      score.good[checker.check(inspect(0, looks)).verdict]++;
      score.faulty[checker.check(inspect(1.25, looks)).verdict]++;
    }
  }
  return score;
}
