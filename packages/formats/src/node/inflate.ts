import { constants, inflateSync } from 'node:zlib';

/** `#inflate` under Node, whose own zlib is three times as fast as any in JavaScript. */
export function inflate(packed: Uint8Array, limit: number): Uint8Array {
  const chunkSize = Math.max(limit + 1, constants.Z_MIN_CHUNK);
  const { buffer, byteOffset, length } = inflateSync(packed, { maxOutputLength: limit, chunkSize });
  return new Uint8Array(buffer, byteOffset, length);
}
