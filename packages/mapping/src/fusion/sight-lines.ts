import { slabMetres } from '@scenewise/obstacles';
import type { Samples } from '@scenewise/obstacles';
import { changed, constant } from '@scenewise/simd';
import { Lens, Look } from '#wasm';
import type { Cells } from '../cells.js';
import { run } from '../kernels.js';
import type { View } from './view.js';

/** No ray is this many times as far off the axis as those at the image's corners and mid-sides. */
const wider = 1.1;

/** Looks through a frame at the places where hazards were seen: `begin`, `add` each place, and `look`. */
export class SightLines {
  /** The cells that were added, in order. */
  readonly cells: number[] = [];
  readonly #map: Cells;
  readonly #lens = new Float32Array(Lens.size);
  #looks = new Float32Array(Look.size * 256);
  #slabs = new Int32Array(256);

  constructor(cells: Cells) {
    this.#map = cells;
  }

  begin({ samples }: View): void {
    this.cells.length = 0;
    describeLens(samples, this.#lens);
  }

  /** Adds some `slabs` of a cell. */
  add({ east, north, up, eye, viewpoint }: View, cell: number, slabs: number): void {
    const { lattice, bottoms, tops, floors, viewpoints } = this.#map;
    const dx = (lattice.columnOf(cell) + 0.5) * lattice.resolution - eye[0];
    const dy = (lattice.rowOf(cell) + 0.5) * lattice.resolution - eye[1];
    const dz = floors[cell] - eye[2];
    const x = dx * east[0] + dy * north[0] + dz * up[0];
    const z = dx * east[2] + dy * north[2] + dz * up[2];
    // Most of what a map holds lies wholly behind the camera or beside its view.
    const rise = tops[cell];
    const farthest = z + Math.max(0, rise * up[2]);
    if (farthest <= 0 || Math.abs(x) - Math.abs(rise * up[0]) > this.#lens[Lens.widestX] * farthest)
      return;
    const count = this.cells.push(cell);
    if (count > this.#slabs.length) this.#grow();
    this.#slabs[count - 1] = slabs;
    const looks = this.#looks;
    const first = Look.size * (count - 1);
    looks[first + Look.x] = x;
    looks[first + Look.y] = dx * east[1] + dy * north[1] + dz * up[1];
    looks[first + Look.z] = z;
    looks[first + Look.bottom] = bottoms[cell];
    looks[first + Look.top] = rise;
    looks[first + Look.isInView] = Number(viewpoints[cell] === viewpoint);
  }

  look({ samples, up, poseError }: View): void {
    const { rays, passes, fx, fy } = samples;
    const count = this.cells.length;
    if (count === 0) return;
    run(
      'lookThrough',
      constant(rays.x),
      constant(rays.y),
      constant(rays.z),
      this.#lens,
      passes,
      new Float32Array(up),
      slabMetres,
      Math.max(Math.SQRT1_2 * this.#map.lattice.resolution, poseError.metres),
      Math.abs(fx) * poseError.across,
      Math.abs(fy) * poseError.down,
      this.#looks.subarray(0, Look.size * count),
      changed(this.#slabs.subarray(0, count)),
    );
  }

  /** After `look`: the slabs of the `n`th cell that were seen through. */
  emptyAt(n: number): number {
    return this.#slabs[n];
  }

  #grow(): void {
    const [looks, slabs] = [this.#looks, this.#slabs];
    (this.#looks = new Float32Array(2 * looks.length)).set(looks);
    (this.#slabs = new Int32Array(2 * slabs.length)).set(slabs);
  }
}

function describeLens({ width, height, fx, fy, rays }: Samples, lens: Float32Array): void {
  const middle = (height >> 1) * width + (width >> 1);
  const axisColumn = (width >> 1) - ((fx * rays.x[middle]) / rays.z[middle] || 0);
  const axisRow = (height >> 1) - ((fy * rays.y[middle]) / rays.z[middle] || 0);
  let [widestX, widestY, bend] = [0, 0, 0];
  // The last row and column of samples may lie closer to their neighbours than the others do.
  for (const row of [0, height >> 2, height >> 1, Math.max(height - 2, 0)]) {
    for (const column of [0, width >> 2, width >> 1, Math.max(width - 2, 0)]) {
      const at = row * width + column;
      const [x, y] = [rays.x[at] / rays.z[at], rays.y[at] / rays.z[at]];
      widestX = Math.max(widestX, Math.abs(x));
      widestY = Math.max(widestY, Math.abs(y));
      bend = Math.max(
        bend,
        Math.abs(axisColumn + fx * x - column),
        Math.abs(axisRow + fy * y - row),
      );
    }
  }
  lens[Lens.width] = width;
  lens[Lens.height] = height;
  lens[Lens.fx] = fx;
  lens[Lens.fy] = fy;
  lens[Lens.axisColumn] = axisColumn;
  lens[Lens.axisRow] = axisRow;
  lens[Lens.widestX] = wider * widestX;
  lens[Lens.widestY] = wider * widestY;
  lens[Lens.distorts] = Number(!(bend < 0.25));
}
