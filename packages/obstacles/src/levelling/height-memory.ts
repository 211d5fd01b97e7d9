/** The latest frames that are remembered: five seconds at 30 frames a second. */
const frames = 150;
/** The share of them that must agree on a lower floor. */
const lasting = 0.1;

/**
 * Learns the camera's height from the ground that each frame of a stream suggests by itself. A bed or
 * a table is above the floor, so the greatest height with lasting evidence wins: a lower floor is
 * believed after half a second, and a higher one only when it has all but filled the memory.
 */
export class HeightMemory {
  readonly #seen: number[] = [];

  get height(): number | undefined {
    return this.#seen.toSorted((a, b) => b - a).at(Math.ceil(lasting * this.#seen.length) - 1);
  }

  observe(height: number): void {
    if (this.#seen.push(height) > frames) this.#seen.shift();
  }
}
