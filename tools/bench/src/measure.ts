import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** The folder of real data, where there is one. */
export const dataFolder = process.env.SCENEWISE_DATA;

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function geometricMean(values: readonly number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

/** The milliseconds of processor time that this process has used so far. */
export function processorNow(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Milliseconds for one run. */
export function timeOnce(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The median milliseconds of `runs` runs, after one more to warm up. */
export async function timeMedian(work: () => unknown, runs = 5): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run <= runs; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return median(times.slice(1));
}

/** The megabytes that are still in use after collecting garbage. */
export function heldMegabytes(): number {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  // Array buffers are given back only in the collection after the one that finds them dead.
  collect();
  collect();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 1e6;
}

/** Prints a Markdown table, with numbers to three digits. */
export function report(title: string, rows: readonly Record<string, string | number>[]): void {
  const line = (cells: readonly (string | number)[]): string =>
    `| ${cells.map((cell) => (typeof cell === 'number' ? Number(cell.toPrecision(3)) : cell)).join(' | ')} |`;
  const columns = Object.keys(rows[0]);
  const lines = [columns, columns.map(() => '---'), ...rows.map((row) => Object.values(row))].map(
    line,
  );
  console.log(`\n## ${title}\n\n${lines.join('\n')}`);
}

/** Prints whether a target is met. A miss makes the run exit with 1. */
export function verdict(target: string, measured: number, met: boolean): void {
  console.log(
    `\n${met ? 'met' : 'MISSED'}: ${target} (measured: ${Number(measured.toPrecision(3))})`,
  );
  if (!met) process.exitCode = 1;
}
