import { constant, listed, written } from '@scenewise/simd';
import { Seen, Solid } from '#wasm';
import { slabMetres } from '../cells.js';
import { run } from '../kernels.js';
import type { Lattice } from '../lattice.js';
import type { View } from './view.js';

/** Floor that ends past these shares of the map's range, or of the camera's, has only gone out of reach. */
const edgeReach = { map: 0.8, camera: 0.95 };

export { Seen, Solid };

/** One frame as seen from above, on the map's own cells. It is valid until the next frame. */
export class TopView {
  /** `Seen` bits for each cell. */
  readonly seen: Uint8Array;
  /** The first `count` are the cells in which anything was seen, and the first `solidCount` hold an obstacle. */
  readonly cells: Int32Array;
  count = 0;
  solidCount = 0;
  /** For each cell with an obstacle, its place in `cells` and `slabs`, and in `solids` by `Solid.size`. */
  readonly slots: Int32Array;
  slabs = new Int32Array(1024);
  solids = new Float32Array(Solid.size * 1024);
  readonly #lattice: Lattice;
  readonly #range: number;
  /** Cells from the camera's to each side of the square that the kernel draws on. */
  readonly #half: number;

  constructor(lattice: Lattice, range: number) {
    this.#lattice = lattice;
    this.#range = range;
    this.#half = Math.ceil(range / lattice.resolution) + 1;
    this.seen = new Uint8Array(lattice.count);
    this.cells = new Int32Array((2 * this.#half + 1) ** 2);
    this.slots = new Int32Array(lattice.count);
  }

  draw(view: View): void {
    const { seen, cells, slots } = this;
    const { mask, shift } = this.#lattice;
    for (let n = 0; n < this.count; n++) seen[cells[n]] = 0;
    const left = this.#lattice.lineOf(view.eye[0]) - this.#half;
    const bottom = this.#lattice.lineOf(view.eye[1]) - this.#half;
    const count = (this.count = this.#runKernel(view, left, bottom));
    for (let n = 0; n < count; n++) {
      const packed = cells[n];
      cells[n] = (((bottom + (packed >>> 20)) & mask) << shift) | ((left + (packed >> 8)) & mask);
      seen[cells[n]] = packed;
    }
    let solids = 0;
    for (; solids < count && seen[cells[solids]] & Seen.solid; solids++)
      slots[cells[solids]] = solids;
    this.solidCount = solids;
  }

  #runKernel(view: View, left: number, bottom: number): number {
    const { rays, range, elevation, tolerance, labels, cover, width, reach } = view.samples;
    const { resolution } = this.#lattice;
    const level = [...view.east, ...view.north].map((part) => part / resolution);
    const count = run(
      'drawTopView',
      constant(rays.x),
      constant(rays.y),
      constant(rays.z),
      range,
      elevation,
      tolerance,
      labels,
      cover,
      width,
      view.outwards,
      Float32Array.of(...level, ...view.up, ...view.normal),
      +view.hasGround,
      view.height,
      view.eye[0] / resolution - left,
      view.eye[1] / resolution - bottom,
      this.#range / resolution,
      Math.min(edgeReach.map * this.#range, edgeReach.camera * reach),
      2 * this.#half + 1,
      slabMetres,
      listed(this.cells),
      written(this.slabs),
      written(this.solids),
    );
    if (count >= 0) return count;
    this.slabs = new Int32Array(2 * this.slabs.length);
    this.solids = new Float32Array(2 * this.solids.length);
    return this.#runKernel(view, left, bottom);
  }
}
