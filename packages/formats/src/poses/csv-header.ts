import { quote } from '@scenewise/errors';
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
const readColumns = [
  'scene',
  'time',
  'step',
  'frameid',
  'type',
  'id',
  'score',
  'qx',
  'qy',
  'qz',
  'qw',
  ...signatures.flat(),
];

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
export function findHeader(text: string): Header {
  for (const delimiter of delimiters) {
    const start = text.slice(0, 1 << 16);
    const { data } = Papa.parse<string[]>(start, {
      delimiter,
      newline: '\n',
      preview: searchedRows,
    });
    for (const [row, titles] of data.entries()) {
      const named = titles.map(nameColumn);
      const columns = new Map(named);
      if (!signatures.some((names) => names.every((name) => columns.has(name)))) continue;
      const twice = named.find(
        ([name, column]) => readColumns.includes(name) && columns.get(name) !== column,
      );
      if (twice) refuse(`The column ${quote(twice[1].title)} appears twice.`);
      return { delimiter, rows: row + 1, titles, columns };
    }
  }
  refuse(
    `The file is neither JSON Lines, an SQLite recording, nor a table with a header that names the columns x, y and z. It starts with ${quote(text.trimStart().split(/[\r\n]/, 1)[0])}.`,
  );
}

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
