import { quote, ScenewiseError } from '@scenewise/errors';
import { laplacianEigenmaps } from './eigenmaps.js';
import { buildGraph } from './graph.js';
import type { ManifoldModel } from './model.js';
import { resolveOptions } from './options.js';
import type { ManifoldOptions } from './options.js';
import { regress } from './regression.js';
import { addScaled, classesOf, dot, mean } from './vectors.js';

export interface TrainingSet {
  /** Vectors of one length. */
  samples: readonly ArrayLike<number>[];
  /** One whole number per sample, of at least two kinds. */
  labels: ArrayLike<number>;
  /** More vectors from the same source. They shape the projection, but never vote. */
  unlabelled?: readonly ArrayLike<number>[];
}

/** One dimension of the embedding. */
interface Axis {
  weights: number[];
  /** Where each training sample lies along it. */
  values: Float64Array;
  separation: number;
}

/** Learns a supervised preserving projection (section 5). The same input gives the same model. */
export function trainManifold(
  set: TrainingSet,
  given: Partial<ManifoldOptions> = {},
): ManifoldModel {
  const options = resolveOptions(given);
  const labels = Array.from(set.labels);
  const all = [...set.samples, ...(set.unlabelled ?? [])].map((sample) =>
    Float64Array.from(sample),
  );
  checkTrainingSet(all, labels, set.samples.length);
  const labelled = all.slice(0, labels.length);

  const graph = buildGraph(labelled, labels, options);
  const embedding = laplacianEigenmaps(graph, labels, options).map(({ vector }) => vector);
  const centre = Array.from(all[0], (_, i) => mean(Float64Array.from(labelled, (row) => row[i])));
  const features = centre.map((middle, i) => Float64Array.from(all, (row) => row[i] - middle));
  const regulariser = all.length > labelled.length ? buildGraph(all, labels, options) : graph;
  const classes = classesOf(labels);
  const axes = regress(features, embedding, regulariser, options)
    .map((weights) => measureAxis(weights, features, classes))
    .sort((a, b) => b.separation - a.separation)
    .slice(0, options.keep)
    .map((axis) => (options.weighting === 'separation' ? weighBySeparation(axis) : axis));

  return {
    centre,
    projection: axes.map(({ weights }) => weights.map(shorten)),
    separation: axes.map(({ separation }) => shorten(separation)),
    points: labels.map((_, sample) => axes.map(({ values }) => shorten(values[sample]))),
    labels,
    voters: Math.min(options.voters, labels.length),
  };
}

function measureAxis(weights: number[], features: Float64Array[], classes: number[][]): Axis {
  const values = new Float64Array(classes.reduce((sum, { length }) => sum + length, 0));
  features.forEach((feature, i) => addScaled(values, weights[i], feature));
  const between = classes.reduce((sum, members) => {
    return sum + members.length * mean(Float64Array.from(members, (i) => values[i])) ** 2;
  }, 0);
  return { weights, values, separation: between / dot(values, values) || 0 };
}

/** Scales an axis so that its variance equals its separation. */
function weighBySeparation({ weights, values, separation }: Axis): Axis {
  const factor = Math.sqrt((separation * values.length) / dot(values, values)) || 0;
  return {
    weights: weights.map((weight) => weight * factor),
    values: values.map((value) => value * factor),
    separation,
  };
}

/** Seven digits are more than the data holds, and halve a stored model. */
function shorten(value: number): number {
  return Number(value.toPrecision(7));
}

function checkTrainingSet(all: Float64Array[], labels: number[], labelledCount: number): void {
  const refuse = (message: string): never => {
    throw new ScenewiseError('invalid-input', message);
  };
  if (labels.length !== labelledCount) {
    refuse(`There are ${labelledCount} samples, but ${labels.length} labels.`);
  }
  const odd = labels.findIndex((label) => !Number.isInteger(label));
  if (odd >= 0) refuse(`Label ${odd} is ${quote(labels[odd])}, not a whole number.`);
  if (new Set(labels).size < 2) {
    const found = labels.length > 0 ? `all have the label ${labels[0]}` : 'there are none';
    refuse(`Training needs samples of at least two classes, but ${found}.`);
  }
  if (all[0].length === 0) refuse('Sample 0 has no values.');
  all.forEach((sample, index) => {
    if (sample.length !== all[0].length) {
      refuse(`Sample ${index} has ${sample.length} values, but the first has ${all[0].length}.`);
    }
    if (!sample.every(Number.isFinite)) refuse(`Sample ${index} holds a value that is not finite.`);
  });
}
