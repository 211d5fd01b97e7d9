import { compose, toDegrees, toRotationVector } from '@scenewise/geometry';
import type { Pose, Vec3 } from '@scenewise/geometry';
import { moveAll, placed, standing } from '../demonstrations/staging.js';
import type { StagedObject } from '../demonstrations/staging.js';
import { chair, place, pole, sofa, solid, table, thinLeggedChair, walls } from '../depth/props.js';
import type { Drop, Shape, World } from '../depth/world.js';
import type { Random } from '../random.js';
import { FloorPlan } from './floor-plan.js';
import type { Plot } from './floor-plan.js';
import { layTable, misplaceOne, objectSizes, sceneTableSize, tableScenes } from './table-scenes.js';
import type { TableScene } from './table-scenes.js';
import { planWalk } from './walker.js';
import type { Walk } from './walker.js';

export interface FlatObject extends StagedObject {
  size: Vec3;
  /** The scene that it belongs to, if any. */
  scene?: TableScene;
  misplaced: boolean;
}

/** Two rooms on two levels, joined by a ramp. Plain data; the first room's floor is at z = 0. */
export interface Flat {
  /** Holds a shape for each object too. */
  world: World;
  objects: FlatObject[];
  /** One of them is laid wrongly. */
  tables: { scene: TableScene; pose: Pose; wrong: boolean }[];
  /** The inner length and width. The flat's middle is the origin. */
  size: [x: number, y: number];
  /** A free place for a robot. */
  start: { x: number; y: number; yaw: number };
  /** Where a person walks. The person is not in `world`. */
  walk?: Walk;
}

type Room = Plot & { z: number };

const wallHeight = 2.5;
const rampSize: Vec3 = [1.5, 1.6, 0.12];
/** The floor that a chair takes in front of its desk. */
const chairRoom = 0.9;

/**
 * A furnished flat with a ramp, stairs going down, three laid tables and other surfaces. It has what
 * troubles a depth camera too: a glossy floor, a black box, a thin-legged chair and a cable duct.
 */
export function generateFlat(random: Random): Flat {
  for (;;) {
    const builder = new FlatBuilder(random);
    const flat = builder.build();
    if (builder.plan.overfull) continue;
    const walk = planWalk(flat.world, builder.lower, flat.start, random);
    if (walk) return { ...flat, walk };
  }
}

class FlatBuilder {
  readonly plan: FloorPlan;
  readonly #random: Random;
  readonly #size: Flat['size'];
  readonly lower: Room;
  readonly #upper: Room;
  readonly #ramp: Plot;
  readonly #shapes: Shape[] = [];
  readonly #objects: FlatObject[] = [];

