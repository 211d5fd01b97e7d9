// Fresh cases of ground that a wheel can or cannot roll over, from several cameras.
import { cameraWithFieldOfView, toRadians } from '@scenewise/geometry';
import { createDepthSensor, mountCamera, Random, solid } from '@scenewise/simulator';
import type { HazardCase } from './hazard-cases.js';
import { caseOf, frameOf } from './hazard-scenes.js';
import type { Staging } from './hazard-scenes.js';

const wall = solid('box', [0.1, 40, 9], [6.05, 0, -3]);
const cameras = [
  cameraWithFieldOfView(640, 480, toRadians(79.5)),
  cameraWithFieldOfView(848, 480, toRadians(90)),
  cameraWithFieldOfView(320, 240, toRadians(79.5)),
  cameraWithFieldOfView(424, 240, toRadians(90)),
];

const gradeOf = (random: Random): number => Math.tan(toRadians(random.uniform(4, 9)));

const stages: Record<string, (random: Random) => Staging> = {
  trench(random) {
    const [edge, width] = [random.uniform(1.2, 2), random.uniform(0.15, 0.3)];
    return {
      drops: [{ position: [edge + width / 2, 0], size: [width, 40], depth: 0.5 }],
      expect: { bearing: 0, blocked: edge },
    };
  },
  "ramp's side"(random) {
    const [foot, width] = [random.uniform(0.3, 0.7), random.uniform(1, 1.4)];
    const bearing = random.pick([-1, 1]) * random.uniform(0.26, 0.32);
    return {
      shapes: [solid('ramp', [3, width, 3 * gradeOf(random)], [foot + 1.5, 0, 0])],
      // The beam nearest to the ramp's middle stays on it longest.
      expect: { bearing, blocked: width / 2 / Math.sin(Math.abs(bearing) - 0.03) },
    };
  },
  "ramp's end"(random) {
    const [foot, length] = [random.uniform(0.6, 1), random.uniform(1.3, 2)];
    return {
      shapes: [solid('ramp', [length, 40, length * gradeOf(random)], [foot + length / 2, 0, 0])],
      expect: { bearing: 0, blocked: foot + length },
    };
  },
  'ramp down'(random) {
    const [crest, fall] = [random.uniform(1.5, 2.1), 5 * Math.tan(toRadians(random.uniform(3, 6)))];
    return {
      drops: [{ position: [crest + 2.5, 0], size: [5, 40], depth: fall }],
      shapes: [{ ...solid('ramp', [5, 40, fall], [crest + 2.5, 0, -fall]), yaw: Math.PI }],
      expect: { bearing: 0, clear: 2.8 },
    };
  },
  'low kerb'(random) {
    const edge = random.uniform(1.2, 2);
    return {
      shapes: [solid('box', [6, 40, random.uniform(0.05, 0.08)], [edge + 3, 0, 0])],
      expect: { bearing: 0, marked: edge },
    };
  },
};

/** `count` cases of each kind. */
export function* simulatedSites(count: number, seed: number): Generator<HazardCase> {
  const sensors = cameras.map((camera) => createDepthSensor({ camera, noise: 0.002 }));
  const random = new Random(seed);
  for (const [kind, stage] of Object.entries(stages)) {
    for (let n = 0; n < count; n++) {
      const mount = { height: random.uniform(0.4, 0.7), pitch: random.uniform(0.2, 0.35) };
      const staging = { ...stage(random), needsMount: true };
      const world = { shapes: [wall, ...(staging.shapes ?? [])], drops: staging.drops };
      const capture = sensors[n % sensors.length].capture(world, mountCamera(mount), random);
      yield caseOf(kind, n, frameOf(capture, world.shapes), mount, staging);
    }
  }
}
