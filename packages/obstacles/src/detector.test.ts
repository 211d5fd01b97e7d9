import { distance, rotate, toRadians } from '@scenewise/geometry';
import { Label } from '@scenewise/plugin-api';
import { place, pole, rampWithLanding, solid } from '@scenewise/simulator';
import { describe, expect, test } from 'vitest';
import {
  beamAt,
  capture,
  cellAt,
  look,
  rigs,
  detectorOf,
  usualMount,
  wall,
} from './detector.fixture.js';
import { Occupancy } from './outputs/grid.js';

const rampOf = (degrees, width) =>
  solid('ramp', [2, width, 2 * Math.tan(toRadians(degrees))], [2.8, 0, 0]);
const nearerThan = (metres, { obstacles }) =>
  obstacles.filter((obstacle) => obstacle.distance < metres);

describe.each(Object.entries(rigs))('%s', (_, rig) => {
  test('a box is measured where it stands, and as it is turned', () => {
    const box = { ...solid('box', [0.6, 0.4, 0.3], [2.2, 0.2, 0]), yaw: 0.5 };
    const seen = look({ shapes: [box, wall] }, { rig });
    expect(seen.status).toBe('ok');
    expect(seen.ground.height).toBeCloseTo(0.5, 1);
    const [found] = seen.obstacles;
    expect(distance(seen.inWorld(found.position), [2.2, 0.2, 0.15])).toBeLessThan(0.06);
    expect(distance(found.size, box.size)).toBeLessThan(0.12);
    expect(distance(rotate(found.orientation, [0, 0, 1]), seen.ground.normal)).toBeLessThan(1e-6);
    const ranges = seen.truth.ranges.filter((_, pixel) => seen.ofShape(0)(pixel));
    expect(found.distance).toBeCloseTo(Math.min(...ranges), 1);
    expect(found.pixels / ranges.length).toBeCloseTo(1, 0.5);
  });

  test('edges leave no phantom, and a 3 cm pole at 2 m survives', () => {
    const seen = look({ shapes: [...place(pole(0.03, 1), { x: 2, y: 0.013 }), wall] }, { rig });
    expect(seen.share(Label.obstacle, seen.ofShape(0))).toBeGreaterThan(0.9);
    const near = nearerThan(5.5, seen);
    expect(near.length).toBeGreaterThan(0);
    for (const { position } of near)
      expect(Math.abs(seen.inWorld(position)[0] - 2)).toBeLessThan(0.2);
  });

  test.each([1.2, 12])('a 10 degree ramp %d m wide is ground', (width) => {
    const seen = look({ shapes: [rampOf(10, width), wall] }, { rig });
    expect(seen.share(Label.ground, seen.ofShape(0))).toBeGreaterThan(0.97);
    expect(nearerThan(3.8, seen)).toEqual([]);
    // Only its sides and its end are drops, where they are high enough.
    const { drops } = seen.points;
    for (let at = 0; at < drops.length; at += 3) {
      const [x, y] = seen.inWorld([...drops.subarray(at, at + 3)]);
      expect(x > 3.6 || (x > 2 && Math.abs(y) > width / 2 - 0.15)).toBe(true);
    }
  });

  test('a ramp past the slope limit is an obstacle, until the limit is raised', () => {
    const world = { shapes: [rampOf(22, 1.5), wall] };
    const steep = look(world, { rig });
    expect(steep.share(Label.obstacle, steep.ofShape(0))).toBeGreaterThan(0.85);
    const allowed = look(world, { rig, maxSlopeDegrees: 25 });
    expect(allowed.share(Label.ground, allowed.ofShape(0))).toBeGreaterThan(0.95);
  });

  test('the landing that a ramp leads to is ground too', () => {
    const shapes = [...place(rampWithLanding([1, 3, 0.17], 3), { x: 1.2 }), wall];
    const seen = look({ shapes }, { rig, mount: { height: 1, pitch: toRadians(28) } });
    expect(seen.share(Label.ground, seen.ofShape(1))).toBeGreaterThan(0.9);
  });

  test.each([-5, 5])(
    'pitching %i degrees from its mount, the camera still sees ground',
    (degrees) => {
      const mount = { ...usualMount, pitch: usualMount.pitch + toRadians(degrees) };
      const { frame, labels } = capture({ shapes: [wall] }, { rig, mount });
      const detector = detectorOf({
        ...rig.options,
        mount: [0, 0, 0.5, 0, usualMount.pitch, 0],
      });
      const { mask, ...detection } = detector.detect(frame);
      const floor = mask.filter((_, pixel) => labels[pixel] === Label.ground);
      expect(floor.filter((label) => label === Label.ground).length / floor.length).toBeGreaterThan(
        0.97,
      );
      expect(nearerThan(5.5, detection)).toEqual([]);
    },
  );

  test.each([0.3, 1])('a flat box 5 cm high and %d m wide at 1.5 m is an obstacle', (side) => {
    const seen = look(
      { shapes: [solid('box', [side, side, 0.05], [1.5 + side / 2, 0, 0]), wall] },
      { rig },
    );
    expect(seen.share(Label.obstacle, seen.ofShape(0))).toBeGreaterThan(0.7);
    expect(beamAt(seen.scan, 0)).toBeCloseTo(1.5, 1);
  });

  test.each([
    ['stairs', { position: [2.5, 0], size: [1.8, 1.5], depth: 0.9, steps: 6 }],
    ['one wide step', { position: [11.6, 0], size: [20, 40], depth: 0.15 }],
  ])('%s going down are a drop at the near edge, and unseen floor is not free', (_, drop) => {
    const seen = look({ shapes: [wall], drops: [drop] }, { rig });
    expect(seen.ground.height).toBeCloseTo(0.5, 1);
    expect(Math.abs(seen.drops[0].distance - Math.hypot(1.6, 0.5))).toBeLessThan(0.06);
    expect(Math.abs(beamAt(seen.scan, 0) - 1.6)).toBeLessThan(0.06);
    expect(cellAt(seen.grid, 1.4, 0)).toBe(Occupancy.free);
    for (let x = 1.66; x < 3.2; x += 0.05) expect(cellAt(seen.grid, x, 0)).not.toBe(Occupancy.free);
  });

  test('a wall 0.35 m away with no floor in view is an obstacle', () => {
    const seen = look({ shapes: [solid('box', [0.1, 9, 3], [0.4, 0, 0])] }, { rig });
    expect(seen).toMatchObject({ status: 'no-ground', ground: null, drops: [] });
    expect(seen.obstacles[0].distance).toBeCloseTo(0.35, 1);
    expect(seen.share(Label.obstacle, () => true)).toBeGreaterThan(0.99);
  });
});

