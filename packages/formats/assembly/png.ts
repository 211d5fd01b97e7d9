// A PNG stores each byte as its difference from a guess, which is made from the bytes to its left,
// above, and above left. So no two bytes of a row can be undone at once, but those of a diagonal
// can. A band of 16 rows is staggered by one pixel a row and transposed: each diagonal is a vector.
import { Bytes, filled, Output, unfilled } from '@scenewise/simd/assembly';

const bandRows = 16;

enum Filter {
  None,
  Left,
  Up,
  Average,
  Paeth,
}

/**
 * Undoes the filters of `stored`, whose rows are a filter's number and `size` bytes, into `rows`.
 * A pixel has `step` bytes. With `wide`, 16-bit samples are made little-endian. It gives 0, or the
 * first filter that it does not know.
 */
export function unfilter(
  stored: Bytes,
  size: i32,
  step: i32,
  wide: bool,
  rows: Output<Bytes>,
): i32 {
  const height = rows.length / size;
  const span = (size + bandRows * step + 15) & ~15;
  // What lies left of the image counts as zero, and stays so.
  const band = filled<u8>(bandRows * span, 0);
  const diagonals = filled<u8>(bandRows * (2 * step + span), 0);
  const above = filled<u8>(step + span, 0);
  const filters = filled<u8>(bandRows, 0);
  const scratch = unfilled<u8>(512).address(0);
  const first = diagonals.address(bandRows * 2 * step);

  for (let top = 0; top < height; top += bandRows) {
    const count = min(bandRows, height - top);
    for (let row = 0; row < count; row++) {
      const start = (top + row) * (size + 1);
      if (stored[start] > <u8>Filter.Paeth) return stored[start];
      filters[row] = stored[start];
      memory.copy(band.address(row * (span + step)), stored.address(start + 1), size);
    }
    for (let at = 0; at < span; at += 16)
      transpose(band.address(at), span, first + bandRows * at, bandRows, scratch);
    addGuesses(first, span, step, above.address(step), v128.load(filters.address(0)));
    for (let at = 0; at < span; at += 16)
      transpose(first + bandRows * at, bandRows, band.address(at), span, scratch);
    for (let row = 0; row < count; row++)
      copyRow(band.address(row * (span + step)), rows.address((top + row) * size), size, wide);
    memory.copy(above.address(step), band.address((bandRows - 1) * (span + step)), size);
  }
  return 0;
}

/** Lane 0 finds its upper neighbours in the row `above`, and each other lane in the one before it. */
function addGuesses(diagonal: usize, span: i32, step: i32, above: usize, filters: v128): void {
  const usesLeft = i8x16.eq(filters, i8x16.splat(<i8>Filter.Left));
  const usesUp = i8x16.eq(filters, i8x16.splat(<i8>Filter.Up));
  const usesAverage = i8x16.eq(filters, i8x16.splat(<i8>Filter.Average));
  const usesPaeth = i8x16.eq(filters, i8x16.splat(<i8>Filter.Paeth));
  const end = above + span;
  do {
    const left = v128.load(diagonal - bandRows * step);
    const up = shiftIn(above, left);
    const corner = shiftIn(above - step, v128.load(diagonal - 2 * bandRows * step));
    const guess = v128.or(
      v128.or(v128.and(usesLeft, left), v128.and(usesUp, up)),
      v128.or(
        v128.and(usesAverage, average(left, up)),
        v128.and(usesPaeth, paeth(left, up, corner)),
      ),
    );
    v128.store(diagonal, i8x16.add(v128.load(diagonal), guess));
    diagonal += bandRows;
  } while (++above < end);
}

/** The byte at `address`, and then all but the last lane. */
function shiftIn(address: usize, lanes: v128): v128 {
  const before = v128.load(address - 15);
  return i8x16.shuffle(
    before,
    lanes,
    15,
    16,
    17,
    18,
    19,
    20,
    21,
    22,
    23,
    24,
    25,
    26,
    27,
    28,
    29,
    30,
  );
}

/** Rounded down, where the instruction rounds up. */
function average(a: v128, b: v128): v128 {
  return v128.not(i8x16.avgr_u(v128.not(a), v128.not(b)));
}

function gap(a: v128, b: v128): v128 {
  return i8x16.sub(i8x16.max_u(a, b), i8x16.min_u(a, b));
}

/** Whichever of the three is nearest to left + up - corner; the first of equals. */
function paeth(left: v128, up: v128, corner: v128): v128 {
  const toLeft = gap(up, corner);
  const toUp = gap(left, corner);
  // The corner can win only where it lies between the others. Elsewhere its distance is made 255.
  const isOutside = i8x16.eq(i8x16.ge_u(left, corner), i8x16.ge_u(up, corner));
  const toCorner = v128.or(gap(toLeft, toUp), isOutside);
  const other = v128.bitselect(up, corner, i8x16.le_u(toUp, toCorner));
  return v128.bitselect(left, other, i8x16.le_u(toLeft, i8x16.min_u(toUp, toCorner)));
}

/** Of 16 by 16 bytes. Four perfect shuffles swap the bits of row and column. */
function transpose(from: usize, fromStride: i32, to: usize, toStride: i32, scratch: usize): void {
  interleave(from, fromStride, scratch, 16);
  interleave(scratch, 16, scratch + 256, 16);
  interleave(scratch + 256, 16, scratch, 16);
  interleave(scratch, 16, to, toStride);
}

function interleave(from: usize, fromStride: i32, to: usize, toStride: i32): void {
  const half = from + 8 * fromStride;
  do {
    const a = v128.load(from);
    const b = v128.load(from + 8 * fromStride);
    const low = i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
    const high = i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
    v128.store(to, low);
    v128.store(to + toStride, high);
    to += 2 * toStride;
    from += fromStride;
  } while (from < half);
}

function copyRow(from: usize, to: usize, size: i32, swapPairs: bool): void {
  for (let at = 0; at < size; at += 16) {
    const bytes = v128.load(from + at);
    v128.store(to + at, swapPairs ? v128.or(i16x8.shl(bytes, 8), i16x8.shr_u(bytes, 8)) : bytes);
  }
}
