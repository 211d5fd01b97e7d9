import { loadKernels } from '@scenewise/simd';
import type { Output } from '@scenewise/simd';
import { wasm } from '#wasm';

type Floats = Float32Array;

/** The per-pixel loops, which are in ../assembly. */
export const run = loadKernels<{
  rangeClusters: [
    x: Floats,
    y: Floats,
    z: Floats,
    relief: Uint8Array,
    width: number,
    tile: number,
    count: number,
    iterations: number,
    kinds: number,
    ids: Output<Int32Array>,
  ];
  nearestMembers: [columns: Int32Array, rows: Int32Array, side: number, patch: Output<Int32Array>];
  groupMembers: [ids: Int32Array, starts: Output<Int32Array>, pixels: Output<Int32Array>];
}>(wasm);
