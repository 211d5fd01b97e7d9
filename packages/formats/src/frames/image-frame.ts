import { optionError } from '@scenewise/errors';
import { checkCamera } from '@scenewise/geometry';
import type { Camera } from '@scenewise/geometry';
import type { ImageFrame } from '@scenewise/plugin-api';
import { refuse } from './refuse.js';

/** What a frame's file may not say itself. */
export interface FrameOptions {
  camera?: Camera;
  /** Metres per count: by default 0.001 for 16-bit values and 1 for floats. */
  depthScale?: number;
  /** Whether an image holds z along the optical axis (the default) or distance along each ray. */
  kind?: 'depth' | 'range';
}

export interface ImageSize {
  width: number;
  height: number;
}

/** One value per pixel, row by row. */
export interface Image<Values> extends ImageSize {
  values: Values;
}

/** Joins an image of distances with its camera. */
export function toImageFrame(
  image: Image<Uint16Array | Float32Array>,
  { camera, depthScale, kind = 'depth' }: FrameOptions,
): ImageFrame {
  if (!camera) {
    refuse(
      "A depth image needs its camera's intrinsics. Give a ROS calibration with --camera, or put it beside the image as camera.yaml.",
    );
  }
  checkCamera(camera, image);
  if (depthScale === undefined) return { kind, ...image, camera };
  if (!(Number.isFinite(depthScale) && depthScale > 0)) {
    throw optionError('--depth-scale', depthScale, 'a number of metres above 0');
  }
  return { kind, ...image, camera, scale: depthScale };
}

/** Refuses an image, such as "The label image", that should cover a frame but has another size. */
export function checkSameSize(what: string, image: ImageSize, frame: ImageSize): void {
  if (image.width === frame.width && image.height === frame.height) return;
  refuse(
    `${what} is ${image.width}x${image.height}, but the frame is ${frame.width}x${frame.height}.`,
  );
}
