import { checkImageSize } from '@scenewise/geometry';
import { written } from '@scenewise/simd';
import { run } from '../kernels.js';
import type { ImageSize, StoredImage } from './image-frame.js';
import { refuse } from '../refuse.js';

/** Signed, unsigned or floating, then the size in bytes, as NumPy and PCD name them. */
export type ScalarType = keyof typeof getters;

/** Where one number per pixel lies among some bytes. */
export interface Layout {
  type: ScalarType;
  offset: number;
  /** Bytes from one pixel to the next; by default they are packed. */
  stride?: number;
  /** Bytes from one row to the next; by default they are packed. */
  rowStride?: number;
  bigEndian?: boolean;
}

/** A kernel's memory is never given back, so larger data stays out of it. */
const maxKernelBytes = 2 ** 27;

type Getter = (view: DataView, at: number, littleEndian: boolean) => number;

const getters = {
  i1: (view, at) => view.getInt8(at),
  u1: (view, at) => view.getUint8(at),
  i2: (view, at, little) => view.getInt16(at, little),
  u2: (view, at, little) => view.getUint16(at, little),
  i4: (view, at, little) => view.getInt32(at, little),
  u4: (view, at, little) => view.getUint32(at, little),
  i8: (view, at, little) => Number(view.getBigInt64(at, little)),
  u8: (view, at, little) => Number(view.getBigUint64(at, little)),
  f4: (view, at, little) => view.getFloat32(at, little),
  f8: (view, at, little) => view.getFloat64(at, little),
} satisfies Record<string, Getter>;

export function isScalarType(name: string): name is ScalarType {
  return Object.hasOwn(getters, name);
}

export function sizeOf(type: ScalarType): number {
  return Number(type[1]);
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function readScalar(bytes: Uint8Array, { type, offset, bigEndian }: Layout): number {
  checkFits(bytes, offset + sizeOf(type));
  return getters[type](viewOf(bytes), offset, !bigEndian);
}

export function checkFits(bytes: Uint8Array, needed: number): void {
  if (needed <= bytes.length) return;
  refuse(`The data is cut short: its header needs ${needed} bytes, but there are ${bytes.length}.`);
}

/** Gathers one channel per layout into a new array, with each pixel's channels together. */
export function gather<Values extends Float32Array | Uint16Array | Uint32Array>(
  bytes: Uint8Array,
  { width, height }: ImageSize,
  layouts: readonly Layout[],
  Values: new (length: number) => Values,
): Values {
  checkImageSize(width, height);
  const complete = layouts.map(({ type, offset, bigEndian = false, ...given }) => {
    const { stride = sizeOf(type), rowStride = width * stride } = given;
    if (![offset, stride, rowStride].every((count) => Number.isInteger(count) && count >= 0))
      refuse(
        `An offset of ${offset} and steps of ${stride} and ${rowStride} bytes are impossible.`,
      );
    checkFits(bytes, offset + (height - 1) * rowStride + (width - 1) * stride + sizeOf(type));
    return { type, offset, stride, rowStride, bigEndian };
  });
  const values = new Values(width * height * layouts.length);
  if (isStoredAs(values, complete)) {
    const [{ offset, stride, rowStride }] = complete;
    const target = new Uint8Array(values.buffer);
    for (let row = 0, at = offset; row < height; row++, at += rowStride)
      target.set(bytes.subarray(at, at + width * stride), row * width * stride);
    return values;
  }
  const areFloats = complete.every(({ type, bigEndian }) => type === 'f4' && !bigEndian);
  if (areFloats && values instanceof Float32Array && bytes.length <= maxKernelBytes) {
    const places = complete.flatMap(({ offset, stride, rowStride }) => [offset, stride, rowStride]);
    run('gatherFloats', bytes, Int32Array.from(places), width, written(values));
    return values;
  }
  const view = viewOf(bytes);
  // Row by row, so that the channels of one pixel are read while they are in the cache.
  for (let row = 0; row < height; row++) {
    complete.forEach((layout, channel) => {
      const first = row * width * layouts.length + channel;
      gatherRow(view, layout, row, width, values, first, layouts.length);
    });
  }
  return values;
}

/** Whether each row already has the bytes that it will have in `values`, as most cameras' do. */
function isStoredAs(values: ArrayBufferView, layouts: readonly Required<Layout>[]): boolean {
  const own = values instanceof Float32Array ? 'f4' : values instanceof Uint16Array ? 'u2' : 'u4';
  return layouts.every(
    ({ type, offset, stride, bigEndian }, channel) =>
      type === own &&
      !bigEndian &&
      stride === layouts.length * sizeOf(own) &&
      offset === layouts[0].offset + channel * sizeOf(own),
  );
}

function gatherRow(
  view: DataView,
  { type, offset, stride, rowStride, bigEndian }: Required<Layout>,
  row: number,
  width: number,
  values: Float32Array | Uint16Array | Uint32Array,
  first: number,
  step: number,
): void {
  const end = first + width * step;
  const little = !bigEndian;
  let at = offset + row * rowStride;
  // The commonest of the other types has a loop of its own, which is several times faster.
  if (type === 'u2' && values instanceof Uint16Array) {
    for (let i = first; i < end; i += step, at += stride) values[i] = view.getUint16(at, little);
  } else {
    for (let i = first; i < end; i += step, at += stride)
      values[i] = getters[type](view, at, little);
  }
}

export function gatherImage(bytes: Uint8Array, size: ImageSize, layout: Layout): StoredImage {
  const { type } = layout;
  const Values = type === 'u1' || type === 'u2' ? Uint16Array : Float32Array;
  const values = gather<Uint16Array | Float32Array>(bytes, size, [layout], Values);
  return { width: size.width, height: size.height, values, type };
}

export function concatenate<Values extends Uint8Array | Float32Array>(
  parts: readonly ArrayLike<number>[],
  Values: new (length: number) => Values,
): Values {
  const whole = new Values(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
