import { checkImageSize } from '@scenewise/geometry';
import { decodeLeniently } from '../text.js';
import { concatenate, gatherImage } from './binary-grid.js';
import type { Image, StoredImage } from './image-frame.js';
import { refuse } from '../refuse.js';
import { TextRows } from './text-rows.js';

const headerWords = 4;
const gap = String.raw`(?:\s|#[^\r\n]*[\r\n])+`;
const headerPattern = new RegExp(String.raw`^P([25])${gap}(\d+)${gap}(\d+)${gap}(\d+)\s`);

/** A Netpbm grey image, raw or plain. Values are kept as they are, whatever the stated maximum. */
export function readPgm(bytes: Uint8Array): StoredImage {
  // One character per byte, so that the header's length is also its size.
  const match = headerPattern.exec(String.fromCharCode(...bytes.subarray(0, 4096)));
  if (!match) refuse('The PGM header must give the width, the height and the largest value.');
  const [variant, width, height, largest] = match.slice(1).map(Number);
  checkImageSize(width, height);
  if (largest < 1 || largest > 0xffff) refuse(`A PGM's largest value cannot be ${largest}.`);
  const type = largest > 0xff ? 'u2' : 'u1';
  const offset = match[0].length;
  if (variant === 5)
    return gatherImage(bytes, { width, height }, { type, offset, bigEndian: true });

  const text = decodeLeniently(bytes).replace(/#.*/g, '');
  return { width, height, type, values: parsePlain(text, width, height, largest) };
}

function parsePlain(text: string, width: number, height: number, largest: number): Uint16Array {
  const rows = new TextRows(text);
  const values = new Uint16Array(Math.min(width * height, rows.mostWordsLeft));
  let count = -headerWords;
  while (rows.next()) {
    for (let word = 0; word < rows.length; word++, count++) {
      if (count < 0) continue;
      const value = rows.number(word);
      if (!(Number.isInteger(value) && value >= 0 && value <= largest))
        refuse(`Line ${rows.line} holds ${value}, which is not a whole number up to ${largest}.`);
      values[count] = value;
    }
  }
  if (count === width * height) return values;
  refuse(`The PGM is ${width}x${height}, but has ${count} values.`);
}

/** A raw 8-bit PGM. */
export function writePgm({ width, height, values }: Image<Uint8Array>): Uint8Array {
  const header = new TextEncoder().encode(`P5\n${width} ${height}\n255\n`);
  return concatenate([header, values], Uint8Array);
}
