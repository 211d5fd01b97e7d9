import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { expect, it } from 'vitest';
import { laplacianEigenmaps } from './eigenmaps.js';
import { buildGraph } from './graph.js';
import { blobs, denseWeights, laplacianOf, swissRoll } from './manifolds.fixture.js';

const copies = {
  samples: Array.from({ length: 90 }, (_, i) => Float64Array.of(i % 3)),
  labels: Array.from({ length: 90 }, (_, i) => i % 2),
};

it.each([
  ['a Swiss roll', swissRoll(150), 1],
  ['a Swiss roll without supervision', swissRoll(150), 0],
  ['a graph in seven pieces', blobs(7, 20), 0],
  ['pieces joined by their labels', blobs(7, 20), 1],
  ['copies of three samples', copies, 1],
  ['fewer samples than dimensions', blobs(2, 3), 1],
])('agrees with a dense solution on %s', (_, { samples, labels }, supervision) => {
  const graph = buildGraph(samples, labels, { neighbours: 8, stretch: 1 });
  const weights = denseWeights(graph);
  const pull = (supervision * weights.sum()) / labels.length;
  const omega = labels.map((a) =>
    labels.map((b) => (a === b ? pull / labels.filter((c) => c === a).length : 0)),
  );
  weights.add(new Matrix(omega));
  const [laplacian, degrees] = [laplacianOf(weights), Matrix.diag(weights.sum('row'))];
  const whiten = Matrix.diag(weights.sum('row').map((degree) => degree ** -0.5));
  const dense = new EigenvalueDecomposition(whiten.mmul(laplacian).mmul(whiten), {
    assumeSymmetric: true,
  });

  const pairs = laplacianEigenmaps(graph, labels, { dimensions: 12, supervision });
  expect(pairs).toHaveLength(Math.min(12, labels.length - 1));
  const vectors = new Matrix(pairs.map(({ vector }) => [...vector])).transpose();
  const values = Matrix.diag(dense.realEigenvalues.slice(1, 13));
  pairs.forEach(({ value }, i) => expect(value).toBeCloseTo(values.get(i, i), 8));
  expect(laplacian.mmul(vectors).sub(degrees.mmul(vectors).mmul(values)).norm()).toBeLessThan(1e-5);
  expect(
    vectors.transpose().mmul(degrees).mmul(vectors).sub(Matrix.eye(pairs.length)).norm(),
  ).toBeLessThan(1e-8);
});

it('maps a ring to a circle', () => {
  const angles = Array.from({ length: 120 }, (_, i) => (i * Math.PI) / 60);
  const samples = angles.map((angle) => Float64Array.of(Math.cos(angle), Math.sin(angle)));
  const labels = angles.map(() => 0);
  const graph = buildGraph(samples, labels, { neighbours: 2, stretch: 0 });
  const [x, y] = laplacianEigenmaps(graph, labels, { dimensions: 2, supervision: 0 });
  expect(x.value).toBeCloseTo(1 - Math.cos(Math.PI / 60), 8);
  const radii = angles.map((_, i) => Math.hypot(x.vector[i], y.vector[i]));
  expect(Math.max(...radii) / Math.min(...radii)).toBeCloseTo(1, 4);
});

it('unrolls a Swiss roll', () => {
  const { samples, along, labels } = swissRoll(400);
  const graph = buildGraph(samples, labels, { neighbours: 10, stretch: 0 });
  const [{ vector }] = laplacianEigenmaps(graph, labels, { dimensions: 1, supervision: 0 });
  const agreements = along.flatMap((a, i) =>
    along.map((b, j) => Math.sign((a - b) * (vector[i] - vector[j]))),
  );
  expect(Math.abs(agreements.reduce((sum, sign) => sum + sign, 0)) / 400 ** 2).toBeGreaterThan(
    0.95,
  );
});

it('prefers neighbours of the same label', () => {
  const samples = [0, 1, -1.5, 1.1].map((x) => Float64Array.of(x));
  const neighbourOfFirst = (stretch) => [
    ...buildGraph(samples, [0, 1, 0, 1], { neighbours: 1, stretch })[0].neighbours,
  ];
  expect(neighbourOfFirst(0)).toEqual([1, 2]);
  expect(neighbourOfFirst(1)).toEqual([2]);
});
