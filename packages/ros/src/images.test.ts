import { writeDepthPng } from '@scenewise/formats/frames';
import { expect, it } from 'vitest';
import { cameraOf, cloudOf, imageOf } from './images.js';

const info = {
  width: 640,
  height: 480,
  K: [500, 0, 319.5, 0, 500, 239.5, 0, 0, 1],
  D: [0.1, 0, 0, 0, 0],
  P: [450, 0, 300, 0, 0, 460, 200, 0, 0, 0, 1, 0],
  distortion_model: 'Brown Conrady',
};

it('takes the projection matrix for a rectified image only', () => {
  expect(cameraOf(info, true)).toEqual({
    width: 640,
    height: 480,
    fx: 450,
    fy: 460,
    cx: 300,
    cy: 200,
  });
  expect(cameraOf(info, false)).toMatchObject({ fx: 500, distortion: { model: 'plumb_bob' } });
  expect(cameraOf({ ...info, P: Array(12).fill(0) }, true).fx).toBe(500);
});

it('follows cropping and binning', () => {
  const roi = { x_offset: 100, y_offset: 40, width: 400, height: 400 };
  expect(cameraOf({ ...info, roi, binning_x: 2, binning_y: 2 }, false)).toMatchObject({
    width: 200,
    height: 200,
    fx: 250,
    cx: 109.5,
    cy: 99.5,
  });
});

it('refuses data that does not fill the image', () => {
  const image = {
    width: 2,
    height: 1,
    encoding: '16UC1',
    step: 4,
    is_bigendian: 0,
    data: Uint8Array.of(1, 2, 3, 4),
  };
  expect([...imageOf(image).values]).toEqual([0x201, 0x403]);
  expect(() => imageOf({ ...image, height: 2 })).toThrow(/needs 8 bytes, but there are 4/);
  expect(() => imageOf({ ...image, step: 0 })).toThrow(/step of 0 bytes/);
  expect(() => imageOf({ ...image, height: 4e9 })).toThrow(/impossible/);
});

it('undoes the inverse depth of compressed floats', () => {
  const png = writeDepthPng({ width: 2, height: 1, values: Uint16Array.of(0, 40) });
  const data = Buffer.concat([Buffer.from(Float32Array.of(0, 100, -10).buffer), png]);
  expect([...imageOf({ format: '32FC1; compressedDepth', data }).values]).toEqual([NaN, 2]);
});

it('refuses a cloud whose field lies before its data', () => {
  const fields = ['x', 'y', 'z'].map((name, axis) => ({ name, offset: 4 * axis - 4, datatype: 7 }));
  const size = { width: 2, height: 1, point_step: 12, row_step: 24 };
  expect(() => cloudOf({ ...size, fields, data: new Uint8Array(24) })).toThrow(/offset of -4/);
});
