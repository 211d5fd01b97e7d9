import { append } from './append.js';

const nothing: readonly never[] = [];

/**
 * The voxel grid of section IV-B, holding only its filled buckets. An item is entered in every
 * bucket within `reach` of it, so what a look-up finds never depends on where the grid falls.
 */
export class Accumulator<Item> {
  readonly #buckets = new Map<number, Item[]>();
  readonly #bucketsPerMetre: number;

  constructor(reach: number) {
    // With an edge of twice the reach, an item touches two buckets along each axis.
    this.#bucketsPerMetre = 1 / (2 * reach);
  }

  add(x: number, y: number, z: number, item: Item): void {
    const i = Math.floor(x * this.#bucketsPerMetre - 0.5);
    const j = Math.floor(y * this.#bucketsPerMetre - 0.5);
    const k = Math.floor(z * this.#bucketsPerMetre - 0.5);
    for (let corner = 0; corner < 8; corner++) {
      const key = keyOf(i + (corner & 1), j + ((corner >> 1) & 1), k + (corner >> 2));
      append(this.#buckets, key, item);
    }
  }

  /** Every item within reach of the point, among others that are farther away. */
  near(x: number, y: number, z: number): readonly Item[] {
    const scale = this.#bucketsPerMetre;
    const key = keyOf(Math.floor(x * scale), Math.floor(y * scale), Math.floor(z * scale));
    return this.#buckets.get(key) ?? nothing;
  }
}

/** Buckets 1024 apart share a key, which only adds far items to a look-up. */
function keyOf(i: number, j: number, k: number): number {
  return ((i & 1023) << 20) | ((j & 1023) << 10) | (k & 1023);
}
