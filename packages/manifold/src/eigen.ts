import { EigenvalueDecomposition } from 'ml-matrix';
import { addScaled, dot, squaredDistance } from './vectors.js';

/** Multiplies by a symmetric matrix whose eigenvalues lie from -1 to 1, giving a new array. */
export type Operator = (x: Float64Array) => Float64Array;

export interface Eigenpair {
  value: number;
  vector: Float64Array;
}

/** Vectors carried beyond those wanted; the gap that they open sets the rate of convergence. */
const spareVectors = 16;
const filterDegree = 10;
const maxRounds = 40;
const residual = 1e-7;

/**
 * The largest eigenpairs at right angles to the eigenvector `known`, by Chebyshev-filtered subspace
 * iteration (Zhou and Saad). It moves a whole block at once, so unlike Lanczos's method it finds
 * every copy of a repeated eigenvalue, and a graph in pieces has one for each piece.
 */
export function largestEigenpairs(
  apply: Operator,
  known: Float64Array,
  count: number,
): Eigenpair[] {
  const size = Math.min(count + Math.min(spareVectors, 4 * count), known.length - 1);
  let block: Float64Array[] = Array.from({ length: size }, (_, column) =>
    known.map((_, row) => scatter(column * known.length + row)),
  );
  for (let round = 1; ; round++) {
    const pairs = ritzPairs(apply, orthonormalise([known, ...block]).slice(1));
    const wanted = pairs.slice(0, count);
    if (round === maxRounds || wanted.every((pair) => hasConverged(apply, pair))) return wanted;
    // The margin keeps the filter working when one eigenvalue fills the whole end of the block.
    const margin = wanted[wanted.length - 1].value - 0.01;
    const cutoff = Math.max(Math.min(pairs[size - 1].value, margin), -0.5);
    block = pairs.map(({ vector }) => dampBelow(cutoff, apply, vector));
  }
}

/** A fixed, patternless value for each index, so that training needs no seed. */
function scatter(index: number): number {
  return (Math.sin(index + 1) * 1e5) % 1;
}

function hasConverged(apply: Operator, { value, vector }: Eigenpair): boolean {
  const expected = vector.map((entry) => entry * value);
  return squaredDistance(apply(vector), expected) < residual ** 2;
}

/** Gram-Schmidt, run twice because filtered vectors are nearly parallel. */
function orthonormalise(vectors: readonly Float64Array[]): Float64Array[] {
  const basis: Float64Array[] = [];
  for (const original of vectors) {
    const vector = original.slice();
    for (const other of [...basis, ...basis]) addScaled(vector, -dot(vector, other), other);
    const length = Math.sqrt(dot(vector, vector));
    basis.push(vector.map((entry) => entry / length));
  }
  return basis;
}

/** The best approximations to eigenpairs within the span of `basis`, largest first. */
function ritzPairs(apply: Operator, basis: readonly Float64Array[]): Eigenpair[] {
  const images = basis.map(apply);
  const reduced = basis.map((_, i) =>
    basis.map((_, j) => dot(basis[Math.min(i, j)], images[Math.max(i, j)])),
  );
  const solution = new EigenvalueDecomposition(reduced, { assumeSymmetric: true });
  const pairs = solution.realEigenvalues.map((value, column) => {
    const vector = new Float64Array(basis[0].length);
    basis.forEach((axis, row) =>
      addScaled(vector, solution.eigenvectorMatrix.get(row, column), axis),
    );
    return { value, vector };
  });
  return pairs.sort((a, b) => b.value - a.value);
}

/** Applies the Chebyshev polynomial that stays small from -1 to `cutoff` and grows fast above. */
function dampBelow(cutoff: number, apply: Operator, vector: Float64Array): Float64Array {
  const centre = (cutoff - 1) / 2;
  const halfWidth = (cutoff + 1) / 2;
  let previous: Float64Array = new Float64Array(vector.length);
  let current = vector;
  for (let degree = 1; degree <= filterDegree; degree++) {
    const factor = (degree === 1 ? 1 : 2) / halfWidth;
    const next = apply(current);
    for (let i = 0; i < next.length; i++) {
      next[i] = factor * (next[i] - centre * current[i]) - previous[i];
    }
    [previous, current] = [current, next];
  }
  return current;
}
