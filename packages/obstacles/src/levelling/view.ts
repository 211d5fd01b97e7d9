import { dot, scale } from '@scenewise/geometry';
import type { Plane, Vec3 } from '@scenewise/geometry';
import { reusable } from '@scenewise/plugin-api';
import type { Ground, GroundSurface, GroundView, RangeImage } from '@scenewise/plugin-api';
import { changed, written } from '@scenewise/simd';
import { raysOf, run } from '../kernels.js';
import type { DetectorOptions } from '../options.js';
import { cameraFromLevelOf, levelAxes } from './level-frame.js';
import { followRamps } from './ramps.js';

/**
 * Calibration and depth steps bend a flat floor by a share of range. The tolerance allows this many
 * times the share that was measured, within these bounds.
 */
const warps = { times: 14, least: 0.005, most: 0.016 };
/** Unless a depth is given, a drop is at least this many metres, and this many tolerances, deep. */
export const usualDrop = { metres: 0.06, tolerances: 1.6 };

/** Puts images into the level frame of a plane. Only a `ground` fills in `elevation` and `relief`. */
export function createLeveller({
  minHeight = 0,
  minDrop = 0,
}: DetectorOptions): (image: RangeImage, plane: Plane, ground?: Ground) => GroundView {
  const floats = [0, 1, 2, 3, 4].map(() => reusable(Float32Array));
  const drop = minDrop > 0 ? { metres: minDrop, tolerances: 0 } : usualDrop;
  const reliefOf = reusable(Uint8Array);
  return (image, plane, ground) => {
    const { width, height, fx, fy, rays, range, noise, amplitude, nonAmbiguityRange } = image;
    const [x, y, z, elevation, tolerance] = floats.map((buffer) => buffer(range.length));
    const relief = reliefOf(range.length);
    const [forward, left, up] = levelAxes(cameraFromLevelOf(plane));
    const axes = new Float32Array([...forward, ...left, ...up]);
    const surface = ground && (ground.surface ?? levelSurface(image));
    const hasRamps = !!surface?.ramps.length;
    const variance =
      ground?.covariance &&
      varianceOf(ground.covariance, [scale(up, -plane.offset), forward, left]);
    run(
      'placePoints',
      ...raysOf(rays),
      range,
      noise,
      axes,
      plane.offset,
      Math.min(Math.max(warps.times * (ground?.warp ?? 0), warps.least), warps.most),
      minHeight,
      drop.metres,
      drop.tolerances,
      width,
      surface?.side ?? 0,
      surface?.levels,
      variance,
      written(x),
      written(y),
      written(z),
      written(tolerance),
      surface && written(elevation),
      surface && !hasRamps ? written(relief) : undefined,
    );
    const view = {
      width,
      height,
      fx,
      fy,
      rays,
      range,
      noise,
      amplitude,
      nonAmbiguityRange,
      x,
      y,
      z,
      elevation,
      tolerance,
      relief,
    };
    if (!hasRamps) return view;
    followRamps(view, surface);
    run(
      'gradeRelief',
      x,
      y,
      tolerance,
      variance,
      drop.metres,
      drop.tolerances,
      width,
      changed(elevation),
      written(relief),
    );
    return view;
  };
}

/** The variance of the ground's height, by the powers of x and y that `gradeRelief` takes. */
function varianceOf(covariance: readonly Vec3[], [foot, forward, left]: Vec3[]): Float32Array {
  const of = (a: Vec3, b: Vec3): number => dot(a, covariance.map((row) => dot(row, b)) as Vec3);
  return Float32Array.of(
    of(foot, foot),
    2 * of(foot, forward),
    2 * of(foot, left),
    of(forward, forward),
    2 * of(forward, left),
    of(left, left),
  );
}

/** One cell that covers the image. */
function levelSurface({ width, height }: RangeImage): GroundSurface {
  return { side: Math.max(width, height), levels: new Float32Array(1), ramps: [] };
}
