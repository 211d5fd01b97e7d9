// LZF and LZ4 both alternate between literal bytes and repeats of earlier output. Copies move whole
// vectors, and so run a little past their end: over what is written next, or the room after an array.
import { Bytes, Output } from '@scenewise/simd/assembly';

const lz4Magic: u32 = 0x184d2204;

function copy(from: usize, to: usize, length: i32): void {
  const end = to + length;
  do {
    v128.store(to, v128.load(from));
    from += 16;
    to += 16;
  } while (to < end);
}

/** A repeat may overlap itself. Each copy of a short pattern doubles what there is to copy from. */
function repeat(distance: i32, to: usize, length: i32): void {
  while (distance < 16 && distance < length) {
    v128.store(to, v128.load(to - distance));
    to += distance;
    length -= distance;
    distance *= 2;
  }
  copy(to - distance, to, length);
}

/** Whether `input` expands to exactly the length of `output`. */
export function expandLzf(input: Bytes, output: Output<Bytes>): bool {
  const available = input.length;
  const room = output.length;
  let read = 0;
  let written = 0;
  while (read < available) {
    const control = <i32>input[read++];
    let length = control < 32 ? control + 1 : 2 + (control >> 5);
    if (control >> 5 == 7) length += input[read++];
    if (length > room - written) return false;
    if (control < 32) {
      copy(input.address(read), output.address(written), length);
      read += length;
    } else {
      const distance = ((control & 31) << 8) + input[read++] + 1;
      if (distance > written) return false;
      repeat(distance, output.address(written), length);
    }
    written += length;
  }
  return read == available && written == room;
}

/** Expands an LZ4 frame up to its first fault, and gives the number of bytes written. */
export function expandLz4(input: Bytes, output: Output<Bytes>): i32 {
  if (input.length < 7 || load<u32>(input.address(0)) != lz4Magic) return 0;
  const flags = <i32>input[4];
  const contentSizeBytes = flags & 8;
  const dictionaryBytes = flags & 1 ? 4 : 0;
  const checksumBytes = flags & 16 ? 4 : 0;
  let written = 0;
  for (let at = 7 + contentSizeBytes + dictionaryBytes; at + 4 <= input.length;) {
    // The top bit marks a block that is stored as it is.
    const word = load<i32>(input.address(at));
    if (word == 0) break;
    at += 4;
    const size = min(word & i32.MAX_VALUE, input.length - at);
    if (word > 0) {
      written = expandBlock(input, at, at + size, output, written);
      if (written < 0) return ~written;
    } else {
      if (size > output.length - written) break;
      copy(input.address(at), output.address(written), size);
      written += size;
    }
    at += size + checksumBytes;
  }
  return written;
}

/** Gives the end of what was written; its complement when the block is bad. */
function expandBlock(input: Bytes, read: i32, end: i32, output: Bytes, written: i32): i32 {
  const room = output.length;
  while (read < end) {
    const token = <i32>input[read++];
    let literals = token >> 4;
    for (let more = literals == 15; more; more = input[read++] == 255) {
      literals += input[read];
      if (read >= end || literals > room) return ~written;
    }
    if (literals > min(end - read, room - written)) return ~written;
    copy(input.address(read), output.address(written), literals);
    read += literals;
    written += literals;
    if (read == end) break;

    const distance = <i32>load<u16>(input.address(read));
    read += 2;
    let length = (token & 15) + 4;
    for (let more = length == 19; more; more = input[read++] == 255) {
      length += input[read];
      if (read >= end || length > room) return ~written;
    }
    if (read > end || length > room - written || distance == 0 || distance > written)
      return ~written;
    repeat(distance, output.address(written), length);
    written += length;
  }
  return written;
}
