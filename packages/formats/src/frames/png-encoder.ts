// PNG libraries for browsers deflate in JavaScript, which costs more than detecting does.
import { deflate } from '#zlib';
import type { ImageSize } from './image-frame.js';
import { bigEndian, writeChunks } from './png-chunks.js';

const headers = {
  grey16: { bits: 16, colourType: 0, bytesPerPixel: 2 },
  rgb: { bits: 8, colourType: 2, bytesPerPixel: 3 },
  palette: { bits: 8, colourType: 3, bytesPerPixel: 1 },
};

/** `pixels` run row by row, with 16-bit samples big-endian. `palette` has three bytes a colour. */
export function encodePng(
  { width, height }: ImageSize,
  kind: keyof typeof headers,
  pixels: Uint8Array,
  palette?: Uint8Array,
): Uint8Array {
  const { bits, colourType, bytesPerPixel } = headers[kind];
  const size = width * bytesPerPixel;
  // Each row starts with its filter, which is 0 for none.
  const rows = new Uint8Array(height * (size + 1));
  for (let row = 0; row < height; row++)
    rows.set(pixels.subarray(row * size, (row + 1) * size), row * (size + 1) + 1);
  const header = [...bigEndian(width), ...bigEndian(height), bits, colourType, 0, 0, 0];
  return writeChunks([
    { type: 'IHDR', data: Uint8Array.from(header) },
    ...(palette ? [{ type: 'PLTE', data: palette }] : []),
    { type: 'IDAT', data: deflate(rows) },
  ]);
}
