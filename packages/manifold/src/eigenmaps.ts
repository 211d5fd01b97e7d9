import { largestEigenpairs } from './eigen.js';
import type { Eigenpair } from './eigen.js';
import { applyWeights, meanDegree } from './graph.js';
import type { Graph } from './graph.js';
import { classesOf } from './vectors.js';

/**
 * Supervised Laplacian eigenmaps (section 5.2): the smallest solutions of L e = λ D e, without the
 * constant one, for the weights W + Ω. Ω joins every two samples of one label, evenly, with
 * `supervision` times the graph's mean degree in each row. Each e has eᵀ D e = 1.
 */
export function laplacianEigenmaps(
  graph: Graph,
  labels: readonly number[],
  { dimensions, supervision }: { dimensions: number; supervision: number },
): Eigenpair[] {
  const classes = classesOf(labels);
  const pull = supervision * meanDegree(graph);
  const roots = Float64Array.from(graph, ({ degree }) => Math.sqrt(degree + pull));

  // With y = √D e the problem is the symmetric one √D⁻¹ (W + Ω) √D⁻¹ y = (1 - λ) y.
  const e = new Float64Array(graph.length);
  const apply = (y: Float64Array): Float64Array => {
    for (let i = 0; i < e.length; i++) e[i] = y[i] / roots[i];
    const product = applyWeights(graph, e);
    for (const members of classes) {
      let sum = 0;
      for (const i of members) sum += e[i];
      for (const i of members) product[i] = (product[i] + (pull * sum) / members.length) / roots[i];
    }
    return product;
  };
  return largestEigenpairs(apply, roots, dimensions).map(({ value, vector }) => ({
    value: 1 - value,
    vector: vector.map((entry, i) => entry / roots[i]),
  }));
}
