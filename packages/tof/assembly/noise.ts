import {
  above,
  all,
  below,
  both,
  choose,
  div,
  filled,
  Floats,
  gap,
  Output,
  sub,
  times,
  unfilled,
  Values,
} from '@scenewise/simd/assembly';

/** The median of |x| for a standard normal x. */
const normalMedian: f32 = 0.6745;

/** The upper halves of positive floats, which sort as the floats do, and fit eight to a vector. */
type Halves = Values<i16>;
const infinite: i16 = 0x7f80;

/** The median of |HH1| over each patch and a margin of one coefficient. `side` is a multiple of 4. */
export function estimatePatchNoise(
  range: Floats,
  width: i32,
  side: i32,
  patches: Output<Floats>,
): void {
  const half = side / 2;
  const span = half + 2;
  const columns = (width + side - 1) / side;
  const rows = patches.length / columns;
  // Each row of coefficients is dealt out into `half` lines, so that one vector reads the same
  // place of eight patches.
  const pitch = columns + 1;
  const places = unfilled<i32>(columns * half + 2);
  for (let column = 0; column < places.length; column++)
    places[column] = (column % half) * pitch + column / half;
  const details = filled<i16>((rows * half + 2) * half * pitch, infinite);
  for (let row = 0, height = range.length / width; row + 1 < height; row += 2) {
    const start = (row / 2 + 1) * half * pitch;
    for (let column = 1, at = row * width, end = at + width - 1; at < end; at += 8, column += 4) {
      // The two rows' difference in even columns, less that in odd ones.
      const left = sub(range.lanes(at), range.lanes(at + width));
      const right = sub(range.lanes(at + 4), range.lanes(at + 4 + width));
      const detail = times(
        0.5,
        gap(v128.shuffle<f32>(left, right, 0, 2, 4, 6), v128.shuffle<f32>(left, right, 1, 3, 5, 7)),
      );
      v128.store16_lane(details.address(start + places[column]), detail, 1);
      if (at + 2 < end) v128.store16_lane(details.address(start + places[column + 1]), detail, 3);
      if (at + 4 < end) v128.store16_lane(details.address(start + places[column + 2]), detail, 5);
      if (at + 6 < end) v128.store16_lane(details.address(start + places[column + 3]), detail, 7);
    }
  }
  const windows = unfilled<i16>(8 * span * span);
  const found = unfilled<i16>(8);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column += 8) {
      for (let down = 0; down < span; down++) {
        const start = (row * half + down) * half * pitch + column;
        for (let across = 0; across < span; across++) {
          const eight = v128.load(details.address(start + places[across]));
          v128.store(windows.address(8 * (down * span + across)), eight);
        }
      }
      v128.store(found.address(0), medians(windows));
      for (let lane = 0; lane < min(8, columns - column); lane++) {
        patches[row * columns + column + lane] =
          reinterpret<f32>((<i32>found[lane]) << 16) / normalMedian;
      }
    }
  }
}

/**
 * For each lane, to within 2%, of the values that are finite; 0 if there are none. The median is
 * built bit by bit from counts, with no sorting.
 */
function medians(values: Halves): v128 {
  const known = countBelow(values, i16x8.splat(infinite));
  let bits = i16x8.splat(0);
  for (let bit = 1 << 13; bit >= 2; bit >>= 1) {
    const raised = v128.or(bits, i16x8.splat(<i16>bit));
    bits = choose(i16x8.le_s(countBelow(values, raised), i16x8.shr_s(known, 1)), raised, bits);
  }
  return both(bits, i16x8.gt_s(known, i16x8.splat(0)));
}

/** For each lane, over a multiple of four vectors. */
function countBelow(values: Halves, limits: v128): v128 {
  let counts = i16x8.splat(0);
  for (let at = values.address(0), end = values.address(values.length); at < end; at += 64) {
    counts = i16x8.sub(counts, i16x8.lt_s(v128.load(at), limits));
    counts = i16x8.sub(counts, i16x8.lt_s(v128.load(at, 16), limits));
    counts = i16x8.sub(counts, i16x8.lt_s(v128.load(at, 32), limits));
    counts = i16x8.sub(counts, i16x8.lt_s(v128.load(at, 48), limits));
  }
  return counts;
}

/** Gives each pixel C/A where that is within the factor `agreement` of its patch's noise. */
export function spreadNoise(
  patches: Floats,
  width: i32,
  side: i32,
  amplitude: Floats | null,
  constant: f32,
  agreement: f32,
  noise: Output<Floats>,
): void {
  const columns = (width + side - 1) / side;
  for (let row = 0, height = noise.length / width; row < height; row++) {
    const first = (row / side) * columns;
    for (let column = 0; column < columns; column++) {
      const local = patches[first + column];
      const start = row * width + column * side;
      for (let at = start, end = min(start + side, (row + 1) * width); at < end; at += 4) {
        noise.setLanes(at, all(local));
        if (!amplitude) continue;
        const predicted = div(all(constant), amplitude.lanes(at));
        const holds = both(
          above(predicted, all(local / agreement)),
          below(predicted, all(local * agreement)),
        );
        noise.setLanes(at, choose(holds, predicted, all(local)));
      }
    }
  }
}
