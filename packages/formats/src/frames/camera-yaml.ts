import type { Camera } from '@scenewise/geometry';
import type { Calibration } from '@scenewise/plugin-api';
import { stringify } from 'yaml';
import { readCalibration } from './calibration.js';
import { cameraFromCalibration } from './camera-info.js';

/** The camera of a calibration file. One that states no size has its principal point in the middle. */
export function readCameraYaml(bytes: Uint8Array): Camera {
  return cameraFromCalibration(readCalibration(bytes));
}

/** The camera as ROS `camera_calibration` saves it, with any unit and kind of its images as two more keys. */
export function writeCameraYaml(
  { width, height, fx, fy, cx, cy, distortion }: Camera,
  { depthScale, kind }: Pick<Calibration, 'depthScale' | 'kind'> = {},
): string {
  const matrix = (rows: number, data: readonly number[]): object => ({
    rows,
    cols: data.length / rows,
    data,
  });
  return stringify({
    image_width: width,
    image_height: height,
    camera_name: 'camera',
    camera_matrix: matrix(3, [fx, 0, cx, 0, fy, cy, 0, 0, 1]),
    distortion_model: distortion?.model ?? 'plumb_bob',
    distortion_coefficients: matrix(1, distortion?.coefficients ?? [0, 0, 0, 0, 0]),
    rectification_matrix: matrix(3, [1, 0, 0, 0, 1, 0, 0, 0, 1]),
    projection_matrix: matrix(3, [fx, 0, cx, 0, 0, fy, cy, 0, 0, 0, 1, 0]),
    depth_counts_per_metre: depthScale && 1 / depthScale,
    pixels_hold: kind === 'range' ? kind : undefined,
  });
}
