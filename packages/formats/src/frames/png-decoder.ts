// Not fast-png: it inflates without bound, and takes three times as long on a depth frame.
import { checkImageSize } from '@scenewise/geometry';
import { written } from '@scenewise/simd';
import { inflate, inflateLater } from '#zlib';
import { run } from '../kernels.js';
import { refuse } from '../refuse.js';
import { concatenate, viewOf } from './binary-grid.js';
import { readChunks } from './png-chunks.js';

export interface Png {
  width: number;
  height: number;
  bits: number;
  /** 1 grey or palette index, 2 grey and alpha, 3 RGB, 4 RGBA. */
  channels: number;
  /** Red, green and blue of each index. */
  palette?: Uint8Array;
  /** Decodes the image: row by row, with each pixel's channels together. */
  samples(): Samples;
  /** The same, which in a browser takes half the time. */
  samplesLater(): Promise<Samples>;
}

type Samples = Uint8Array | Uint16Array;

type Lattice = readonly [left: number, top: number, across: number, down: number];

/** A lattice of pixels that is stored as one run of rows, each a filter's number and `size` bytes. */
interface Pass {
  lattice: Lattice;
  columns: number;
  rows: number;
  size: number;
}

const channelsOfColourType = [1, 0, 3, 1, 2, 0, 4];
const paletteColourType = 3;
/** Decoding holds 32 rows, however few the image has. */
const maxWidth = 2 ** 16;
const whole: Lattice[] = [[0, 0, 1, 1]];
// prettier-ignore
const adam7: Lattice[] = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];

/** Checks a PNG's structure and reads its header, as in the W3C's specification. */
export function openPng(bytes: Uint8Array): Png {
  const chunks = readChunks(bytes);
  const find = (type: string): Uint8Array[] =>
    chunks.filter((chunk) => chunk.type === type).map((chunk) => chunk.data);
  const header = find('IHDR').at(0);
  if (header?.length !== 13) refuse('The PNG is damaged: it has no header.');
  const [width, height] = [0, 4].map((at) => viewOf(header).getUint32(at));
  checkImageSize(width, height);
  if (width > maxWidth) refuse(`The PNG is ${width} pixels wide, but the limit is ${maxWidth}.`);
  const [bits, colourType, , , interlaced] = header.subarray(8);
  const channels = channelsOfColourType[colourType];
  if (!channels || !(channels === 1 ? [1, 2, 4, 8, 16] : [8, 16]).includes(bits)) {
    refuse(`The PNG is damaged: it claims colour type ${colourType} with ${bits} bits.`);
  }
  const passes = passesOf({ width, height, bits, channels }, interlaced ? adam7 : whole);
  const size = passes.reduce((sum, pass) => sum + storedBytesOf(pass), 0);
  const packed = (): Uint8Array => concatenate(find('IDAT'), Uint8Array);
  const decode = (stored: Uint8Array): Samples =>
    stored.length === size ? decodeSamples(png, stored, passes) : refuseData();
  const png: Png = {
    width,
    height,
    bits,
    channels,
    palette: colourType === paletteColourType ? find('PLTE').at(0) : undefined,
    samples: () => decode(inflateNow(packed(), size)),
    samplesLater: async () => decode(await inflateLater(packed(), size).catch(refuseData)),
  };
  return png;
}

function passesOf(
  { width, height, bits, channels }: Pick<Png, 'width' | 'height' | 'bits' | 'channels'>,
  lattices: Lattice[],
): Pass[] {
  return lattices.flatMap((lattice) => {
    const [left, top, across, down] = lattice;
    const [columns, rows] = [Math.ceil((width - left) / across), Math.ceil((height - top) / down)];
    const size = Math.ceil((columns * channels * bits) / 8);
    return columns > 0 && rows > 0 ? { lattice, columns, rows, size } : [];
  });
}

const storedBytesOf = ({ rows, size }: Pass): number => rows * (size + 1);

function decodeSamples(png: Png, stored: Uint8Array, passes: Pass[]): Samples {
  const { width, height, bits, channels } = png;
  if (passes.length === 1 && bits >= 8) return unfilter(stored, png, passes[0]);
  const samples = new (bits === 16 ? Uint16Array : Uint8Array)(width * height * channels);
  let start = 0;
  for (const pass of passes) {
    const rows = stored.subarray(start, (start += storedBytesOf(pass)));
    spread(unfilter(rows, png, pass), png, pass, samples);
  }
  return samples;
}

function refuseData(cause?: unknown): never {
  refuse('The PNG is damaged: its pixel data does not match the size in its header.', cause);
}

function inflateNow(packed: Uint8Array, size: number): Uint8Array {
  try {
    return inflate(packed, size);
  } catch (error) {
    refuseData(error);
  }
}

/** Samples of under 8 bits are still packed. */
function unfilter(stored: Uint8Array, { bits, channels }: Png, { rows, size }: Pass): Samples {
  const bytes = new Uint8Array(rows * size);
  const step = Math.ceil((channels * bits) / 8);
  const unknown = run('unfilter', stored, size, step, Number(bits === 16), written(bytes));
  if (unknown) refuse(`The PNG is damaged: a row has the unknown filter ${unknown}.`);
  return bits === 16 ? new Uint16Array(bytes.buffer) : bytes;
}

/** Unpacks a pass's samples into their places in the image. */
function spread(packed: Samples, { width, bits, channels }: Png, pass: Pass, image: Samples): void {
  const [left, top, across, down] = pass.lattice;
  const mask = (1 << bits) - 1;
  for (let row = 0; row < pass.rows; row++) {
    const line = packed.subarray((row * pass.size) / packed.BYTES_PER_ELEMENT);
    for (let column = 0, at = 0; column < pass.columns; column++) {
      const pixel = (top + row * down) * width + left + column * across;
      for (let channel = 0; channel < channels; channel++, at++) {
        image[pixel * channels + channel] =
          bits >= 8 ? line[at] : (line[(at * bits) >> 3] >> (8 - bits - ((at * bits) & 7))) & mask;
      }
    }
  }
}
