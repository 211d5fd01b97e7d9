import type { Plane } from '@scenewise/geometry';
import type { GroundView } from '@scenewise/plugin-api';
import type { Region } from '../outputs/regions.js';

/** The pixels on one side of a region's outline, and the step in the image that leads out there. */
export interface Side {
  step: number;
  pixels: number[];
}

/** The step from pixel to pixel that leads over the ground towards the camera. */
export function stepToCamera({ width, fx, fy }: GroundView, { normal }: Plane): number {
  const isSideways = Math.abs(normal[0]) > Math.abs(normal[1]);
  return (isSideways ? normal[0] * fx : normal[1] * fy) > 0
    ? isSideways
      ? -1
      : -width
    : isSideways
      ? 1
      : width;
}

/** The pixel at `count` steps from `at`, or -1 past the image's edge. */
export function stepFrom(
  { width, range }: GroundView,
  at: number,
  step: number,
  count: number,
): number {
  const to = at + count * step;
  if (step !== 1 && step !== -1) return to >= 0 && to < range.length ? to : -1;
  const column = (at % width) + count * step;
  return column >= 0 && column < width ? to : -1;
}

/** The outline's four sides. `ids` gives each pixel's region. */
export function outlineOf({ id, pixels }: Region, ids: Int32Array, width: number): Side[] {
  const [left, right, top, bottom]: number[][] = [[], [], [], []];
  let rowStart = 0;
  for (let n = 0; n < pixels.length; n++) {
    const at = pixels[n];
    while (at >= rowStart + width) rowStart += width;
    if (at === rowStart || ids[at - 1] !== id) left.push(at);
    if (at === rowStart + width - 1 || ids[at + 1] !== id) right.push(at);
    if (at < width || ids[at - width] !== id) top.push(at);
    if (at + width >= ids.length || ids[at + width] !== id) bottom.push(at);
  }
  return [
    { step: -1, pixels: left },
    { step: 1, pixels: right },
    { step: -width, pixels: top },
    { step: width, pixels: bottom },
  ];
}

/** Takes the marks that are connected to `first` out of `marks`, in order. They are too few for a kernel to pay. */
export function takeConnected(
  first: number,
  marks: Uint8Array,
  width: number,
  byCorners = false,
): Int32Array {
  const pixels = [first];
  marks[first] = 0;
  const take = (at: number): void => {
    if (!(at >= 0 && at < marks.length && marks[at])) return;
    marks[at] = 0;
    pixels.push(at);
  };
  for (let n = 0; n < pixels.length; n++) {
    const at = pixels[n];
    const column = at % width;
    for (let across = column > 0 ? -1 : 0; across <= (column < width - 1 ? 1 : 0); across++) {
      take(at + across);
      if (across !== 0 && !byCorners) continue;
      take(at + across - width);
      take(at + across + width);
    }
  }
  return new Int32Array(pixels).sort();
}
