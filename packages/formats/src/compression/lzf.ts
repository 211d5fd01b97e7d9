import { written } from '@scenewise/simd';
import { run } from '../kernels.js';
import { refuse } from '../refuse.js';

/** A back reference of 3 bytes stands for 264 at most. */
const maxExpansion = 88;

/** Decompresses LZF, as PCL writes it, to exactly `size` bytes. */
export function decompressLzf(input: Uint8Array, size: number): Uint8Array {
  const damaged = 'The compressed points are damaged: they do not match the size in the header.';
  if (size > maxExpansion * input.length) refuse(damaged);
  const output = new Uint8Array(size);
  return run('expandLzf', input, written(output)) ? output : refuse(damaged);
}
