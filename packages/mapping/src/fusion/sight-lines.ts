import { Cover } from '@scenewise/obstacles';
import { Label } from '@scenewise/plugin-api';
import { slabMetres } from '../cells.js';
import type { Cells } from '../cells.js';
import type { View } from './view.js';

/** A return counts as the obstacle itself within a cell of it, and within this share of its range. */
const rangeSlack = 0.02;
/** Corrections that take a pinhole's guess to the sample that a distorting lens really uses. */
const corrections = 4;
/** No ray is this many times as far off the axis as those at the image's corners and mid-sides. */
const wider = 1.1;

/** Looks through a frame at the places where obstacles stood. */
export class SightLines {
  /** After `look`: the slabs that were seen through, and whether the thing still shows in any. */
  empty = 0;
  isStillThere = false;
  /** After `look`: the height that flat floor may show behind the last slab that was seen through. */
  tolerance = 0;
  readonly #view: View;
  readonly #cells: Cells;
  /** Where the optical axis meets the grid of samples, going by the middle one. */
  readonly #axisColumn: number;
  readonly #axisRow: number;
  /** A point is out of view if its x, or its y, is more than this many times its z. */
  readonly #widest: number[];
  /** Where the last point that was projected shows. */
  #column = 0;
  #row = 0;

  constructor(view: View, cells: Cells) {
    const { width, height, fx, fy, rays } = view.samples;
    const middle = (height >> 1) * width + (width >> 1);
    const rim = [0, height >> 1, height - 1].flatMap((row) =>
      [0, width >> 1, width - 1].map((column) => row * width + column),
    );
    this.#widest = [rays.x, rays.y].map(
      (axis) => wider * Math.max(...rim.map((at) => Math.abs(axis[at] / rays.z[at]))),
    );
    this.#view = view;
    this.#cells = cells;
    this.#axisColumn = (width >> 1) - ((fx * rays.x[middle]) / rays.z[middle] || 0);
    this.#axisRow = (height >> 1) - ((fy * rays.y[middle]) / rays.z[middle] || 0);
  }

  /** Looks at some `slabs` of a cell whose obstacle stood `dx` and `dy` metres from the camera. */
  look(cell: number, slabs: number, dx: number, dy: number): void {
    const { east, north, up, eye, samples } = this.#view;
    const { bottoms, tops, floors, lattice } = this.#cells;
    const dz = floors[cell] - eye[2];
    const x = dx * east[0] + dy * north[0] + dz * up[0];
    const y = dx * east[1] + dy * north[1] + dz * up[1];
    const z = dx * east[2] + dy * north[2] + dz * up[2];
    this.empty = 0;
    this.isStillThere = false;
    // Most of what a map holds lies wholly behind the camera or beside its view.
    const rise = tops[cell];
    const farthest = z + Math.max(0, rise * up[2]);
    if (farthest <= 0 || Math.abs(x) - Math.abs(rise * up[0]) > this.#widest[0] * farthest) return;
    for (let left = slabs; left !== 0; left &= left - 1) {
      const slab = 31 - Math.clz32(left & -left);
      const low = Math.max(slab * slabMetres, bottoms[cell]);
      const high = slab === 31 ? tops[cell] : Math.min((slab + 1) * slabMetres, tops[cell]);
      if (!this.#project(x + low * up[0], y + low * up[1], z + low * up[2])) continue;
      const lowColumn = this.#column;
      const lowRow = this.#row;
      if (!this.#project(x + high * up[0], y + high * up[1], z + high * up[2])) continue;
      const metres = Math.sqrt(dx * dx + dy * dy + (dz + (low + high) / 2) ** 2);
      // The thing may stand anywhere in its cell, and between two samples.
      const margin = Math.max(1, (0.5 * lattice.resolution * Math.abs(samples.fx)) / metres);
      const isEmpty = this.#isEmpty(
        Math.min(lowColumn, this.#column) - margin,
        Math.max(lowColumn, this.#column) + margin,
        Math.min(lowRow, this.#row) - margin,
        Math.max(lowRow, this.#row) + margin,
        metres,
      );
      if (isEmpty) this.empty |= 1 << slab;
    }
  }

  /** Whether a point of the optical frame is in view. Frames of points have rays but no lens model. */
  #project(x: number, y: number, z: number): boolean {
    if (!(z > 0) || Math.abs(x) > this.#widest[0] * z || Math.abs(y) > this.#widest[1] * z)
      return false;
    const { width, height, fx, fy, rays } = this.#view.samples;
    const across = (fx * x) / z;
    const down = (fy * y) / z;
    let column = this.#axisColumn + across;
    let row = this.#axisRow + down;
    for (let turn = 0; turn < corrections; turn++) {
      const nearColumn = column < 0 ? 0 : column >= width - 1 ? width - 1 : (column + 0.5) | 0;
      const nearRow = row < 0 ? 0 : row >= height - 1 ? height - 1 : (row + 0.5) | 0;
      const at = nearRow * width + nearColumn;
      const perDepth = 1 / rays.z[at];
      const nextColumn = nearColumn + across - fx * rays.x[at] * perDepth;
      const nextRow = nearRow + down - fy * rays.y[at] * perDepth;
      const moved = Math.abs(nextColumn - column) + Math.abs(nextRow - row);
      this.#column = column = nextColumn;
      this.#row = row = nextRow;
      if (moved < 1) return column > -1 && column < width && row > -1 && row < height;
    }
    return false;
  }

  /** Whether every ray in a window of the image gets farther than a place `metres` away. */
  #isEmpty(left: number, right: number, top: number, bottom: number, metres: number): boolean {
    const { width, height, range, cover, labels, tolerance } = this.#view.samples;
    const slack = this.#cells.lattice.resolution + rangeSlack * metres;
    const firstColumn = Math.max(0, Math.ceil(left));
    const lastColumn = Math.min(width - 1, Math.floor(right));
    const lastRow = Math.min(height - 1, Math.floor(bottom));
    let passed = 0;
    let floorTolerance = 0;
    for (let row = Math.max(0, Math.ceil(top)); row <= lastRow; row++) {
      for (let at = row * width + firstColumn, last = row * width + lastColumn; at <= last; at++) {
        if (cover[at] === Cover.floor) floorTolerance = tolerance[at];
        else if (cover[at] === Cover.speck && !(range[at] > 0)) continue;
        else if (!(range[at] > metres + slack) || labels[at] === Label.ground) {
          if (labels[at] !== Label.ground && range[at] > metres - slack) this.isStillThere = true;
          return false;
        }
        passed++;
      }
    }
    if (passed > 0) this.tolerance = floorTolerance;
    return passed > 0;
  }
}
