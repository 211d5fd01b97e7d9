import { Nearest } from './nearest.js';
import { squaredDistance } from './vectors.js';

/** One row of the symmetric weight matrix W. */
export interface GraphNode {
  neighbours: Int32Array;
  weights: Float64Array;
  /** The sum of the weights: this row's entry of D. */
  degree: number;
}

export type Graph = readonly GraphNode[];

/**
 * The neighbourhood graph under the biased distance (section 5.1): samples whose labels differ
 * count as 1 + `stretch` times as far apart. Samples past the end of `labels` are unlabelled.
 *
 * Each edge's Gaussian is as wide as the wider of its ends' neighbourhoods. That needs no unit,
 * and unlike one width for all, it cannot leave an outlier with no weight at all.
 */
export function buildGraph(
  samples: readonly Float64Array[],
  labels: readonly number[],
  { neighbours, stretch }: { neighbours: number; stretch: number },
): Graph {
  const nearest = samples.map(() => new Nearest(Math.min(neighbours, samples.length - 1)));
  const bias = (1 + stretch) ** 2;
  for (let i = 0; i < samples.length; i++) {
    for (let j = 0; j < i; j++) {
      const factor = i < labels.length && labels[i] !== labels[j] ? bias : 1;
      const limit = Math.max(nearest[i].bound, nearest[j].bound) / factor;
      const square = squaredDistance(samples[i], samples[j], limit);
      if (square > limit) continue;
      nearest[i].offer(j, square * factor);
      nearest[j].offer(i, square * factor);
    }
  }

  const edges = samples.map(() => new Map<number, number>());
  nearest.forEach(({ indices, squares, bound }, i) => {
    indices.forEach((j, place) => {
      const weight = Math.exp(-squares[place] / (Math.max(bound, nearest[j].bound) || 1));
      edges[i].set(j, weight);
      edges[j].set(i, weight);
    });
  });
  return edges.map((row) => {
    const weights = Float64Array.from(row.values());
    const degree = weights.reduce((sum, weight) => sum + weight, 0);
    return { neighbours: Int32Array.from(row.keys()), weights, degree };
  });
}

export function meanDegree(graph: Graph): number {
  return graph.reduce((sum, { degree }) => sum + degree, 0) / graph.length;
}

/** Gives W x. */
export function applyWeights(graph: Graph, x: Float64Array): Float64Array {
  const product = new Float64Array(x.length);
  for (let i = 0; i < graph.length; i++) {
    const { neighbours, weights } = graph[i];
    let sum = 0;
    for (let edge = 0; edge < weights.length; edge++) sum += weights[edge] * x[neighbours[edge]];
    product[i] = sum;
  }
  return product;
}
