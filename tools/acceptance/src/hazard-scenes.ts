// Fresh hazard cases: wholly simulated ones, and simulated things on a real camera's floor.
import { cameraWithFieldOfView, norm, normalize, PlaneFit, toRadians } from '@scenewise/geometry';
import type { Vec3 } from '@scenewise/geometry';
import type { ImageFrame } from '@scenewise/plugin-api';
import { createDepthSensor, mountCamera, Random, solid } from '@scenewise/simulator';
import type { Capture, Drop, Mount, Shape } from '@scenewise/simulator';
import type { Expectation, HazardCase } from './hazard-cases.js';

export interface Staging {
  shapes?: Shape[];
  drops?: Drop[];
  expect: Expectation;
  /** In place of a small robot's usual one. */
  mount?: Mount;
  needsMount?: boolean;
}

type Stage = (random: Random) => Staging;

const camera = cameraWithFieldOfView(640, 480, toRadians(79.5));
const halfHeight = Math.atan(camera.height / 2 / camera.fy);
const wall = solid('box', [0.1, 40, 9], [6.05, 0, -3]);

/** A box whose near face is `distance` away. One with no reflectance gives no depth. */
function thing(
  random: Random,
  size: Vec3,
  distance: number,
  key: 'marked' | 'blocked',
  z = 0,
): Staging {
  const bearing = size[1] > 0.5 ? 0 : random.uniform(-0.12, 0.12);
  const centre = distance + size[0] / 2;
  const shape = solid('box', size, [centre * Math.cos(bearing), centre * Math.sin(bearing), z]);
  const reflectance = key === 'blocked' ? 0 : 0.5;
  return {
    shapes: [{ ...shape, yaw: bearing, reflectance }],
    expect: { bearing, [key]: distance },
  };
}

function dropAhead(edge: number, length: number, depth: number, steps = 1): Staging {
  const drops: Drop[] = [{ position: [edge + length / 2, 0], size: [length, 40], depth, steps }];
  return { drops, expect: { bearing: 0, marked: edge } };
}

/** Another level, `rise` above the robot's own, begins before the floor comes into view. */
function underfoot(random: Random, rise: number): Staging {
  const mount = { height: random.uniform(0.9, 1.2), pitch: random.uniform(0.3, 0.43) };
  const marked = (mount.height - Math.max(rise, 0)) / Math.tan(mount.pitch + halfHeight);
  const level =
    rise > 0 ? { shapes: [solid('box', [9, 40, rise], [4.8, 0, 0])] } : dropAhead(0.3, 9, -rise);
  return { ...level, mount, needsMount: true, expect: { bearing: 0, marked } };
}

const leg: Stage = (random) =>
  thing(random, [0.012, 0.012, 0.7], random.uniform(1.4, 2.1), 'marked');

const simulated: Record<string, Stage> = {
  leg,
  bar: (random) =>
    thing(
      random,
      [0.012, 3, 0.012],
      random.uniform(1.4, 2.3),
      'marked',
      random.uniform(0.12, 0.55),
    ),
  'kerb underfoot': (random) => underfoot(random, random.uniform(0.1, 0.18)),
  'step underfoot': (random) => underfoot(random, -random.uniform(0.1, 0.18)),
  'step down': (random) => dropAhead(random.uniform(1, 2), 9, random.uniform(0.1, 0.2)),
  'stairs down': (random) => dropAhead(random.uniform(1.3, 2.5), 3, 1.7, 10),
  void(random) {
    const blocked = random.uniform(1.2, 2);
    const cover = solid('box', [3, 40, 0.001], [blocked + 1.5, 0, 0]);
    return { shapes: [{ ...cover, reflectance: 0 }], expect: { bearing: 0, blocked } };
  },
  'too close': (random) => thing(random, [0.1, 0.1, random.uniform(0.45, 1)], 0.15, 'blocked'),
  'looking down'(random) {
    const mount = { height: random.uniform(0.5, 0.8), pitch: random.uniform(0.9, 1.1) };
    const blocked = mount.height / Math.tan(mount.pitch - halfHeight);
    return { mount, needsMount: true, expect: { bearing: 0, blocked } };
  },
  ceiling: (random) => ({
    shapes: [solid('box', [20, 40, 0.1], [0, 0, random.uniform(2.2, 2.7)])],
    mount: { height: random.uniform(0.9, 1.2), pitch: 0.05 },
    expect: { bearing: 0, clear: 4 },
  }),
};

