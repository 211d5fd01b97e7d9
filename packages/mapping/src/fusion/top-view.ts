import { Cover } from '@scenewise/obstacles';
import { Label, reusable } from '@scenewise/plugin-api';
import { slabOf } from '../cells.js';
import type { Lattice } from '../lattice.js';
import { findFloorsEnd } from './floors-end.js';
import { isTrailing } from './trailing.js';
import type { View } from './view.js';

/** What one frame shows in a cell, as bits. */
export const Seen = {
  floor: 1,
  /** The camera looked at the floor here, and could not tell what it saw. */
  doubt: 2,
  solid: 4,
  drop: 8,
  edge: 16,
  /** The solid, or the drop, is beyond doubt and needs no second frame. */
  clearSolid: 32,
  clearDrop: 64,
  /** The solid reaches the side of the image or the end of the range, so more of it may lie outside. */
  cut: 128,
} as const;

/** Whatever the detector finds within this range is a clear sighting. */
const NEAR = 1.5;
/** Farther out, an obstacle is one if it stands this many of the ground's tolerances high. */
const CLEAR_TOLERANCES = 1.5;
/** With no ground in view every return is called an obstacle: the floor too, if the fit has failed. */
const UNGROUNDED = { least: 0.03, clear: 0.25 };
/** Floor that ends past these shares of the map's range, or of the camera's, has only gone out of reach. */
const EDGE_REACH = { map: 0.8, camera: 0.95 };
/** What is past this share of the range may go on beyond it. */
const RIM = 0.95;

/** The numbers that are gathered for each cell with an obstacle. The first four are sums. */
export const Solid = { count: 0, x: 1, y: 2, floor: 3, bottom: 4, top: 5, size: 6 } as const;

/** One frame as seen from above, on the map's own cells. It is valid until the next frame. */
export class TopView {
  /** `Seen` bits for each cell. */
  readonly seen: Uint8Array;
  /** The first `count` are the cells in which anything was seen. */
  readonly cells: Int32Array;
  count = 0;
  /** For each cell with an obstacle, its place in `slabs`, and in `solids` by `Solid.size`. */
  readonly slots: Int32Array;
  slabs = new Int32Array();
  solids = new Float64Array();
  #solidCount = 0;
  readonly #lattice: Lattice;
  readonly #range: number;
  readonly #buffers = [reusable(Float32Array), reusable(Float32Array)];

  constructor(lattice: Lattice, range: number) {
    this.#lattice = lattice;
    this.#range = range;
    this.seen = new Uint8Array(lattice.count);
    this.cells = new Int32Array(lattice.count);
    this.slots = new Int32Array(lattice.count);
  }

  draw(view: View): void {
    const { length } = view.samples.range;
    for (let n = 0; n < this.count; n++) this.seen[this.cells[n]] = 0;
    this.count = this.#solidCount = 0;
    if (this.slabs.length < length) {
      this.slabs = new Int32Array(length);
      this.solids = new Float64Array(Solid.size * length);
    }
    const [columns, rows] = this.#buffers.map((buffer) => buffer(length));
    this.#drawSamples(view, columns, rows);
    if (!view.hasGround) return;
    this.#drawUnseen(view, columns, rows);
    this.#joinRows(view, columns, rows);
  }

