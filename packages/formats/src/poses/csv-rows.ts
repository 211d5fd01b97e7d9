import { quote } from '@scenewise/errors';
import {
  checkOrientation,
  checkVector,
  cross,
  distance,
  fromAxes,
  norm,
  scale,
} from '@scenewise/geometry';
import type { Quat, Vec3 } from '@scenewise/geometry';
import type { ObservedObject, PoseOptions } from '@scenewise/plugin-api';
import { refuse } from '../refuse.js';
import { NumberReader, unitFactor } from './csv-cells.js';
import type { Column, Header } from './csv-header.js';
import { metresIn } from './units.js';

/** One row of a table: an object, and what says which step it belongs to. */
export interface Row {
  scene: string | undefined;
  time: number | undefined;
  step: number | undefined;
  frameId: string | undefined;
  item?: string | undefined;
  object: ObservedObject;
}

export type RowReader = (cells: readonly string[]) => Row;

/** A short row's last cells are empty. */
const cellAt = (cells: readonly string[], index: number): string =>
  index < cells.length ? cells[index] : '';

/** Three zeros may be a thousand. */
const wholeNumber = /^(-?(?:0|[1-9]\d*))[.,](?!000$)0+$/;

class Cells {
  readonly #labels = new Map<string, string>();
  readonly #numbers = new NumberReader();
  /** A spreadsheet takes a list for text, and leaves its decimal marks as they were. */
  readonly #listed = new NumberReader();

  /** Undefined where the column is absent or the cell is blank. */
  text(cells: readonly string[], column: Column | undefined): string | undefined {
    return (column && cellAt(cells, column.index).trim()) || undefined;
  }

  /**
   * One string for all rows with the same label, since a long file would keep a copy for each. pandas
   * and spreadsheets save the number 1 as 1.0 or 1,00, so that is the label 1.
   */
  label(cells: readonly string[], column: Column | undefined): string {
    const text = this.text(cells, column) ?? '';
    let label = this.#labels.get(text);
    if (label === undefined) this.#labels.set(text, (label = text.replace(wholeNumber, '$1')));
    return label;
  }

  number(cells: readonly string[], { index, title }: Column): number {
    return this.#numbers.read(cellAt(cells, index), title);
  }

  /** Adds the score, where the row has one. */
  scored(
    object: ObservedObject,
    cells: readonly string[],
    column: Column | undefined,
  ): ObservedObject {
    if (column && this.text(cells, column)) object.score = this.number(cells, column);
    return object;
  }

  list(cells: readonly string[], { index, title }: Column): number[] {
    return this.#listed.readList(cellAt(cells, index), title);
  }
}

export function rowReader(header: Header, unit: PoseOptions['unit']): RowReader {
  return header.columns.has('x') ? poseRows(header, unit) : bopRows(header);
}

/** A BOP result file is in millimetres by definition. */
export function statesUnit({ columns }: Header): boolean {
  return !columns.has('x') || columns.get('x')?.unit !== undefined;
}

function poseRows(header: Header, unit: PoseOptions['unit']): RowReader {
  const read = new Cells();
  const names = ['scene', 'time', 'step', 'frameid', 'type', 'id', 'score', 'item'];
  const [scene, time, step, frameId, type, id, score, item] = names.map((name) =>
    header.columns.get(name),
  );
  const [x, y, z] = ['x', 'y', 'z'].map((name) => {
    const column = header.columns.get(name) as Column;
    return { ...column, factor: column.unit ? unitFactor(column, 'length') : metresIn(unit) };
  });
  const seconds = time ? unitFactor(time, 'time') : 1;
  const parts = orientationColumns(header);
  const [qx, qy, qz, qw] = parts;

  return (cells) => {
    const object: ObservedObject = {
      type: read.label(cells, type),
      id: read.label(cells, id),
      position: [
        read.number(cells, x) * x.factor,
        read.number(cells, y) * y.factor,
        read.number(cells, z) * z.factor,
      ],
      orientation: parts.some((column) => read.text(cells, column))
        ? checkOrientation([
            read.number(cells, qx),
            read.number(cells, qy),
            read.number(cells, qz),
            read.number(cells, qw),
          ])
        : undefined,
    };
    return {
      scene: read.text(cells, scene),
      time: time && read.number(cells, time) * seconds,
      step: step && read.number(cells, step),
      frameId: read.text(cells, frameId),
      item: read.text(cells, item),
      object: read.scored(object, cells, score),
    };
  };
}

/** All four of qx, qy, qz and qw, or no orientation at all: an order is never guessed. */
function orientationColumns({ columns }: Header): Column[] {
  const parts = ['qx', 'qy', 'qz', 'qw'].flatMap((name) => columns.get(name) ?? []);
  const other = [...columns].find(
    ([name, { title }]) =>
      /^(q[xyzw\d]|quat.*|orientation.*|rot(ation)?[xyzw]|roll|pitch|yaw|r[xyz])$/.test(name) ||
      /(^|[\W_])(q|quat|orientation|rotation)[\W_](.*[\W_])?[xyzw]$|[\W_]q[xyzw]$/i.test(title),
  );
  if (parts.length === 4 || !other) return parts;
  refuse(
    `The header has ${quote(other[1].title)}, but an orientation needs the four columns qx, qy, qz and qw, in any order. Name them with --columns qx=TITLE and so on.`,
  );
}

/** The BOP challenge's results: `R` row by row and `t` in millimetres. Its `time` is a run time. */
function bopRows({ columns }: Header): RowReader {
  const read = new Cells();
  const [scene, image, type, rotation, translation] = ['sceneid', 'imid', 'objid', 'r', 't'].map(
    (name) => columns.get(name) as Column,
  );
  const score = columns.get('score');
  return (cells) => {
    const object = {
      type: String(read.number(cells, type)),
      id: '',
      position: scale(checkVector('t', read.list(cells, translation)), 0.001),
      orientation: fromMatrix(read.list(cells, rotation)),
    };
    return {
      scene: String(read.number(cells, scene)),
      time: undefined,
      step: read.number(cells, image),
      frameId: undefined,
      object: read.scored(object, cells, score),
    };
  };
}

function fromMatrix(r: number[]): Quat {
  const x: Vec3 = [r[0], r[3], r[6]];
  const y: Vec3 = [r[1], r[4], r[7]];
  const z: Vec3 = [r[2], r[5], r[8]];
  const stretch = Math.max(Math.abs(norm(x) - 1), Math.abs(norm(y) - 1), Math.abs(norm(z) - 1));
  if (r.length === 9 && Math.max(stretch, distance(cross(x, y), z)) < 0.05)
    return fromAxes(x, y, z);
  refuse(`R is ${quote(r)}, but must be the 9 numbers of a rotation.`);
}
