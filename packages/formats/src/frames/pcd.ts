import { quote } from '@scenewise/errors';
import { checkImageSize, normalizeRotation } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import { checkFits, isScalarType, readScalar, sizeOf } from './binary-grid.js';
import type { ScalarType } from './binary-grid.js';
import { emptyCloud, gatherCloud, parseCloud } from './cloud.js';
import type { PointCloud } from './cloud.js';
import type { ImageSize } from './image-frame.js';
import { decompressLzf } from '../compression/lzf.js';
import { refuse } from '../refuse.js';
import { parseCount, rowsAfter, splitHeader } from './text-header.js';
import type { TextHeader } from './text-header.js';

interface Field {
  name: string;
  type: ScalarType;
  count: number;
}

type Entries = Map<string, string[]>;

/** A Point Cloud Library file: ascii, binary or binary_compressed. Its grid is kept. */
export function readPcd(bytes: Uint8Array): PointCloud {
  const header = splitHeader(bytes, 'PCD', 'DATA');
  const entries: Entries = new Map(
    header.lines.map(([key, ...words]) => [key.toUpperCase(), words]),
  );
  const fields = fieldsOf(entries);
  const size = sizeOfGrid(entries);
  if (size.width * size.height === 0) return emptyCloud();
  checkImageSize(size.width, size.height);
  const cloud = readPoints(entries.get('DATA')?.join(' ') ?? '', header, size, fields);
  const viewpoint = viewpointOf(entries);
  return viewpoint ? { ...cloud, viewpoint } : cloud;
}

function fieldsOf(entries: Entries): Field[] {
  const names = entries.get('FIELDS') ?? refuse('The PCD header has no FIELDS line.');
  const [sizes, types, counts] = Object.entries({ SIZE: '4', TYPE: 'F', COUNT: '1' }).map(
    ([key, usual]) => {
      const words = entries.get(key) ?? names.map(() => usual);
      if (words.length === names.length) return words;
      refuse(`The header names ${names.length} fields, but its ${key} line has ${words.length}.`);
    },
  );
  return names.map((name, i) => {
    const type = types[i].toLowerCase() + sizes[i];
    if (isScalarType(type)) return { name, type, count: parseCount('COUNT', counts[i]) };
    refuse(
      `The field ${quote(name)} has TYPE ${quote(types[i])} and SIZE ${quote(sizes[i])}, which PCD does not have.`,
    );
  });
}

function sizeOfGrid(entries: Entries): ImageSize {
  const word = (key: string): string | undefined => entries.get(key)?.at(0);
  const width = parseCount('WIDTH', word('WIDTH') ?? word('POINTS'));
  const height = parseCount('HEIGHT', word('HEIGHT') ?? '1');
  if (entries.has('POINTS') && parseCount('POINTS', word('POINTS')) !== width * height) {
    refuse(`The header's POINTS is not its WIDTH times its HEIGHT, ${width}x${height}.`);
  }
  return { width, height };
}

function viewpointOf(entries: Entries): Pose | undefined {
  const words = entries.get('VIEWPOINT');
  if (!words) return undefined;
  const numbers = words.map(Number);
  const [px, py, pz, w, x, y, z] = numbers;
  if (numbers.length !== 7 || !numbers.every(Number.isFinite)) {
    refuse(`The header's VIEWPOINT must be 7 numbers, but is ${quote(words.join(' '))}.`);
  }
  // PCL's grabbers store a half turn about x for its viewer; the points are still the sensor's.
  const atSensor = [px, py, pz, w * x, y, z].every((value) => value === 0);
  return atSensor
    ? undefined
    : { position: [px, py, pz], orientation: normalizeRotation([x, y, z, w]) };
}

const bytesOf = ({ type, count }: Field): number => sizeOf(type) * count;

/** Where each field starts when they follow one another, and where the last ends. */
function startsOf(fields: Field[], lengthOf: (field: Field) => number): [number[], number] {
  let end = 0;
  const starts = fields.map((field) => (end += lengthOf(field)) - lengthOf(field));
  return [starts, end];
}

function readPoints(
  encoding: string,
  header: TextHeader,
  size: ImageSize,
  fields: Field[],
): PointCloud {
  switch (encoding.toLowerCase()) {
    case 'ascii': {
      const [starts, length] = startsOf(fields, ({ count }) => count);
      const columns = fields.map(({ name }, i) => ({ name, column: starts[i] }));
      return parseCloud(rowsAfter(header), size, length, columns);
    }
    case 'binary': {
      const [starts, stride] = startsOf(fields, bytesOf);
      return gatherCloud(
        header.body,
        size,
        fields.map((field, i) => ({ ...field, offset: starts[i], stride })),
      );
    }
    case 'binary_compressed':
      return readCompressed(header.body, size, fields);
    default:
      refuse(`DATA must be ascii, binary or binary_compressed, but is ${quote(encoding)}.`);
  }
}

/** Two sizes, then the LZF of one field after another, each for all points. */
function readCompressed(body: Uint8Array, size: ImageSize, fields: Field[]): PointCloud {
  const [packed, unpacked] = [0, 4].map((offset) => readScalar(body, { type: 'u4', offset }));
  checkFits(body, 8 + packed);
  // PCL leaves padding fields out of compressed data; other writers keep them.
  for (const stored of [fields, fields.filter(({ name }) => name !== '_')]) {
    const [starts, end] = startsOf(stored, (field) => bytesOf(field) * size.width * size.height);
    if (end !== unpacked) continue;
    const layouts = stored.map((field, i) => ({
      ...field,
      offset: starts[i],
      stride: bytesOf(field),
    }));
    return gatherCloud(decompressLzf(body.subarray(8, 8 + packed), unpacked), size, layouts);
  }
  refuse(`The compressed points claim ${unpacked} bytes, which does not fit the header's fields.`);
}

/** A binary PCD file with the fields x, y, z, and intensity and label where the cloud has them. */
export function writePcd({
  width,
  height,
  points,
  amplitude,
  labels,
}: Omit<PointCloud, 'amplitude'> & { amplitude?: ArrayLike<number> }): Uint8Array {
  const names = ['x', 'y', 'z', ...(amplitude ? ['intensity'] : []), ...(labels ? ['label'] : [])];
  const header = new TextEncoder().encode(
    [
      '# .PCD v0.7 - Point Cloud Data file format',
      'VERSION 0.7',
      `FIELDS ${names.join(' ')}`,
      `SIZE ${names.map(() => 4).join(' ')}`,
      `TYPE ${names.map((name) => (name === 'label' ? 'U' : 'F')).join(' ')}`,
      `COUNT ${names.map(() => 1).join(' ')}`,
      `WIDTH ${width}`,
      `HEIGHT ${height}`,
      'VIEWPOINT 0 0 0 1 0 0 0',
      `POINTS ${width * height}`,
      'DATA binary\n',
    ].join('\n'),
  );
  const stride = 4 * names.length;
  const bytes = new Uint8Array(header.length + stride * width * height);
  const view = new DataView(bytes.buffer, header.length);
  bytes.set(header);
  for (let point = 0, at = 0; point < width * height; point++, at += stride) {
    for (let axis = 0; axis < 3; axis++)
      view.setFloat32(at + 4 * axis, points[3 * point + axis], true);
    if (amplitude) view.setFloat32(at + 12, amplitude[point], true);
    if (labels) view.setUint32(at + stride - 4, labels[point], true);
  }
  return bytes;
}
