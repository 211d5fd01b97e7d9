import { loadKernels } from '@scenewise/simd';
import type { Output } from '@scenewise/simd';
import { wasm } from '#wasm';

type Bytes = Uint8Array;

/** The per-byte loops, which are in ../assembly. */
export const run = loadKernels<{
  expandLzf: [input: Bytes, output: Output<Bytes>];
  expandLz4: [input: Bytes, output: Output<Bytes>];
  gatherFloats: [bytes: Bytes, layouts: Int32Array, width: number, values: Output<Float32Array>];
  unfilter: [stored: Bytes, size: number, step: number, wide: number, rows: Output<Bytes>];
}>(wasm);
