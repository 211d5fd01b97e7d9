import { Sighting, TopView } from '@scenewise/obstacles';
import type { Lattice } from '../lattice.js';
import type { View } from './view.js';

/** One frame's top view, on the map's own cells. It is valid until the next frame. */
export class Sightings extends TopView {
  readonly #lattice: Lattice;
  readonly #range: number;
  /** For each cell of the map, where its `Sighting` started when it last had one. */
  readonly #starts: Int32Array;

  constructor(lattice: Lattice, range: number) {
    super();
    this.#lattice = lattice;
    this.#range = range;
    this.#starts = new Int32Array(lattice.count);
  }

  /** Draws a frame, and numbers each sighting's `cell` as the map does. */
  place({ samples, eye, orientation }: View): void {
    const [lattice, range, starts] = [this.#lattice, this.#range, this.#starts];
    const { resolution } = lattice;
    const half = Math.ceil(range / resolution) + 1;
    const side = 2 * half + 1;
    const [left, bottom] = [lattice.lineOf(eye[0]) - half, lattice.lineOf(eye[1]) - half];
    const place = [eye[0] / resolution - left, eye[1] / resolution - bottom] as const;
    this.draw(samples, { resolution, side, orientation, eye: place, range });
    const { wholes, length } = this;
    const { cell: offset, size } = Sighting;
    for (let at = 0; at < length; at += size) {
      const row = (wholes[at + offset] / side) | 0;
      const cell = lattice.cellAt(left + wholes[at + offset] - row * side, bottom + row);
      wholes[at + offset] = cell;
      starts[cell] = at;
    }
  }

  /** Where a cell's `Sighting` starts, or -1 if the frame shows nothing there. */
  startOf(cell: number): number {
    const start = this.#starts[cell];
    return start < this.length && this.wholes[start + Sighting.cell] === cell ? start : -1;
  }

  /** One bit for each slab in which the frame shows an obstacle. */
  hitsAt(cell: number): number {
    const start = this.startOf(cell);
    return start < 0 ? 0 : this.wholes[start + Sighting.slabs];
  }

  /** Whether it shows floor there, and nothing else. */
  isFloorAt(cell: number): boolean {
    const start = this.startOf(cell);
    return start >= 0 && this.values[start + Sighting.doubt] + this.hazardAt(start) === 0;
  }

  /** The summed weight of the hazards in the `Sighting` that starts there. */
  hazardAt(start: number): number {
    return this.values[start + Sighting.hole] + this.values[start + Sighting.hit];
  }
}
