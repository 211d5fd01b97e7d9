import { distance, pixelRays, toRadians } from '@scenewise/geometry';
import { Label } from '@scenewise/plugin-api';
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
  detectorOf,
  freeAt,
  usualMount,
  wall,
} from './detector.fixture.js';
import { Occupancy } from './outputs/grid.js';

const box = solid('box', [0.4, 0.4, 0.3], [2.2, 0.4, 0]);
const room = { shapes: [box, wall] };
const detect = (frame, options) =>
  detectorOf(options).detect(frame, { scan: true, grid: true, points: true });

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

    test.each([0, NaN, Infinity, -1])(
      '%d is unknown, never an obstacle and never free',
      (value) => {
        const values = whole.values.map((metres, pixel) => (inStripe(pixel) ? value : metres));
        const { mask, obstacles, scan, grid } = detect({ ...whole, values });
        expect(mask.some((label, pixel) => inStripe(pixel) && label !== Label.unknown)).toBe(false);
        expect(obstacles[0].distance).toBeGreaterThan(1.9);
        expect(cellAt(grid, 3, 0)).toBe(Occupancy.unknown);
        expect(beamAt(scan, 0)).toBe(NaN);
      },
    );

    test('-Infinity, which is too close to measure, blocks its bearings and is said', () => {
      const values = whole.values.map((metres, pixel) =>
        pixel % whole.width < whole.width / 3 ? -Infinity : metres,
      );
      const { scan, grid, warnings, points } = detect({ ...whole, values });
      expect(warnings).toEqual([expect.stringMatching(/too close/)]);
      expect(beamAt(scan, 0.35)).toBeGreaterThan(0.1);
      expect(beamAt(scan, 0.35)).toBeLessThan(0.25);
      expect(beamAt(scan, -0.35)).toBeGreaterThan(1.9);
      expect(cellAt(grid, 3, 1)).toBe(Occupancy.unknown);
      expect(points.obstacles.some((z, at) => at % 3 === 2 && z < 0.25)).toBe(true);
    });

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
    const used = detectorOf({ nonAmbiguityRange: 5 });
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
          const [first, second] = [used, detectorOf({ nonAmbiguityRange: 5 })].map((each) =>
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
    [{ minRange: 2, maxRange: 1 }, /maxRange must be above minRange/],
    [{ minRange: 40 }, /maxRange must be above minRange/],
    [{ minDrop: 0 }, /minDrop must be a positive/],
  ])('%j is refused', (options, message) => {
    expect(() => detectorOf(options)).toThrow(message);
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
  const detector = detectorOf();
  const { frame } = capture(room);
  const before = frame.values.slice();
  const first = detector.detect({ ...frame, time: 12.5, frameId: 'tof' });
  const mask = first.mask.slice();
  detector.detect(capture({ shapes: [] }).frame);
  expect(first).toMatchObject({ time: 12.5, frameId: 'tof' });
  expect(first.mask).toEqual(mask);
  expect(frame.values).toEqual(before);
});

describe.each(['exact depth', '640x480 depth'])('range limits, with %s', (name) => {
  const rig = rigs[name];

  test('what is past maxRange is unknown, and out of view for the scan', () => {
    const seen = look(room, { rig, maxRange: 4 });
    expect(seen.share(Label.unknown, (pixel) => seen.truth.ranges[pixel] > 4.1)).toBe(1);
    expect(seen.obstacles).toHaveLength(1);
    expect(beamAt(seen.scan, -0.2)).toBe(Infinity);
    expect(freeAt(seen.scan, -0.2)).toBeGreaterThan(3.6);
    expect(freeAt(seen.scan, -0.2)).toBeLessThan(4);
  });

  test('what is nearer than minRange is unknown, and nothing behind it is free', () => {
    const smear = solid('box', [0.01, 0.03, 1], [0.1, 0, 0]);
    const seen = look({ shapes: [smear, wall] }, { rig, minRange: 0.2 });
    expect(seen.share(Label.unknown, seen.ofShape(0))).toBe(1);
    expect(seen.obstacles[0].distance).toBeGreaterThan(5.5);
    expect([beamAt(seen.scan, 0), freeAt(seen.scan, 0)]).toEqual([NaN, 0]);
  });
});

test('minDrop sets what counts as a drop', () => {
  const hollow = (depth) => ({
    shapes: [wall],
    drops: [{ position: [2, 0], size: [1.4, 1], depth }],
  });
  const counts = (depth) =>
    [0.03, undefined, 0.15].map((minDrop) => look(hollow(depth), { minDrop }).drops.length);
  expect([counts(0.045), counts(0.1)]).toEqual([
    [1, 0, 0],
    [1, 1, 0],
  ]);
});

describe.each([
  [0.001, 65535],
  [0.001, 32001],
  [0.001, 16001],
  [0.00025, 32001],
  [0.00025, 65535],
])('with counts of %d m, the error code %i', (scale, code) => {
  test('in the floor is unknown, and no drop', () => {
    const { frame } = capture({ shapes: [wall] }, { rig: rigs['640x480 depth'] });
    const isFaulty = (pixel) => Math.hypot((pixel % 640) - 320, pixel / 640 - 330) < 40;
    const values = Uint16Array.from(frame.values, (metres, pixel) =>
      isFaulty(pixel) ? code : metres / scale,
    );
    const { drops, mask, scan } = detect({ ...frame, values, scale });
    expect(drops).toEqual([]);
    expect(mask.some((label, pixel) => isFaulty(pixel) && label !== Label.unknown)).toBe(false);
    expect(beamAt(scan, 0)).toBe(NaN);
  });
});

test('a filter that writes a negative range is named', () => {
  const product = { apply: ({ range }) => (range[70] = -1) };
  const detector = detectorOf({}, { filters: [{ name: 'acme/sign', product }] });
  expect(() => detector.detect(capture(room).frame)).toThrow(
    /"acme\/sign" returned -1 for pixel 70/,
  );
});
