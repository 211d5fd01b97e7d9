import { isRecord, quote } from '@scenewise/errors';
import type { Calibration } from '@scenewise/plugin-api';
import { refuse } from '../refuse.js';
import { CalibrationFields, numbersOf } from './calibration-fields.js';
import { cameraFromCalibration, cameraFromInfo, lensOf } from './camera-info.js';
import type { CameraInfo } from './camera-info.js';
import { parseYaml, tidyText } from './yaml.js';

/** A calibration in ROS's terms, which every other form is put into. */
type Parts = Omit<CameraInfo, 'width' | 'height'> & {
  width?: number;
  height?: number;
  countsPerMetre?: number;
  kind?: Calibration['kind'];
};

/** Each tool's form, known by a key that only it has. The first that fits is taken. */
const forms: [keys: string[], read: (fields: CalibrationFields) => Parts][] = [
  [['camera_matrix', 'k'], readRos],
  [['intrinsic_matrix'], readOpen3d],
  [['ppx'], readRealSense],
  [['cam0'], readKalibr],
  [['camera.fx', 'camera1.fx'], readOrbSlam],
];

/** What other tools call ROS's plumb_bob and equidistant. librealsense also numbers its models. */
const plumbBob = /^(radtan|pinhole|rectified|[124])$|brown/i;
const fisheye = /^(equi|5)$|kannala/i;

/** A calibration of ROS, OpenCV, Open3D, RealSense, Kalibr or ORB-SLAM, or a bare camera matrix. */
export function readCalibration(bytes: Uint8Array): Calibration {
  const { width, height, countsPerMetre, kind, ...parts } = partsOf(bytes);
  if (plumbBob.test(parts.distortionModel)) parts.distortionModel = 'plumb_bob';
  if (fisheye.test(parts.distortionModel)) parts.distortionModel = 'equidistant';
  if ((width === undefined) !== (height === undefined))
    refuse('The calibration has only one of the width and the height.');
  const calibration: Calibration =
    width === undefined || height === undefined
      ? lensOf(parts)
      : cameraFromInfo({ ...parts, width, height });
  cameraFromCalibration(calibration);
  if (kind) calibration.kind = kind;
  if (countsPerMetre === undefined) return calibration;
  if (!(countsPerMetre > 0)) refuse(`The calibration has ${countsPerMetre} depth counts a metre.`);
  return { ...calibration, depthScale: 1 / countsPerMetre };
}

