import { quote } from '@scenewise/errors';
import { parsePlainDecimal } from '../decimal.js';
import { refuse } from '../refuse.js';

const [lineFeed, carriageReturn, space, noBreakSpace] = [0x0a, 0x0d, 0x20, 0xa0];

/** Goes through lines of words that spaces divide, without making a string of each word. */
export class TextRows {
  /** The number of the current row's line. */
  line: number;
  /** How many words the current row has. */
  length = 0;
  readonly #text: string;
  /** The start and the end of each word. */
  readonly #bounds: number[] = [];
  #at = 0;

  constructor(text: string, linesBefore = 0) {
    this.#text = text;
    this.line = linesBefore;
  }

  /** No more words than this can follow. */
  get mostWordsLeft(): number {
    return Math.max(Math.ceil((this.#text.length - this.#at) / 2), 0);
  }

  /** Moves to the next line that is not empty, and says whether there is one. */
  next(): boolean {
    this.length = 0;
    while (this.length === 0 && this.#at < this.#text.length) this.#splitLine();
    return this.length > 0;
  }

  #splitLine(): void {
    const text = this.#text;
    const bounds = this.#bounds;
    let count = 0;
    let start = this.#at;
    let code = 0;
    for (let at = start; code !== lineFeed && code !== carriageReturn; at++) {
      code = at < text.length ? text.charCodeAt(at) : lineFeed;
      if (code > space && code !== noBreakSpace) continue;
      if (at > start) {
        bounds[count++] = start;
        bounds[count++] = at;
      }
      start = at + 1;
    }
    this.#at = code === carriageReturn && text[start] === '\n' ? start + 1 : start;
    this.length = count / 2;
    this.line++;
  }

  word(index: number): string {
    return this.#text.slice(this.#bounds[2 * index], this.#bounds[2 * index + 1]);
  }

  /** A word as a number as C prints it, `nan` and `inf` included. */
  number(index: number): number {
    const bounds = this.#bounds;
    const plain = parsePlainDecimal(this.#text, bounds[2 * index], bounds[2 * index + 1], '.');
    if (!Number.isNaN(plain)) return plain;
    const word = this.word(index);
    if (/^[+-]?nan/i.test(word)) return NaN;
    if (/^[+-]?inf(inity)?$/i.test(word)) return word.startsWith('-') ? -Infinity : Infinity;
    const value = Number(word);
    if (!Number.isNaN(value)) return value;
    refuse(`Line ${this.line} holds ${quote(word)}, which is not a number.`);
  }

  /** Calls `visit` at each of the next `count` rows, which a header has promised. */
  take(count: number, visit?: (row: number) => void): void {
    for (let row = 0; row < count; row++) {
      if (!this.next())
        refuse(`The data is cut short: it has ${row} of the header's ${count} rows.`);
      visit?.(row);
    }
  }

  /** The next `count` rows, of `length` numbers each: one array per group of columns. */
  columns(count: number, length: number, groups: readonly (readonly number[])[]): Float64Array[] {
    const rows = Math.min(count, Math.ceil(this.mostWordsLeft / length));
    const results = groups.map((group) => new Float64Array(rows * group.length));
    this.take(count, (row) => {
      if (this.length !== length)
        refuse(`Line ${this.line} has ${this.length} values, but the header names ${length}.`);
      for (let index = 0; index < groups.length; index++) {
        const group = groups[index];
        for (let i = 0; i < group.length; i++)
          results[index][row * group.length + i] = this.number(group[i]);
      }
    });
    return results;
  }
}
