import { optionError, quote } from '@scenewise/errors';
import type { PoseOptions } from '@scenewise/plugin-api';
import Papa from 'papaparse';
import { refuse } from '../refuse.js';

/** A title, a comment or a note above the header may take this many rows. */
const searchedRows = 50;
const delimiters = [',', ';', '\t', '|'];

/** Sets of columns that make a row the header: of a pose table, and of a BOP result file. */
const signatures = [
  ['x', 'y', 'z'],
  ['sceneid', 'imid', 'objid', 'r', 't'],
];
const poseColumns = [
  'scene',
  'time',
  'step',
  'frameid',
  'item',
  'type',
  'id',
  'score',
  'x',
  'y',
  'z',
  'qx',
  'qy',
  'qz',
  'qw',
];
const readColumns = [...poseColumns, ...signatures.flat()];

export interface Column {
  index: number;
  /** As the file spells it. */
  title: string;
  /** What stands in brackets after the name, in lower case. */
  unit: string | undefined;
}

export interface Header {
  delimiter: string;
  /** How many rows stand before the first row of data. */
  rows: number;
  titles: string[];
  /** By name: in lower case, with letters and digits only. */
  columns: Map<string, Column>;
}

/** Finds the header row and the separator together: they are the ones that show the columns. */
export function findHeader(text: string, given: PoseOptions['columns'] = {}): Header {
  const renamed = renamings(given);
  const isTaken = new Set(renamed.values());
  let widest: string[] = [];
  for (const delimiter of delimiters) {
    const start = text.slice(0, 1 << 16);
    const { data } = Papa.parse<string[]>(start, {
      delimiter,
      newline: '\n',
      preview: searchedRows,
    });
    for (const [row, titles] of data.entries()) {
      const named = titles.map(nameColumn).flatMap(([name, column]): [string, Column][] => {
        const usual = renamed.get(name);
        return usual === undefined && isTaken.has(name) ? [] : [[usual ?? name, column]];
      });
      const columns = new Map(named);
      if (titles.length > widest.length) widest = titles;
      if (!signatures.some((names) => names.every((name) => columns.has(name)))) continue;
      const twice = named.find(
        ([name, column]) => readColumns.includes(name) && columns.get(name) !== column,
      );
      if (twice) refuse(`The column ${quote(twice[1].title)} appears twice.`);
      checkFound(given, titles);
      return { delimiter, rows: row + 1, titles, columns };
    }
  }
  if (widest.length > 1) checkFound(given, widest);
  refuse(
    `The file is neither JSON Lines, an SQLite recording, nor a table with a header that names the columns x, y and z. It starts with ${quote(text.trimStart().split(/[\r\n]/, 1)[0])}. For other titles, give --columns x=TITLE,y=TITLE,z=TITLE and so on.`,
  );
}

/** The usual name of each given title, both as `nameColumn` has them. */
function renamings(given: Readonly<Record<string, string>>): Map<string, string> {
  const renamed = new Map<string, string>();
  for (const [name, title] of Object.entries(given)) {
    if (!readColumns.includes(plainName(name)))
      throw optionError('A name in --columns', name, `one of ${poseColumns.join(', ')}`);
    if (renamed.has(plainName(title)))
      throw optionError('A title in --columns', title, 'given only once');
    renamed.set(plainName(title), plainName(name));
  }
  return renamed;
}

function checkFound(given: Readonly<Record<string, string>>, titles: readonly string[]): void {
  const names = titles.map(plainName);
  const lacking = Object.values(given).find((title) => !names.includes(plainName(title)));
  if (lacking === undefined) return;
  refuse(`--columns names ${quote(lacking)}, but the titles are ${titles.join(', ').trim()}.`);
}

const plainName = (title: string): string => nameColumn(title, 0)[0];

function nameColumn(title: string, index: number): [string, Column] {
  const [, name, unit] = /^([^([]*)(?:[([]([^)\]]*))?/.exec(title.toLowerCase()) as (
    string | undefined
  )[];
  const plain = (name ?? '').replace(/[^a-z0-9]/g, '');
  return [
    plain
      .replace(/^(?:pose)?(?:position|pos|p)(?=[xyz]$)/, '')
      .replace(/^(?:pose)?(?:orientation|quat)(?=[xyzw]$)/, 'q'),
    { index, title: title.trim(), unit: unit?.trim() },
  ];
}
