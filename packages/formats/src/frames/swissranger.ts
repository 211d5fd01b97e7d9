import { quote } from '@scenewise/errors';
import type { PointFrame } from '@scenewise/plugin-api';
import { decodeLeniently } from '../text.js';
import { checkSameSize } from './image-frame.js';
import type { Image } from './image-frame.js';
import { refuse } from './refuse.js';

/** The lines under one `%` title, each with its line number. */
interface Block {
  title: string;
  rows: { line: number; text: string }[];
}

/** A SwissRanger text export. Its own x and y are kept, since they undo the lens's distortion. */
export function readSwissRanger(bytes: Uint8Array): PointFrame {
  const blocks = splitBlocks(decodeLeniently(bytes));
  const find = (name: string): Block | undefined =>
    blocks.find(({ title }) => title.toLowerCase().includes(name.toLowerCase()));
  const [z, x, y] = ['Calibrated Distance', 'Calibrated xVector', 'Calibrated yVector'].map(
    (name) => parseBlock(find(name) ?? refuse(`The SwissRanger export has no block "% ${name}".`)),
  );
  checkSameSize('The xVector block', x, z);
  checkSameSize('The yVector block', y, z);

  // The camera's x points left and its y up.
  const points = new Float32Array(3 * z.values.length);
  z.values.forEach((depth, pixel) => {
    points[3 * pixel] = -x.values[pixel];
    points[3 * pixel + 1] = -y.values[pixel];
    points[3 * pixel + 2] = depth;
  });
  const frame: PointFrame = { kind: 'points', width: z.width, height: z.height, points };

  const amplitudeBlock = find('Amplitude');
  if (amplitudeBlock) {
    const amplitude = parseBlock(amplitudeBlock);
    checkSameSize('The amplitude block', amplitude, z);
    frame.amplitude = amplitude.values;
  }
  const milliseconds = parseFloat(find('time stamp')?.rows.at(0)?.text ?? '');
  if (Number.isFinite(milliseconds)) frame.time = milliseconds / 1000;
  return frame;
}

function splitBlocks(content: string): Block[] {
  const blocks: Block[] = [];
  content.split(/\r\n?|\n/).forEach((untrimmed, index) => {
    const text = untrimmed.trim();
    if (text.startsWith('%')) blocks.push({ title: text.replace(/\s+/g, ' '), rows: [] });
    else if (text) blocks.at(-1)?.rows.push({ line: index + 1, text });
  });
  return blocks;
}

function parseBlock({ title, rows }: Block): Image<Float32Array> {
  if (rows.length === 0) refuse(`The block ${quote(title)} is empty.`);
  // The export follows the decimal mark of the computer that wrote it.
  const table = rows.map(({ text }) => text.replaceAll(',', '.').split(/\s+/));
  const width = table[0].length;
  const ragged = table.findIndex((cells) => cells.length !== width);
  if (ragged >= 0) {
    const found = `Line ${rows[ragged].line} has ${table[ragged].length} values`;
    refuse(`${found}, but the rows above it have ${width}. Is the file cut short?`);
  }
  const values = new Float32Array(width * rows.length);
  table.forEach((cells, row) => {
    cells.forEach((cell, column) => {
      const value = Number(cell);
      if (Number.isNaN(value) && cell.toLowerCase() !== 'nan') {
        refuse(`Line ${rows[row].line} holds ${quote(cell)}, which is not a number.`);
      }
      values[row * width + column] = value;
    });
  });
  return { width, height: rows.length, values };
}
