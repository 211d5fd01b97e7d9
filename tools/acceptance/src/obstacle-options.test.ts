import { distance, pixelRays, toRadians } from '@scenewise/geometry';
import { Label, Occupancy } from '@scenewise/sdk';
import { createDepthSensor, solid } from '@scenewise/simulator';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  beamAt,
  camera,
  capture,
  cellAt,
  look,
  rigs,
  scenewise,
  usualMount,
  wall,
} from './obstacles.fixture.js';

const box = solid('box', [0.4, 0.4, 0.3], [2.2, 0.4, 0]);
const room = { shapes: [box, wall] };
const detect = (frame, options) =>
  scenewise.detector(options).detect(frame, { scan: true, grid: true, points: true });

describe('depth values', () => {
  const { frame, ranges } = capture(room);
  const reference = detect(frame);
  const counts = (perMetre) =>
    Uint16Array.from(frame.values, (metres) => Math.round(metres * perMetre));
  const rays = pixelRays(camera);
  const points = Float32Array.from(
    [...frame.values].flatMap((z, at) => [rays[2 * at] * z, rays[2 * at + 1] * z, z]),
  );

  test.each([
    ['millimetres', { values: counts(1000) }],
    ['quarter millimetres', { values: counts(4000), scale: 0.00025 }],
    ['5000 counts a metre', { values: counts(5000), scale: 1 / 5000 }],
    ['millimetres as floats', { values: Float32Array.from(counts(1000)), scale: 0.001 }],
    ['radial range', { kind: 'range', values: ranges }],
    ['points', { kind: 'points', points, camera: undefined }],
  ])('%s give the same obstacles', (_, change) => {
    const { obstacles } = detect({ ...frame, ...change });
    expect(obstacles).toHaveLength(reference.obstacles.length);
    expect(distance(obstacles[0].position, reference.obstacles[0].position)).toBeLessThan(0.01);
  });

  test('a lens with distortion gives the same obstacle', () => {
    const distortion = { model: 'plumb_bob', coefficients: [-0.25, 0.08, 0.002, -0.001, 0] };
    const seen = look(room, {
      rig: { sensor: createDepthSensor({ camera: { ...camera, distortion } }) },
    });
    expect(distance(seen.obstacles[0].position, reference.obstacles[0].position)).toBeLessThan(
      0.03,
    );
  });

  test.each([
    [{ values: Float32Array.from(counts(1000)) }, /more than 100 m.*--depth-scale/],
    [{ scale: 0.001 }, /nearer than 0.02 m.*--depth-scale/],
    [{ camera: { ...camera, width: 640 } }, /176x144.*640x144/],
    [{ camera: undefined }, /no camera.*intrinsics/],
    [{ values: new Uint8Array(176 * 144) }, /8-bit/],
    [{ values: new Float32Array(5) }, /25344 numbers in values, not 5/],
    [{ amplitude: new Float32Array(5) }, /amplitude/],
    [{ kind: 'disparity' }, /"disparity"/],
  ])('what cannot be right is refused: %#', (change, message) => {
    expect(() => detect({ ...frame, ...change })).toThrow(message);
  });

  describe.each(['exact depth', '640x480 depth'])('%s', (name) => {
    const whole = capture(room, { rig: rigs[name] }).frame;
    const inStripe = (pixel) =>
      Math.abs((pixel % whole.width) - whole.width / 2) < whole.width / 20;

    test.each([0, NaN, -Infinity, Infinity, -1])(
      '%d is unknown, never an obstacle and never free',
      (value) => {
        const values = whole.values.map((metres, pixel) => (inStripe(pixel) ? value : metres));
        const { mask, obstacles, scan, grid } = detect({ ...whole, values });
        expect(mask.some((label, pixel) => inStripe(pixel) && label !== Label.unknown)).toBe(false);
        expect(obstacles[0].distance).toBeGreaterThan(1.9);
        expect(cellAt(grid, 3, 0)).toBe(Occupancy.unknown);
        expect(beamAt(scan, 0)).toBe(value === Infinity ? Infinity : NaN);
      },
    );

    test.each([0, NaN, Infinity, 0.005])(
      'a frame of %d, as with a covered lens, is blind',
      (value) => {
        const detection = detect({ ...whole, values: whole.values.map(() => value) });
        expect(detection).toMatchObject({
          status: 'blind',
          unknownShare: 1,
          ground: null,
          obstacles: [],
        });
        expect(detection.grid.cells.includes(Occupancy.free)).toBe(false);
      },
    );

    test('an ignored pixel is unknown', () => {
      const ignoreMask = Uint8Array.from(whole.values, (_, pixel) => +inStripe(pixel));
      const { mask, unknownShare } = detect(whole, { ignoreMask });
      expect(mask.some((label, pixel) => ignoreMask[pixel] && label !== Label.unknown)).toBe(false);
      expect(unknownShare).toBeCloseTo(
        mask.filter((label) => label === Label.unknown).length / mask.length,
        9,
      );
    });
  });

  test('any size and any values get an answer, and the same one from a used detector', () => {
    const used = scenewise.detector({ nonAmbiguityRange: 5 });
    const side = fc.oneof(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 13, max: 260 }));
    const junk = fc.array(
      fc.oneof(fc.constantFrom(0, NaN, Infinity, 1e-30), fc.float({ min: 0, max: 9 })),
      { minLength: 1 },
    );
    fc.assert(
      fc.property(
        side,
        side,
        junk,
        fc.integer({ min: 1, max: 50 }),
        (width, height, odd, every) => {
          const small = { width, height, fx: width, fy: width, cx: width / 2, cy: 0 };
          const values = new Float32Array(width * height).map((_, at) =>
            at % every === 0
              ? odd[at % odd.length]
              : Math.min(4, (0.5 * width) / Math.floor(at / width)),
          );
          const input = { kind: 'depth', width, height, values, camera: small };
          const [first, second] = [used, scenewise.detector({ nonAmbiguityRange: 5 })].map((each) =>
            each.detect(input, { scan: true }),
          );
          expect(first.obstacles).toEqual(second.obstacles);
          expect(Buffer.compare(first.mask, second.mask)).toBe(0);
          expect(
            first.mask.some((label, at) => label > 0 && !(values[at] > 0 && values[at] < Infinity)),
          ).toBe(false);
          expect(first.status === 'blind').toBe(first.mask.every((label) => label === 0));
          expect(JSON.stringify([first.obstacles, first.drops])).not.toContain('null');
        },
      ),
      { seed: 1, numRuns: 150 },
    );
  });
});