function partsOf(bytes: Uint8Array): Parts {
  const words = tidyText(bytes)
    .replace(/#.*/g, '')
    .match(/[^\s,;|"[\]]+/g);
  if (words?.every((word) => !Number.isNaN(Number(word))))
    return readMatrix(numbersOf('The matrix', words));
  const fields = new CalibrationFields(parseYaml(bytes));
  const form = forms.find(([keys]) => fields.get(...keys) !== undefined);
  if (form) return form[1](fields);
  refuse(
    'This is no camera calibration: it has no camera_matrix, and is not in the form of Open3D, RealSense, Kalibr, ORB-SLAM or a bare 3x3 matrix. --intrinsics FX,FY,CX,CY serves without a file.',
  );
}

function matrixOf([fx, fy, cx, cy]: number[]): number[] {
  return [fx, 0, cx, 0, fy, cy, 0, 0, 1];
}

/** A camera matrix row by row. Its zeros show whether it was stored so, or column by column. */
function byRows(numbers: number[]): number[] {
  const transposed = numbers.map((_, at) => numbers[3 * (at % 3) + Math.floor(at / 3)]);
  const k = [numbers, transposed].find((m) => m[3] === 0 && m[6] === 0 && m[7] === 0 && m[8] === 1);
  return k ?? refuse(`${quote(numbers)} is no camera matrix: fx 0 cx, 0 fy cy, 0 0 1.`);
}

/** Some data sets pad the matrix to 4x4. */
function readMatrix(numbers: number[]): Parts {
  const k = numbers.length === 16 ? numbers.filter((_, at) => at < 12 && at % 4 < 3) : numbers;
  if (k.length === 9) return { k: byRows(k), d: [], distortionModel: '' };
  refuse(`A bare camera matrix has 9 numbers, with decimal points, but this has ${k.length}.`);
}

function kindOf(text: string): Calibration['kind'] {
  if (text === '') return undefined;
  if (text === 'depth' || text === 'range') return text;
  return refuse('pixels_hold must be "depth" or "range".');
}

function readRos(fields: CalibrationFields): Parts {
  const roi = new CalibrationFields(fields.get('roi'));
  const [x_offset, y_offset, width, height] = ['x_offset', 'y_offset', 'width', 'height'].map(
    (name) => roi.optional(name) ?? 0,
  );
  return {
    k: fields.numbers(9, 'camera_matrix', 'k'),
    width: fields.number('image_width', 'width'),
    height: fields.number('image_height', 'height'),
    d: fields.list('distortion_coefficients', 'd'),
    distortionModel: fields.text('distortion_model'),
    roi: { x_offset, y_offset, width, height },
    binning: [fields.optional('binning_x'), fields.optional('binning_y')],
    countsPerMetre: fields.optional('depth_counts_per_metre'),
    kind: kindOf(fields.text('pixels_hold')),
  };
}

function readOpen3d(fields: CalibrationFields): Parts {
  return {
    ...readMatrix(fields.numbers(9, 'intrinsic_matrix')),
    width: fields.number('width'),
    height: fields.number('height'),
    countsPerMetre: fields.optional('depth_scale'),
  };
}

function readRealSense(fields: CalibrationFields): Parts {
  const distortionModel = fields.text('model');
  const isFisheye = fisheye.test(distortionModel);
  return {
    k: matrixOf(['fx', 'fy', 'ppx', 'ppy'].map((name) => fields.number(name))),
    width: fields.number('width'),
    height: fields.number('height'),
    d: fields.list('coeffs').slice(0, isFisheye ? 4 : 5),
    distortionModel,
  };
}

/** Of a chain of several cameras, only a topic's name can tell which one measures depth. */
function readKalibr(chain: CalibrationFields): Parts {
  const cameras = Array.from({ length: 10 }, (_, number) => chain.get(`cam${number}`))
    .filter(isRecord)
    .map((entries) => new CalibrationFields(entries));
  const fitting =
    cameras.length > 1 ? cameras.filter((one) => /depth/i.test(one.text('rostopic'))) : cameras;
  if (fitting.length !== 1)
    refuse(`The Kalibr file has ${cameras.length} cameras. Keep only the depth camera, as cam0.`);
  const [fields] = fitting;
  const model = fields.text('camera_model');
  if (!/^(pinhole)?$/i.test(model)) refuse(`camera_model is ${quote(model)}, but must be pinhole.`);
  const [width, height] = fields.numbers(2, 'resolution');
  return {
    k: matrixOf(fields.numbers(4, 'intrinsics')),
    width,
    height,
    d: fields.list('distortion_coeffs'),
    distortionModel: fields.text('distortion_model'),
  };
}

function readOrbSlam(fields: CalibrationFields): Parts {
  const spellings = (name: string): string[] => [`camera.${name}`, `camera1.${name}`];
  const distortionModel = fields.text('camera.type');
  const terms = fisheye.test(distortionModel) ? 'k1 k2 k3 k4' : 'k1 k2 p1 p2 k3';
  return {
    k: matrixOf(['fx', 'fy', 'cx', 'cy'].map((name) => fields.number(...spellings(name)))),
    width: fields.optional('camera.width'),
    height: fields.optional('camera.height'),
    d: terms.split(' ').map((name) => fields.optional(...spellings(name)) ?? 0),
    distortionModel,
    countsPerMetre: fields.optional('depthmapfactor', 'rgbd.depthmapfactor'),
  };
}