  /** The camera's column or row, moved by whole turns of the lattice so that all in range is positive. */
  #originOf(metres: number): number {
    const { resolution, mask } = this.#lattice;
    const line = metres / resolution;
    return line - (mask + 1) * (Math.floor(line / (mask + 1)) - 1);
  }

  #note(column: number, row: number, bits: number): number {
    const { mask, shift } = this.#lattice;
    const cell = ((row & mask) << shift) | (column & mask);
    const before = this.seen[cell];
    if (before === 0) this.cells[this.count++] = cell;
    this.seen[cell] = before | bits;
    return cell;
  }

  /** Leaves each floor or drop sample's column and row in the arrays, or NaN. */
  #drawSamples(view: View, columns: Float32Array, rows: Float32Array): void {
    const { rays, range, cover, labels, elevation, tolerance, width, height } = view.samples;
    const { x, y, z } = rays;
    const { resolution, mask, shift } = this.#lattice;
    const [ex, ey, ez] = view.east.map((part) => part / resolution);
    const [nx, ny, nz] = view.north.map((part) => part / resolution);
    const [ux, uy, uz] = view.up;
    const [eyeColumn, eyeRow] = [this.#originOf(view.eye[0]), this.#originOf(view.eye[1])];
    const reach = (this.#range / resolution) ** 2;
    const { hasGround, sideways } = view;
    const eyeZ = view.eye[2];
    const { seen, slots, slabs, solids } = this;
    columns.fill(NaN);
    for (let line = 0, at = 0; line < height; line++) {
      for (let across = 0; across < width; across++, at++) {
        const kind = cover[at];
        if (kind !== Cover.floor && kind !== Cover.hazard) continue;
        const metres = range[at];
        const east = metres * (ex * x[at] + ey * y[at] + ez * z[at]);
        const north = metres * (nx * x[at] + ny * y[at] + nz * z[at]);
        if (!(east * east + north * north <= reach)) continue;
        const column = eyeColumn + east;
        const row = eyeRow + north;
        if (kind === Cover.floor || labels[at] === Label.drop) {
          columns[at] = column;
          rows[at] = row;
          const drop = metres <= NEAR ? Seen.drop | Seen.clearDrop : Seen.drop;
          this.#note(column, row, kind === Cover.floor ? Seen.floor : drop);
          continue;
        }

        const rise = elevation[at];
        if (!hasGround && !(rise > UNGROUNDED.least)) continue;
        if (isTrailing(view, at)) continue;
        const isClear = hasGround
          ? metres <= NEAR || rise > CLEAR_TOLERANCES * tolerance[at]
          : rise > UNGROUNDED.clear;
        const isCut =
          east * east + north * north > RIM * RIM * reach ||
          (sideways === 1
            ? across === 0 || across === width - 1
            : line === 0 || line === height - 1);
        const cell = ((row & mask) << shift) | (column & mask);
        if (!(seen[cell] & Seen.solid)) this.#openSlot(cell);
        this.#note(
          column,
          row,
          Seen.solid | (isClear ? Seen.clearSolid : 0) | (isCut ? Seen.cut : 0),
        );
        const slot = slots[cell];
        const first = Solid.size * slot;
        slabs[slot] |= 1 << slabOf(rise);
        solids[first + Solid.count]++;
        solids[first + Solid.x] += column - (column | 0);
        solids[first + Solid.y] += row - (row | 0);
        solids[first + Solid.floor] +=
          eyeZ + metres * (ux * x[at] + uy * y[at] + uz * z[at]) - rise;
        if (rise < solids[first + Solid.bottom]) solids[first + Solid.bottom] = rise;
        if (rise > solids[first + Solid.top]) solids[first + Solid.top] = rise;
      }
    }
  }

  #openSlot(cell: number): void {
    const slot = (this.slots[cell] = this.#solidCount++);
    const first = Solid.size * slot;
    const { solids } = this;
    this.slabs[slot] = 0;
    for (let sum = first; sum < first + Solid.bottom; sum++) solids[sum] = 0;
    solids[first + Solid.bottom] = Infinity;
    solids[first + Solid.top] = 0;
  }

  /** Far rows of samples lie more than a cell apart. Between two alike and level, the same is seen. */
  #joinRows(view: View, columns: Float32Array, rows: Float32Array): void {
    const { rays, range, cover, tolerance, width } = view.samples;
    const [ux, uy, uz] = view.normal;
    const step = Math.abs(view.outwards);
    for (let at = step; at < range.length; at++) {
      const other = at - step;
      const east = columns[other] - columns[at];
      const north = rows[other] - rows[at];
      const steps = Math.max(Math.abs(east), Math.abs(north));
      if (!(steps > 1) || cover[at] !== cover[other] || (step === 1 && at % width === 0)) continue;
      const rise =
        range[at] * (ux * rays.x[at] + uy * rays.y[at] + uz * rays.z[at]) -
        range[other] * (ux * rays.x[other] + uy * rays.y[other] + uz * rays.z[other]);
      const isDoubt = cover[at] === Cover.unseen;
      if (!isDoubt && Math.abs(rise) > tolerance[at]) continue;
      const bits = isDoubt ? Seen.doubt : cover[at] === Cover.floor ? Seen.floor : Seen.drop;
      for (let n = 1; n < steps; n++)
        this.#note(columns[at] + (east * n) / steps, rows[at] + (north * n) / steps, bits);
    }
  }

  /** A sample that could not be told casts doubt on the floor that it should have shown. */
  #drawUnseen(view: View, columns: Float32Array, rows: Float32Array): void {
    const { rays, range, cover, labels, reach } = view.samples;
    const { resolution } = this.#lattice;
    const [ex, ey, ez] = view.east.map((part) => part / resolution);
    const [nx, ny, nz] = view.north.map((part) => part / resolution);
    const [ux, uy, uz] = view.normal;
    const [eyeColumn, eyeRow] = [this.#originOf(view.eye[0]), this.#originOf(view.eye[1])];
    const farthest = (this.#range / resolution) ** 2;
    const edgeReach = Math.min(EDGE_REACH.map * this.#range, EDGE_REACH.camera * reach);
    for (let at = cover.indexOf(Cover.unseen); at >= 0 && at < cover.length; at++) {
      if (cover[at] !== Cover.unseen || labels[at] === Label.obstacle) continue;
      const x = rays.x[at];
      const y = rays.y[at];
      const z = rays.z[at];
      const toFloor = -view.height / (ux * x + uy * y + uz * z);
      // Where it gave a return before the floor, the doubt is about that place.
      const metres = range[at] < toFloor || !(toFloor > 0) ? range[at] : toFloor;
      const east = metres * (ex * x + ey * y + ez * z);
      const north = metres * (nx * x + ny * y + nz * z);
      if (!(east * east + north * north <= farthest)) continue;
      this.#note(eyeColumn + east, eyeRow + north, Seen.doubt);
      if (range[at] < Infinity) continue;
      columns[at] = eyeColumn + east;
      rows[at] = eyeRow + north;
      const end = findFloorsEnd(view, at);
      if (end >= 0 && range[end] <= edgeReach && columns[end] > 0)
        this.#note(columns[end], rows[end], Seen.edge);
    }
  }
}
