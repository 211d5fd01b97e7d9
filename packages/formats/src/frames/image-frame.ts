import { optionError } from '@scenewise/errors';
import { checkCamera } from '@scenewise/geometry';
import type { FrameOptions, ImageFrame } from '@scenewise/plugin-api';
import { refuse } from '../refuse.js';
import { cameraFromCalibration } from './camera-info.js';

export interface ImageSize {
  width: number;
  height: number;
}

/** One value per pixel, row by row. */
export interface Image<Values> extends ImageSize {
  values: Values;
}

/** An image as it was stored, before it is known to be depth or amplitude. */
export interface StoredImage extends Image<Uint16Array | Float32Array> {
  /** `u`nsigned, `i`nteger or `f`loat, then the size in bytes. */
  type: string;
}

export const rawDepthAdvice = "Save the camera's raw depth, not a picture of it.";

/** Joins an image of distances with its camera. */
export function toImageFrame({ type, ...image }: StoredImage, options: FrameOptions): ImageFrame {
  const { calibration, depthScale, kind = calibration?.kind ?? 'depth' } = options;
  if (type.endsWith('1')) {
    refuse(`This is an 8-bit grey image, but depth must be 16-bit or float. ${rawDepthAdvice}`);
  }
  const camera = options.camera ?? (calibration && cameraFromCalibration(calibration, image));
  if (!camera) {
    refuse(
      "A depth image needs its camera's intrinsics. Give a calibration with --camera, put it beside the image as camera.yaml, or give --intrinsics FX,FY,CX,CY.",
    );
  }
  checkCamera(camera, image);
  // Wide integers are held as floats, but still count millimetres.
  const wide = image.values instanceof Float32Array ? 0.001 : undefined;
  const scale =
    depthScale ?? (type.startsWith('f') ? undefined : (calibration?.depthScale ?? wide));
  if (scale === undefined) return { kind, ...image, camera };
  checkDepthScale(scale);
  return { kind, ...image, camera, scale };
}

export function checkDepthScale(scale: number): void {
  if (Number.isFinite(scale) && scale > 0) return;
  throw optionError('--depth-scale', scale, 'a number of metres above 0');
}

/** Refuses an image, such as "The label image", that should cover a frame but has another size. */
export function checkSameSize(what: string, image: ImageSize, frame: ImageSize): void {
  if (image.width === frame.width && image.height === frame.height) return;
  refuse(
    `${what} is ${image.width}x${image.height}, but the frame is ${frame.width}x${frame.height}.`,
  );
}