describe('what is known of the robot', () => {
  const bedOnly = capture(
    { shapes: [solid('box', [6, 6, 0.5], [3.3, 0, 0]), wall] },
    { mount: { height: 1.2, pitch: 0.35 } },
  ).frame;
  const floor = capture(room, { mount: { height: 1.2, pitch: 0.35 } }).frame;

  test('a plane more than 20% off the camera height is not the ground', () => {
    expect(detect(bedOnly).ground.height).toBeCloseTo(0.7, 1);
    expect(detect(bedOnly, { cameraHeight: 0.8 }).status).toBe('ok');
    expect(detect(bedOnly, { cameraHeight: 1.2 }).status).toBe('no-ground');
  });

  test('a stream learns the height and holds it, while separate frames stay separate', () => {
    const statuses = (options) => {
      const detector = scenewise.detector(options);
      return [floor, bedOnly, floor].map((frame) => detector.detect(frame).status);
    };
    expect(statuses({ sequence: true })).toEqual(['ok', 'no-ground', 'ok']);
    expect(statuses({})).toEqual(['ok', 'ok', 'ok']);
  });

  test('a stream that starts on a bed still finds the floor', () => {
    const detector = scenewise.detector({ sequence: true });
    const frames = [bedOnly, floor, floor, bedOnly];
    expect(frames.map((frame) => detector.detect(frame).status)).toEqual([
      'ok',
      'ok',
      'ok',
      'no-ground',
    ]);
  });

  test.each([
    ['straight down', 0, Math.PI / 2],
    ['on its side', Math.PI / 2, 0.5],
    ['upside down', Math.PI, 0.5],
  ])('a mount finds the ground of a camera that looks %s', (_, roll, pitch) => {
    const under = solid('box', [0.2, 0.2, 0.2], [1.2 / Math.tan(pitch), 0, 0]);
    const { frame } = capture({ shapes: [under] }, { mount: { height: 1.2, roll, pitch } });
    const { ground, obstacles, baseFromLevel } = detect(frame, {
      mount: [0.3, 0.1, 1.2, roll, pitch, 0],
    });
    expect(ground.height).toBeCloseTo(1.2, 2);
    expect(obstacles).toHaveLength(1);
    expect(distance(baseFromLevel.position, [0.3, 0.1, 0])).toBeLessThan(0.01);
    expect(Math.abs(baseFromLevel.orientation[3])).toBeCloseTo(1, 3);
  });

  test('what is above maxHeight stays in the mask, but not in the list, scan or grid', () => {
    const world = { shapes: [solid('box', [0.3, 1, 0.2], [2.5, 0, 0.8]), wall] };
    const mount = { ...usualMount, pitch: toRadians(5) };
    expect(beamAt(look(world, { mount }).scan, 0)).toBeCloseTo(2.35, 1);
    const low = look(world, { mount, maxHeight: 0.6 });
    expect(low.share(Label.obstacle, low.ofShape(0))).toBeGreaterThan(0.95);
    expect(low.obstacles[0].distance).toBeCloseTo(6, 1);
    expect(beamAt(low.scan, 0)).toBeCloseTo(6, 1);
    expect(cellAt(low.grid, 2.37, 0)).toBe(Occupancy.free);
  });

  test('minHeight sets what counts as an obstacle', () => {
    const world = {
      shapes: [
        solid('box', [0.3, 0.3, 0.015], [1.2, 0, 0]),
        solid('box', [0.3, 0.3, 0.08], [2, 0, 0]),
      ],
    };
    expect(
      [0.008, undefined, 0.12].map((minHeight) => look(world, { minHeight }).obstacles.length),
    ).toEqual([2, 1, 0]);
  });

  test.each([
    [{ minHeight: -1 }, /minHeight must be a positive/],
    [{ minHeight: 0.5, maxHeight: 0.2 }, /maxHeight must be above/],
    [{ maxSlopeDegrees: 90 }, /maxSlopeDegrees/],
    [{ mount: [0, 0, 0.5, 0, 15, 0] }, /radians/],
    [{ mount: [0, 0, 0.5, 0, 0, 0], cameraHeight: 1 }, /cameraHeight/],
    [{ preset: 'fast' }, /default, paper/],
  ])('%j is refused', (options, message) => {
    expect(() => scenewise.detector(options)).toThrow(message);
  });
});

