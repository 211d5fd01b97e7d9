import { pixelRays, rotate, toRadians, transformPoint } from '@scenewise/geometry';
import { Label } from '@scenewise/plugin-api';
import { expect, it } from 'vitest';
import { Random } from '../random.js';
import {
  createDepthSensor,
  generateOutdoors,
  generateRoom,
  generateRoughGround,
  generateTableTop,
  mountCamera,
  solid,
} from './index.js';

const camera = { width: 33, height: 25, fx: 25, fy: 25, cx: 16, cy: 12 };
const middle = 12 * 33 + 16;

function localPoint([x, y, z], { position, yaw = 0 }) {
  const [dx, dy] = [x - position[0], y - position[1]];
  return [
    dx * Math.cos(yaw) + dy * Math.sin(yaw),
    dy * Math.cos(yaw) - dx * Math.sin(yaw),
    z - (position[2] ?? 0),
  ];
}

/** The oracle: whether a point is inside anything, straight from the definitions. */
function isSolid(world, point) {
  const inShape = (shape) => {
    const [x, y, z] = localPoint(point, shape).map((value, axis) => value / shape.size[axis]);
    if (Math.abs(x) > 0.5 || Math.abs(y) > 0.5 || z < 0 || z > 1) return false;
    const radius = 2 * Math.hypot(x, y);
    return {
      box: true,
      cylinder: radius < 1,
      ellipsoid: Math.hypot(radius, 2 * z - 1) < 1,
      ramp: z < x + 0.5,
      spike: z < 1 - radius ** 2,
    }[shape.kind];
  };
  const inDrop = (drop) => {
    const [x, y, z] = localPoint(point, drop);
    const step = Math.ceil((x / drop.size[0] + 0.5) * drop.steps);
    return (
      step >= 1 &&
      step <= drop.steps &&
      Math.abs(y) < drop.size[1] / 2 &&
      z > (-drop.depth * step) / drop.steps
    );
  };
  return world.shapes.some(inShape) || (point[2] < 0 && !world.drops.some(inDrop));
}

it.each([1, 2, 3, 4, 5, 6])('ends each ray at the first surface on its way: world %i', (seed) => {
  const random = new Random(seed);
  const shapes = ['box', 'cylinder', 'ellipsoid', 'ramp', 'spike'].map((kind) => ({
    ...solid(
      kind,
      [random.uniform(0.3, 1), random.uniform(0.3, 1), 0.7],
      [random.uniform(1.5, 4), random.uniform(-1.5, 1.5), 0],
    ),
    yaw: random.uniform(0, 7),
  }));
  shapes.push(solid('box', [20, 0.1, 3], [0, 2, 0]));
  const world = {
    shapes,
    drops: [{ position: [1.5, 0], size: [1.2, 1], yaw: seed, depth: 0.6, steps: 4 }],
  };
  const lens = {
    ...camera,
    distortion: { model: 'plumb_bob', coefficients: [-0.1, 0.02, 0.01, 0, 0] },
  };
  const pose = mountCamera({ height: 1.2, pitch: 0.4, roll: random.normal(0.3) });
  const { frame } = createDepthSensor({ camera: lens }).capture(world, pose);
  const rays = pixelRays(lens);
  const wrong = [...frame.values.keys()].filter((pixel) => {
    const depth = frame.values[pixel];
    const solidAt = (z) =>
      isSolid(world, transformPoint(pose, [rays[2 * pixel] * z, rays[2 * pixel + 1] * z, z]));
    const way = Array.from({ length: 50 }, (_, i) => ((Math.min(depth, 9) - 1e-4) * (i + 1)) / 50);
    return way.some(solidAt) || (depth < 9 && !solidAt(depth + 1e-5));
  });
  expect(wrong).toEqual([]);
});

it.each([
  [{ shapes: [] }, Label.ground, 2],
  [{ shapes: [solid('box', [1, 1, 1], [1.5, 0, 0])] }, Label.obstacle, 1],
  [{ shapes: [solid('ramp', [2, 1, 1], [1, 0, 0])] }, Label.ground, 1],
  [{ shapes: [{ ...solid('ramp', [2, 1, 1], [2, 0, 0]), yaw: Math.PI }] }, Label.obstacle, 1],
  [{ shapes: [{ ...solid('box', [2, 1, 0.5], [1, 0, 0]), ground: 'top' }] }, Label.ground, 1],
  [{ shapes: [], drops: [{ position: [3, 0], size: [4, 1], depth: 0.5 }] }, Label.drop, 3],
])('labels what the middle pixel sees %#', (world, label, ahead) => {
  const pose = mountCamera({ height: 1, pitch: Math.atan(0.5) });
  const { labels, ranges } = createDepthSensor({ camera }).capture(world, pose);
  expect(labels[middle]).toBe(label);
  expect(ranges[middle]).toBeCloseTo(ahead * Math.hypot(1, 0.5), 5);
});

it('mounts the camera with x to the right and y down', () => {
  const { orientation } = mountCamera({ height: 1, yaw: toRadians(90) });
  expect(rotate(orientation, [1, 2, 3]).map(Math.round)).toEqual([1, 3, -2]);
});

it('reads +Infinity past its reach, and does not label that', () => {
  const { frame, labels } = createDepthSensor({ camera, maxRange: 1.5 }).capture(
    { shapes: [] },
    mountCamera({ height: 1, pitch: 0.5 }),
  );
  expect([frame.values[middle], labels[middle]]).toEqual([Infinity, Label.unknown]);
});

it('refuses a shape with no size', () => {
  const world = { shapes: [solid('box', [1, 0, 1])] };
  expect(() => createDepthSensor({ camera }).capture(world, mountCamera({ height: 1 }))).toThrow(
    /sizes above 0/,
  );
});

it.each([generateRoom, generateTableTop, generateOutdoors, generateRoughGround])(
  '%o is seeded, and shows ground and obstacles',
  (generate) => {
    expect(generate(new Random(3))).toEqual(generate(new Random(3)));
    const sensor = createDepthSensor({ camera });
    for (let seed = 0; seed < 20; seed++) {
      const { world, worldFromCamera } = generate(new Random(seed));
      const { labels } = sensor.capture(world, worldFromCamera);
      expect(labels.filter((label) => label === Label.ground).length).toBeGreaterThan(
        0.1 * labels.length,
      );
      expect(labels).toContain(Label.obstacle);
    }
  },
);
