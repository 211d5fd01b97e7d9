import { cross, dot, fromAxes } from '@scenewise/geometry';
import type { Quat, Vec3 } from '@scenewise/geometry';
import type { PointCloud } from './cloud.js';

/** A cloud's coordinate (0, 1 or 2) and the sign to give it. */
type SignedAxis = readonly [coordinate: number, sign: number];

/** Which of a cloud's coordinates run right, down and forward. */
export type Axes = readonly [right: SignedAxis, down: SignedAxis, forward: SignedAxis];

// prettier-ignore
export const NAMED_AXES = {
  optical: [[0, 1], [1, 1], [2, 1]],
  body: [[1, -1], [2, -1], [0, 1]],
  swissranger: [[0, -1], [1, -1], [2, 1]],
} as const satisfies Record<string, Axes>;

const SAMPLES = 300;
const TOO_FEW_TO_TELL = 30;
/** A camera 120 degrees wide gives 0.99, and narrower ones more. */
const MIN_CORRELATION = 0.98;

/** The points in the optical frame, times `scale`. It is the same array when nothing changes. */
export function toOptical(points: Float32Array, axes: Axes, scale = 1): Float32Array {
  if (axes.every(([from, sign], axis) => from === axis && sign * scale === 1)) return points;
  const optical = new Float32Array(points.length);
  axes.forEach(([from, sign], axis) => {
    for (let at = 0; at < points.length; at += 3)
      optical[at + axis] = sign * scale * points[at + from];
  });
  return optical;
}

/**
 * An organised cloud shows its own axes: seen from the camera, points move right with their column
 * and down with their row. Undefined when no choice of axes makes the grid a camera's image.
 */
export function inferAxes({ width, points }: PointCloud): Axes | undefined {
  const pixels = sampleValidPixels(points);
  const columns = pixels.map((pixel) => pixel % width);
  const rows = pixels.map((pixel) => Math.floor(pixel / width));
  const isLine = [columns, rows].some((places) => new Set(places).size < 3);
  if (pixels.length < TOO_FEW_TO_TELL || isLine) return NAMED_AXES.optical;

  let best: { axes: Axes; fit: number } | undefined;
  for (const forward of [0, 1, 2]) {
    const depths = pixels.map((pixel) => points[3 * pixel + forward]);
    const sign = Math.sign(depths.reduce((sum, depth) => sum + Math.sign(depth), 0));
    const slopes = (axis: number): number[] =>
      pixels.map((pixel, i) => Math.atan2(points[3 * pixel + axis], sign * depths[i]));
    const others = [0, 1, 2].filter((axis) => axis !== forward);
    for (const [right, down] of [others, others.toReversed()]) {
      const [across, along] = [
        correlation(slopes(right), columns),
        correlation(slopes(down), rows),
      ];
      const fit = Math.min(Math.abs(across), Math.abs(along));
      if (!(fit > (best?.fit ?? MIN_CORRELATION))) continue;
      best = {
        axes: [
          [right, Math.sign(across)],
          [down, Math.sign(along)],
          [forward, sign],
        ],
        fit,
      };
    }
  }
  return best && withoutMirroring(best.axes);
}

function directionsOf(axes: Axes): Vec3[] {
  return axes.map(([from, sign]) => [0, 1, 2].map((axis) => (axis === from ? sign : 0)) as Vec3);
}

/** A mirrored grid is a mirrored way to store the image; the world stays as it is. */
function withoutMirroring(axes: Axes): Axes {
  const [x, y, z] = directionsOf(axes);
  const [[from, sign], down, forward] = axes;
  return [[from, sign * dot(cross(x, y), z)], down, forward];
}

/** The orientation of the optical frame in the cloud's own. */
export function orientationOf(axes: Axes): Quat {
  const [x, y, z] = directionsOf(axes);
  return fromAxes(x, y, z);
}

/** Up to `SAMPLES` pixels that hold a point, spread by the golden ratio so as to miss no column. */
function sampleValidPixels(points: Float32Array): number[] {
  const count = points.length / 3;
  const pixels = [];
  for (let i = 0; i < count && pixels.length < SAMPLES; i++) {
    const pixel = Math.floor(((i * 0.6180339887498949) % 1) * count);
    const extent =
      Math.abs(points[3 * pixel]) +
      Math.abs(points[3 * pixel + 1]) +
      Math.abs(points[3 * pixel + 2]);
    if (extent > 0 && extent < Infinity) pixels.push(pixel);
  }
  return pixels;
}

function correlation(a: number[], b: number[]): number {
  const [meanA, meanB] = [a, b].map(
    (values) => values.reduce((sum, value) => sum + value, 0) / values.length,
  );
  let [ab, aa, bb] = [0, 0, 0];
  for (let i = 0; i < a.length; i++) {
    ab += (a[i] - meanA) * (b[i] - meanB);
    aa += (a[i] - meanA) ** 2;
    bb += (b[i] - meanB) ** 2;
  }
  return ab / Math.sqrt(aa * bb);
}
