// `#zlib` in browsers.
import { Unzlib, zlibSync } from 'fflate';

export { crc32 } from '@foxglove/crc';

/** Deflate expands about a thousandfold at most, so a slice of this size stays within 35 MB. */
const sliceBytes = 1 << 15;

/** Throws on damaged data, and as soon as that passes `limit` bytes. */
export function inflate(packed: Uint8Array, limit: number): Uint8Array {
  const bytes = new Uint8Array(limit);
  let filled = 0;
  const inflater = new Unzlib((piece) => {
    bytes.set(piece, filled);
    filled += piece.length;
  });
  for (let at = 0; at < packed.length; at += sliceBytes) {
    inflater.push(packed.subarray(at, at + sliceBytes), at + sliceBytes >= packed.length);
  }
  return bytes.subarray(0, filled);
}

/** `inflate` by the browser's own zlib, which is several times as fast but only answers later. */
export async function inflateLater(packed: Uint8Array, limit: number): Promise<Uint8Array> {
  const { readable, writable } = new DecompressionStream('deflate');
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  const feed = async (): Promise<void> => {
    for (let at = 0; at < packed.length; at += sliceBytes)
      await writer.write(packed.slice(at, at + sliceBytes));
    await writer.close();
  };
  // A fault in the data reaches the reader too.
  feed().catch(() => undefined);
  const bytes = new Uint8Array(limit);
  let filled = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    bytes.set(piece.value, filled);
    filled += piece.value.length;
  }
  return bytes.subarray(0, filled);
}

export function deflate(bytes: Uint8Array): Uint8Array {
  return zlibSync(bytes, { level: 2 });
}
