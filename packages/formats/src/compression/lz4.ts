import { written } from '@scenewise/simd';
import { run } from '../kernels.js';

/** Each further byte of a repeat's length stands for this many at most. */
const maxExpansion = 255;

/**
 * Decompresses an LZ4 frame. It stops at the first sequence that is cut short, points outside the
 * data, or would pass `limit` bytes.
 */
export function decompressLz4(input: Uint8Array, limit: number): Uint8Array {
  const output = new Uint8Array(Math.min(limit, maxExpansion * input.length));
  return output.subarray(0, run('expandLz4', input, written(output)));
}
