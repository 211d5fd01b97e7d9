// An organised cloud shows where its camera is: seen from there, and only from there, each point lies
// in the direction of its own pixel. All fits use medians, so that wild points have no say.
import { quantile } from '@scenewise/geometry';
import { withoutMirroring } from './axes.js';
import type { Axes } from './axes.js';
import { isPointAt } from './cloud.js';
import type { PointCloud } from './cloud.js';

/** Some of a grid's points, with their pixels. */
export interface GridSample {
  columns: number[];
  rows: number[];
  points: Float32Array;
}

/** A direction's slope as `offset + gain * pixel`. */
interface Line {
  offset: number;
  gain: number;
}

export interface GridFit {
  axes: Axes;
  /** The usual distance of a point's direction from its pixel, as a share of the grid's size. */
  misfit: number;
  /** Whether the forward axis misses the middle of the image, and not because that was cropped. */
  isTurned: boolean;
}

const samples = 200;
const tooFewToTell = 30;
/** A fit this close leaves no other to look for. */
export const exact = 2e-4;
/** Cropping moves the principal point too, but leaves no misfit. */
const turned = { offCentre: 0.15, misfit: 0.003 };
/** Lenses between a pinhole (1) and a fisheye (0), which put an angle θ at tan(kθ) / k. */
const lenses = [1, 0.85, 0.65, 0.4, 0.01];
/** Coordinates as right, down and forward, the usual ones first. */
const orders = [[0, 1, 2], [1, 2, 0], [1, 0, 2], [2, 1, 0], [0, 2, 1], [2, 0, 1]]; // prettier-ignore
/** How far off a point is wild. A lens's corners are many times further off than its usual pixel. */
const wild = { share: 0.01, misfits: 40 };

/** Points spread by the golden ratio, so as to miss no column. Undefined when too few to tell. */
export function sampleGrid({ width, points }: PointCloud): GridSample | undefined {
  const count = points.length / 3;
  const pixels: number[] = [];
  for (let i = 0; i < count && pixels.length < samples; i++) {
    const pixel = Math.floor(((i * 0.6180339887498949) % 1) * count);
    if (isPointAt(points, 3 * pixel)) pixels.push(pixel);
  }
  const columns = pixels.map((pixel) => pixel % width);
  const rows = pixels.map((pixel) => Math.floor(pixel / width));
  const isLine = [columns, rows].some((places) => new Set(places).size < 3);
  if (pixels.length < tooFewToTell || isLine) return undefined;
  const sampled = new Float32Array(3 * pixels.length).map(
    (_, at) => points[3 * pixels[Math.floor(at / 3)] + (at % 3)],
  );
  return { columns, rows, points: sampled };
}

/** The axes under which the sample is most like the image of a camera at its origin. */
export function fitGrid(sample: GridSample, { width, height }: PointCloud): GridFit {
  const size = Math.max(width, height);
  let best = fitAs(sample, orders[0], 1);
  const consider = (order: number[], lens: number): void => {
    if (best.pixels <= exact * size) return;
    const fit = fitAs(sample, order, lens);
    if (fit.pixels < best.pixels) best = fit;
  };
  for (const order of orders.slice(1)) consider(order, 1);
  for (const lens of lenses.slice(1)) consider(best.order, lens);
  const misfit = best.pixels / size;
  const isOffCentre = ({ offset, gain }: Line, pixels: number): boolean =>
    Math.abs(-offset / gain / pixels - 0.5) > turned.offCentre;
  const isTurned =
    misfit > turned.misfit && (isOffCentre(best.across, width) || isOffCentre(best.down, height));
  return { axes: withoutMirroring(best.axes), misfit, isTurned };
}

function fitAs(
  { columns, rows, points }: GridSample,
  order: number[],
  lens: number,
): { order: number[]; axes: Axes; across: Line; down: Line; pixels: number } {
  const [right, below, forward] = order.map((axis) => columns.map((_, i) => points[3 * i + axis]));
  const sign = median(forward) < 0 ? -1 : 1;
  const stretches = forward.map((depth, i) => {
    const radius = Math.hypot(right[i], below[i]) || Number.MIN_VALUE;
    const angle = Math.atan2(radius, sign * depth);
    return angle < Math.PI / 2 ? Math.tan(lens * angle) / lens / radius : NaN;
  });
  const [u, v] = [right, below].map((values) => values.map((value, i) => value * stretches[i]));
  const [across, down] = [fitLine(columns, u), fitLine(rows, v)];
  const off = ({ offset, gain }: Line, slope: number, pixel: number): number =>
    (slope - offset) / gain - pixel;
  const pixels = median(
    u.map((_, i) => Math.hypot(off(across, u[i], columns[i]), off(down, v[i], rows[i]))),
  );
  const axes: Axes = [
    [order[0], across.gain < 0 ? -1 : 1],
    [order[1], down.gain < 0 ? -1 : 1],
    [order[2], sign],
  ];
  return { order, axes, across, down, pixels };
}

/** Theil and Sen's line, from pairs that lie half the range apart. */
function fitLine(pixels: number[], slopes: number[]): Line {
  const order = [...pixels.keys()]
    .filter((i) => Number.isFinite(slopes[i]))
    .sort((a, b) => pixels[a] - pixels[b]);
  const half = Math.ceil(order.length / 2);
  const gains = order
    .slice(half)
    .map((far, at) => (slopes[far] - slopes[order[at]]) / (pixels[far] - pixels[order[at]]));
  const gain = median(gains.filter(Number.isFinite));
  return { gain, offset: median(order.map((i) => slopes[i] - gain * pixels[i])) };
}

/** NaN counts as the largest. */
function median(values: readonly number[]): number {
  if (values.length === 0) return Infinity;
  return quantile(
    values.map((value) => (Number.isNaN(value) ? Infinity : value)),
    0.5,
  );
}

/** The cloud's optical points, with NaN for each that lies far from the direction of its pixel. */
export function withoutWildPoints(cloud: PointCloud): Float32Array {
  const { width, height, points } = cloud;
  const sample = sampleGrid(cloud);
  if (!sample) return points;
  const { across, down, pixels } = fitAs(sample, orders[0], 1);
  const reach = wild.share * Math.max(width, height) + wild.misfits * pixels;
  const [wide, tall] = [reach * Math.abs(across.gain), reach * Math.abs(down.gain)];
  let tamed = points;
  for (let row = 0, at = 0; row < height; row++) {
    const v = down.offset + down.gain * row;
    for (let column = 0; column < width; column++, at += 3) {
      const z = points[at + 2];
      const u = across.offset + across.gain * column;
      if (!(Math.abs(points[at] - u * z) > wide * z || Math.abs(points[at + 1] - v * z) > tall * z))
        continue;
      if (tamed === points) tamed = points.slice();
      tamed.fill(NaN, at, at + 3);
    }
  }
  return tamed;
}
