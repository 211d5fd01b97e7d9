import { Label } from '@scenewise/plugin-api';
import type { FrameOptions, ImageFrame } from '@scenewise/plugin-api';
import { viewOf } from './binary-grid.js';
import { rawDepthAdvice, toImageFrame } from './image-frame.js';
import type { Image, ImageSize, StoredImage } from './image-frame.js';
import { openPng } from './png-decoder.js';
import type { Png } from './png-decoder.js';
import { encodePng } from './png-encoder.js';
import { refuse } from '../refuse.js';

/** Red, green and blue for each `Label`, told apart with any kind of colour blindness. */
export const labelColours: readonly (readonly [number, number, number])[] = [
  [32, 32, 32],
  [0, 114, 178],
  [213, 94, 0],
  [240, 228, 66],
];

function describe({ bits, channels, palette }: Png): string {
  if (palette) return 'a palette image';
  const kind = ['grey image', 'grey image with alpha', 'colour image', 'colour image'][
    channels - 1
  ];
  return `${bits === 8 ? 'an' : 'a'} ${bits}-bit ${kind}`;
}

function openGreyPng(bytes: Uint8Array, layer?: string): Png {
  const png = openPng(bytes);
  if (png.channels === 1 && !png.palette) return png;
  const rule = layer ? `${layer} must be grey.` : `depth must be 16-bit grey. ${rawDepthAdvice}`;
  refuse(`This is ${describe(png)}, but ${rule}`);
}

function imageOf({ width, height, bits }: Png, samples: Uint8Array | Uint16Array): StoredImage {
  const values = samples instanceof Uint16Array ? samples : new Uint16Array(samples);
  return { width, height, values, type: bits === 16 ? 'u2' : 'u1' };
}

/** A grey PNG of any bit depth. `layer` names what it holds, if that is not depth. */
export function readGreyPng(bytes: Uint8Array, layer?: string): StoredImage {
  const png = openGreyPng(bytes, layer);
  return imageOf(png, png.samples());
}

export async function readGreyPngLater(bytes: Uint8Array): Promise<StoredImage> {
  const png = openGreyPng(bytes);
  return imageOf(png, await png.samplesLater());
}

/** A 16-bit grey PNG as a frame. Counts are millimetres unless `depthScale` says otherwise. */
export function readDepthPng(bytes: Uint8Array, options: FrameOptions): ImageFrame {
  return toImageFrame(readGreyPng(bytes), options);
}

/** A grey or palette PNG whose values are `Label`s. */
export function readLabelPng(bytes: Uint8Array): Image<Uint8Array> {
  const png = openPng(bytes);
  const { width, height } = png;
  const meaning = '0 (not judged), 1 (ground), 2 (obstacle) or 3 (drop)';
  if (png.channels !== 1) {
    refuse(`This is ${describe(png)}, but labels must be grey or palette values: ${meaning}.`);
  }
  const samples = png.samples();
  const pixel = firstStray(samples);
  if (pixel >= 0) {
    const place = `Row ${Math.floor(pixel / width)}, column ${pixel % width}`;
    refuse(`${place} has the label ${samples[pixel]}, but labels are ${meaning}.`);
  }
  return {
    width,
    height,
    values: samples instanceof Uint8Array ? samples : new Uint8Array(samples),
  };
}

function firstStray(samples: Uint8Array | Uint16Array): number {
  let at = 0;
  // Labels have two bits, so whole words of bytes without a higher one can be passed over.
  if (samples instanceof Uint8Array) {
    const view = viewOf(samples);
    while (at + 4 <= samples.length && (view.getInt32(at) & 0xfcfcfcfc) === 0) at += 4;
  }
  for (; at < samples.length; at++) if (samples[at] > Label.drop) return at;
  return -1;
}

/** Any PNG as a mask: 1 (ignore) where it is painted, 0 where it is black or has zero alpha. */
export function readIgnoreMaskPng(bytes: Uint8Array): Image<Uint8Array> {
  const png = openPng(bytes);
  const { width, height, channels, palette } = png;
  const samples = png.samples();
  const colours = channels < 3 ? 1 : 3;
  const hasAlpha = channels > colours;
  const values = new Uint8Array(width * height);
  for (let pixel = 0, at = 0; pixel < values.length; pixel++, at += channels) {
    if (hasAlpha && samples[at + colours] === 0) continue;
    let level = 0;
    if (palette) for (let i = 0; i < 3; i++) level |= palette[3 * samples[at] + i];
    else for (let i = 0; i < colours; i++) level |= samples[at + i];
    values[pixel] = level > 0 ? 1 : 0;
  }
  return { width, height, values };
}

/** A palette PNG whose values are the `Label`s of `mask`. */
export function writeMaskPng(size: ImageSize, mask: Uint8Array): Uint8Array {
  return encodePng(size, 'palette', mask, Uint8Array.from(labelColours.flat()));
}

/** A picture from red, green and blue bytes for each pixel. */
export function writeRgbPng(size: ImageSize, rgb: Uint8Array): Uint8Array {
  return encodePng(size, 'rgb', rgb);
}

/** The frame's values as 16-bit counts of `metresPerCount`; 0 where invalid or out of reach. */
export function writeDepthPng(frame: ImageFrame, metresPerCount = 0.001): Uint8Array {
  const { values } = frame;
  const factor = (frame.scale ?? (values instanceof Uint16Array ? 0.001 : 1)) / metresPerCount;
  const bytes = new Uint8Array(2 * values.length);
  const view = viewOf(bytes);
  for (let pixel = 0; pixel < values.length; pixel++) {
    const count = Math.round(values[pixel] * factor);
    if (count > 0 && count <= 0xffff) view.setUint16(2 * pixel, count);
  }
  return encodePng(frame, 'grey16', bytes);
}
