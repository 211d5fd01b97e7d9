// fast-png writes our PNGs, but inflates without bound: here the header's size is the limit.
import { crc32 } from '@foxglove/crc';
import { checkImageSize } from '@scenewise/geometry';
import { inflate } from '#inflate';
import { decodeLeniently } from '../text.js';
import { concatenate, viewOf } from './binary-grid.js';
import { frameFormatOf } from './formats.js';
import { refuse } from './refuse.js';

export interface Png {
  width: number;
  height: number;
  bits: number;
  /** 1 grey or palette index, 2 grey and alpha, 3 RGB, 4 RGBA. */
  channels: number;
  /** Red, green and blue of each index. */
  palette?: Uint8Array;
  /** Decodes the image: row by row, with each pixel's channels together. */
  samples(): Uint8Array | Uint16Array;
}

/** A lattice of pixels that is stored as one run of rows. */
type Pass = readonly [left: number, top: number, across: number, down: number];

const SIGNATURE_BYTES = 8;
const CHANNELS_OF_COLOUR_TYPE = [1, 0, 3, 1, 2, 0, 4];
const PALETTE_COLOUR_TYPE = 3;
const WHOLE: Pass[] = [[0, 0, 1, 1]];
// prettier-ignore
const ADAM7: Pass[] = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];

/** Checks a PNG's structure and reads its header, as in the W3C's specification. */
export function openPng(bytes: Uint8Array): Png {
  if (frameFormatOf(bytes) !== 'png') refuse('This is not a PNG image.');
  const chunks = readChunks(bytes);
  const find = (type: string): Uint8Array[] =>
    chunks.filter((chunk) => chunk.type === type).map((chunk) => chunk.data);
  const header = find('IHDR').at(0);
  if (header?.length !== 13) refuse('The PNG is damaged: it has no header.');
  const view = new DataView(header.buffer, header.byteOffset);
  const [width, height] = [view.getUint32(0), view.getUint32(4)];
  checkImageSize(width, height);
  const [bits, colourType, , , interlaced] = header.subarray(8);
  const channels = CHANNELS_OF_COLOUR_TYPE[colourType];
  if (!channels || !(channels === 1 ? [1, 2, 4, 8, 16] : [8, 16]).includes(bits)) {
    refuse(`The PNG is damaged: it claims colour type ${colourType} with ${bits} bits.`);
  }
  const png: Png = {
    width,
    height,
    bits,
    channels,
    palette: colourType === PALETTE_COLOUR_TYPE ? find('PLTE').at(0) : undefined,
    samples: () => decodeSamples(png, find('IDAT'), interlaced ? ADAM7 : WHOLE),
  };
  return png;
}

function readChunks(bytes: Uint8Array): { type: string; data: Uint8Array }[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const chunks = [];
  for (let start = SIGNATURE_BYTES; start + 12 <= bytes.length;) {
    const end = start + 8 + view.getUint32(start);
    if (end + 4 > bytes.length) break;
    if (crc32(bytes.subarray(start + 4, end)) !== view.getUint32(end)) {
      refuse(`The PNG is damaged: the chunk at byte ${start} fails its checksum.`);
    }
    const type = decodeLeniently(bytes.subarray(start + 4, start + 8));
    if (type === 'IEND') return chunks;
    chunks.push({ type, data: bytes.subarray(start + 8, end) });
    start = end + 4;
  }
  refuse(`The PNG is cut short after ${bytes.length} bytes. Copy it again.`);
}

