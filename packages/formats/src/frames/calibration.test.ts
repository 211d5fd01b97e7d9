import { expect, it } from 'vitest';
import { readCalibration } from './calibration.js';
import { writeCameraYaml } from './camera-yaml.js';
import { toImageFrame } from './image-frame.js';

const read = (text) => readCalibration(new TextEncoder().encode(text));
const lens = { fx: 385, fy: 386, cx: 319.5, cy: 239.5 };
const camera = { width: 640, height: 480, ...lens };
const bent = (model, ...coefficients) => ({ ...camera, distortion: { model, coefficients } });
const size = '"width": 640, "height": 480';
const kalibr = (name, more = '') =>
  `${name}:\n  intrinsics: [385, 386, 319.5, 239.5]\n  resolution: [640, 480]\n  ${more}\n`;
const orb = (key) =>
  Object.entries(lens)
    .map(([name, value]) => `${key}.${name}: ${value}\n`)
    .join('');
const echo =
  'width: 1280\nheight: 960\nK: [770, 0, 639.5, 0, 772, 479.5, 0, 0, 1]\nbinning_x: 2\nbinning_y: 2\n';

it.each([
  [`{${size}, "intrinsic_matrix": [385, 0, 0, 0, 386, 0, 319.5, 239.5, 1]}`, camera],
  [
    `{${size}, "fx": 385, "fy": 386, "ppx": 319.5, "ppy": 239.5, "model": "distortion.brown_conrady", "coeffs": [0.1, 0, 0, 0, 0]}`,
    bent('plumb_bob', 0.1, 0, 0, 0, 0),
  ],
  [
    kalibr('cam0', 'distortion_model: radtan\n  distortion_coeffs: [1, 2, 3, 4]'),
    bent('plumb_bob', 1, 2, 3, 4),
  ],
  [kalibr('cam0').replace('385', '500') + kalibr('cam1', 'rostopic: /depth/image'), camera],
  [`%YAML:1.0\n${orb('Camera')}DepthMapFactor: 5000.0`, { ...lens, depthScale: 0.0002 }],
  [
    `${orb('Camera1')}Camera.type: "KannalaBrandt8"\nCamera1.k4: 0.5\nCamera.width: 640\nCamera.height: 480`,
    bent('equidistant', 0, 0, 0, 0.5),
  ],
  ['# K\n3.85e+02 0 319.5\n0 386 239.5\n0 0 1\n', lens],
  ['[[385, 0, 0], [0, 386, 0], [319.5, 239.5, 1]]', lens],
  ['385 0 319.5 0\n0 386 239.5 0\n0 0 1 0\n0 0 0 1', lens],
  [echo, camera],
  [
    `${echo}roi: {x_offset: 40, y_offset: 0, width: 1200, height: 960}`,
    { ...camera, width: 600, cx: 299.5 },
  ],
])("reads other tools' calibrations %#", (text, expected) => {
  expect(read(text)).toEqual(expected);
});

it.each([
  [kalibr('cam0') + kalibr('cam1'), /has 2 cameras/],
  [kalibr('cam0', 'camera_model: omni'), /must be pinhole/],
  ['1 2 3 4 5 6 7 8 9', /is no camera matrix/],
  ['385 0 319,5\n0 386 239,5\n0 0 1', /9 numbers, with decimal points/],
])('refuses what would be a guess %#', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

it("takes a lacking size from the image, and the calibration's unit for counts only", () => {
  const calibration = { ...lens, depthScale: 0.0002 };
  const image = { width: 640, height: 480, values: new Uint16Array(640 * 480), type: 'u2' };
  expect(toImageFrame(image, { calibration })).toMatchObject({ camera, scale: 0.0002 });
  expect(toImageFrame(image, { calibration, depthScale: 0.001 }).scale).toBe(0.001);
  expect(toImageFrame({ ...image, type: 'f4' }, { calibration }).scale).toBeUndefined();
  expect(() => toImageFrame({ ...image, width: 320 }, { calibration })).toThrow(/another size/);
});

it('keeps the unit and the kind of its images, and refuses an unknown kind', () => {
  const camera = { width: 4, height: 3, fx: 5, fy: 5, cx: 2, cy: 1 };
  const text = writeCameraYaml(camera, { depthScale: 0.0002, kind: 'range' });
  const from = (yaml) => readCalibration(new TextEncoder().encode(yaml));
  expect(from(text)).toMatchObject({ depthScale: 0.0002, kind: 'range' });
  expect(() => from(text.replace('range', 'radial'))).toThrow('pixels_hold must be');
});
