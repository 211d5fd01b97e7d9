import type { GroundView } from '@scenewise/plugin-api';
import { written } from '@scenewise/simd';
import { run } from '../kernels.js';

/** What a patch holds for each of its pixels. */
export interface Features {
  channels: number;
  /** Writes the channels of one pixel after another. */
  write(view: GroundView, pixels: Int32Array, into: Float32Array): void;
}

/** Section 6.2: raw X, Y and Z of the optical frame. */
const xyz: Features = {
  channels: 3,
  write({ rays, range }, pixels, into) {
    pixels.forEach((pixel, n) => {
      into[3 * n] = rays.x[pixel] * range[pixel];
      into[3 * n + 1] = rays.y[pixel] * range[pixel];
      into[3 * n + 2] = rays.z[pixel] * range[pixel];
    });
  },
};

/**
 * Heights in units of the ground's tolerance, so that one model serves any camera and mount; and
 * for what is raised, the texture that tells grass from stone, which no linear map could find.
 */
const groundRelative: Features = {
  channels: 7,
  write({ range, elevation, tolerance, relief, x, y, z, width }, pixels, into) {
    run(
      'describePixels',
      pixels,
      range,
      elevation,
      tolerance,
      relief,
      x,
      y,
      z,
      width,
      written(into),
    );
  },
};

export const featureKinds = { xyz, 'ground-relative': groundRelative };
