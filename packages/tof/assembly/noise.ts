import { above, all, below, both, choose, div, filled, Floats } from '@scenewise/simd/assembly';

/** The median of |x| for a standard normal x. */
const NORMAL_MEDIAN: f32 = 0.6745;

/** The median of |HH1| over each patch and a margin of one coefficient. */
export function estimatePatchNoise(range: Floats, width: i32, side: i32, patches: Floats): void {
  const half = side / 2;
  const columns = (width + side - 1) / side;
  const pitch = columns * half + 2;
  const details = filled<f32>(pitch * ((patches.length / columns) * half + 2), NaN);
  for (let row = 0, height = range.length / width; row + 1 < height; row += 2) {
    let out = (row / 2 + 1) * pitch + 1;
    for (let at = row * width, end = at + width - 1; at < end; at += 2) {
      details[out++] =
        abs(range[at] - range[at + 1] - range[at + width] + range[at + width + 1]) / 2;
    }
  }
  const span = half + 2;
  const window = filled<f32>(span * span, NaN);
  for (let patch = 0; patch < patches.length; patch++) {
    const corner = ((patch / columns) * pitch + (patch % columns)) * half;
    for (let row = 0; row < span; row++) {
      for (let column = 0; column < span; column += 4) {
        window.setLanes(row * span + column, details.lanes(corner + row * pitch + column));
      }
    }
    patches[patch] = median(window) / NORMAL_MEDIAN;
  }
}

/**
 * To within 2%, of the values that are not NaN; 0 if there are none. Positive floats sort as their
 * bits do, so the median is built bit by bit from counts, with no sorting.
 */
function median(values: Floats): f32 {
  const known = countBelow(values, Infinity);
  let bits = 0;
  for (let bit = 1 << 29; known > 0 && bit >= 1 << 17; bit >>= 1) {
    bits |= select(bit, 0, countBelow(values, reinterpret<f32>(bits | bit)) <= known / 2);
  }
  return reinterpret<f32>(bits);
}

function countBelow(values: Floats, limit: f32): i32 {
  let counts = i32x4.splat(0);
  for (let at = 0, end = values.length; at < end; at += 4) {
    counts = i32x4.sub(counts, below(values.lanes(at), all(limit)));
  }
  counts = i32x4.add(counts, v128.shuffle<i32>(counts, counts, 2, 3, 0, 1));
  return i32x4.extract_lane(counts, 0) + i32x4.extract_lane(counts, 1);
}

/** Gives each pixel C/A where that is within the factor `agreement` of its patch's noise. */
export function spreadNoise(
  patches: Floats,
  width: i32,
  side: i32,
  amplitude: Floats | null,
  constant: f32,
  agreement: f32,
  noise: Floats,
): void {
  const columns = (width + side - 1) / side;
  for (let row = 0, height = noise.length / width; row < height; row++) {
    for (let column = 0; column < columns; column++) {
      const local = patches[(row / side) * columns + column];
      const start = row * width + column * side;
      for (let at = start, end = min(start + side, (row + 1) * width); at < end; at += 4) {
        const predicted = amplitude ? div(all(constant), amplitude.lanes(at)) : all(NaN);
        const holds = both(
          above(predicted, all(local / agreement)),
          below(predicted, all(local * agreement)),
        );
        noise.setLanes(at, choose(holds, predicted, all(local)));
      }
    }
  }
}
