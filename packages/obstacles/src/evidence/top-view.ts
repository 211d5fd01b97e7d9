import { conjugate, rotate } from '@scenewise/geometry';
import type { Quat } from '@scenewise/geometry';
import { constant, listed } from '@scenewise/simd';
import { Sighting, Trait } from '#wasm';
import { run } from '../kernels.js';
import type { Samples } from './samples.js';

export { Sighting, Trait };

/** The space above a cell is cut into slabs of this many metres, which count from 1. Slab 31 has no ceiling. */
export const slabMetres = 0.0625;

/** A level square of cells, and the camera over it. */
export interface Square {
  /** Metres per cell, and cells along a side. */
  resolution: number;
  side: number;
  /** The orientation of the optical frame in the square's axes, which have z up. */
  orientation: Quat;
  /** The camera's column and row, with their fractions. */
  eye: readonly [column: number, row: number];
  /** Metres from the camera, along the ground, beyond which nothing is drawn. */
  range: number;
}

/** One frame's evidence as seen from above. It is valid until the next is drawn. */
export class TopView {
  /** How many of the `values` are in use. Each cell that shows anything has one `Sighting` of them. */
  length = 0;
  values = new Float32Array(Sighting.size * 8192);
  /** The same memory, for the whole numbers. */
  wholes = new Int32Array(this.values.buffer);

  draw(samples: Samples, square: Square): void {
    const { rays, evidence, places, weights, elevation, width, outwards } = samples;
    const { resolution, side, eye, range } = square;
    const cameraFromSquare = conjugate(square.orientation);
    const axes = Float32Array.of(
      ...rotate(cameraFromSquare, [1 / resolution, 0, 0]),
      ...rotate(cameraFromSquare, [0, 1 / resolution, 0]),
      ...rotate(cameraFromSquare, [0, 0, 1]),
    );
    this.length = run(
      'drawTopView',
      constant(rays.x),
      constant(rays.y),
      constant(rays.z),
      evidence,
      places,
      weights,
      elevation,
      width,
      Math.abs(outwards),
      axes,
      ...eye,
      range / resolution,
      side,
      slabMetres,
      listed(this.values),
    );
    if (this.length >= 0) return;
    this.values = new Float32Array(2 * this.values.length);
    this.wholes = new Int32Array(this.values.buffer);
    this.draw(samples, square);
  }
}