test('scan, grid and points agree with the world, with y to the left', () => {
  const seen = look(room);
  expect(beamAt(seen.scan, Math.atan2(0.4, 2))).toBeCloseTo(Math.hypot(0.4, 2), 1);
  expect(beamAt(seen.scan, -0.2)).toBeCloseTo(6 / Math.cos(0.2), 1);
  const cells = [
    [2.02, 0.4],
    [2.02, -0.4],
    [4.5, -0.4],
    [3, 0.55],
    [0.2, 0],
  ].map(([x, y]) => cellAt(seen.grid, x, y));
  expect(cells).toEqual([100, 0, 0, -1, -1]);
  const heightOf = (cloud, n) => seen.inWorld([...cloud.subarray(3 * n, 3 * n + 3)])[2];
  const { ground, obstacles } = seen.points;
  expect(
    Math.max(...Array.from({ length: ground.length / 3 }, (_, n) => heightOf(ground, n))),
  ).toBeLessThan(0.06);
  expect(obstacles.length / 3).toBe(seen.obstacles.reduce((sum, { pixels }) => sum + pixels, 0));
});

test('an answer repeats time and frameId, and survives the next frame', () => {
  const detector = scenewise.detector();
  const { frame } = capture(room);
  const before = frame.values.slice();
  const first = detector.detect({ ...frame, time: 12.5, frameId: 'tof' });
  const mask = first.mask.slice();
  detector.detect(capture({ shapes: [] }).frame);
  expect(first).toMatchObject({ time: 12.5, frameId: 'tof' });
  expect(first.mask).toEqual(mask);
  expect(frame.values).toEqual(before);
});

test('a bearing that leaves the image on the near floor is unknown, not clear', () => {
  const { scan } = look({ shapes: [] }, { mount: { height: 1, pitch: toRadians(45) } });
  // The top corners lie at 31 degrees, and the bottom ones at 57.
  const beams = [0, 25, 45, -45].map((degrees) => beamAt(scan, toRadians(degrees)));
  expect(beams).toEqual([Infinity, Infinity, NaN, NaN]);
});
