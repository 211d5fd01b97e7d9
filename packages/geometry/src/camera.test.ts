import { describe, expect, it } from 'vitest';
import { cameraWithFieldOfView, checkCamera, pixelRays, project, scaleCamera } from './camera.js';

const plain = { width: 64, height: 48, fx: 50, fy: 52, cx: 31, cy: 24 };
const withLens = (model, coefficients) => ({ ...plain, distortion: { model, coefficients } });

describe('projection', () => {
  it('follows the ROS formulas', () => {
    expect(project(plain, [1, -1, 2])).toEqual([56, -2]);
    // At (0.5, 0): radial factor 1 + 0.2 / 4, and tangential shifts 3 p2 / 4 and p1 / 4.
    const [column, row] = project(withLens('plumb_bob', [0.2, 0, 0.04, 0.08, 0]), [1, 0, 2])!;
    expect(column).toBeCloseTo(31 + 50 * (0.525 + 0.06));
    expect(row).toBeCloseTo(24 + 52 * 0.01);
    const fisheye = withLens('equidistant', [0, 0, 0, 0]);
    expect(project(fisheye, [1, 0, 1])![0]).toBeCloseTo(31 + (50 * Math.PI) / 4);
  });

  it('shows nothing behind the camera', () => {
    expect(project(plain, [0, 0, -1])).toBeUndefined();
    expect(project(plain, [0, 0, NaN])).toBeUndefined();
  });

  it.each([
    plain,
    withLens('plumb_bob', [-0.35, 0.15, 0.002, -0.001, -0.02]),
    withLens('rational_polynomial', [5.4, 3.5, 0.0001, 0, 0.18, 5.7, 5.3, 0.95]),
    withLens('equidistant', [-0.01, 0.04, -0.04, 0.007]),
  ])('takes each ray back to its pixel: $distortion.model', (camera) => {
    const rays = pixelRays(camera);
    for (let pixel = 0; pixel < 64 * 48; pixel += 7) {
      const [column, row] = project(camera, [rays[2 * pixel], rays[2 * pixel + 1], 1])!;
      expect(Math.hypot(column - (pixel % 64), row - Math.floor(pixel / 64))).toBeLessThan(1e-3);
    }
  });

  it('gives no ray past the fold of a lens', () => {
    const rays = pixelRays(withLens('plumb_bob', [-0.6]));
    expect(rays[0]).toBeNaN();
    expect(rays[2 * (24 * 64 + 31)]).toBe(0);
  });
});

it('keeps the view when a camera is scaled', () => {
  expect(scaleCamera(cameraWithFieldOfView(640, 480, 1), 160, 120)).toEqual(
    cameraWithFieldOfView(160, 120, 1),
  );
});

it.each([
  [{ ...plain, fx: 0 }, /fx is 0.*calibrated/],
  [{ ...plain, cy: NaN }, /cy is NaN/],
  [{ ...plain, width: 1e9 }, /1000000000x48 is impossible/],
  [withLens('fov', [1]), /"fov" is not one of plumb_bob/],
  [withLens('equidistant', [1, 1, 1, 1, 1]), /takes 4 coefficients, but has 5/],
  [{ ...plain, height: 50 }, /image is 64x48, but the camera is calibrated for 64x50/],
])('refuses a wrong camera %#', (camera, message) => {
  expect(() => checkCamera(camera, plain)).toThrow(message);
});
