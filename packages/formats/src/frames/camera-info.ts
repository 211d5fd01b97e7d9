import { checkCamera } from '@scenewise/geometry';
import type { Camera, Distortion } from '@scenewise/geometry';

/** The parts of a ROS calibration that describe the raw image. */
export interface CameraInfo {
  width: number;
  height: number;
  /** The 3x3 camera matrix, row by row. */
  k: ArrayLike<number>;
  d: ArrayLike<number>;
  /** When empty, it follows from the number of coefficients. */
  distortionModel: string;
}

/** A checked camera from a ROS calibration. */
export function cameraFromInfo({ width, height, k, d, distortionModel }: CameraInfo): Camera {
  const camera: Camera = { width, height, fx: k[0], fy: k[4], cx: k[2], cy: k[5] };
  const coefficients = Array.from(d);
  const model =
    distortionModel.toLowerCase() || (d.length > 5 ? 'rational_polynomial' : 'plumb_bob');
  // Drivers give undistorted images any model name. Only a fisheye bends rays with no coefficients.
  if (model === 'equidistant' || coefficients.some((coefficient) => coefficient !== 0)) {
    camera.distortion = { model: model as Distortion['model'], coefficients };
  }
  checkCamera(camera);
  return camera;
}
