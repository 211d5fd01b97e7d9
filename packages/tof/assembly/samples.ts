import {
  above,
  all,
  any,
  below,
  both,
  choose,
  Floats,
  least,
  most,
  mul,
  Output,
  times,
} from '@scenewise/simd/assembly';

/** By REP 117, +Infinity is nothing in range, and -Infinity something too close. */
export enum Endless {
  far = 1,
  near = 2,
}

/**
 * Turns values into metres in place; NaN where that is not between `nearest` and `farthest`. `span`
 * gets four ranges that hold the least, and four that hold the greatest.
 * The result has a bit for each `Endless` value that there was.
 */
export function toRanges(
  values: Output<Floats>,
  lengths: Floats,
  scale: f32,
  nearest: f32,
  farthest: f32,
  span: Output<Floats>,
): i32 {
  const count = values.length;
  values.setLanes(count, all(NaN));
  let low = all(Infinity);
  let high = all(0);
  let lowest = all(0);
  let highest = all(0);
  let at = 0;
  do {
    const metres = times(scale, mul(values.lanes(at), lengths.lanes(at)));
    const valid = both(above(metres, all(nearest)), below(metres, all(farthest)));
    const range = choose(valid, metres, all(NaN));
    lowest = least(lowest, values.lanes(at));
    highest = most(highest, values.lanes(at));
    values.setLanes(at, range);
    low = least(low, range);
    high = most(high, range);
  } while ((at += 4) < count);
  span.setLanes(0, low);
  span.setLanes(4, high);
  return (
    (any(f32x4.eq(highest, all(Infinity))) ? Endless.far : 0) |
    (any(f32x4.eq(lowest, all(-Infinity))) ? Endless.near : 0)
  );
}
