import { createProjector, pixelRays, scaleCamera } from '@scenewise/geometry';
import type { Camera } from '@scenewise/geometry';
import type { PointFrame } from '@scenewise/plugin-api';
import { nearSpacing } from './point-spacing.js';

/** A thinned cloud goes on a coarser grid, by one of these factors, so that surfaces close up. */
const reductions = [1, 2, 4, 8];
/** The share of filled pixels whose right and lower neighbours must be filled too. */
const closed = 0.6;
const sampledPoints = 1000;
/** A point covers at most this share of the image's width to each side. */
const widestCover = 0.1;
/** The metres by which a point counts as farther, for each metre that it lies beside a pixel's ray. */
const steepness = 3;

/** Evenly spaced points of a cloud, enough to tell which way it faces. */
export function samplePoints(points: Float32Array): Float32Array {
  const count = points.length / 3;
  const step = Math.ceil(count / sampledPoints);
  const chosen = Int32Array.from({ length: Math.ceil(count / step) }, (_, i) => i * step);
  return pick(points, 3, chosen, NaN);
}

/** How many of the points, in the optical frame, the camera would see. */
export function countInView(points: Float32Array, camera: Camera): number {
  const locate = createLocator(camera);
  let count = 0;
  for (let at = 0; at < points.length; at += 3) if (locate(points, at) >= 0) count++;
  return count;
}

/**
 * Puts points of the optical frame on the camera's grid. Each pixel keeps the nearest point that covers
 * it. In a cloud that was thinned to voxels, a near point covers many pixels.
 */
export function projectCloud(
  points: Float32Array,
  amplitude: Float32Array | undefined,
  camera: Camera,
): PointFrame {
  let [grid, nearest]: [Camera, Int32Array] = [camera, new Int32Array()];
  const spacing = nearSpacing(points, camera);
  for (const factor of reductions) {
    grid = scaleCamera(camera, Math.ceil(camera.width / factor), Math.ceil(camera.height / factor));
    nearest = findNearest(points, grid, spacing);
    if (isClosed(nearest, grid.width)) break;
  }
  const { width, height } = grid;
  const frame: PointFrame = {
    kind: 'points',
    width,
    height,
    points: pick(points, 3, nearest, NaN),
  };
  if (spacing > 0) spreadSideways(frame.points, grid);
  return amplitude ? { ...frame, amplitude: pick(amplitude, 1, nearest, 0) } : frame;
}

/** The `size` values of each of the points at `indices`, and `blank` for an index of -1. */
function pick(
  values: Float32Array,
  size: number,
  indices: Int32Array,
  blank: number,
): Float32Array {
  const picked = new Float32Array(size * indices.length).fill(blank);
  for (let at = 0; at < indices.length; at++) {
    const from = size * indices[at];
    if (from >= 0) for (let i = 0; i < size; i++) picked[size * at + i] = values[from + i];
  }
  return picked;
}

/** For each pixel, the index of the nearest point within `spacing` metres of its ray, or -1. */
function findNearest(points: Float32Array, camera: Camera, spacing: number): Int32Array {
  const { width, height } = camera;
  const locate = createLocator(camera);
  const nearest = new Int32Array(width * height).fill(-1);
  const depths = new Float32Array(nearest.length).fill(Infinity);
  for (let point = 0; point < points.length / 3; point++) {
    const pixel = locate(points, 3 * point);
    if (pixel < 0) continue;
    const depth = points[3 * point + 2];
    const perMetre = Math.abs(camera.fx) / depth;
    const reach = Math.round(Math.min(spacing * perMetre, widestCover * width));
    const column = pixel % width;
    const row = (pixel - column) / width;
    const right = Math.min(column + reach, width - 1);
    for (let down = Math.max(row - reach, 0); down <= Math.min(row + reach, height - 1); down++) {
      for (let across = Math.max(column - reach, 0); across <= right; across++) {
        // Each point is a pyramid, so that among those of one surface the one beside the pixel wins.
        const apart = Math.abs(down - row) + Math.abs(across - column);
        const rank = depth + (steepness * apart) / perMetre;
        const at = down * width + across;
        if (!(rank < depths[at])) continue;
        depths[at] = rank;
        nearest[at] = point;
      }
    }
  }
  return nearest;
}

/**
 * Moves each copy of a point sideways, to its own pixel's column. Its height stays as measured, and no
 * bearing passes between two points of one surface.
 */
function spreadSideways(points: Float32Array, camera: Camera): void {
  const locate = createLocator(camera);
  for (let pixel = 0; pixel < points.length / 3; pixel++) {
    const home = locate(points, 3 * pixel);
    if (home < 0 || home === pixel) continue;
    const columns = (pixel % camera.width) - (home % camera.width);
    points[3 * pixel] += (columns * points[3 * pixel + 2]) / camera.fx;
  }
}

function isClosed(nearest: Int32Array, width: number): boolean {
  let filled = 0;
  let joined = 0;
  for (let pixel = 0; pixel + width < nearest.length; pixel++) {
    if (nearest[pixel] < 0) continue;
    filled++;
    if (nearest[pixel + 1] >= 0 && nearest[pixel + width] >= 0) joined++;
  }
  return joined >= closed * filled;
}

/** Gives the pixel of the point that starts at `at`, or -1 when it is out of view. */
function createLocator(camera: Camera): (points: Float32Array, at: number) => number {
  const project = createProjector(camera);
  const place = new Float64Array(2);
  // A lens's polynomial folds points from far outside the view back into the image.
  const rays = pixelRays(scaleCamera(camera, 16, 16)).filter(Number.isFinite);
  const widest = 1.5 * Math.max(...rays.map(Math.abs));
  return (points, at) => {
    const x = points[at];
    const y = points[at + 1];
    const z = points[at + 2];
    if (!(Math.max(Math.abs(x), Math.abs(y)) < widest * z) || !project(x, y, z, place)) return -1;
    const column = Math.floor(place[0] + 0.5);
    const row = Math.floor(place[1] + 0.5);
    const inside = column >= 0 && column < camera.width && row >= 0 && row < camera.height;
    return inside ? row * camera.width + column : -1;
  };
}
