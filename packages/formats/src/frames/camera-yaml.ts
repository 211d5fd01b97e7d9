import { quote } from '@scenewise/errors';
import type { Camera } from '@scenewise/geometry';
import { stringify } from 'yaml';
import { cameraFromInfo } from './camera-info.js';
import { refuse } from '../refuse.js';
import { parseYaml } from './yaml.js';

/** A camera from ROS calibration YAML, OpenCV's form of it, or an echoed `CameraInfo` message. */
export function readCameraYaml(bytes: Uint8Array): Camera {
  const entries = Object.entries<unknown>({ ...(parseYaml(bytes) as object) });
  const fields = new Map(entries.map(([name, value]) => [name.toLowerCase(), value]));
  const field = (...names: string[]): unknown =>
    names.map((name) => fields.get(name)).find((value) => value !== undefined);
  const required = (name: string, alias: string, count: number): number[] => {
    const value = field(name, alias);
    if (value === undefined) refuse(`This is not a ROS camera calibration: it has no ${name}.`);
    const numbers = numbersOf(name, value);
    if (numbers.length === count) return numbers;
    refuse(`${name} must have ${count} numbers, but has ${numbers.length}.`);
  };
  const model = field('distortion_model');
  return cameraFromInfo({
    k: required('camera_matrix', 'k', 9),
    width: required('image_width', 'width', 1)[0],
    height: required('image_height', 'height', 1)[0],
    d: numbersOf('distortion_coefficients', field('distortion_coefficients', 'd') ?? []),
    distortionModel: typeof model === 'string' ? model : '',
  });
}

/** The numbers of a scalar, a list, a list of rows, or a matrix with `data`. */
function numbersOf(name: string, value: unknown): number[] {
  const data = typeof value === 'object' && value !== null && 'data' in value ? value.data : value;
  return [data ?? []].flat(2).map((item: unknown) => {
    const number = typeof item === 'string' && item.trim() ? Number(item) : item;
    if (typeof number === 'number' && Number.isFinite(number)) return number;
    refuse(`${name} holds ${quote(item)}, which is not a number.`);
  });
}

/** The camera as ROS `camera_calibration` saves it. */
export function writeCameraYaml({ width, height, fx, fy, cx, cy, distortion }: Camera): string {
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
  });
}
