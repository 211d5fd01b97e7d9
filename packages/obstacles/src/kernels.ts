import { loadKernels } from '@scenewise/simd';
import { wasm } from '#wasm';
import type { Kernels } from '#wasm';

/** The per-pixel loops, which are in ../assembly. */
export const run = loadKernels<Kernels>(wasm);
