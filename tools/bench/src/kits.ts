import { scoreAssemblies, scoreTables } from '@scenewise/acceptance';
import type { Tally } from '@scenewise/acceptance';
import { report, verdict } from './measure.js';

const seedsFrom = (first: number, length: number): number[] =>
  Array.from({ length }, (_, at) => first + at);

/** How often repeated units and assemblies are judged rightly. Seeds under 100 are for development. */
export function run(): Promise<void> {
  const tables = scoreTables(seedsFrom(25_000, 200));
  report(
    'Generated tables',
    Object.entries(tables).map(([what, { right, of }]) => ({ what, right: `${right}/${of}` })),
  );
  const blamed = shareOf(tables['declared: right unit and status']);
  verdict('the right unit and status in 99%', blamed, blamed >= 0.99);

  const scores = [0.1, 0.25].flatMap((noise) =>
    [false, true].map((bench) => ({
      run: `noise ${noise}, ${bench ? 'parts on the bench' : 'parts out of view'}`,
      ...scoreAssemblies(seedsFrom(bench ? 26_100 : 26_000, 32), { noise, bench, hand: true }),
    })),
  );
  report(
    'Generated assemblies',
    scores.map(({ run, stages, right, covered, unfinished, finished, events }) => ({
      run,
      'stages, live': `${right.live}/${stages}`,
      'under the hand': `${covered.right}/${covered.moments}`,
      'five looks': `${right.looks}/${stages}`,
      'one look': `${right.look}/${stages}`,
      'unfinished passed': `${unfinished.passed}/${unfinished.checked}`,
      'finished passed': `${finished.passed}/${finished.checked}`,
      'step events': `${events.right}/${events.steps}`,
      'wrong events': events.wrong,
    })),
  );
  const least = Math.min(
    ...scores.flatMap(({ stages, right, covered }) => [
      right.live / stages,
      covered.right / covered.moments,
    ]),
  );
  verdict('99% of the stages of a stream', least, least >= 0.99);
  const passed = scores.reduce((sum, { unfinished }) => sum + unfinished.passed, 0);
  verdict('no unfinished assembly passes', passed, passed === 0);
  return Promise.resolve();
}

const shareOf = ({ right, of }: Tally): number => right / of;
