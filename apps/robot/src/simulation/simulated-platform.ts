import { cameraWithFieldOfView, compose, toRadians } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import {
  createTofSensor,
  mishapAt,
  mountCamera,
  objectSizes,
  Odometry,
  restingPose,
  sightObjects,
  sightRange,
  Walker,
} from '@scenewise/simulator';
import type { Flat, Random, World } from '@scenewise/simulator';
import { towards } from '../plane.js';
import type { Place, Point } from '../plane.js';
import { chassis } from '../platform.js';
import type { Platform, Reading, Velocity } from '../platform.js';

export const nonAmbiguityRange = 15;
const mast = 1.25;
const camera = cameraWithFieldOfView(112, 84, toRadians(90));
const baseFromCamera = mountCamera({ height: mast, pitch: toRadians(35) });
const baseFromLocaliser = mountCamera({ height: mast, pitch: toRadians(20) });
/** Contact is tested this many times in a step: every 3 cm at full speed. */
const substeps = 5;

/** The localiser's range for a type, along the floor, to something on a table. */
export function simulatedSightRange(type: string): number {
  return Math.sqrt(sightRange(objectSizes[type]) ** 2 - 0.5 ** 2);
}

/** A robot in a simulated flat. Each `drive` takes one period. It keeps the true score. */
export class SimulatedPlatform implements Platform {
  place: Place;
  readonly trail: Point[];
  /** Each step that would end in something, or over an edge, counts, and is cut short. */
  readonly mishaps = { collision: 0, fall: 0 };
  readonly walker?: Walker;
  /** For each moment at which the robot sensed: where it was, and how its odometry was off. */
  readonly drifts: { place: Place; odomFromWorld: Pose }[] = [];
  metres = 0;
  #seconds = 0;
  readonly #flat: Flat;
  readonly #random: Random;
  readonly #odometry: Odometry;
  readonly #sensor = createTofSensor({ camera: camera, nonAmbiguityRange: nonAmbiguityRange });

  constructor(flat: Flat, random: Random) {
    this.#flat = flat;
    this.#random = random;
    this.place = flat.start;
    this.trail = [flat.start];
    this.walker = flat.walk && new Walker(flat.walk);
    this.#odometry = new Odometry(random);
  }

  get #world(): World {
    const { world } = this.#flat;
    return { ...world, shapes: [...world.shapes, ...(this.walker?.shapes ?? [])] };
  }

  get worldFromBase(): Pose {
    return restingPose(this.#flat.world, chassis, this.place.x, this.place.y, this.place.yaw);
  }

  now(): number {
    return this.#seconds;
  }

  sense(): Reading {
    const { worldFromBase } = this;
    const [world, { objects }, { odomFromWorld }] = [this.#world, this.#flat, this.#odometry];
    const { frame } = this.#sensor.capture(
      world,
      compose(worldFromBase, baseFromCamera),
      this.#random,
    );
    // The localiser knows no furniture.
    const known = objects.filter(({ type }) => type !== 'Chair');
    const seen = sightObjects(
      known,
      world,
      compose(worldFromBase, baseFromLocaliser),
      this.#random,
    );
    this.drifts.push({ place: this.place, odomFromWorld });
    return {
      time: this.#seconds,
      worldFromBase: compose(odomFromWorld, worldFromBase),
      baseFromCamera,
      frame,
      objects: seen.map((object) => ({ ...object, ...compose(odomFromWorld, object) })),
    };
  }

  drive({ linear, angular }: Velocity): void {
    const [metres, turn] = [linear, angular].map((rate) => (rate * chassis.period) / substeps);
    this.#seconds += chassis.period;
    this.walker?.step(chassis.period, this.place);
    const world = this.#world;
    for (let substep = 0; substep < substeps; substep++) {
      const next = towards(this.place, this.place.yaw + turn / 2, metres);
      const mishap = mishapAt(world, chassis, next.x, next.y);
      if (mishap) {
        this.mishaps[mishap]++;
        break;
      }
      this.place = { ...next, yaw: this.place.yaw + turn };
      this.metres += Math.abs(metres);
      this.#odometry.add(this.place, metres, turn, chassis.period / substeps);
    }
    if (linear !== 0) this.trail.push(this.place);
  }
}
