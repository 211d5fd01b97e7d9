import { viewOf } from '@scenewise/formats/frames';

const MAGIC = 0x184d2204;
const STORED_BLOCK = 0x80000000;
/** From this length on, a block copy beats a loop. */
const LONG_RUN = 32;

/**
 * Decompresses an LZ4 frame into `output`, and gives the number of bytes written. It stops at the
 * first sequence that is cut short, points outside the data, or does not fit.
 */
export function decompressLz4(input: Uint8Array, output: Uint8Array): number {
  const view = viewOf(input);
  if (input.length < 7 || view.getUint32(0, true) !== MAGIC) return 0;
  const flags = input[4];
  const [contentSizeBytes, dictionaryBytes, checksumBytes] = [
    flags & 8,
    (flags & 1) * 4,
    (flags & 16) / 4,
  ];
  let written = 0;
  for (let at = 7 + contentSizeBytes + dictionaryBytes; at + 4 <= input.length;) {
    const word = view.getUint32(at, true);
    const size = word % STORED_BLOCK;
    if (word === 0) break;
    const block = input.subarray(at + 4, at + 4 + size);
    if (word < STORED_BLOCK) {
      const end = decompressBlock(block, output, written);
      if (end < 0) return ~end;
      written = end;
    } else {
      if (written + block.length > output.length) break;
      output.set(block, written);
      written += block.length;
    }
    at += 4 + size + checksumBytes;
  }
  return written;
}

/** Gives the end of what was written; its complement when the block is bad. */
function decompressBlock(block: Uint8Array, output: Uint8Array, written: number): number {
  let read = 0;
  while (read < block.length) {
    const token = block[read++];
    let literals = token >> 4;
    for (let more = literals === 15; more; more = block[read++] === 255) literals += block[read];
    if (!(read + literals <= block.length && written + literals <= output.length)) return ~written;
    if (literals >= LONG_RUN) output.set(block.subarray(read, read + literals), written);
    else for (let i = 0; i < literals; i++) output[written + i] = block[read + i];
    read += literals;
    written += literals;
    if (read === block.length) break;

    const from = written - (block[read++] | (block[read++] << 8));
    let length = (token & 15) + 4;
    for (let more = length === 19; more; more = block[read++] === 255) length += block[read];
    const fits = read <= block.length && written + length <= output.length;
    if (!(fits && from >= 0 && from < written)) return ~written;
    if (length >= LONG_RUN && from + length <= written)
      output.copyWithin(written, from, from + length);
    else for (let i = 0; i < length; i++) output[written + i] = output[from + i];
    written += length;
  }
  return written;
}
