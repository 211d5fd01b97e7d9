import type { ManifoldModel, ManifoldOptions } from '@scenewise/manifold';
import type { GroundView } from '@scenewise/plugin-api';
import { resampledPatch, windowPatch } from '@scenewise/range-clusters';
import type { featureKinds } from './features.js';

export interface PatchOptions {
  features: keyof typeof featureKinds;
  /** How a segment becomes a patch: the paper's `window` on its centroid, or `resampled` whole. */
  patch: 'window' | 'resampled';
  /** The patch's side. `optimal` has training choose it by the quality measure of section 4.2. */
  side: number | 'optimal';
  /** How many patches to train on. */
  samples: number;
}

export type ManifoldClassifierOptions = PatchOptions &
  Pick<ManifoldOptions, 'keep' | 'weighting' | 'voters'>;

export interface Learnt {
  side: number;
  majority: number;
  manifold: ManifoldModel;
}

/** Where segments are split by relief, any member tells that of all. */
export const reliefOf = ({ relief }: GroundView, pixels: Int32Array): number =>
  relief[pixels[pixels.length >> 1]];

export function normalise(
  options: PatchOptions,
  pixels: Int32Array,
  width: number,
  patch: Int32Array,
): void {
  if (options.patch === 'window') windowPatch(pixels, width, Math.sqrt(patch.length), patch);
  else resampledPatch(pixels, patch);
}
