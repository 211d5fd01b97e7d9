import { checkCamera, scaleCamera } from '@scenewise/geometry';
import type { Camera, Distortion } from '@scenewise/geometry';
import type { Calibration } from '@scenewise/plugin-api';
import { refuse } from '../refuse.js';

/** The parts of a ROS calibration that describe the raw image. */
export interface CameraInfo {
  width: number;
  height: number;
  /** The 3x3 camera matrix, row by row. */
  k: ArrayLike<number>;
  d: ArrayLike<number>;
  /** When empty, it follows from the number of coefficients. */
  distortionModel: string;
  /** The part of the sensor that is read out. A width of 0 means all of it. */
  roi?: Record<'x_offset' | 'y_offset' | 'width' | 'height', number>;
  /** How many of the sensor's pixels make one, across and down. 0 means 1. */
  binning?: readonly [number | undefined, number | undefined];
}

/** A checked camera from a ROS calibration: that of the image as published, cropped and binned. */
export function cameraFromInfo(info: CameraInfo): Camera {
  const { roi, binning = [] } = info;
  const full: Camera = { width: info.width, height: info.height, ...lensOf(info) };
  checkCamera(full);
  const cropped = roi?.width
    ? {
        ...full,
        width: roi.width,
        height: roi.height,
        cx: full.cx - roi.x_offset,
        cy: full.cy - roi.y_offset,
      }
    : full;
  const [across, down] = [binning[0] || 1, binning[1] || 1];
  if (across * down === 1) return cropped;
  return scaleCamera(
    cropped,
    Math.floor(cropped.width / across),
    Math.floor(cropped.height / down),
  );
}

/** All of a camera but its size. */
export function lensOf({
  k,
  d,
  distortionModel,
}: Pick<CameraInfo, 'k' | 'd' | 'distortionModel'>): Omit<Camera, 'width' | 'height'> {
  const lens = { fx: k[0], fy: k[4], cx: k[2], cy: k[5] };
  const coefficients = Array.from(d);
  const model =
    distortionModel.toLowerCase() || (d.length > 5 ? 'rational_polynomial' : 'plumb_bob');
  // Drivers give undistorted images any model name. Only a fisheye bends rays with no coefficients.
  if (model !== 'equidistant' && coefficients.every((coefficient) => coefficient === 0))
    return lens;
  return { ...lens, distortion: { model: model as Distortion['model'], coefficients } };
}

/** A principal point lies within this share of the image's size from its middle. */
const mostOffCentre = 0.15;

/** The camera of a calibration. One that states no size takes the image's, or else is centred. */
export function cameraFromCalibration(
  calibration: Calibration,
  image?: Pick<Camera, 'width' | 'height'>,
): Camera {
  const { fx, fy, cx, cy, distortion } = calibration;
  const centred = (middle: number): number => Math.max(Math.round(2 * middle + 1), 1);
  const { width = image?.width ?? centred(cx), height = image?.height ?? centred(cy) } =
    calibration;
  const camera = { width, height, fx, fy, cx, cy, ...(distortion && { distortion }) };
  checkCamera(camera);
  const offCentre = Math.max(Math.abs(cx / width - 0.5), Math.abs(cy / height - 0.5));
  if (calibration.width !== undefined || offCentre <= mostOffCentre) return camera;
  refuse(
    `The principal point (${cx}, ${cy}) is far from the middle of the ${width}x${height} image, so these intrinsics are for another size. If they are right, give a calibration that states the size.`,
  );
}
