import type { Vectors } from '@scenewise/plugin-api';
import { constant, loadKernels } from '@scenewise/simd';
import type { Lasting } from '@scenewise/simd';
import { wasm } from '#wasm';
import type { Kernels } from '#wasm';

/** The per-pixel loops, which are in ../assembly. */
export const run = loadKernels<Kernels>(wasm);

/** Rays as three arguments. Frozen ones never change, so they are copied in only once. */
export function raysOf(
  rays: Vectors,
): [Lasting<Float32Array>, Lasting<Float32Array>, Lasting<Float32Array>] {
  const { x, y, z } = rays;
  return Object.isFrozen(rays) ? [constant(x), constant(y), constant(z)] : [x, y, z];
}
