import { quote } from '@scenewise/errors';
import { concatenate, decompressLz4, refuse } from '@scenewise/formats/frames';
import type { ZSTDDecoder } from 'zstddec/stream';
import { checkClaim } from './bag.js';

/** The decoder reports damage only by giving nothing, again and again. */
const maxEmptyBlocks = 16;
/** It copies its input, so that comes in slices. */
const zstdSlice = 1 << 20;
/** A bzip2 header gives its block size in this many bytes. */
const bzip2BlockUnit = 100_000;

export function isZstd(bytes: Uint8Array): boolean {
  return [0x28, 0xb5, 0x2f, 0xfd].every((byte, at) => bytes[at] === byte);
}

/** A chunk's bytes. They are fewer than `size` when it is damaged, and never more. */
export async function decompress(
  method: string,
  input: Uint8Array,
  size: number,
): Promise<Uint8Array> {
  checkClaim('a chunk', size);
  if (method === '' || method === 'none') return input.subarray(0, size);
  if (method === 'zstd') return (await decompressZstd(input, size)).bytes;
  if (method === 'bz2') return decompressBzip2(input, size);
  // Of a torn chunk, @foxglove/wasm-lz4 gives nothing, and lz4js makes up bytes at a quarter of the speed.
  if (method === 'lz4') return decompressLz4(input, size);
  refuse(`The bag's compression is ${quote(method)}, not bz2, lz4 or zstd.`);
}

let loading: Promise<void> | undefined;
let decoder: ZSTDDecoder | undefined;

export function loadZstd(): Promise<void> {
  return (loading ??= import('zstddec/stream').then(async ({ ZSTDDecoder }) => {
    const loaded = new ZSTDDecoder();
    await loaded.init();
    decoder = loaded;
  }));
}

/** The whole blocks that fit in `limit` bytes, and whether those were all. */
export async function decompressZstd(
  input: Uint8Array,
  limit: number,
): Promise<{ bytes: Uint8Array; whole: boolean }> {
  await loadZstd();
  return decompressZstdNow(input, limit);
}

/** The same, for a caller that has waited for `loadZstd`. */
export function decompressZstdNow(
  input: Uint8Array,
  limit: number,
): { bytes: Uint8Array; whole: boolean } {
  if (!decoder) refuse('The decoder for zstd is still loading.');
  const slices = Array.from({ length: Math.ceil(input.length / zstdSlice) }, (_, at) =>
    input.subarray(at * zstdSlice, (at + 1) * zstdSlice),
  );
  const blocks: Uint8Array[] = [];
  let [size, empty, whole] = [0, 0, true];
  try {
    for (const block of decoder.decodeStreaming(slices)) {
      size += block.length;
      empty = block.length === 0 ? empty + 1 : 0;
      if (size > limit || empty > maxEmptyBlocks) throw new RangeError('size');
      blocks.push(block);
    }
  } catch {
    whole = false;
  }
  return { bytes: concatenate(blocks, Uint8Array), whole };
}

/** A block is checked only after it has been written, so a damaged chunk gives nothing. */
async function decompressBzip2(input: Uint8Array, size: number): Promise<Uint8Array> {
  // The package's entry point needs Node's streams and Buffer. Its decoder needs neither.
  const { default: bzip2 } = await import('unbzip2-stream/lib/bzip2.js');
  const output = new Uint8Array(size);
  let written = 0;
  const writeByte = (byte: number): void => {
    if (written === size) throw new RangeError('size');
    output[written++] = byte;
  };
  try {
    const bits = bzip2.array(input);
    const block = new Int32Array(bzip2BlockUnit * bzip2.header(bits));
    for (let checksum: number | null = 0; checksum !== null;)
      checksum = bzip2.decompress(bits, writeByte, block, block.length, checksum);
    return output.subarray(0, written);
  } catch {
    return new Uint8Array();
  }
}
