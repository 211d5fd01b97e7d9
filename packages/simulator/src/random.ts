import { fromAxisAngle, normalize, normalizeRotation, norm, scale } from '@scenewise/geometry';
import type { Pose, Quat, Vec3 } from '@scenewise/geometry';
import { seededRandom } from '@scenewise/plugin-api/host';

/** A seeded source of random values: the same seed gives the same sequence. */
export class Random {
  readonly #draw: () => number;

  constructor(seed: number) {
    this.#draw = seededRandom(seed);
  }

  /** From `low` up to, but not including, `high`. */
  uniform(low = 0, high = 1): number {
    return low + (high - low) * this.#draw();
  }

  /** A whole number from 0 to `count - 1`. */
  index(count: number): number {
    return Math.floor(this.uniform(0, count));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.index(items.length)];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const keyed = items.map((item) => ({ item, key: this.uniform() }));
    return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
  }

  /** From a normal distribution with mean 0. */
  normal(deviation = 1): number {
    const radius = Math.sqrt(-2 * Math.log(1 - this.uniform()));
    return deviation * radius * Math.cos(2 * Math.PI * this.uniform());
  }

  /** A unit vector, evenly over the sphere. */
  direction(): Vec3 {
    return normalize(this.#normalVector());
  }

  /** A rotation, evenly over all rotations. */
  rotation(): Quat {
    return normalizeRotation([...this.#normalVector(), this.normal()]);
  }

  /** Any orientation, at up to `reach` metres from the origin along each axis. */
  pose(reach: number): Pose {
    const along = (): number => this.uniform(-reach, reach);
    return { position: [along(), along(), along()], orientation: this.rotation() };
  }

  /** A small pose whose length and angle have the given root mean squares. */
  noise(metres: number, radians: number): Pose {
    const turn = scale(this.#normalVector(), radians / Math.sqrt(3));
    return {
      position: scale(this.#normalVector(), metres / Math.sqrt(3)),
      orientation: fromAxisAngle(turn, norm(turn)),
    };
  }

  #normalVector(): Vec3 {
    return [this.normal(), this.normal(), this.normal()];
  }
}
