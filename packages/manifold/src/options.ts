import { optionError } from '@scenewise/errors';

export interface ManifoldOptions {
  /** Neighbours of each sample in the graph. */
  neighbours: number;
  /** τ: samples with different labels count as 1 + τ times as far apart. */
  stretch: number;
  /** The weight of the same-label term, against the graph's own weight of 1. */
  supervision: number;
  /** Dimensions of the embedding; fewer when there are too few samples. */
  dimensions: number;
  /** λ: how strongly neighbours in the graph are kept together by the projection. */
  smoothness: number;
  /** γ, as a share of the features' mean variance. */
  ridge: number;
  /** How many dimensions to keep, of those that separate the labels best. */
  keep: number;
  /** `separation` scales each dimension by how well it separates the labels. */
  weighting: 'none' | 'separation';
  /** How many nearest training samples vote on a label. */
  voters: number;
}

/** The paper's settings, where it gives them. */
export const defaultManifoldOptions: Readonly<ManifoldOptions> = {
  neighbours: 30,
  stretch: 1,
  supervision: 1,
  dimensions: 50,
  smoothness: 0.1,
  ridge: 0.01,
  keep: Infinity,
  weighting: 'none',
  voters: 1,
};

export function resolveOptions(given: Partial<ManifoldOptions>): ManifoldOptions {
  const stated = Object.entries<unknown>(given).filter(([, value]) => value !== undefined);
  const options = { ...defaultManifoldOptions, ...Object.fromEntries(stated) };
  for (const name of ['neighbours', 'dimensions', 'keep', 'voters'] as const) {
    const value = options[name];
    if (value >= 1 && Math.floor(value) === value) continue;
    throw optionError(name, value, 'a whole number above 0');
  }
  for (const name of ['stretch', 'supervision', 'smoothness'] as const) {
    if (Number.isFinite(options[name]) && options[name] >= 0) continue;
    throw optionError(name, options[name], 'a number from 0 up');
  }
  if (!(Number.isFinite(options.ridge) && options.ridge > 0)) {
    throw optionError('ridge', options.ridge, 'a number above 0');
  }
  if (!['none', 'separation'].includes(options.weighting)) {
    throw optionError('weighting', options.weighting, '"none" or "separation"');
  }
  return options;
}
