// A PNG is a signature and then chunks: each a length, a type, data, and a checksum of the last two.
import { crc32 } from '#zlib';
import { refuse } from '../refuse.js';
import { decodeLeniently } from '../text.js';
import { concatenate, viewOf } from './binary-grid.js';
import { frameFormatOf } from './formats.js';

export interface Chunk {
  type: string;
  data: Uint8Array;
}

const signature = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const endChunk: Chunk = { type: 'IEND', data: new Uint8Array() };

export function readChunks(bytes: Uint8Array): Chunk[] {
  if (frameFormatOf(bytes) !== 'png') refuse('This is not a PNG image.');
  const view = viewOf(bytes);
  const chunks: Chunk[] = [];
  for (let start = signature.length; start + 12 <= bytes.length;) {
    const end = start + 8 + view.getUint32(start);
    if (end + 4 > bytes.length) break;
    if (crc32(bytes.subarray(start + 4, end)) !== view.getUint32(end)) {
      refuse(`The PNG is damaged: the chunk at byte ${start} fails its checksum.`);
    }
    const type = decodeLeniently(bytes.subarray(start + 4, start + 8));
    if (type === endChunk.type) return chunks;
    chunks.push({ type, data: bytes.subarray(start + 8, end) });
    start = end + 4;
  }
  refuse(`The PNG is cut short after ${bytes.length} bytes. Copy it again.`);
}

export function writeChunks(chunks: Chunk[]): Uint8Array {
  const parts = [...chunks, endChunk].flatMap(({ type, data }) => {
    const body = concatenate([new TextEncoder().encode(type), data], Uint8Array);
    return [bigEndian(data.length), body, bigEndian(crc32(body))];
  });
  return concatenate([signature, ...parts], Uint8Array);
}

/** The four bytes of a 32-bit number. */
export function bigEndian(value: number): number[] {
  return [24, 16, 8, 0].map((shift) => (value >>> shift) & 0xff);
}
