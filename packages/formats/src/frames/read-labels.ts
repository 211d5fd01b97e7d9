import type { InputFile } from '@scenewise/plugin-api';
import { parseInput } from '../input-file.js';
import { checkSameSize } from './image-frame.js';
import type { ImageSize } from './image-frame.js';
import { readLabelPng } from './png.js';

/** One `Label` for each pixel of `frame`, from a label image of its size. */
export function readLabelFile(file: InputFile, frame: ImageSize): Promise<Uint8Array> {
  return parseInput(file, (bytes) => {
    const labels = readLabelPng(bytes);
    checkSameSize('The label image', labels, frame);
    return labels.values;
  });
}