describe('beyond the non-ambiguity range', () => {
  test('a bright wall that reads as very near is unknown', () => {
    const far = { ...solid('box', [0.1, 20, 6], [7.8, 0, 0]), reflectance: 0.9 };
    const seen = look({ shapes: [far] }, { rig: rigs['time of flight'] });
    expect(seen.share(Label.unknown, seen.ofShape(0))).toBeGreaterThan(0.98);
    expect(seen.obstacles).toEqual([]);
  });

  test('so it is with no amplitude and no noise to tell by, while a real box stays', () => {
    const shapes = [
      solid('box', [0.1, 20, 6], [5.25, 0, 0]),
      solid('box', [0.3, 0.3, 0.3], [2, 0.5, 0]),
    ];
    const { frame, ranges } = capture({ shapes });
    const wrapped = { ...frame, kind: 'range', values: ranges.map((metres) => metres % 5) };
    for (const options of [{ nonAmbiguityRange: 5 }, {}]) {
      const { obstacles } = detectorOf(options).detect(wrapped);
      expect(obstacles.map(({ distance }) => distance.toFixed(1))).toEqual(['1.9']);
    }
  });
});

test('a glossy floor mirrors a box, and that is no drop', () => {
  const world = { shapes: [solid('box', [0.5, 0.8, 0.8], [3.2, 0, 0]), wall], gloss: 0.4 };
  const seen = look(world, { rig: rigs['time of flight'] });
  expect(
    seen.truth.frame.values.some((range, pixel) => range > seen.truth.ranges[pixel] + 0.5),
  ).toBe(true);
  expect(seen.drops).toEqual([]);
  expect(seen.obstacles[0].distance).toBeGreaterThan(2.8);
});
