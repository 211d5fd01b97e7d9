// What real sensors do to a frame.
import { solid } from '@scenewise/simulator';
import { describe, expect, test } from 'vitest';
import { capture, detectorOf, freeAt, rigs, usualMount, wall } from './detector.fixture.js';
import { Label } from '@scenewise/plugin-api';

const mount = [0, 0, usualMount.height, 0, usualMount.pitch, 0];
const box = solid('box', [0.4, 0.4, 0.3], [2.2, 0.7, 0]);
const detect = (frame, options = {}) =>
  detectorOf({ mount, ...options }).detect(frame, { scan: true });

describe.each(['exact depth', '640x480 depth'])('%s', (name) => {
  const { frame, shapes } = capture({ shapes: [box, wall] }, { rig: rigs[name] });
  const { width, height } = frame;
  const without = (isDead) => ({
    ...frame,
    values: frame.values.map((z, at) => (isDead(at % width, Math.floor(at / width)) ? 0 : z)),
  });

  test.each([
    ['one dead row', (_, row) => row === height - 1],
    [
      "a Kinect's border",
      (column, row) =>
        row < 0.06 * height ||
        row > 0.98 * height ||
        column < 0.02 * width ||
        column > 0.93 * width,
    ],
  ])('%s leaves the beams free', (_, isDead) => {
    const [plain, { scan }] = [detect(frame).scan, detect(without(isDead))];
    for (const radians of [-0.3, 0, 0.3])
      expect(freeAt(scan, radians)).toBeCloseTo(freeAt(plain, radians), 1);
    expect(freeAt(scan, 0)).toBeGreaterThan(4);
  });

  test('a black thing at the bottom of the image is no border', () => {
    const { scan } = detect(
      without((column, row) => row > 0.95 * height && Math.abs(column / width - 0.5) < 0.15),
    );
    expect(freeAt(scan, 0)).toBe(0);
  });

  test.each([
    [2, 1, undefined],
    [255, 100, undefined],
    [255, 200, 201],
  ])('with a confidence of %i, pixels with %i are unknown', (sure, unsure, minConfidence) => {
    const confidence = new Uint8Array(width * height).map((_, at) =>
      shapes[at] === 0 ? unsure : sure,
    );
    const { mask, obstacles, scan } = detect({ ...frame, confidence }, { minConfidence });
    expect(mask.some((label, at) => shapes[at] === 0 && label !== Label.unknown)).toBe(false);
    expect(obstacles[0].distance).toBeGreaterThan(5);
    expect(freeAt(scan, 0.3)).toBeLessThan(2.2);
  });

  test('a least confidence with no confidence image is said', () => {
    expect(detect(frame, { minConfidence: 2 }).warnings).toEqual([
      expect.stringMatching(/no confidence image/),
    ]);
  });

  test.each([
    { mount: undefined, cameraHeight: 1.5 },
    { mount: undefined, cameraHeight: 5 },
    { mount: mount.with(2, 1.5) },
    { mount: mount.with(2, 50) },
  ])('a height that is far too great is said not to fit, and nothing is free: %j', (options) => {
    const { warnings, obstacles, scan } = detect(frame, options);
    expect(warnings).toEqual([expect.stringMatching(/not fit the frame.* 0\.50 m below/)]);
    expect(obstacles).not.toEqual([]);
    expect(Math.max(...scan.free)).toBe(0);
  });
});

test("a table top that fills most of the view is an obstacle, on the mount's plane", () => {
  const high = { height: 1.4, pitch: 0.7 };
  const top = solid('box', [1.9, 6, 0.04], [1.35, 0, 0.7]);
  const { frame, shapes } = capture({ shapes: [top, wall] }, { mount: high });
  const { mask, ground } = detect(frame, { mount: [0, 0, 1.4, 0, 0.7, 0] });
  expect(ground.height).toBeCloseTo(1.4, 1);
  expect(mask.some((label, at) => shapes[at] === 0 && label === Label.ground)).toBe(false);
});
