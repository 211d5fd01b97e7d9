import {
  above,
  all,
  allInts,
  any,
  below,
  both,
  choose,
  either,
  Floats,
  least,
  most,
  mul,
  Output,
  times,
} from '@scenewise/simd/assembly';

/**
 * Turns values into metres in place; NaN where that is not between `nearest` and `farthest`. `span`
 * gets four ranges that hold the least, and four that hold the greatest.
 * Tells whether any value was +Infinity.
 */
export function toRanges(
  values: Output<Floats>,
  lengths: Floats,
  scale: f32,
  nearest: f32,
  farthest: f32,
  span: Output<Floats>,
): bool {
  const count = values.length;
  values.setLanes(count, all(NaN));
  let low = all(Infinity);
  let high = all(0);
  let endless = allInts(0);
  let at = 0;
  do {
    const metres = times(scale, mul(values.lanes(at), lengths.lanes(at)));
    const valid = both(above(metres, all(nearest)), below(metres, all(farthest)));
    const range = choose(valid, metres, all(NaN));
    endless = either(endless, f32x4.eq(values.lanes(at), all(Infinity)));
    values.setLanes(at, range);
    low = least(low, range);
    high = most(high, range);
  } while ((at += 4) < count);
  span.setLanes(0, low);
  span.setLanes(4, high);
  return any(endless);
}
