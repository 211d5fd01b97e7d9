import { inverse, Matrix } from 'ml-matrix';
import { expect, it } from 'vitest';
import { buildGraph } from './graph.js';
import { denseWeights, laplacianOf, swissRoll } from './manifolds.fixture.js';
import { regress } from './regression.js';

it("follows the paper's formula, with unlabelled samples in the Laplacian only", () => {
  const { samples, labels, along } = swissRoll(60);
  const graph = buildGraph(samples, labels.slice(0, 20), { neighbours: 5, stretch: 1 });
  const all = new Matrix(samples.map((sample) => [...sample])).transpose();
  const known = all.subMatrix(0, 2, 0, 19);
  const weights = denseWeights(graph);
  const gram = known.mmul(known.transpose());
  const system = all
    .mmul(laplacianOf(weights))
    .mmul(all.transpose())
    .mul((2 * 60) / weights.sum())
    .add(gram)
    .add(Matrix.eye(3).mul((0.1 * gram.trace()) / 3));
  const expected = inverse(system)
    .mmul(known)
    .mmul(Matrix.columnVector(along.slice(0, 20)));

  const features = all.to2DArray().map((row) => Float64Array.from(row));
  const [found] = regress(features, [Float64Array.from(along.slice(0, 20))], graph, {
    smoothness: 2,
    ridge: 0.1,
  });
  found.forEach((weight, i) => expect(weight).toBeCloseTo(expected.get(i, 0), 10));
});
