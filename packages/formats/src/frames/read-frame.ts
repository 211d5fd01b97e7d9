import type { RangeFrame } from '@scenewise/plugin-api';
import type { FrameOptions } from './image-frame.js';
import { isPng } from './png-decoder.js';
import { readDepthPng } from './png.js';
import { refuse } from './refuse.js';
import { isSwissRanger, readSwissRanger } from './swissranger.js';

/** A frame from a file of any known format, told by its content. */
export function readFrame(bytes: Uint8Array, options: FrameOptions = {}): RangeFrame {
  if (isPng(bytes)) return readDepthPng(bytes, options);
  if (isSwissRanger(bytes)) return readSwissRanger(bytes);
  refuse('This is not a frame: expected a 16-bit PNG or a SwissRanger text export.');
}