function decodeSamples(png: Png, parts: Uint8Array[], passes: Pass[]): Uint8Array | Uint16Array {
  const { width, height, bits, channels } = png;
  const layouts = passes.map(([left, top, across, down]) => {
    const columns = Math.ceil((width - left) / across);
    const rows = columns > 0 ? Math.ceil((height - top) / down) : 0;
    return {
      left,
      top,
      across,
      down,
      columns,
      rows,
      size: Math.ceil((columns * channels * bits) / 8),
    };
  });
  const stored = inflateRows(
    parts,
    layouts.reduce((sum, { rows, size }) => sum + rows * (size + 1), 0),
  );
  const samples = new (bits === 16 ? Uint16Array : Uint8Array)(width * height * channels);
  let start = 0;
  for (const { left, top, across, down, columns, rows, size } of layouts) {
    let above: Uint8Array = new Uint8Array(size);
    for (let row = 0; row < rows; row++, start += size + 1) {
      const line = stored.subarray(start + 1, start + 1 + size);
      unfilter(stored[start], line, above, Math.ceil((channels * bits) / 8));
      const target = samples.subarray(((top + row * down) * width + left) * channels);
      if (target instanceof Uint16Array && across * channels === 1) unpackDepth(line, target);
      else if (bits === 8 && across === 1) target.set(line);
      else unpack(line, png, columns, across, target);
      above = line;
    }
  }
  return samples;
}

function inflateRows(parts: Uint8Array[], size: number): Uint8Array {
  const damaged = 'The PNG is damaged: its pixel data does not match the size in its header.';
  let stored: Uint8Array;
  try {
    stored = inflate(concatenate(parts, Uint8Array), size);
  } catch (error) {
    refuse(damaged, error);
  }
  return stored.length === size ? stored : refuse(damaged);
}

/** Undoes a row's filter in place; `step` is the distance in bytes to the pixel on the left. */
function unfilter(filter: number, line: Uint8Array, above: Uint8Array, step: number): void {
  const size = line.length;
  if (filter === 1) {
    for (let i = step; i < size; i++) line[i] += line[i - step];
  } else if (filter === 2) {
    for (let i = 0; i < size; i++) line[i] += above[i];
  } else if (filter === 3) {
    for (let i = 0; i < step; i++) line[i] += above[i] >> 1;
    for (let i = step; i < size; i++) line[i] += (line[i - step] + above[i]) >> 1;
  } else if (filter === 4) {
    for (let first = 0; first < step; first++) undoPaeth(line, above, first, step);
  } else if (filter !== 0) {
    refuse(`The PNG is damaged: a row has the unknown filter ${filter}.`);
  }
}

/** Noise makes the choice of neighbour unpredictable, so it is made with masks and not branches. */
function undoPaeth(line: Uint8Array, above: Uint8Array, first: number, step: number): void {
  let left = 0;
  let corner = 0;
  for (let i = first, end = line.length; i < end; i += step) {
    const up = above[i];
    if (up === corner) {
      // Most of a depth image is smooth, and then the left neighbour wins.
      line[i] = left = (line[i] + left) & 0xff;
      continue;
    }
    const toLeft = Math.abs(up - corner);
    const toUp = Math.abs(left - corner);
    const toCorner = Math.abs(left + up - 2 * corner);
    const other = up ^ ((up ^ corner) & ((toCorner - toUp) >> 31));
    const nearest = left ^ ((left ^ other) & (((toUp - toLeft) | (toCorner - toLeft)) >> 31));
    left = (line[i] + nearest) & 0xff;
    line[i] = left;
    corner = up;
  }
}

function unpackDepth(line: Uint8Array, target: Uint16Array): void {
  const view = viewOf(line);
  for (let i = 0, count = line.length >> 1; i < count; i++) target[i] = view.getUint16(2 * i);
}

function unpack(
  line: Uint8Array,
  { bits, channels }: Png,
  columns: number,
  across: number,
  target: Uint8Array | Uint16Array,
): void {
  const stride = across * channels;
  const mask = (1 << bits) - 1;
  for (let channel = 0; channel < channels; channel++) {
    for (let column = 0, at = channel; column < columns; column++, at += channels) {
      target[column * stride + channel] =
        bits === 16
          ? (line[2 * at] << 8) | line[2 * at + 1]
          : (line[(at * bits) >> 3] >> (8 - bits - ((at * bits) & 7))) & mask;
    }
  }
}
