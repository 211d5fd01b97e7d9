import { pixelRays } from '@scenewise/geometry';
import { reusable } from '@scenewise/plugin-api';
import type { ImageFrame, PointFrame, RangeFrame, Vectors } from '@scenewise/plugin-api';
import { changed, written } from '@scenewise/simd';
import { run } from './kernels.js';

/** Where a frame's pixels look, and which of them the working grid samples. */
export interface Layout {
  /** Of the whole frame: a pixel's point is its direction times its value in metres. */
  directions: Vectors;
  stride: number;
  /** Of the working grid, as is all that follows. */
  width: number;
  height: number;
  fx: number;
  fy: number;
  /** The frame's pixel that each sample shows. */
  sources: Int32Array;
  /** Unit rays, and the lengths that the directions had. */
  rays: Vectors;
  lengths: Float32Array;
}

/** Lays frames out. It keeps the last camera's layout, which costs more than a frame does. */
export function createLayouts(workingPixels: number): (frame: RangeFrame) => Layout {
  const [directionsOf, raysOf] = [reusableVectors(), reusableVectors()];
  const lengthsOf = reusable(Float32Array);
  let last: { key: string; layout: Layout } | undefined;
  return (frame) => {
    const { kind, width, height } = frame;
    const key = JSON.stringify([kind, width, height, kind === 'points' || frame.camera]);
    if (last?.key === key && kind !== 'points') return last.layout;
    const grid = last?.key === key ? last.layout : sampleGrid(frame, workingPixels);
    const count = grid.sources.length;
    const layout = {
      ...grid,
      directions: directionsOf(width * height),
      rays: raysOf(count),
      lengths: lengthsOf(count),
      fx: 1,
      fy: 1,
    };
    if (frame.kind === 'points') splitPoints(frame, layout.directions);
    else castRays(frame, layout.directions);
    normaliseSamples(layout);
    layout.fx = focalLength(layout, 'x');
    layout.fy = focalLength(layout, 'y');
    last = { key, layout };
    return layout;
  };
}

function reusableVectors(): (count: number) => Vectors {
  const [x, y, z] = [0, 1, 2].map(() => reusable(Float32Array));
  return (count) => ({ x: x(count), y: y(count), z: z(count) });
}

function sampleGrid(
  frame: RangeFrame,
  workingPixels: number,
): Pick<Layout, 'stride' | 'width' | 'height' | 'sources'> {
  const stride = Math.ceil(Math.sqrt((frame.width * frame.height) / workingPixels));
  const [width, height] = [Math.ceil(frame.width / stride), Math.ceil(frame.height / stride)];
  const place = (sample: number, size: number): number =>
    Math.min(sample * stride + (stride >> 1), size - 1);
  const sources = new Int32Array(width * height).map(
    (_, at) =>
      place(Math.floor(at / width), frame.height) * frame.width + place(at % width, frame.width),
  );
  return { stride, width, height, sources };
}

function splitPoints({ points }: PointFrame, { x, y, z }: Vectors): void {
  for (let pixel = 0; pixel < z.length; pixel++) {
    x[pixel] = points[3 * pixel];
    y[pixel] = points[3 * pixel + 1];
    z[pixel] = points[3 * pixel + 2];
  }
}

function castRays({ kind, camera }: ImageFrame, { x, y, z }: Vectors): void {
  const rays = pixelRays(camera);
  for (let pixel = 0; pixel < z.length; pixel++) {
    const right = rays[2 * pixel];
    const down = rays[2 * pixel + 1];
    z[pixel] = kind === 'depth' ? 1 : 1 / Math.sqrt(right * right + down * down + 1);
    x[pixel] = right * z[pixel];
    y[pixel] = down * z[pixel];
  }
}

function normaliseSamples({ directions, sources, rays, lengths }: Layout): void {
  const [x, y, z] = (['x', 'y', 'z'] as const).map((axis) =>
    changed(gather(directions[axis], sources, rays[axis])),
  );
  run('normalise', x, y, z, written(lengths));
}

/** Copies the sampled ones of a frame's values. */
export function gather(
  values: ArrayLike<number>,
  sources: Int32Array,
  into: Float32Array,
): Float32Array {
  if (values.length === into.length) into.set(values);
  else for (let at = 0; at < into.length; at++) into[at] = values[sources[at]];
  return into;
}

/** Measured from the rays, since a frame of points has no camera. */
function focalLength({ rays, width }: Layout, axis: 'x' | 'y'): number {
  const step = axis === 'x' ? 1 : width;
  const { [axis]: across, z } = rays;
  let tangents = 0;
  let pairs = 0;
  for (let at = 0; at + step < z.length; at += 97) {
    const tangent = across[at + step] / z[at + step] - across[at] / z[at];
    if (!Number.isFinite(tangent) || (axis === 'x' && (at + 1) % width === 0)) continue;
    tangents += tangent;
    pairs++;
  }
  return tangents === 0 ? width : pairs / tangents;
}
