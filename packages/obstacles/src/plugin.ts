import { definePlugin, reusable, withOptions } from '@scenewise/plugin-api';
import type { Filter, Segmenter } from '@scenewise/plugin-api';
import { rangeClusters, regularPatches } from '@scenewise/range-clusters';
import {
  estimateNoise,
  removeAmbiguity,
  removeMixedPixels,
  smoothOnGrid,
  smoothPatches,
} from '@scenewise/tof';
import * as z from 'zod';
import { geometricClassifier } from './classifiers/geometric.js';
import { createManifoldClassifier } from './classifiers/manifold.js';

const whole = (most: number): z.ZodInt => z.int().min(1).max(most);

/** The built-in filters, segmenters and classifiers. Their defaults are the default preset's. */
export const obstaclesPlugin = definePlugin({
  name: 'obstacles',
  apiVersion: 1,
  filters: {
    noise: {
      description: "Estimates each pixel's noise from the Haar wavelet and the amplitude.",
      ...withOptions(
        z.strictObject({ model: z.enum(['local', 'amplitude']).default('local') }),
        ({ model }): Filter => ({ apply: (image) => estimateNoise(image, model) }),
      ),
    },
    ambiguity: {
      description: 'Removes returns from beyond the non-ambiguity range.',
      create: () => ({ apply: removeAmbiguity }),
    },
    'mixed-pixels': {
      description: 'Removes pixels that hang between two surfaces.',
      create: () => ({ apply: removeMixedPixels }),
    },
    'grid-smoothing': {
      description: 'Weighted local linear smoothing over neighbours in the image.',
      create: () => ({ apply: smoothOnGrid }),
    },
    'patch-smoothing': {
      description: "The paper's weighted local linear smoothing over similar patches.",
      ...withOptions(
        z.strictObject({ neighbours: whole(100).default(12), dimensions: whole(64).default(3) }),
        (options): Filter => ({ apply: (image) => smoothPatches(image, options) }),
      ),
    },
  },
  segmenters: {
    'range-clusters': {
      description: 'Density-seeded k-means on the points.',
      ...withOptions(
        z.strictObject({
          clusters: whole(5000).default(128),
          iterations: whole(100).default(2),
          tile: whole(16).default(8),
          split: z.boolean().default(true),
        }),
        (options): Segmenter => {
          const idsOf = reusable(Int32Array);
          return { segment: (view) => rangeClusters(view, options, idsOf(view.relief.length)) };
        },
      ),
    },
    'regular-patches': {
      description: "Squares of the image: the paper's baseline.",
      ...withOptions(z.strictObject({ side: whole(64).default(8) }), ({ side }): Segmenter => ({
        segment: (view) => regularPatches(view, side),
      })),
    },
  },
  classifiers: {
    manifold: {
      description: 'Nearest neighbours in a supervised manifold embedding of normalised patches.',
      ...withOptions(
        z.strictObject({
          features: z.enum(['ground-relative', 'xyz']).default('ground-relative'),
          patch: z.enum(['resampled', 'window']).default('resampled'),
          side: z.union([whole(32), z.literal('optimal')]).default(3),
          samples: whole(20_000).default(2400),
          keep: whole(50).default(1),
          weighting: z.enum(['separation', 'none']).default('separation'),
          voters: whole(1000).default(61),
        }),
        createManifoldClassifier,
      ),
    },
    geometric: {
      description: 'Height above the ground alone. It needs no model.',
      create: () => geometricClassifier,
    },
  },
});
