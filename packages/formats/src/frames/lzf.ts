import { refuse } from './refuse.js';

/** A back reference of 3 bytes stands for 264 at most. */
const MAX_EXPANSION = 88;

/** Decompresses LZF, as PCL writes it, to exactly `size` bytes. */
export function decompressLzf(input: Uint8Array, size: number): Uint8Array {
  const damaged = 'The compressed points are damaged: they do not match the size in the header.';
  if (size > MAX_EXPANSION * input.length) refuse(damaged);
  const output = new Uint8Array(size);
  let read = 0;
  let written = 0;
  while (read < input.length && written < size) {
    const control = input[read++];
    if (control < 32) {
      for (const end = read + control + 1; read < end;) output[written++] = input[read++];
      continue;
    }
    const length = 2 + (control >> 5) + (control >> 5 === 7 ? input[read++] : 0);
    let from = written - ((control & 31) << 8) - input[read++] - 1;
    if (from < 0) refuse(damaged);
    for (const end = written + length; written < end;) output[written++] = output[from++];
  }
  return read === input.length && written === size ? output : refuse(damaged);
}
