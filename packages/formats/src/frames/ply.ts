import { quote } from '@scenewise/errors';
import { readScalar, sizeOf } from './binary-grid.js';
import type { Layout, ScalarType } from './binary-grid.js';
import { gatherCloud, parseCloud } from './cloud.js';
import type { PointCloud } from './cloud.js';
import { refuse } from '../refuse.js';
import { parseCount, rowsAfter, splitHeader } from './text-header.js';
import type { TextHeader } from './text-header.js';
import type { TextRows } from './text-rows.js';

interface Element {
  name: string;
  count: number;
  /** A list has `lengthType`, the type of the number of its items. */
  properties: { name: string; type: ScalarType; lengthType?: ScalarType }[];
}

/** Goes through a file's elements in order; each call passes over one. */
interface Body {
  cloud(element: Element): PointCloud;
  /** The values of an element that has one row and no lists. */
  row(element: Element): number[];
  skip(element: Element): void;
}

// prettier-ignore
const types = new Map<string, ScalarType>(Object.entries({
  char: 'i1', uchar: 'u1', short: 'i2', ushort: 'u2', int: 'i4', uint: 'u4', float: 'f4', double: 'f8',
  int8: 'i1', uint8: 'u1', int16: 'i2', uint16: 'u2', int32: 'i4', uint32: 'u4', float32: 'f4', float64: 'f8',
} as const));

/** The vertices of a PLY file. A grid is kept where `obj_info` or PCL's camera element gives it. */
export function readPly(bytes: Uint8Array): PointCloud {
  const header = splitHeader(bytes, 'PLY', 'end_header');
  const body = bodyOf(header);
  const info = (key: string): number =>
    Number(header.lines.find((words) => words[0] === 'obj_info' && words[1] === key)?.[2]);
  let [width, height] = [info('num_cols'), info('num_rows')];
  let cloud: PointCloud | undefined;

  const elements = elementsOf(header);
  const lastNeeded = elements.findLastIndex(({ name }) => name === 'vertex' || name === 'camera');
  for (const element of elements.slice(0, lastNeeded + 1)) {
    const { name, count, properties } = element;
    if (name === 'vertex') {
      if (hasList(element)) refuse('The PLY vertices hold a list, which a point cloud does not.');
      cloud = body.cloud(element);
    } else if (name === 'camera' && count === 1 && !hasList(element)) {
      const row = body.row(element);
      [width, height] = ['viewportx', 'viewporty'].map(
        (key) => row[properties.findIndex((property) => property.name === key)],
      );
    } else body.skip(element);
  }
  if (!cloud) refuse('The PLY file has no vertex element.');
  const isGrid =
    Number.isInteger(width) &&
    width > 0 &&
    Number.isInteger(height) &&
    width * height === cloud.width;
  return isGrid ? { ...cloud, width, height } : cloud;
}

function hasList({ properties }: Element): boolean {
  return properties.some(({ lengthType }) => lengthType);
}

function elementsOf({ lines }: TextHeader): Element[] {
  const typeOf = (word: string): ScalarType =>
    types.get(word) ?? refuse(`The PLY header names the unknown type ${quote(word)}.`);
  const elements: Element[] = [];
  for (const [keyword, ...words] of lines) {
    if (keyword === 'element') {
      elements.push({
        name: words[0],
        count: parseCount('element count', words[1]),
        properties: [],
      });
    } else if (keyword === 'property') {
      const [name, isList] = [words[words.length - 1], words[0] === 'list'];
      const lengthType = isList ? typeOf(words[1]) : undefined;
      elements.at(-1)?.properties.push({ name, type: typeOf(words[isList ? 2 : 0]), lengthType });
    }
  }
  return elements;
}

function bodyOf(header: TextHeader): Body {
  const format = header.lines.find(([keyword]) => keyword === 'format')?.[1];
  if (format === 'ascii') return textBody(rowsAfter(header));
  if (format === 'binary_little_endian') return binaryBody(header.body, false);
  if (format === 'binary_big_endian') return binaryBody(header.body, true);
  refuse(`The PLY format must be ascii or binary, but is ${quote(format ?? 'missing')}.`);
}

function textBody(rows: TextRows): Body {
  return {
    cloud({ count, properties }) {
      const columns = properties.map(({ name }, column) => ({ name, column }));
      return parseCloud(rows, { width: count, height: 1 }, columns.length, columns);
    },
    row: ({ properties }) => [...rows.columns(1, properties.length, [[...properties.keys()]])[0]],
    skip: ({ count }) => rows.take(count),
  };
}

function binaryBody(bytes: Uint8Array, bigEndian: boolean): Body {
  let position = 0;
  const layoutsOf = ({ count, properties }: Element): (Layout & { name: string })[] => {
    const stride = properties.reduce((sum, { type }) => sum + sizeOf(type), 0);
    let offset = position;
    position += count * stride;
    return properties.map(({ name, type }) => {
      offset += sizeOf(type);
      return { name, type, offset: offset - sizeOf(type), stride, bigEndian };
    });
  };
  const skipRow = ({ properties }: Element): void => {
    for (const { type, lengthType } of properties) {
      const items = lengthType
        ? readScalar(bytes, { type: lengthType, offset: position, bigEndian })
        : 1;
      if (!Number.isInteger(items) || items < 0) refuse(`A PLY list claims ${items} items.`);
      position += (lengthType ? sizeOf(lengthType) : 0) + items * sizeOf(type);
    }
  };
  return {
    cloud: (element) => gatherCloud(bytes, { width: element.count, height: 1 }, layoutsOf(element)),
    row: (element) => layoutsOf(element).map((layout) => readScalar(bytes, layout)),
    skip(element) {
      if (hasList(element)) for (let row = 0; row < element.count; row++) skipRow(element);
      else layoutsOf(element);
    },
  };
}
