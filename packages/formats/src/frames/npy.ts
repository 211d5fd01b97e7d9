// Not npyjs: it refuses big-endian arrays, which the manual promises to read.
import { quote } from '@scenewise/errors';
import { decodeLeniently } from '../text.js';
import { checkFits, gatherImage, isScalarType, readScalar, sizeOf } from './binary-grid.js';
import type { Layout } from './binary-grid.js';
import { gatherCloud } from './cloud.js';
import type { PointCloud } from './cloud.js';
import type { StoredImage } from './image-frame.js';
import { refuse } from '../refuse.js';

/** A NumPy array: an image of shape (H, W), or points of shape (H, W, 3) or (N, 3). */
export function readNpy(bytes: Uint8Array): StoredImage | PointCloud {
  const lengthType = bytes[6] === 1 ? 'u2' : 'u4';
  const start = 8 + sizeOf(lengthType);
  const offset = start + readScalar(bytes, { type: lengthType, offset: 8 });
  checkFits(bytes, offset);
  const header = decodeLeniently(bytes.subarray(start, offset));
  const entry = (key: string, value: string): string =>
    new RegExp(`['"]${key}['"]\\s*:\\s*(${value})`).exec(header)?.[1] ??
    refuse(`The .npy header has no ${key}.`);

  const description = entry('descr', `['"][^'"]*|\\[`).slice(1);
  const type = description.slice(1);
  if (!isScalarType(type)) {
    refuse(
      `The array holds ${description ? quote(description) : 'records'}. Save it as uint16 or float32.`,
    );
  }
  const shape = entry('shape', '\\([^)]*').match(/\d+/g)?.map(Number) ?? [];
  const isFortran = entry('fortran_order', 'True|False') === 'True';
  // Axes of length 1, as in (1, H, W) or (H, W, 1), change nothing.
  const axes = shape
    .map((length, axis) => {
      const faster = isFortran ? shape.slice(0, axis) : shape.slice(axis + 1);
      return { length, stride: faster.reduce((product, side) => product * side, sizeOf(type)) };
    })
    .filter(({ length }) => length !== 1);

  const coordinates = axes.at(-1)?.length === 3 ? axes.pop() : undefined;
  if (coordinates && axes.length === 1) axes.unshift({ length: 1, stride: 0 });
  if (axes.length !== 2) {
    refuse(
      `The array's shape is (${shape.join(', ')}), but a frame is (H, W), or (H, W, 3) or (N, 3) for points.`,
    );
  }
  const [rows, columns] = axes;
  const size = { width: columns.length, height: rows.length };
  const bigEndian = description.startsWith('>');
  const layout: Layout = {
    type,
    offset,
    stride: columns.stride,
    rowStride: rows.stride,
    bigEndian,
  };
  if (!coordinates) return gatherImage(bytes, size, layout);
  if (type === 'u1') refuse('The array is a colour picture, not depth or points.');
  const fields = ['x', 'y', 'z'].map((name, i) => ({
    ...layout,
    name,
    offset: offset + i * coordinates.stride,
  }));
  return gatherCloud(bytes, size, fields);
}
