import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { bytesOf, labelKeys } from '../palette.js';

const LABEL_BYTES = labelKeys.map(({ colour }) => bytesOf(colour));

interface Size {
  width: number;
  height: number;
}

export function imageOfRgb({ width, height, rgb }: Size & { rgb: Uint8Array }): ImageData {
  const image = new ImageData(width, height);
  const { data } = image;
  data.fill(255);
  for (let at = 0; at < rgb.length; at++) data[at + Math.floor(at / 3)] = rgb[at];
  return image;
}

/** One `Label` per pixel. What is unknown is transparent. */
export function imageOfLabels({ width, height }: Size, labels: Uint8Array): ImageData {
  const image = new ImageData(width, height);
  const { data } = image;
  labels.forEach((label, at) => {
    if (label === 0) return;
    data.set(LABEL_BYTES[label], 4 * at);
    data[4 * at + 3] = 255;
  });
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
