import { once } from 'node:events';
import { printable } from '@scenewise/errors';
import { forbidExit } from '@scenewise/sdk/pool';
import type { Verdict } from '@scenewise/sdk';

/** The characters and the milliseconds after which waiting lines go out in any case. */
const [mostPending, longestWait] = [1 << 16, 20];
let pending = '';
let flushed = 0;

/** Prints lines for people. It waits for a slow reader, so that output never piles up in memory. */
export function print(...lines: string[]): Promise<void> {
  return write(lines.map((line) => `${printable(line)}\n`).join(''));
}

export function printJson(value: unknown): Promise<void> {
  return write(`${JSON.stringify(value)}\n`);
}

/** Lines that come in one turn of the event loop go out together: a write costs more than most. */
async function write(text: string): Promise<void> {
  if (pending === '') setImmediate(flush);
  pending += text;
  if (pending.length > mostPending || performance.now() - flushed > longestWait) flush();
  if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
}

function flush(): void {
  if (pending !== '') process.stdout.write(pending);
  [pending, flushed] = ['', performance.now()];
}

/** The only way to end the process. */
export const exitNow = forbidExit();

/** Ends the process once all output is out, whatever is still open: an input, or a plugin's timer. */
export function exit(status: number): void {
  // A failed write is left to the stream's error handler.
  process.stdout.write(pending, (error) => error ?? exitNow(status));
  pending = '';
}

let failed = false;
const verdicts = new Set<Verdict>();

/** Reports an error. The run may go on, but will end with status 1. */
export function reportError({ message }: Error): void {
  failed = true;
  notice(`error: ${message}`);
}

export const hasFailed = (): boolean => failed;

/** Notes a check's verdict. The run goes on, but ends with status 3 after a fault, or else 4 after a doubt. */
export function reportVerdict(verdict: Verdict): void {
  verdicts.add(verdict);
}

/** The exit status for what has happened so far. */
export const statusSoFar = (): number =>
  failed ? 1 : verdicts.has('fail') ? 3 : verdicts.has('unsure') ? 4 : 0;

export function warn(message: string): void {
  notice(`warning: ${message}`);
}

/** A line for people on standard error, after all answers so far. */
export function notice(message: string): void {
  flush();
  console.error(printable(message));
}

/** Lines with the cells of each column aligned. */
export function table(rows: readonly (readonly (string | number)[])[]): string[] {
  const texts = rows.map((row) => row.map((cell) => printable(String(cell))));
  const widths: number[] = [];
  for (const row of texts)
    row.forEach((cell, column) => (widths[column] = Math.max(widths.at(column) ?? 0, cell.length)));
  return texts.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]))
      .join('  ')
      .trimEnd(),
  );
}
