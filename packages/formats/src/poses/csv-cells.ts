import { quote, ScenewiseError } from '@scenewise/errors';
import type { Column } from './csv-header.js';

const wholeNumber = /^-?\d+$/;
const decimal = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;
/** As spreadsheets group digits, where the grouping cannot be taken for a decimal mark. */
const grouped =
  /^[+-]?\d{1,3}(?:([.,])\d{3}(?:\1\d{3})*(?!\1)[.,]\d+|([.,])\d{3}(?:\2\d{3})+|(?:[\s']\d{3})+(?:[.,]\d+)?)$/;

const metresPer = new Map([
  ['m', 1],
  ['cm', 0.01],
  ['mm', 0.001],
]);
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
  throw new ScenewiseError('invalid-input', `The unit of ${quote(title)} must be one of ${known}.`);
}

/** Reads the numbers of one file, whose decimal mark is a point or a comma throughout. */
export class NumberReader {
  #mark: string | undefined;

  read(cell: string, title: string): number {
    // Nearly every cell is a plain number. Those that `Number` alone would misread, such as an
    // empty one or 0x10, all give whole numbers.
    const comma = this.#mark === ',' && !cell.includes('.');
    const plain = Number(comma ? cell.replace(',', '.') : cell);
    const sure = Number.isInteger(plain) ? wholeNumber.test(cell) : comma || this.#mark === '.';
    return sure && Number.isFinite(plain) ? plain : this.#readAny(cell, title);
  }

  #readAny(cell: string, title: string): number {
    let text = cell.trim().replace('\u2212', '-');
    const groups = grouped.exec(text) as (string | undefined)[] | null;
    if (groups) text = text.replace(/[\s']/g, '').replaceAll(groups[1] ?? groups[2] ?? ' ', '');
    const mark = /[.,]/.exec(text)?.[0];
    text = text.replace(',', '.');
    if (!decimal.test(text) || !Number.isFinite(Number(text))) {
      const state = text === '' ? 'is empty' : `is ${quote(cell)}`;
      throw new ScenewiseError('invalid-input', `${title} ${state}, but must be a finite number.`);
    }
    this.#mark ??= mark;
    if (mark !== undefined && mark !== this.#mark) {
      throw new ScenewiseError(
        'invalid-input',
        `${title} is ${quote(cell)}, but earlier numbers have ${quote(this.#mark)} as their decimal mark. Use one mark, and no thousands separator.`,
      );
    }
    return Number(text);
  }
}
