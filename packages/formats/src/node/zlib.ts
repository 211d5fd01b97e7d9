// `#zlib` under Node, whose own is three times as fast as any in JavaScript.
import { constants, crc32 as nodeCrc32, deflateSync, inflateSync } from 'node:zlib';

// Its type is written out, so that users need no types for Node.
export const crc32: (bytes: Uint8Array, before?: number) => number = nodeCrc32;

export function inflate(packed: Uint8Array, limit: number): Uint8Array {
  const chunkSize = Math.max(limit + 1, constants.Z_MIN_CHUNK);
  const { buffer, byteOffset, length } = inflateSync(packed, { maxOutputLength: limit, chunkSize });
  return new Uint8Array(buffer, byteOffset, length);
}

export function inflateLater(packed: Uint8Array, limit: number): Promise<Uint8Array> {
  return new Promise((resolve) => resolve(inflate(packed, limit)));
}

export function deflate(bytes: Uint8Array): Uint8Array {
  return deflateSync(bytes, { level: 2 });
}
