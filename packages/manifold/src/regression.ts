import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { applyWeights, meanDegree } from './graph.js';
import type { Graph } from './graph.js';
import { dot } from './vectors.js';

/**
 * Laplacian-regularised least squares (section 5.3): a = (H Hᵀ + λ H L Hᵀ + γ I)⁻¹ H e for each
 * target e. `features` are the rows of H, over all the graph's samples; the targets cover only the
 * labelled ones, which come first. So that the options need no unit, λ is `smoothness` over the
 * mean degree, and γ is `ridge` times the mean diagonal of H Hᵀ.
 */
export function regress(
  features: readonly Float64Array[],
  targets: readonly Float64Array[],
  graph: Graph,
  { smoothness, ridge }: { smoothness: number; ridge: number },
): number[][] {
  const labelled = features.map((feature) => feature.subarray(0, targets[0].length));
  const lambda = smoothness / meanDegree(graph);
  const energy = labelled.reduce((sum, feature) => sum + dot(feature, feature), 0);
  const gamma = (ridge * energy) / features.length || 1;

  const system = new Matrix(features.length, features.length);
  features.forEach((feature, row) => {
    const weighted = applyWeights(graph, feature).map((pulled, i) => {
      const fitted = i < targets[0].length ? feature[i] : 0;
      return fitted + lambda * (graph[i].degree * feature[i] - pulled);
    });
    for (let column = 0; column <= row; column++) {
      const entry = dot(weighted, features[column]) + (row === column ? gamma : 0);
      system.set(row, column, entry).set(column, row, entry);
    }
  });
  const moments = labelled.map((feature) => targets.map((target) => dot(feature, target)));
  return new CholeskyDecomposition(system).solve(new Matrix(moments)).transpose().to2DArray();
}
