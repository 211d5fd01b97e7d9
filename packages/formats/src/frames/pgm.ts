import { checkImageSize } from '@scenewise/geometry';
import { decodeLeniently } from '../text.js';
import { concatenate, gatherImage } from './binary-grid.js';
import type { Image, StoredImage } from './image-frame.js';
import { refuse } from './refuse.js';

const GAP = String.raw`(?:\s|#[^\r\n]*[\r\n])+`;
const HEADER = new RegExp(String.raw`^P([25])${GAP}(\d+)${GAP}(\d+)${GAP}(\d+)\s`);

/** A Netpbm grey image, raw or plain. Values are kept as they are, whatever the stated maximum. */
export function readPgm(bytes: Uint8Array): StoredImage {
  // One character per byte, so that the header's length is also its size.
  const match = HEADER.exec(String.fromCharCode(...bytes.subarray(0, 4096)));
  if (!match) refuse('The PGM header must give the width, the height and the largest value.');
  const [variant, width, height, largest] = match.slice(1).map(Number);
  checkImageSize(width, height);
  if (largest < 1 || largest > 0xffff) refuse(`A PGM's largest value cannot be ${largest}.`);
  const type = largest > 0xff ? 'u2' : 'u1';
  const offset = match[0].length;
  if (variant === 5)
    return gatherImage(bytes, { width, height }, { type, offset, bigEndian: true });

  const values =
    decodeLeniently(bytes.subarray(offset)).replace(/#.*/g, '').match(/\S+/g)?.map(Number) ?? [];
  if (values.length !== width * height) {
    refuse(`The PGM is ${width}x${height}, but has ${values.length} values.`);
  }
  const odd = values.findIndex(
    (value) => !(Number.isInteger(value) && value >= 0 && value <= largest),
  );
  if (odd >= 0) refuse(`Value ${odd + 1} of the PGM is not a whole number from 0 to ${largest}.`);
  return { width, height, type, values: Uint16Array.from(values) };
}

/** A raw 8-bit PGM. */
export function writePgm({ width, height, values }: Image<Uint8Array>): Uint8Array {
  const header = new TextEncoder().encode(`P5\n${width} ${height}\n255\n`);
  return concatenate([header, values], Uint8Array);
}
