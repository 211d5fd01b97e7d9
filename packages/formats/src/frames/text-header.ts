import { quote } from '@scenewise/errors';
import { decodeLeniently } from '../text.js';
import { refuse } from './refuse.js';

export interface TextHeader {
  /** The words of each line, up to and including the last. */
  lines: string[][];
  /** What follows the header. */
  body: Uint8Array;
}

const MAX_HEADER_BYTES = 1 << 16;

/** Splits a file after the first line whose first word is `lastWord`, in any letter case. */
export function splitHeader(bytes: Uint8Array, format: string, lastWord: string): TextHeader {
  const head = bytes.subarray(0, MAX_HEADER_BYTES);
  const lines: string[][] = [];
  for (let start = 0; start < head.length;) {
    const end = head.indexOf(0x0a, start) + 1 || head.length;
    const words = decodeLeniently(head.subarray(start, end)).trim().split(/\s+/);
    lines.push(words);
    if (words[0].toLowerCase() === lastWord.toLowerCase())
      return { lines, body: bytes.subarray(end) };
    start = end;
  }
  refuse(`The ${format} header is incomplete: it has no ${lastWord} line.`);
}

export function parseCount(name: string, word: string | undefined): number {
  if (word !== undefined && /^\d+$/.test(word)) return Number(word);
  refuse(
    `The header's ${name} must be a whole number, but is ${word === undefined ? 'missing' : quote(word)}.`,
  );
}

/** A number as C prints it, `nan` and `inf` included. */
export function parseNumber(word: string, line: number): number {
  const value = Number(word);
  if (!Number.isNaN(value) || /^[+-]?nan/i.test(word)) return value;
  if (/^[+-]?inf(inity)?$/i.test(word)) return word.startsWith('-') ? -Infinity : Infinity;
  refuse(`Line ${line} holds ${quote(word)}, which is not a number.`);
}

/** Reads the lines of numbers that follow a header, passing over empty ones. */
export class TextRows {
  readonly #lines: string[];
  readonly #firstLine: number;
  #next = 0;

  constructor({ lines, body }: TextHeader) {
    this.#lines = decodeLeniently(body).split('\n');
    this.#firstLine = lines.length + 1;
  }

  /** Calls `visit` with each of the next `count` rows. */
  take(count: number, visit?: (words: string[], row: number, line: number) => void): void {
    let row = 0;
    for (; row < count && this.#next < this.#lines.length; this.#next++) {
      const text = this.#lines[this.#next].trim();
      if (text === '') continue;
      visit?.(text.split(/\s+/), row, this.#firstLine + this.#next);
      row++;
    }
    if (row < count) refuse(`The data is cut short: it has ${row} of the header's ${count} rows.`);
  }

  /** The next `count` rows, of `length` numbers each: one array per group of columns. */
  columns(count: number, length: number, groups: readonly (readonly number[])[]): Float64Array[] {
    const rows = Math.min(count, this.#lines.length);
    const results = groups.map((group) => new Float64Array(rows * group.length));
    this.take(count, (words, row, line) => {
      if (words.length !== length) {
        refuse(`Line ${line} has ${words.length} values, but the header names ${length}.`);
      }
      groups.forEach((group, index) => {
        for (let i = 0; i < group.length; i++) {
          results[index][row * group.length + i] = parseNumber(words[group[i]], line);
        }
      });
    });
    return results;
  }
}
