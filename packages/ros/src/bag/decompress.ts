import { quote } from '@scenewise/errors';
import { concatenate, decompressLz4, refuse } from '@scenewise/formats/frames';
import { Decompress } from 'fzstd';
import { checkClaim } from './bag.js';

/** The largest window that the zstd program itself accepts unasked, as a power of two. */
const MAX_WINDOW_LOG = 27;
/** A bzip2 header gives its block size in this many bytes. */
const BZIP2_BLOCK_UNIT = 100_000;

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
  if (method === 'zstd') return decompressZstd(input, size).bytes;
  if (method === 'bz2') return decompressBzip2(input, size);
  if (method === 'lz4') return decompressLz4(input, size);
  refuse(`The bag's compression is ${quote(method)}, not bz2, lz4 or zstd.`);
}

/** The whole blocks that fit in `limit` bytes, and whether those were all. */
export function decompressZstd(
  input: Uint8Array,
  limit: number,
): { bytes: Uint8Array; whole: boolean } {
  const blocks: Uint8Array[] = [];
  let size = 0;
  let whole = true;
  try {
    const hasWindow = (input[4] & 0x20) === 0;
    if (hasWindow && 10 + (input[5] >> 3) > MAX_WINDOW_LOG) throw new RangeError('window');
    new Decompress((block) => {
      if (size + block.length > limit) throw new RangeError('size');
      size += block.length;
      blocks.push(block);
    }).push(input, true);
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
    const block = new Int32Array(BZIP2_BLOCK_UNIT * bzip2.header(bits));
    for (let checksum: number | null = 0; checksum !== null;)
      checksum = bzip2.decompress(bits, writeByte, block, block.length, checksum);
    return output.subarray(0, written);
  } catch {
    return new Uint8Array();
  }
}
