import {
  above,
  all,
  below,
  both,
  choose,
  Counts,
  filled,
  Floats,
  Ints,
  least,
  Output,
  Values,
} from '@scenewise/simd/assembly';

/** A pixel stands in front of another when it has less than this share of its depth. */
const inFront: f32 = 0.95;

export function pickCounts(
  values: Counts,
  width: i32,
  stride: i32,
  nearest: f32,
  sources: Output<Ints>,
  samples: Output<Floats>,
): void {
  pickSamples<u16>(values, width, stride, nearest, sources, samples);
}

export function pickFloats(
  values: Floats,
  width: i32,
  stride: i32,
  nearest: f32,
  sources: Output<Ints>,
  samples: Output<Floats>,
): void {
  pickSamples<f32>(values, width, stride, nearest, sources, samples);
}

/**
 * Takes one sample from each block of `stride` by `stride` pixels. `sources` holds the middle pixel of
 * each, and is moved where the block shows a thin thing in front of that. A value is valid above
 * `nearest`.
 */
function pickSamples<T>(
  values: Values<T>,
  width: i32,
  stride: i32,
  nearest: f32,
  sources: Ints,
  samples: Floats,
): void {
  const height = values.length / width;
  const fronts = filled<f32>(width + stride, Infinity);
  for (let top = 0, sample = 0; top < height; top += stride) {
    const end = min(top + stride, height) * width;
    for (let column = 0; column < width; column += 4) {
      let front = all(Infinity);
      for (let at = top * width + column; at < end; at += width) {
        const value = values.floats(at);
        front = least(front, choose(above(value, all(nearest)), value, all(Infinity)));
      }
      fronts.setLanesBefore(width, column, front);
    }
    for (let left = 0; left < width; left += stride, sample++) {
      const middle = <f32>values[sources[sample]];
      samples[sample] = middle;
      const limit = middle > nearest ? inFront * middle : <f32>Infinity;
      if (!isAnyBelow(fronts, left, left + stride, limit)) continue;
      const front = frontPixel<T>(values, fronts, width, top * width, left, stride);
      if (!isThin<T>(values, front, width, stride, nearest)) continue;
      sources[sample] = front;
      samples[sample] = <f32>values[front];
    }
  }
}

function isAnyBelow(fronts: Floats, start: i32, end: i32, limit: f32): bool {
  let found = 0;
  for (let at = start; at < end; at += 4) {
    const inside = i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(end - at));
    found |= i32x4.bitmask(both(inside, below(fronts.lanes(at), all(limit))));
  }
  return found != 0;
}

/** The block's nearest pixel. `fronts` holds the least value of each of its columns. */
function frontPixel<T>(
  values: Values<T>,
  fronts: Floats,
  width: i32,
  rowStart: i32,
  left: i32,
  stride: i32,
): i32 {
  let column = left;
  for (let other = left + 1; other < left + stride; other++)
    if (fronts[other] < fronts[column]) column = other;
  let at = rowStart + column;
  while (<f32>values[at] != fronts[column]) at += width;
  return at;
}

/** Whether the pixel is no lone speck, and is part of something that could pass between samples. */
function isThin<T>(values: Values<T>, at: i32, width: i32, stride: i32, nearest: f32): bool {
  const limit = <f32>values[at] / inFront;
  const isNarrow =
    !goesOn<T>(values, at, stride, nearest, limit) ||
    !goesOn<T>(values, at, stride * width, nearest, limit);
  return (
    isNarrow &&
    (goesOn<T>(values, at, 1, nearest, limit) ||
      goesOn<T>(values, at, width - 1, nearest, limit) ||
      goesOn<T>(values, at, width, nearest, limit) ||
      goesOn<T>(values, at, width + 1, nearest, limit))
  );
}

/** Whether either pixel at `step` from this one is valid and nearer than `limit`. */
function goesOn<T>(values: Values<T>, at: i32, step: i32, nearest: f32, limit: f32): bool {
  const before = at >= step ? <f32>values[at - step] : <f32>NaN;
  const after = at + step < values.length ? <f32>values[at + step] : <f32>NaN;
  return (before > nearest && before < limit) || (after > nearest && after < limit);
}