const onRealFloor: Record<string, Stage> = {
  'real block': (random) => thing(random, [0.1, 0.1, 0.05], random.uniform(1.2, 2), 'marked'),
  'real hose': (random) => thing(random, [0.03, 1, 0.03], random.uniform(0.9, 1.6), 'marked'),
  'real leg': leg,
  'real black': (random) => thing(random, [0.25, 0.25, 0.3], random.uniform(0.9, 1.5), 'blocked'),
  'real clear': () => ({ expect: { bearing: 0, clear: 2.2 } }),
};

/** Millimetres, with the captured shapes before a `backdrop` of real depth if there is one. */
export function frameOf(
  { frame, shapes }: Capture,
  world: Shape[],
  backdrop?: ImageFrame,
): ImageFrame {
  const values = new Uint16Array(shapes.length).map((_, at) => {
    if (shapes[at] >= 0 && world[shapes[at]].reflectance === 0) return 0;
    return backdrop && shapes[at] < 0 ? backdrop.values[at] : Math.round(1000 * frame.values[at]);
  });
  return { ...frame, values };
}

export function caseOf(
  kind: string,
  n: number,
  frame: ImageFrame,
  mount: Mount,
  staging: Staging,
): HazardCase {
  const { height, roll = 0, pitch = 0 } = mount;
  const { needsMount = false, expect } = staging;
  return {
    name: `${kind} ${n}`,
    kind,
    frame,
    mount: [0, 0, height, roll, pitch, 0],
    needsMount,
    expect,
  };
}

/** `count` cases of each kind, at 640x480. */
export function* simulatedHazards(count: number, seed: number): Generator<HazardCase> {
  const [sensor, random] = [createDepthSensor({ camera, noise: 0.002 }), new Random(seed)];
  for (const [kind, stage] of Object.entries(simulated)) {
    for (let n = 0; n < count; n++) {
      const usual = { height: random.uniform(0.4, 0.7), pitch: random.uniform(0.16, 0.35) };
      const staging = stage(random);
      const { mount = usual, drops } = staging;
      const shapes = [wall, ...(staging.shapes ?? [])];
      const capture = sensor.capture({ shapes, drops }, mountCamera(mount), random);
      yield caseOf(kind, n, frameOf(capture, shapes), mount, staging);
    }
  }
}

/** A real frame whose floor is clear for some metres ahead, and the camera's pose over that floor. */
export interface Backdrop {
  frame: ImageFrame;
  mount: Mount;
}

/** `count` cases of each kind, with one thing drawn into one of the backdrops. */
export function* hazardsOn(
  backdrops: Backdrop[],
  count: number,
  seed: number,
): Generator<HazardCase> {
  const random = new Random(seed);
  const sensor = createDepthSensor({ camera: backdrops[0].frame.camera, noise: 0.002 });
  for (const [kind, stage] of Object.entries(onRealFloor)) {
    for (let n = 0; n < count; n++) {
      const [{ frame, mount }, staging] = [random.pick(backdrops), stage(random)];
      const { shapes = [] } = staging;
      const capture = sensor.capture({ shapes }, mountCamera(mount), random);
      yield caseOf(kind, n, frameOf(capture, shapes, frame), mount, staging);
    }
  }
}

/** The camera's pose over a real frame's floor, by least squares on the middle of its lower half. */
export function backdropOf(frame: ImageFrame): Backdrop {
  const { width, height, fx, fy, cx, cy } = frame.camera;
  const fit = new PlaneFit();
  for (let row = height / 2; row < height; row += 4) {
    for (let column = 0.4 * width; column < 0.7 * width; column += 4) {
      const ray: Vec3 = [(column - cx) / fx, (row - cy) / fy, 1];
      const depth = frame.values[row * width + column] / 1000;
      if (depth > 0) fit.add(...normalize(ray), depth * norm(ray));
    }
  }
  const plane = fit.solve();
  if (!plane) throw new Error('The frame shows no floor.');
  const [right, down, ahead] = plane.normal;
  const mount = { height: plane.offset, roll: Math.atan2(-right, -down), pitch: -Math.asin(ahead) };
  return { frame, mount };
}
