import {
  add,
  all,
  below,
  both,
  div,
  Floats,
  mul,
  padded,
  square,
  sub,
  times,
} from '@scenewise/simd/assembly';

/** A pair of neighbours counts when it predicts the pixel to within this many deviations. */
const GATE: f32 = 3;
/** As a share of range, the least noise assumed: quantised depth can show none at all. */
const LEAST_NOISE: f32 = 0.001;

export function smoothOnGrid(range: Floats, noise: Floats, width: i32): void {
  const count = range.length;
  const weights = padded(noise, 2 * width);
  for (let at = 0; at < count; at += 4) {
    const deviation = add(noise.lanes(at), times(LEAST_NOISE, range.lanes(at)));
    weights.setLanesBefore(count, at, div(all(1), square(deviation)));
  }
  // Across the end of a row lies the start of the next, which the gate treats as any other edge.
  smoothAlong(1, weights, padded(range, 2), range);
  smoothAlong(width, weights, padded(range, 2 * width), range);
}

function smoothAlong(step: i32, weights: Floats, given: Floats, range: Floats): void {
  for (let at = 0, count = range.length; at < count; at += 4) {
    const here = given.lanes(at);
    const own = weights.lanes(at);
    let total = own;
    let shift = all(0);
    let fits = i32x4.splat(-1);
    for (let reach = step; reach <= 2 * step; reach += step) {
      const miss = sub(times(0.5, add(given.lanes(at - reach), given.lanes(at + reach))), here);
      const weight = add(weights.lanes(at - reach), weights.lanes(at + reach));
      fits = both(fits, below(mul(square(miss), own), all(GATE * GATE)));
      total = add(total, both(fits, weight));
      shift = add(shift, both(fits, mul(weight, miss)));
    }
    range.setLanes(at, add(here, div(shift, total)));
  }
}
