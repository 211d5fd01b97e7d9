import { signal } from '@preact/signals';

/** In pixels of the frame. */
export type Spot = [x: number, y: number];

/** By `Label`. */
export const brushes = ['Erase', 'Ground', 'Obstacle'];

export const brush = signal(1);
/** The brush's width, in hundredths of what is in view, so that zooming in makes it finer. */
export const brushSize = signal(8);
export const zoom = signal(1);

export function brushRadius(width: number): number {
  return Math.max(Math.SQRT1_2, (width * brushSize.value) / 200 / zoom.value);
}

/** A copy of `labels`, with the brush drawn along a line. */
export function stroke(labels: Uint8Array, width: number, from: Spot, to: Spot): Uint8Array {
  const painted = labels.slice();
  const [label, radius] = [brush.value, brushRadius(width)];
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const top = Math.max(0, Math.floor(Math.min(from[1], to[1]) - radius));
  const end = Math.min(labels.length, width * Math.ceil(Math.max(from[1], to[1]) + radius));
  for (let at = top * width; at < end; at++) {
    const x = (at % width) + 0.5 - from[0];
    const y = Math.floor(at / width) + 0.5 - from[1];
    const along = Math.min(1, Math.max(0, (x * dx + y * dy) / (dx * dx + dy * dy) || 0));
    if ((x - along * dx) ** 2 + (y - along * dy) ** 2 <= radius ** 2) painted[at] = label;
  }
  return painted;
}
