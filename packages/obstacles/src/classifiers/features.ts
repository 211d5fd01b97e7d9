import { Relief } from '@scenewise/plugin-api';
import type { GroundView } from '@scenewise/plugin-api';

const { flat, high } = Relief;

/** What a patch holds for each of its pixels. */
export interface Features {
  channels: number;
  write(view: GroundView, pixel: number, into: Float64Array, offset: number): void;
}

/** Section 6.2: raw X, Y and Z of the optical frame. */
const xyz: Features = {
  channels: 3,
  write({ rays, range }, pixel, into, offset) {
    into[offset] = rays.x[pixel] * range[pixel];
    into[offset + 1] = rays.y[pixel] * range[pixel];
    into[offset + 2] = rays.z[pixel] * range[pixel];
  },
};

const squash = (value: number): number => value / (1 + Math.abs(value));

/** A bend of this share of the range counts as half rough. */
const ROUGH = 0.004;
/** Pixels to each side that a blade of grass is thinner than. */
const THIN = 4;

/** From 0 to 1: how far the range departs from a straight line across the pixel. */
function bend(range: Float32Array, pixel: number, step: number): number {
  if (pixel < step || pixel + step >= range.length) return 0;
  const departure = Math.abs(range[pixel - step] + range[pixel + step] - 2 * range[pixel]);
  return departure >= 0 ? departure / (departure + ROUGH * range[pixel]) : 1;
}

/** The sine of the surface's slope along the image's column. */
function steepness({ width, x, y, z }: GroundView, pixel: number): number {
  const upper = pixel < 2 * width ? pixel : pixel - 2 * width;
  const lower = pixel + 2 * width >= z.length ? pixel : pixel + 2 * width;
  const forward = x[upper] - x[lower];
  const left = y[upper] - y[lower];
  const up = z[upper] - z[lower];
  return up / Math.sqrt(forward * forward + left * left + up * up) || 0;
}

/** Metres by which the pixel stands above its surroundings on both sides. */
function prominence(elevation: Float32Array, pixel: number): number {
  if (pixel < THIN || pixel + THIN >= elevation.length) return 0;
  const rise = elevation[pixel] - Math.max(elevation[pixel - THIN], elevation[pixel + THIN]);
  return rise > 0 ? rise : 0;
}

/**
 * Heights in units of the ground's tolerance, so that one model serves any camera and mount; and
 * for what is raised, the texture that tells grass from stone, which no linear map could find.
 */
const groundRelative: Features = {
  channels: 7,
  write(view, pixel, into, offset) {
    const { range, elevation } = view;
    const relief = view.relief[pixel];
    const unit = 1 / view.tolerance[pixel];
    const raised = relief > flat;
    into[offset] = +raised;
    into[offset + 1] = squash(elevation[pixel] * unit) || 0;
    into[offset + 2] = squash(elevation[pixel] * unit * 0.2) || 0;
    into[offset + 3] = raised ? bend(range, pixel, 1) : 0;
    // The smoother side counts, since a solid's outline is no texture.
    into[offset + 4] = raised ? Math.min(bend(range, pixel - 2, 2), bend(range, pixel + 2, 2)) : 0;
    into[offset + 5] = raised ? squash(3 * prominence(elevation, pixel) * unit) : 0;
    into[offset + 6] = raised && relief !== high ? steepness(view, pixel) : 0;
  },
};

export const FEATURES = { xyz, 'ground-relative': groundRelative };
