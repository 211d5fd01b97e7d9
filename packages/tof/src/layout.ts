import type { RangeFrame, Vectors } from '@scenewise/plugin-api';
import { written } from '@scenewise/simd';
import { directionArguments, directionsOf } from './directions.js';
import type { Directions } from './directions.js';
import { run } from './kernels.js';

/** Where a frame's pixels look, and which of them the working grid samples. */
export interface Layout {
  /** Of the whole frame. */
  directions: Directions;
  stride: number;
  /** Of the working grid, as is all that follows. */
  width: number;
  height: number;
  fx: number;
  fy: number;
  /** The middle pixel of each sample's block, and the pixel that the sample now shows. */
  middles: Int32Array;
  sources: Int32Array;
  /** Unit rays through the sources, and the range along each that a value of one metre means. */
  rays: Vectors;
  lengths: Float32Array;
  /** Unit rays through the middles, which never change, and so are frozen. A frame of points has none. */
  middleRays?: Vectors;
}

/** Lays frames out. It keeps the last camera's layout, which costs more than a frame does. */
export function createLayouts(workingPixels: number): (frame: RangeFrame) => Layout {
  let last: { key: string; layout: Layout } | undefined;
  return (frame) => {
    const { kind, width, height } = frame;
    const key = JSON.stringify([kind, width, height, kind === 'points' || frame.camera]);
    if (last?.key === key) return last.layout;
    const layout = emptyLayout(frame, workingPixels);
    if (frame.kind !== 'points') {
      aim(layout, frame);
      const { x, y, z } = layout.rays;
      layout.middleRays = Object.freeze({ x: x.slice(), y: y.slice(), z: z.slice() });
      if (layout.stride === 1) layout.rays = layout.middleRays;
    }
    last = { key, layout };
    return layout;
  };
}

function emptyLayout(frame: RangeFrame, workingPixels: number): Layout {
  const stride = Math.ceil(Math.sqrt((frame.width * frame.height) / workingPixels));
  const [width, height] = [Math.ceil(frame.width / stride), Math.ceil(frame.height / stride)];
  const middles = new Int32Array(width * height);
  const half = stride >> 1;
  for (let row = 0, at = 0; row < height; row++) {
    const first = Math.min(row * stride + half, frame.height - 1) * frame.width;
    for (let column = 0; column < width; column++) middles[at++] = first + column * stride + half;
    middles[at - 1] = Math.min(middles[at - 1], first + frame.width - 1);
  }
  const [x, y, z, lengths] = [0, 1, 2, 3].map(() => new Float32Array(middles.length));
  return {
    directions: directionsOf(frame),
    stride,
    width,
    height,
    fx: 1,
    fy: 1,
    middles,
    sources: middles.slice(),
    rays: { x, y, z },
    lengths,
  };
}

/**
 * Turns each sample to its source. A point that is unknown has no direction, so its ray is that of
 * the pinhole camera that fits the others.
 */
export function aim(layout: Layout, frame: RangeFrame): void {
  const { directions, stride, sources, width, rays, lengths } = layout;
  const hasGaps = run(
    'aimSamples',
    ...directionArguments(frame, directions),
    frame.width,
    stride,
    sources,
    written(rays.x),
    written(rays.y),
    written(rays.z),
    written(lengths),
  );
  if (frame.kind === 'range') lengths.fill(1);
  // A camera's focal lengths are those of the middles, whichever pixels a frame shows.
  const isFitted = layout.middleRays !== undefined;
  if (isFitted && !hasGaps) return;
  const across = fitPinhole(layout, rays.x, (at) => at % width);
  const down = fitPinhole(layout, rays.y, (at) => Math.floor(at / width));
  if (!isFitted) [layout.fx, layout.fy] = [across.focal, down.focal];
  for (let at = 0; hasGaps && at < sources.length; at++) {
    if (rays.z[at] > 0) continue;
    const row = Math.floor(at / width);
    const right = (at - row * width - across.centre) / across.focal;
    const lower = (row - down.centre) / down.focal;
    rays.z[at] = 1 / Math.sqrt(right * right + lower * lower + 1);
    rays.x[at] = right * rays.z[at];
    rays.y[at] = lower * rays.z[at];
    lengths[at] = NaN;
  }
}

/** Least squares along one axis, on a few hundred of the rays. */
function fitPinhole(
  { rays: { z }, width }: Layout,
  along: Float32Array,
  placeOf: (at: number) => number,
): { focal: number; centre: number } {
  let [count, places, tangents, squares, products] = [0, 0, 0, 0, 0];
  for (let at = 0, step = z.length > 2000 ? 97 : 1; at < z.length; at += step) {
    if (!(z[at] > 0)) continue;
    const [place, tangent] = [placeOf(at), along[at] / z[at]];
    count++;
    places += place;
    tangents += tangent;
    squares += place * place;
    products += place * tangent;
  }
  const fitted = (count * squares - places * places) / (count * products - places * tangents);
  const focal = Number.isFinite(fitted) && fitted !== 0 ? fitted : width;
  return { focal, centre: (places - focal * tangents) / count || 0 };
}
