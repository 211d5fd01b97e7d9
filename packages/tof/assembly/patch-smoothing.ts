import {
  add,
  all,
  filled,
  Floats,
  Ints,
  mul,
  Output,
  square,
  sub,
  times,
} from '@scenewise/simd/assembly';

const powerIterations = 6;

/**
 * Projects each vector of `patches` on the principal subspace of its nearest ones, by their
 * `weights`. A vector's length is a multiple of 4.
 */
export function projectPatches(
  patches: Floats,
  weights: Floats,
  neighbours: i32,
  dimensions: i32,
  smooth: Output<Floats>,
): void {
  const length = patches.length / weights.length;
  const nearest = filled<i32>(min(neighbours, weights.length), 0);
  const distances = filled<f32>(nearest.length, 0);
  const offsets = filled<f32>(nearest.length * length, 0);
  const axis = filled<f32>(length, 0);
  const next = filled<f32>(length, 0);
  for (let patch = 0; patch < weights.length; patch++) {
    findNearest(patches, patch, length, nearest, distances);
    const result = vectorOf(smooth, patch, length);
    let total: f32 = 0;
    for (let n = 0; n < nearest.length; n++) total += weights[nearest[n]];
    for (let n = 0; n < nearest.length; n++) {
      blend(
        result,
        n > 0 ? 1 : 0,
        vectorOf(patches, nearest[n], length),
        weights[nearest[n]] / total,
        length,
      );
    }
    for (let n = 0; n < nearest.length; n++) {
      blend(vectorOf(offsets, n, length), 0, vectorOf(patches, nearest[n], length), 1, length);
      blend(vectorOf(offsets, n, length), 1, result, -1, length);
    }
    // Only a few leading axes are needed, so they come from power iteration with deflation.
    for (let dimension = 0; dimension < dimensions; dimension++) {
      leadingAxis(offsets, nearest, weights, axis, next);
      for (let n = 0; n < nearest.length; n++) {
        const along = dot(vectorOf(offsets, n, length), axis, length);
        // The nearest is the patch itself, or its equal.
        if (n == 0) blend(result, 1, axis, along, length);
        blend(vectorOf(offsets, n, length), 1, axis, -along, length);
      }
    }
  }
}

/** Nearest first. */
function findNearest(
  patches: Floats,
  patch: i32,
  length: i32,
  nearest: Ints,
  distances: Floats,
): void {
  const last = nearest.length - 1;
  for (let n = 0; n <= last; n++) distances[n] = Infinity;
  for (let other = 0; other * length < patches.length; other++) {
    let squares = all(0);
    for (let at = 0; at < length; at += 4) {
      squares = add(
        squares,
        square(sub(patches.lanes(patch * length + at), patches.lanes(other * length + at))),
      );
    }
    const distance = sumOf(squares);
    if (distance >= distances[last]) continue;
    let rank = last;
    for (; rank > 0 && distances[rank - 1] > distance; rank--) {
      distances[rank] = distances[rank - 1];
      nearest[rank] = nearest[rank - 1];
    }
    distances[rank] = distance;
    nearest[rank] = other;
  }
}

function leadingAxis(
  offsets: Floats,
  nearest: Ints,
  weights: Floats,
  axis: Floats,
  next: Floats,
): void {
  const length = axis.length;
  blend(axis, 0, vectorOf(offsets, nearest.length - 1, length), 1, length);
  for (let iteration = 0; iteration < powerIterations; iteration++) {
    for (let n = 0; n < nearest.length; n++) {
      const offset = vectorOf(offsets, n, length);
      blend(next, n > 0 ? 1 : 0, offset, weights[nearest[n]] * dot(offset, axis, length), length);
    }
    const norm = sqrt(dot(next, next, length));
    blend(axis, 0, next, norm > 1e-15 ? 1 / norm : 0, length);
  }
}

function vectorOf(vectors: Floats, index: i32, length: i32): Floats {
  return changetype<Floats>(vectors.address(index * length));
}

/** target = keep * target + factor * term. With `keep` at 0, the target may hold anything. */
function blend(target: Floats, keep: f32, term: Floats, factor: f32, length: i32): void {
  for (let at = 0; at < length; at += 4) {
    target.setLanes(
      at,
      add(keep == 0 ? all(0) : times(keep, target.lanes(at)), times(factor, term.lanes(at))),
    );
  }
}

function dot(a: Floats, b: Floats, length: i32): f32 {
  let products = all(0);
  for (let at = 0; at < length; at += 4) products = add(products, mul(a.lanes(at), b.lanes(at)));
  return sumOf(products);
}

function sumOf(lanes: v128): f32 {
  const pairs = add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}
