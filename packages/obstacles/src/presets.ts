import defaultModel from '#models/default' with { type: 'json' };
import paperModel from '#models/paper' with { type: 'json' };
import type { ObstacleModel, StageRecords } from './model.js';

export const presets = {
  default: {
    filters: [
      { name: 'obstacles/noise' },
      { name: 'obstacles/mixed-pixels' },
      { name: 'obstacles/ambiguity' },
      { name: 'obstacles/grid-smoothing' },
    ],
    segmenter: { name: 'obstacles/range-clusters' },
    classifier: { name: 'obstacles/manifold' },
  },
  paper: {
    filters: [
      { name: 'obstacles/noise', options: { model: 'amplitude' } },
      { name: 'obstacles/ambiguity' },
      { name: 'obstacles/patch-smoothing' },
    ],
    segmenter: {
      name: 'obstacles/range-clusters',
      options: { clusters: 220, iterations: 10, tile: 2, split: false },
    },
    classifier: {
      name: 'obstacles/manifold',
      options: {
        features: 'xyz',
        patch: 'window',
        side: 'optimal',
        samples: 800,
        keep: 50,
        weighting: 'none',
        voters: 1,
      },
    },
  },
} satisfies Record<string, StageRecords>;

export type Preset = keyof typeof presets;

/** Trained on the simulator alone, by `npm run train-models`. */
export const builtInModels = { default: defaultModel, paper: paperModel } as Record<
  Preset,
  ObstacleModel
>;
