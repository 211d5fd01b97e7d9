import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { bytesOf, labelKeys, onScale } from '../palette.js';

const labelBytes = labelKeys.map(({ colour }) => bytesOf(colour));

interface Size {
  width: number;
  height: number;
}

export function imageOfRgb({ width, height, rgb }: Size & { rgb: Uint8Array }): ImageData {
  const image = new ImageData(width, height);
  const { data } = image;
  data.fill(255);
  for (let from = 0, to = 0; from < rgb.length; from += 3, to += 4)
    for (let i = 0; i < 3; i++) data[to + i] = rgb[from + i];
  return image;
}

/** One `Label` per pixel. As an overlay, what is unknown is transparent. */
export function imageOfLabels(size: Size, labels: Uint8Array, overlay = false): ImageData {
  return imageOf(size, (at) => (overlay && labels[at] === 0 ? undefined : labelBytes[labels[at]]));
}

/** On the colour scale up to `highest`. What is not above zero is unknown. */
export function imageOfValues(
  frame: Size & { values: ArrayLike<number> },
  highest: number,
): ImageData {
  const { values } = frame;
  return imageOf(frame, (at) => (values[at] > 0 ? onScale(values[at] / highest) : labelBytes[0]));
}

/** A pixel with no bytes is transparent. */
export function imageOf(
  { width, height }: Size,
  bytesAt: (at: number) => number[] | undefined,
): ImageData {
  const image = new ImageData(width, height);
  const { data } = image;
  for (let at = 0; at < width * height; at++) {
    const bytes = bytesAt(at);
    if (!bytes) continue;
    for (let i = 0; i < 3; i++) data[4 * at + i] = bytes[i];
    data[4 * at + 3] = 255;
  }
  return image;
}

export function Pixels(props: { image: ImageData; label: string; class?: string }): VNode {
  const { image } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current?.getContext('2d')?.putImageData(image, 0, 0), [image]);
  return (
    <canvas
      ref={canvas}
      class={`pixels ${props.class ?? ''}`}
      width={image.width}
      height={image.height}
      role="img"
      aria-label={props.label}
    />
  );
}
