import {
  add,
  all,
  below,
  both,
  div,
  Floats,
  mul,
  Output,
  padded,
  square,
  sub,
  times,
  withMargins,
} from '@scenewise/simd/assembly';

/** A pair of neighbours counts when it predicts the pixel to within this many deviations. */
const gate: f32 = 3;
/** As a share of range, the least noise assumed: quantised depth can show none at all. */
const leastNoise: f32 = 0.001;

export function smoothOnGrid(range: Output<Floats>, noise: Floats, width: i32): void {
  const count = range.length;
  const given = padded(range, 2);
  const weights = withMargins(count, 2 * width);
  let at = 0;
  do {
    const deviation = add(noise.lanes(at), times(leastNoise, given.lanes(at)));
    weights.setLanes(at, div(all(1), square(deviation)));
  } while ((at += 4) < count);
  // Across the end of a row lies the start of the next, which the gate treats as any other edge.
  const alongRows = withMargins(count, 2 * width);
  smoothAlong(1, count, weights, given, alongRows);
  smoothAlong(width, count, weights, alongRows, range);
}

function smoothAlong(step: i32, count: i32, weights: Floats, given: Floats, range: Floats): void {
  let at = 0;
  do {
    const here = given.lanes(at);
    const own = weights.lanes(at);
    const nearMiss = missOf(given, at, step);
    const farMiss = missOf(given, at, 2 * step);
    const nearFits = below(mul(square(nearMiss), own), all(gate * gate));
    const farFits = both(nearFits, below(mul(square(farMiss), own), all(gate * gate)));
    const near = add(weights.lanes(at - step), weights.lanes(at + step));
    const far = add(weights.lanes(at - 2 * step), weights.lanes(at + 2 * step));
    const total = add(add(own, both(nearFits, near)), both(farFits, far));
    const shift = add(both(nearFits, mul(near, nearMiss)), both(farFits, mul(far, farMiss)));
    range.setLanes(at, add(here, div(shift, total)));
  } while ((at += 4) < count);
}

/** By how much the pair of neighbours at `reach` predicts more than the pixel's range. */
function missOf(range: Floats, at: i32, reach: i32): v128 {
  return sub(times(0.5, add(range.lanes(at - reach), range.lanes(at + reach))), range.lanes(at));
}