  constructor(random: Random) {
    const [lower, upper] = [random.uniform(8, 9), random.uniform(4.2, 4.8)];
    const width = random.uniform(7.5, 8.5);
    this.#random = random;
    this.#size = [lower + upper, width];
    this.lower = { x: -upper / 2, y: 0, z: 0, length: lower, width };
    this.#upper = { x: lower / 2, y: 0, z: rampSize[2], length: upper, width };
    const [x, y] = [(lower - upper - rampSize[0]) / 2, random.uniform(-2, 2)];
    this.#ramp = { x, y, length: rampSize[0], width: rampSize[1] };
    this.plan = new FloorPlan(random, [{ ...this.#ramp, length: rampSize[0] + 0.4 }]);
  }

  build(): Flat {
    const [random, lower, upper] = [this.#random, this.lower, this.#upper];
    this.#buildRooms();
    const wrong = random.pick(tableScenes);
    const tables = random
      .shuffled(tableScenes)
      .map((scene, at) => this.#layTable(scene, at === 0 ? upper : lower, scene === wrong));
    this.#furnish(table([1.4, 0.8, 0.75]), lower, 1.4, 0.8, 'open');
    const drops = [this.#stairs()];
    this.#furnish([solid('box', [0.6, 3, 0.9])], lower, 0.6, 3);
    this.#furnish(sofa(), lower, 0.9, 2);
    for (const room of [lower, upper]) {
      this.#furnish(table([0.7, 1.2, 0.75]), room, 0.7, 1.2);
      for (let count = 0; count < 3; count++) this.#addSideboard(room);
    }
    this.#furnish([solid('box', [0.6, 1.2, 2])], random.pick([lower, upper]), 0.6, 1.2);
    this.#furnish(pole(0.3, random.uniform(0.2, 0.4)), lower, 0.3, 0.3);
    this.#addTraps();
    const start = { ...this.plan.reserve(lower, 0, 0, 'open'), yaw: random.uniform(-3, 3) };
    const world = {
      shapes: this.#shapes,
      drops,
      reflectance: random.uniform(0.3, 0.7),
      gloss: random.uniform(0.2, 0.5),
    };
    return { world, objects: this.#objects, tables, size: this.#size, start };
  }

  #buildRooms(): void {
    const [upper, ramp] = [this.#upper, this.#ramp];
    const divide = ramp.x + rampSize[0] / 2;
    const sides = [-1, 1].flatMap((side) => {
      const [jamb, corner] = [ramp.y + (side * rampSize[1]) / 2, (side * upper.width) / 2];
      return [
        solid('box', [0.1, Math.abs(corner - jamb), wallHeight], [divide, (jamb + corner) / 2, 0]),
        solid('box', [rampSize[0], 0.08, 0.3], [ramp.x, jamb, 0]),
      ];
    });
    this.#shapes.push(
      ...place([...walls([...this.#size, wallHeight]), ...sides], { reflectance: 0.8 }),
      solid('ramp', rampSize, [ramp.x, ramp.y, 0]),
      { ...solid('box', [upper.length, upper.width, upper.z], [upper.x, 0, 0]), ground: 'top' },
    );
  }

  #layTable(scene: TableScene, room: Room, wrong: boolean): Flat['tables'][number] {
    const objects = layTable(scene, this.#random.uniform());
    const misplaced = wrong ? misplaceOne(objects, this.#random) : -1;
    const extra = objects.some(({ type }) => type === 'Chair') ? chairRoom : 0;
    const { x, y, yaw } = this.plan.reserve(
      room,
      sceneTableSize[0],
      sceneTableSize[1] + extra,
      'open',
    );
    const pose = compose(standing(x, y, room.z, toDegrees(yaw)), standing(0, extra / 2));
    this.#add(table(sceneTableSize), pose);
    moveAll(objects, pose).forEach((object, at) =>
      this.#addObject(object, scene, at === misplaced),
    );
    return { scene, pose, wrong };
  }

  /** They stand in the open, where a robot drives. */
  #addTraps(): void {
    const random = this.#random;
    const box = solid('box', [0.3, 0.4, random.uniform(0.2, 0.5)]);
    const duct = solid('box', [0.08, 1, random.uniform(0.03, 0.05)]);
    const traps: [shapes: Shape[], length: number, width: number][] = [
      [[duct], 0.08, 1],
      [thinLeggedChair(), 0.44, 0.44],
      // From a box that gives no return at all to one that gives a noisy one.
      [place([box], { reflectance: 0.002 * 15 ** random.uniform() }), 0.3, 0.4],
    ];
    for (const [shapes, length, width] of traps)
      this.#furnish(shapes, random.pick([this.lower, this.#upper]), length, width, 'open');
  }

  #stairs(): Drop {
    const { x, y, yaw } = this.plan.reserve(this.lower, 1, 1.8, 'wall');
    return { position: [x, y], size: [1.8, 1], yaw: yaw + Math.PI / 2, depth: 1.08, steps: 6 };
  }

  /** With something on it that belongs to no scene. */
  #addSideboard(room: Room): void {
    const random = this.#random;
    const size: Vec3 = [0.45, random.uniform(1, 1.8), random.uniform(0.6, 0.85)];
    const pose = this.#furnish([solid('box', size)], room, size[0], size[1]);
    const type = random.pick(['Vase', 'Book']);
    const onTop = standing(0, random.uniform(-0.3, 0.3), size[2] + objectSizes[type][2] / 2);
    this.#addObject(placed(type, compose(pose, onTop)));
  }

  #furnish(
    shapes: Shape[],
    room: Room,
    length: number,
    width: number,
    where: 'wall' | 'open' = 'wall',
  ): Pose {
    const { x, y, yaw } = this.plan.reserve(room, length, width, where);
    const pose = standing(x, y, room.z, toDegrees(yaw));
    this.#add(shapes, pose);
    return pose;
  }

  #addObject(object: StagedObject, scene?: TableScene, misplaced = false): void {
    const size = objectSizes[object.type];
    this.#objects.push({ ...object, size, scene, misplaced });
    const shapes =
      object.type === 'Chair' ? place(chair(), { yaw: Math.PI / 2 }) : [solid('box', size)];
    this.#add(shapes, compose(object, standing(0, 0, -size[2] / 2)));
  }

  #add(shapes: Shape[], { position: [x, y, z], orientation }: Pose): void {
    const [yaw, reflectance] = [toRotationVector(orientation)[2], this.#random.uniform(0.2, 0.8)];
    this.#shapes.push(
      ...place(shapes, { x, y, z, yaw }).map((shape) => ({ reflectance, ...shape })),
    );
  }
}
