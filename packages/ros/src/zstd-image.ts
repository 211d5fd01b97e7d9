// The images of image_transport's `zstd` plugin: an Image's fields, and then its packed pixels.
import { decodeLeniently } from '@scenewise/formats';
import { refuse, viewOf } from '@scenewise/formats/frames';
import { gunzipSync } from 'fflate';
import { maxRecordBytes } from './bag/bag.js';
import { decompressZstdNow, isZstd } from './bag/decompress.js';

export const zstdFormat = 'zstd';

/** Where each field starts. The last is text, and the one before gives its length. */
const at = { height: 0, width: 4, isBigEndian: 8, step: 9, encodingLength: 13, encoding: 17 };

export interface RawImage {
  width: number;
  height: number;
  encoding: string;
  is_bigendian: number | boolean;
  step: number;
  data: Uint8Array;
}

/** The image, with its `data` still packed. */
export function packedImageOf(bytes: Uint8Array): RawImage {
  if (bytes.length < at.encoding) refuse('The zstd image is cut short.');
  const field = (offset: number): number => viewOf(bytes).getUint32(offset, true);
  const end = at.encoding + field(at.encodingLength);
  return {
    height: field(at.height),
    width: field(at.width),
    is_bigendian: bytes[at.isBigEndian],
    step: field(at.step),
    encoding: decodeLeniently(bytes.subarray(at.encoding, Math.min(end, at.encoding + 64))),
    data: bytes.subarray(end),
  };
}

/** In spite of its name, the plugin packs with gzip. Pixels that are really in zstd are read too. */
export function unpackImage(bytes: Uint8Array): RawImage {
  const image = packedImageOf(bytes);
  const size = image.height * image.step;
  if (size > maxRecordBytes) refuse(`The zstd image claims ${size} bytes.`);
  if (isZstd(image.data)) return { ...image, data: decompressZstdNow(image.data, size).bytes };
  try {
    return { ...image, data: gunzipSync(image.data, { out: new Uint8Array(size) }) };
  } catch (error) {
    refuse('The zstd image is damaged.', error);
  }
}
