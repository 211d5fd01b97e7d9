import { ScenewiseError } from '@scenewise/errors';

/** What training learns. Plain data: it survives JSON unchanged. */
export interface ManifoldModel {
  /** The mean input, which is taken off before projecting. */
  centre: number[];
  /** One row per dimension of the embedding, those that separate the labels best first. */
  projection: number[][];
  /** For each dimension, the share of its variance that lies between the labels: 0 to 1. */
  separation: number[];
  /** The training samples in the embedding. */
  points: number[][];
  labels: number[];
  voters: number;
}

/** Refuses a stored model whose parts are missing or do not fit together. */
export function checkManifoldModel(value: unknown): asserts value is ManifoldModel {
  const model = (value ?? {}) as Record<keyof ManifoldModel, unknown>;
  const inputs = countOf(model.centre, 'centre', Number.isFinite);
  const dimensions = countOf(model.separation, 'separation', Number.isFinite);
  const samples = countOf(model.labels, 'labels', Number.isInteger);
  for (const [part, rows, columns] of [
    ['projection', dimensions, inputs],
    ['points', samples, dimensions],
  ] as const) {
    const fits = (row: unknown): boolean =>
      Array.isArray(row) && row.length === columns && row.every(Number.isFinite);
    if (countOf(model[part], part, fits) !== rows) throw damaged(part);
  }
  const voters = model.voters as number;
  if (!(Number.isInteger(voters) && voters >= 1 && voters <= samples)) throw damaged('voters');
}

function countOf(list: unknown, part: string, isValid: (item: unknown) => boolean): number {
  if (Array.isArray(list) && list.length > 0 && list.every(isValid)) return list.length;
  throw damaged(part);
}

function damaged(part: string): ScenewiseError {
  return new ScenewiseError(
    'invalid-model',
    `The manifold model's "${part}" is missing or damaged. Train the model again.`,
  );
}
