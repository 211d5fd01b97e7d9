import { pixelRays } from '@scenewise/geometry';
import type { ImageFrame, PointFrame, RangeFrame, Vectors } from '@scenewise/plugin-api';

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
  /** The middle pixel of each sample's block, and the pixel that the sample now shows. */
  middles: Int32Array;
  sources: Int32Array;
  /** Unit rays through the sources, and the lengths that their directions had. */
  rays: Vectors;
  lengths: Float32Array;
  /** Unit rays through the middles, which never change. A frame of points has none. */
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
      castRays(frame, layout.directions);
      aimAnew(layout, layout.middles);
      layout.middleRays = structuredClone(layout.rays);
    }
    last = { key, layout };
    return layout;
  };
}

function emptyLayout(frame: RangeFrame, workingPixels: number): Layout {
  const stride = Math.ceil(Math.sqrt((frame.width * frame.height) / workingPixels));
  const [width, height] = [Math.ceil(frame.width / stride), Math.ceil(frame.height / stride)];
  const place = (sample: number, size: number): number =>
    Math.min(sample * stride + (stride >> 1), size - 1);
  const middles = new Int32Array(width * height).map(
    (_, at) =>
      place(Math.floor(at / width), frame.height) * frame.width + place(at % width, frame.width),
  );
  const vectors = (count: number): Vectors => {
    const [x, y, z] = [0, 0, 1].map((value) => new Float32Array(count).fill(value));
    return { x, y, z };
  };
  return {
    directions: vectors(frame.width * frame.height),
    stride,
    width,
    height,
    fx: 1,
    fy: 1,
    middles,
    sources: middles.slice(),
    rays: vectors(middles.length),
    lengths: new Float32Array(middles.length),
  };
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

/** Writes a frame of points as a depth image, which has directions of its own. */
export function splitPoints({ points }: PointFrame, { x, y }: Vectors, depths: Float32Array): void {
  for (let pixel = 0; pixel < depths.length; pixel++) {
    const depth = points[3 * pixel + 2];
    const unit = depth > 0 && depth < Infinity ? 1 / depth : NaN;
    x[pixel] = points[3 * pixel] * unit;
    y[pixel] = points[3 * pixel + 1] * unit;
    depths[pixel] = Math.abs(x[pixel] + y[pixel]) < Infinity ? depth : NaN;
  }
}

/** Turns the samples whose sources have changed. */
export function aim(layout: Layout, sources: Int32Array): void {
  const before = layout.sources;
  for (let at = 0; at < sources.length; at++)
    if (sources[at] !== before[at]) aimSample(layout, at, sources[at]);
}

/**
 * Turns every sample, after the directions have changed. A point that is unknown has no direction,
 * so its ray is that of the pinhole camera that fits the others.
 */
export function aimAnew(layout: Layout, sources: Int32Array): void {
  const { width, rays } = layout;
  for (let at = 0; at < sources.length; at++) aimSample(layout, at, sources[at]);
  const across = fitPinhole(layout, rays.x, (at) => at % width);
  const down = fitPinhole(layout, rays.y, (at) => Math.floor(at / width));
  for (let at = 0; at < sources.length; at++) {
    if (rays.z[at] > 0) continue;
    const row = Math.floor(at / width);
    const right = (at - row * width - across.centre) / across.focal;
    setRay(layout, at, right, (row - down.centre) / down.focal, 1);
    layout.lengths[at] = NaN;
  }
  layout.fx = across.focal;
  layout.fy = down.focal;
}

function aimSample(layout: Layout, at: number, source: number): void {
  const { x, y, z } = layout.directions;
  layout.sources[at] = source;
  setRay(layout, at, x[source], y[source], z[source]);
}

function setRay({ rays, lengths }: Layout, at: number, x: number, y: number, z: number): void {
  const length = Math.sqrt(x * x + y * y + z * z);
  const unit = 1 / length;
  lengths[at] = length;
  rays.x[at] = x * unit;
  rays.y[at] = y * unit;
  rays.z[at] = z * unit;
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
