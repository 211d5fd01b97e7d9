import { quote } from '@scenewise/errors';
import { parsePlainDecimal } from '../decimal.js';
import { refuse } from '../refuse.js';
import type { Column } from './csv-header.js';
import { metresPer } from './units.js';

const space = 0x20;
const decimal = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;
/** As spreadsheets group digits, where the grouping cannot be taken for a decimal mark. */
const grouped =
  /^[+-]?\d{1,3}(?:([.,])\d{3}(?:\1\d{3})*(?!\1)[.,]\d+|([.,])\d{3}(?:\2\d{3})+|(?:[\s']\d{3})+(?:[.,]\d+)?)$/;

const secondsPer = new Map([
  ['s', 1],
  ['sec', 1],
  ['ms', 1e-3],
  ['us', 1e-6],
  ['ns', 1e-9],
]);

/** What to multiply a column by to get metres or seconds, by the unit in its title. */
export function unitFactor({ title, unit }: Column, quantity: 'length' | 'time'): number {
  const factors = quantity === 'length' ? metresPer : secondsPer;
  const factor = unit === undefined ? 1 : factors.get(unit);
  if (factor !== undefined) return factor;
  const known = [...factors.keys()].join(', ');
  refuse(`The unit of ${quote(title)} must be one of ${known}.`);
}

/** Reads the numbers of one file, whose decimal mark is a point or a comma throughout. */
export class NumberReader {
  #mark: string | undefined;

  read(cell: string, title: string): number {
    const plain = parsePlainDecimal(cell, 0, cell.length, this.#mark ?? '');
    if (!Number.isNaN(plain)) return plain;
    // What `Number` alone would misread, such as an empty cell or 0x10, gives a whole number.
    const comma = this.#mark === ',' && !cell.includes('.');
    const long = comma || this.#mark === '.' ? Number(comma ? cell.replace(',', '.') : cell) : NaN;
    return Number.isFinite(long) && !Number.isInteger(long) ? long : this.#readAny(cell, title);
  }

  /** Numbers with spaces between them. */
  readList(cell: string, title: string): number[] {
    const numbers: number[] = [];
    for (let start = 0, end = 0; start < cell.length; start = ++end) {
      while (end < cell.length && cell.charCodeAt(end) > space) end++;
      if (end === start) continue;
      const plain = parsePlainDecimal(cell, start, end, this.#mark ?? '');
      numbers.push(Number.isNaN(plain) ? this.read(cell.slice(start, end), title) : plain);
    }
    return numbers;
  }

  #readAny(cell: string, title: string): number {
    let text = cell.trim().replace('\u2212', '-');
    const groups = grouped.exec(text) as (string | undefined)[] | null;
    if (groups) text = text.replace(/[\s']/g, '').replaceAll(groups[1] ?? groups[2] ?? ' ', '');
    const mark = /[.,]/.exec(text)?.[0];
    text = text.replace(',', '.');
    if (!decimal.test(text) || !Number.isFinite(Number(text))) {
      const state = text === '' ? 'is empty' : `is ${quote(cell)}`;
      refuse(`${title} ${state}, but must be a finite number.`);
    }
    this.#mark ??= mark;
    if (mark !== undefined && mark !== this.#mark) {
      refuse(
        `${title} is ${quote(cell)}, but earlier numbers have ${quote(this.#mark)} as their decimal mark. Use one mark, and no thousands separator.`,
      );
    }
    return Number(text);
  }
}
