import {
  add,
  compose,
  fromAxisAngle,
  rotate,
  scale,
  subtract,
  toRadians,
} from '@scenewise/geometry';
import type { Pose, Vec3 } from '@scenewise/geometry';
import type { Random } from '../random.js';
import { localise, placed, standing } from './staging.js';
import type { PoseNoise, StagedObject, StagedStep } from './staging.js';

/** `planar` slides and turns freely on a table; `free` does so in space. Neither is a joint. */
export const mechanismKinds = ['rigid', 'prismatic', 'revolute', 'planar', 'free'] as const;
export type MechanismKind = (typeof mechanismKinds)[number];

export interface MechanismOptions {
  steps?: number;
  /** Of each object. By default 5 mm and 2 degrees. */
  noise?: PoseNoise;
  /** The share of steps at which one object is measured far off. 0.1 by default. */
  outliers?: number;
}

/** A demonstration of a `base` and a `part`, with the joint's true axis in the base's frame. */
export interface MechanismDemonstration {
  recording: StagedStep[];
  axis: Vec3;
}

function turnAbout(axis: Vec3, origin: Vec3, radians: number): Pose {
  const orientation = fromAxisAngle(axis, radians);
  return { position: subtract(origin, rotate(orientation, origin)), orientation };
}

/** Two objects within 0.5 m, carried through the world. A joint moves at least 10 cm or 30 degrees. */
export function randomMechanism(
  random: Random,
  kind: MechanismKind,
  options: MechanismOptions = {},
): MechanismDemonstration {
  const { steps = 100, noise = { metres: 0.005, radians: toRadians(2) }, outliers = 0.1 } = options;
  const rest = {
    position: scale(random.direction(), random.uniform(0.1, 0.5)),
    orientation: random.rotation(),
  };
  const axis = random.direction();
  const origin = add(rest.position, scale(random.direction(), random.uniform(0, 0.3)));
  // Squaring favours the short motions, which are the hard ones.
  const [metres, radians] = [
    0.1 + 0.3 * random.uniform() ** 2,
    toRadians(30 + 150 * random.uniform() ** 2),
  ];
  const waves = Array.from({ length: 6 }, () => [
    random.uniform(6, 25),
    random.uniform(0, 2 * Math.PI),
  ]);

  const poseOfPart = (progress: number): Pose => {
    const [x, y, z, ...turns] = waves.map(([pace, phase]) => Math.sin(phase + pace * progress) / 2);
    const out = 1 - Math.abs(1 - 2 * progress);
    if (kind === 'rigid') return rest;
    if (kind === 'prismatic')
      return { ...rest, position: add(rest.position, scale(axis, metres * out)) };
    if (kind === 'revolute') return compose(turnAbout(axis, origin, radians * out), rest);
    const [position, turn]: Vec3[] =
      kind === 'planar'
        ? [
            [x, y, 0],
            [0, 0, turns[0]],
          ]
        : [[x, y, z], turns as Vec3];
    return compose(rest, {
      position: scale(position, metres),
      orientation: fromAxisAngle(turn, radians * Math.hypot(...turn)),
    });
  };

  const start = random.pose(2);
  const recording = Array.from({ length: steps }, (_, step) => {
    const base = compose(start, standing(step / steps, 0, 0, (40 * step) / steps));
    const objects = localise(
      [placed('base', base), placed('part', compose(base, poseOfPart(step / steps)))],
      random,
      noise,
    );
    const wrong = random.uniform() < outliers ? random.index(2) : -1;
    if (wrong >= 0) Object.assign(objects[wrong], compose(objects[wrong], random.pose(0.3)));
    return { scene: kind, time: step / 10, objects };
  });
  return { recording, axis };
}

/** A frame, and a door of 0.8 m whose pose is taken at its handle. */
export function door(degrees: number): StagedObject[] {
  return [
    placed('Frame', standing(-0.1, 0, 1)),
    placed('Door', compose(standing(0, 0, 1, degrees), standing(0.8, 0))),
  ];
}
