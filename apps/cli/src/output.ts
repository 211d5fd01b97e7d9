import { once } from 'node:events';

/** Users' text, with the characters that would steer a terminal written out. */
export function printable(text: string): string {
  return text.replace(
    /\p{Cc}/gu,
    (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );
}

/** Prints lines for people. It waits for a slow reader, so that output never piles up in memory. */
export function print(...lines: string[]): Promise<void> {
  return write(lines.map((line) => `${printable(line)}\n`).join(''));
}

export function printJson(value: unknown): Promise<void> {
  return write(`${JSON.stringify(value)}\n`);
}

async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

export function warn(message: string): void {
  console.error(`warning: ${printable(message)}`);
}

/** Progress, for people. */
export function notice(message: string): void {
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

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
