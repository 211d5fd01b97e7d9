// Things made of several shapes. Each stands at the origin and faces along x; `place` moves it.
import type { Vec3 } from '@scenewise/geometry';
import type { Random } from '../random.js';
import type { Shape } from './world.js';

export interface Placement {
  x?: number;
  y?: number;
  z?: number;
  yaw?: number;
  reflectance?: number;
}

/** The shapes, turned about the origin and then moved. */
export function place(shapes: readonly Shape[], placement: Placement): Shape[] {
  const { x = 0, y = 0, z = 0, yaw = 0, reflectance } = placement;
  const [cos, sin] = [Math.cos(yaw), Math.sin(yaw)];
  return shapes.map(({ position: [along, across, up], ...shape }) => ({
    ...shape,
    position: [x + cos * along - sin * across, y + sin * along + cos * across, z + up],
    yaw: yaw + (shape.yaw ?? 0),
    ...(reflectance === undefined ? {} : { reflectance }),
  }));
}

export function solid(kind: Shape['kind'], size: Vec3, position: Vec3 = [0, 0, 0]): Shape {
  return { kind, position, size };
}

export function pole(diameter: number, height: number): Shape[] {
  return [solid('cylinder', [diameter, diameter, height])];
}

export function person(height = 1.75): Shape[] {
  const part = (kind: Shape['kind'], size: Vec3, y: number, z: number): Shape =>
    solid(kind, size.map((side) => side * height) as Vec3, [0, y * height, z * height]);
  return [
    part('cylinder', [0.13, 0.21, 0.37], 0, 0.47),
    part('ellipsoid', [0.11, 0.09, 0.16], 0, 0.84),
    ...[-1, 1].flatMap((side) => [
      part('cylinder', [0.08, 0.08, 0.47], 0.06 * side, 0),
      part('cylinder', [0.05, 0.05, 0.38], 0.135 * side, 0.44),
    ]),
  ];
}

export function table([length, width, height]: Vec3 = [1.2, 0.8, 0.75], leg = 0.04): Shape[] {
  const board = 0.04;
  const legs = [-1, 1].flatMap((x) =>
    [-1, 1].map((y) =>
      solid('box', [leg, leg, height - board], [x * (length / 2 - leg), y * (width / 2 - leg), 0]),
    ),
  );
  return [solid('box', [length, width, board], [0, 0, height - board]), ...legs];
}

export function chair(): Shape[] {
  return chairOn(0.04);
}

/** Its legs are black tubes of 15 mm. */
export function thinLeggedChair(): Shape[] {
  return chairOn(0.015).map((part) =>
    part.position[2] === 0 ? { ...part, reflectance: 0.03 } : part,
  );
}

function chairOn(leg: number): Shape[] {
  return [...table([0.44, 0.44, 0.45], leg), solid('box', [0.04, 0.44, 0.45], [-0.2, 0, 0.45])];
}

export function sofa(width = 1.8): Shape[] {
  const arms = [-1, 1].map((side) => solid('box', [0.85, 0.15, 0.6], [0, (side * width) / 2, 0]));
  return [
    solid('box', [0.85, width, 0.42]),
    solid('box', [0.2, width, 0.85], [-0.33, 0, 0]),
    ...arms,
  ];
}

/** Four walls round a floor of the given inner size. */
export function walls([length, width, height]: Vec3): Shape[] {
  const thickness = 0.1;
  return [-1, 1].flatMap((side) => [
    solid(
      'box',
      [thickness, width + 2 * thickness, height],
      [(side * (length + thickness)) / 2, 0, 0],
    ),
    solid('box', [length, thickness, height], [0, (side * (width + thickness)) / 2, 0]),
  ]);
}

/** A ramp that starts at the origin and leads up to a level landing. Both tops are ground. */
export function rampWithLanding([length, width, height]: Vec3, landing: number): Shape[] {
  return [
    solid('ramp', [length, width, height], [length / 2, 0, 0]),
    { ...solid('box', [landing, width, height], [length + landing / 2, 0, 0]), ground: 'top' },
  ];
}

/** Blades of grass, which a robot can drive through: they count as ground. */
export function tuft(random: Random, height: number, radius = 0.07): Shape[] {
  return Array.from({ length: 10 }, () => {
    const thickness = random.uniform(0.012, 0.025);
    const size: Vec3 = [thickness, thickness, height * random.uniform(0.5, 1)];
    const position: Vec3 = [random.normal(radius / 2), random.normal(radius / 2), 0];
    return { ...solid('spike', size, position), ground: 'all' };
  });
}

/** A rounded stone, a third of it buried. */
export function stone([length, width, height]: Vec3): Shape[] {
  return [solid('ellipsoid', [length, width, 1.5 * height], [0, 0, -height / 2])];
}
