import { Matrix } from 'ml-matrix';

export function uniform(seed) {
  let state = seed;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** A rolled-up strip, labelled in three bands along its length. */
export function swissRoll(count, seed = 12345) {
  const random = uniform(seed);
  const along = Array.from({ length: count }, random);
  const samples = along.map((t) => {
    const angle = Math.PI * (1.5 + 2 * t);
    return Float64Array.of(angle * Math.cos(angle), 4 * random(), angle * Math.sin(angle));
  });
  return { samples, along, labels: along.map((t) => Math.floor(3 * t)) };
}

/** Blobs far apart on the first axis, with alternating labels. */
export function blobs(pieces, each, length = 3) {
  const random = uniform(777);
  const piece = Array.from({ length: pieces * each }, (_, i) => i % pieces);
  const samples = piece.map((p) =>
    Float64Array.from({ length }, (_, i) => random() + (i ? 0 : 50 * p)),
  );
  return { samples, labels: piece.map((p) => p % 2) };
}

export function denseWeights(graph) {
  const weights = Matrix.zeros(graph.length, graph.length);
  graph.forEach((node, i) =>
    node.neighbours.forEach((j, edge) => weights.set(i, j, node.weights[edge])),
  );
  return weights;
}

export const laplacianOf = (weights) => Matrix.diag(weights.sum('row')).sub(weights);
