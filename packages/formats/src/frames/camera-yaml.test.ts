import { expect, it } from 'vitest';
import { readCameraYaml, writeCameraYaml } from './camera-yaml.js';

const distortion = { model: 'plumb_bob', coefficients: [-0.1, 0.02, 0, 1e-5, 0] };
const camera = { width: 640, height: 480, fx: 525, fy: 526, cx: 319.5, cy: 239.5, distortion };
const read = (text) => readCameraYaml(new TextEncoder().encode(text));
const k = '[525., 0, 319.5, 0, 5.26e+02, 239.5, 0, 0, 1]';
const d = '[-0.1, 0.02, 0, 1e-05, 0]';

it.each([
  writeCameraYaml(camera),
  writeCameraYaml(camera).replaceAll('  ', '\t').replaceAll(': ', ':\u00a0').replaceAll('\n', '\r'),
  `\`\`\`yaml\n${writeCameraYaml(camera)}\`\`\``,
  `\uFEFF${writeCameraYaml(camera).replaceAll('\n', '\r\n')}`,
  `height: 480\nwidth: "640"\ndistortion_model: "plumb_bob"\nD: ${d}\nK: ${k}\n---\n`,
  `%YAML:1.0\n---\nimage_width: 640\nimage_height: 480\ncamera_matrix: !!opencv-matrix\n  dt: d\n  data: ${k}\ndistortion_coefficients: !!opencv-matrix\n  data: ${d}\n`,
])('reads a calibration as tools save it %#', (text) => {
  expect(read(text)).toEqual(camera);
});

it.each([
  ['', /has no camera_matrix/],
  ['a: [1', /not valid YAML.*line 1/],
  [`K: ${k}\nheight: 480`, /has no image_width/],
  ['K: [1, 2]', /must have 9 numbers, but has 2/],
  ['K: [1, two]', /holds "two"/],
  ['K: [0, 0, 0, 0, 0, 0, 0, 0, 0]\nwidth: 4\nheight: 3', /Is it calibrated/],
])('refuses %j', (text, message) => {
  expect(() => read(text)).toThrow(message);
});
