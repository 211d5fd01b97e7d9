import { quote } from '@scenewise/errors';
import { concatenate, refuse } from '@scenewise/formats/frames';
import { Decompress } from 'fzstd';
import { checkClaim } from './bag.js';
import { decompressLz4 } from './lz4.js';

/** The largest window that the zstd program itself accepts unasked, as a power of two. */
const MAX_WINDOW_LOG = 27;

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
  if (method !== 'lz4') refuse(`The bag's compression is ${quote(method)}, not bz2, lz4 or zstd.`);
  const output = new Uint8Array(size);
  return output.subarray(0, decompressLz4(input, output));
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
  const { default: bunzip } = await import('seek-bzip');
  const output = new Uint8Array(size);
  let written = 0;
  const writeByte = (byte: number): void => {
    if (written === size) throw new RangeError('size');
    output[written++] = byte;
  };
  try {
    bunzip.decode(input, { writeByte });
    return output.subarray(0, written);
  } catch {
    return new Uint8Array();
  }
}
