import { SimulatedRun } from '@scenewise/robot';
import type { Score } from '@scenewise/robot';
import { median, processorNow, report, verdict } from './measure.js';

/** These are held out: nothing was tuned on seeds from 9000 on. */
const seeds = Array.from({ length: 100 }, (_, index) => 9000 + index);
/** The search without prediction takes far longer, so it runs in the first of these flats only. */
const compared = 50;

interface Timed extends Score {
  cpuSeconds: number;
}

function runOnce(seed: number, predict: boolean): Timed {
  const before = processorNow();
  const { score } = new SimulatedRun({ seed, predict }).finish();
  const cpuSeconds = (processorNow() - before) / 1000;
  console.error(JSON.stringify({ seed, predict, ...score }));
  return { ...score, cpuSeconds };
}

function sum(runs: readonly Timed[], key: keyof Timed): number {
  return runs.reduce((total, run) => total + Number(run[key]), 0);
}

function summarise(search: string, runs: readonly Timed[]): Record<string, string | number> {
  return {
    search,
    'collisions and falls': sum(runs, 'collisions'),
    found: `${sum(runs, 'found')} of ${sum(runs, 'total')}`,
    'told apart': `${sum(runs, 'toldApart')} of ${runs.length}`,
    'mean m': sum(runs, 'metres') / runs.length,
    'median m': median(runs.map(({ metres }) => metres)),
    'mean simulated s': sum(runs, 'seconds') / runs.length,
    'median CPU s': median(runs.map(({ cpuSeconds }) => cpuSeconds)),
    'most CPU s': Math.max(...runs.map(({ cpuSeconds }) => cpuSeconds)),
  };
}

export function run(): Promise<void> {
  const guided = seeds.map((seed) => runOnce(seed, true));
  const plain = seeds.slice(0, compared).map((seed) => runOnce(seed, false));
  report(`The sample robot in ${seeds.length} flats`, [
    summarise('with prediction', guided),
    summarise('without', plain),
  ]);
  const collisions = sum([...guided, ...plain], 'collisions');
  const found = sum(guided, 'found') / sum(guided, 'total');
  const toldApart = sum(guided, 'toldApart');
  const ratio = sum(guided.slice(0, compared), 'metres') / sum(plain, 'metres');
  const slowest = Math.max(...guided.map(({ cpuSeconds }) => cpuSeconds));
  verdict('no collision and no fall', collisions, collisions === 0);
  verdict("at least 98% of the scenes' objects found", found, found >= 0.98);
  verdict('the wrongly laid table told apart in every flat', toldApart, toldApart === seeds.length);
  verdict('at most half the distance driven without prediction', ratio, ratio <= 0.5);
  verdict('every run under 15 s of CPU time', slowest, slowest < 15);
  return Promise.resolve();
}
