import { distance } from '@scenewise/geometry';
import type { Vec3 } from '@scenewise/geometry';
import { demonstrate, placed, standing } from '../demonstrations/staging.js';
import type { StagedObject, StagedStep } from '../demonstrations/staging.js';
import type { Random } from '../random.js';

/** The size of each type of object. An object's pose is at the centre of its box. */
export const objectSizes: Readonly<Record<string, Vec3>> = {
  Book: [0.16, 0.24, 0.04],
  CakeStand: [0.28, 0.28, 0.22],
  Cereals: [0.22, 0.08, 0.32],
  Chair: [0.44, 0.44, 0.9],
  Cup: [0.09, 0.09, 0.1],
  EggCup: [0.07, 0.07, 0.11],
  Jam: [0.08, 0.08, 0.11],
  Keyboard: [0.44, 0.14, 0.03],
  Mouse: [0.07, 0.12, 0.04],
  Phone: [0.07, 0.14, 0.02],
  Plate: [0.26, 0.26, 0.03],
  Screen: [0.55, 0.06, 0.42],
  SugarBowl: [0.1, 0.1, 0.09],
  Teapot: [0.28, 0.18, 0.22],
  Vase: [0.12, 0.12, 0.25],
};

/** The table on which every scene is laid. Its user sits on the side of negative y. */
export const sceneTableSize: Vec3 = [1.6, 0.9, 0.75];

/** A usual place, and how far along x from it the object is moved in a demonstration. */
type Place = [type: string, x: number, y: number, sway: number];

const places = {
  breakfast: [
    ['Cereals', 0.1, 0.2, 0.1],
    ['Plate', -0.1, -0.25, 0.06],
    ['Cup', 0.22, -0.2, 0.06],
    ['EggCup', -0.38, -0.15, 0.04],
    ['Jam', -0.2, 0.05, 0.08],
  ],
  workplace: [
    ['Screen', 0, 0.25, 0.06],
    ['Keyboard', 0, -0.2, 0.1],
    ['Mouse', 0.42, -0.2, 0.06],
    ['Phone', -0.45, -0.1, 0.08],
    ['Chair', 0, -1.1, 0.2],
  ],
  tea: [
    ['Teapot', -0.25, 0.15, 0.08],
    ['CakeStand', 0.25, 0.15, 0.06],
    ['Cup', -0.35, -0.25, 0.08],
    ['Cup', 0.35, -0.25, 0.08],
    ['SugarBowl', 0, -0.15, 0.08],
  ],
} satisfies Record<string, Place[]>;

export type TableScene = keyof typeof places;
export const tableScenes = Object.keys(places) as TableScene[];

/** A scene at one moment of its demonstration, in the frame of the floor under the table's middle. */
export function layTable(scene: TableScene, progress: number): StagedObject[] {
  return places[scene].map(([type, x, y, sway], role) => {
    const swing = Math.sin(2 * Math.PI * progress * (1 + (role % 2)) + role);
    const z = (type === 'Chair' ? 0 : sceneTableSize[2]) + objectSizes[type][2] / 2;
    const twins = places[scene].filter(([other]) => other === type).length > 1;
    const pose = standing(x + sway * swing, y, z, 10 * swing);
    return placed(type, pose, twins ? (x < 0 ? 'left' : 'right') : '');
  });
}

/** Moves one thing on the table to a free spot at least 0.5 m from any place of its type. */
export function misplaceOne(objects: StagedObject[], random: Random): number {
  const [length, width, height] = sceneTableSize;
  for (;;) {
    const index = random.index(objects.length);
    const { type, position } = objects[index];
    const [x, y] = [length, width].map((side) => random.uniform(-1, 1) * (side / 2 - 0.12));
    const isClear = objects.every((other) => {
      const room = (objectSizes[type][0] + objectSizes[other.type][0]) / 2 + 0.1;
      const level: Vec3 = [x, y, other.position[2]];
      return distance(level, other.position) > (other.type === type ? 0.5 : room);
    });
    if (position[2] < height || !isClear) continue;
    objects[index] = { ...objects[index], ...standing(x, y, position[2], random.normal(20)) };
    return index;
  }
}

/** A demonstration of each of the flat's scenes, to learn them from. */
export function demonstrateTables(random: Random, steps = 60): StagedStep[] {
  return tableScenes.flatMap((scene) =>
    demonstrate(scene, (progress) => layTable(scene, progress), steps, random),
  );
}
