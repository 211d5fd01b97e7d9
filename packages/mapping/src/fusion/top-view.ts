import { constant, loadKernels, written } from '@scenewise/simd';
import type { Constant, Output } from '@scenewise/simd';
import { wasm } from '#wasm';
import type { Lattice } from '../lattice.js';
import type { View } from './view.js';

/** What one frame shows in a cell, as bits. */
export const Seen = {
  floor: 1,
  /** The camera looked at the floor here, and could not tell what it saw. */
  doubt: 2,
  solid: 4,
  drop: 8,
  edge: 16,
  /** The solid is beyond doubt and needs no second frame. */
  clearSolid: 32,
  /** The drop, or the doubt, is close to the camera. */
  near: 64,
  /** The solid reaches the side of the image or the end of the range, so more of it may lie outside. */
  cut: 128,
} as const;

/** Floor that ends past these shares of the map's range, or of the camera's, has only gone out of reach. */
const EDGE_REACH = { map: 0.8, camera: 0.95 };

/**
 * The numbers that are gathered for each cell with an obstacle. The first four are sums over its
 * samples: of their places in the cell, and of their floor's z less the camera's.
 */
export const Solid = { count: 0, x: 1, y: 2, floor: 3, bottom: 4, top: 5, size: 6 } as const;

type Floats = Float32Array;

/** The loop over the samples, which is in ../../assembly. */
const run = loadKernels<{
  drawTopView: [
    ...rays: [Constant<Floats>, Constant<Floats>, Constant<Floats>],
    range: Floats,
    elevation: Floats,
    tolerance: Floats,
    labels: Uint8Array,
    cover: Uint8Array,
    width: number,
    outwards: number,
    axes: Floats,
    hasGround: number,
    cameraHeight: number,
    eyeColumn: number,
    eyeRow: number,
    reach: number,
    edgeReach: number,
    side: number,
    shown: Output<Int32Array>,
    slabs: Output<Int32Array>,
    solids: Output<Floats>,
  ];
}>(wasm);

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
      Math.min(EDGE_REACH.map * this.#range, EDGE_REACH.camera * reach),
      2 * this.#half + 1,
      written(this.cells),
      written(this.slabs),
      written(this.solids),
    );
    if (count >= 0) return count;
    this.slabs = new Int32Array(2 * this.slabs.length);
    this.solids = new Float32Array(2 * this.solids.length);
    return this.#runKernel(view, left, bottom);
  }
}
