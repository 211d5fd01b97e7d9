import type { FlatPose } from '@scenewise/geometry';
import { Accumulator } from '@scenewise/ism';
import type { InputObject } from '@scenewise/ism';

/** The look-ups in one list after which laying it out, and then bucketing it, repay the effort. */
const [layOutAfter, bucketAfter] = [2, 24];
/** Reading fewer positions is as quick as finding their bucket. */
const many = 96;

/** Finds the candidates at the right distance from a source, and keeps their order. */
export class Shortlist<Candidate extends { object: InputObject }> {
  readonly #found: Candidate[] = [];
  #candidates: readonly Candidate[] = [];
  #positions = new Float64Array(0);
  readonly #all: number[] = [];
  #lookUps = 0;
  /** By the power of two that is their reach. */
  readonly #buckets = new Map<number, Accumulator<number>>();

  /** At least those from `least` to `most` metres away. The next call overwrites the list. */
  of(
    candidates: readonly Candidate[],
    source: Readonly<FlatPose>,
    least: number,
    most: number,
  ): readonly Candidate[] {
    if (candidates !== this.#candidates) [this.#candidates, this.#lookUps] = [candidates, 0];
    if (this.#lookUps++ < layOutAfter) return candidates;
    if (this.#lookUps === layOutAfter + 1) this.#layOut(candidates);
    const x = source[0], y = source[1], z = source[2]; // prettier-ignore
    const bucketed = candidates.length >= many && this.#lookUps > bucketAfter;
    const near = bucketed ? this.#bucketsFor(most).near(x, y, z) : this.#all;

    const positions = this.#positions, found = this.#found; // prettier-ignore
    const low = least > 0 ? least * least : 0, high = most * most; // prettier-ignore
    let count = 0;
    for (let index = 0; index < near.length; index++) {
      const at = 3 * near[index];
      const dx = positions[at] - x, dy = positions[at + 1] - y, dz = positions[at + 2] - z; // prettier-ignore
      const square = dx * dx + dy * dy + dz * dz;
      if (square <= high && square >= low) found[count++] = candidates[near[index]];
    }
    found.length = count;
    return found;
  }

  #layOut(candidates: readonly Candidate[]): void {
    if (this.#buckets.size > 0) this.#buckets.clear();
    if (this.#positions.length < 3 * candidates.length)
      this.#positions = new Float64Array(6 * candidates.length);
    this.#all.length = candidates.length;
    for (let index = 0; index < candidates.length; index++) {
      const { pose } = candidates[index].object;
      for (let axis = 0; axis < 3; axis++) this.#positions[3 * index + axis] = pose[axis];
      this.#all[index] = index;
    }
  }

  #bucketsFor(reach: number): Accumulator<number> {
    const power = Math.ceil(Math.log2(reach));
    let buckets = this.#buckets.get(power);
    if (!buckets) {
      buckets = new Accumulator(2 ** power);
      for (const [index, { object }] of this.#candidates.entries())
        buckets.add(object.pose[0], object.pose[1], object.pose[2], index);
      this.#buckets.set(power, buckets);
    }
    return buckets;
  }
}
