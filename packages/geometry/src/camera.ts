import { quote, ScenewiseError } from '@scenewise/errors';
import { invertLens, lensOf } from './lens.js';
import type { Distortion } from './lens.js';
import type { Vec3 } from './vector.js';

export type { Distortion };

/** A pinhole camera in pixels, with (0, 0) at the centre of the top left pixel. */
export interface Camera {
  width: number;
  height: number;
  fx: number;
  fy: number;
  cx: number;
  cy: number;
  distortion?: Distortion;
}

/** The most pixels that a frame may have: four times those of a 4K image. */
export const maxPixels = 2 ** 25;

const coefficientCounts = new Map([
  ['plumb_bob', 5],
  ['rational_polynomial', 8],
  ['equidistant', 4],
]);

/** Refuses a size that no camera has, before anything is allocated for it. */
export function checkImageSize(width: number, height: number): void {
  const whole = [width, height].every((side) => Number.isInteger(side) && side > 0);
  if (whole && width * height <= maxPixels) return;
  throw new ScenewiseError(
    'invalid-input',
    `The size ${quote(width)}x${quote(height)} is impossible: an image has whole sides above 0 and at most ${maxPixels} pixels.`,
  );
}

/** Refuses a camera that cannot be right, or that is not for an image of the given size. */
export function checkCamera(camera: Camera, image?: { width: number; height: number }): void {
  checkImageSize(camera.width, camera.height);
  for (const name of ['fx', 'fy'] as const) {
    if (Number.isFinite(camera[name]) && camera[name] > 0) continue;
    refuse(`${name} is ${quote(camera[name])}, not a focal length in pixels. Is it calibrated?`);
  }
  for (const name of ['cx', 'cy'] as const) {
    if (!Number.isFinite(camera[name])) refuse(`${name} is ${quote(camera[name])}, not a number.`);
  }
  if (camera.distortion) checkDistortion(camera.distortion);
  if (image && (image.width !== camera.width || image.height !== camera.height)) {
    throw new ScenewiseError(
      'invalid-input',
      `The image is ${image.width}x${image.height}, but the camera is calibrated for ${camera.width}x${camera.height}. Use the calibration made at the image's size.`,
    );
  }
}

function checkDistortion({ model, coefficients }: Distortion): void {
  const count = coefficientCounts.get(model);
  if (count === undefined) {
    const known = [...coefficientCounts.keys()].join(', ');
    refuse(`distortion model ${quote(model)} is not one of ${known}.`);
  }
  if (!Array.isArray(coefficients) || !coefficients.every(Number.isFinite)) {
    refuse(`distortion coefficients must be numbers, but are ${quote(coefficients)}.`);
  }
  if (coefficients.slice(count).some((coefficient) => coefficient !== 0)) {
    refuse(`${model} distortion takes ${count} coefficients, but has ${coefficients.length}.`);
  }
}

function refuse(fault: string): never {
  throw new ScenewiseError('invalid-input', `The camera's ${fault}`);
}

/**
 * x and y of each pixel's ray at z = 1, row by row: at depth z, pixel i shows the point
 * (rays[2i] z, rays[2i + 1] z, z). Both are NaN where the lens's model gives no ray.
 * With distortion this costs more than a frame does, so keep the result.
 */
export function pixelRays({ width, height, fx, fy, cx, cy, distortion }: Camera): Float32Array {
  const lens = lensOf(distortion);
  const undistort = lens && invertLens(lens);
  const rays = new Float32Array(2 * width * height);
  const ray = new Float64Array(2);
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      ray[0] = (column - cx) / fx;
      ray[1] = (row - cy) / fy;
      undistort?.(ray);
      rays[at++] = ray[0];
      rays[at++] = ray[1];
    }
  }
  return rays;
}

/**
 * Writes the column and row of a point of the optical frame into `pixel`; they may lie outside
 * the image. False for a point that is not in front of the camera.
 */
export type Projector = (x: number, y: number, z: number, pixel: Float64Array) => boolean;

/** Projection for hot loops: the result allocates nothing. */
export function createProjector({ fx, fy, cx, cy, distortion }: Camera): Projector {
  const lens = lensOf(distortion);
  return (x, y, z, pixel) => {
    if (!(z > 0)) return false;
    pixel[0] = x / z;
    pixel[1] = y / z;
    lens?.(pixel);
    pixel[0] = pixel[0] * fx + cx;
    pixel[1] = pixel[1] * fy + cy;
    return true;
  };
}

/** Where a point of the optical frame shows, or undefined when it is not in front of the camera. */
export function project(
  camera: Camera,
  [x, y, z]: Readonly<Vec3>,
): [column: number, row: number] | undefined {
  const pixel = new Float64Array(2);
  return createProjector(camera)(x, y, z, pixel) ? [pixel[0], pixel[1]] : undefined;
}

/** The camera that sees the same view with another number of pixels. */
export function scaleCamera(camera: Camera, width: number, height: number): Camera {
  const across = width / camera.width;
  const down = height / camera.height;
  return {
    ...camera,
    width,
    height,
    fx: camera.fx * across,
    fy: camera.fy * down,
    cx: (camera.cx + 0.5) * across - 0.5,
    cy: (camera.cy + 0.5) * down - 0.5,
  };
}

/** A camera with square pixels and no distortion that sees `radians` from side to side. */
export function cameraWithFieldOfView(width: number, height: number, radians: number): Camera {
  const focal = width / 2 / Math.tan(radians / 2);
  return { width, height, fx: focal, fy: focal, cx: (width - 1) / 2, cy: (height - 1) / 2 };
}
