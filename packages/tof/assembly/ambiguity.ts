import {
  above,
  all,
  allInts,
  any,
  below,
  both,
  choose,
  either,
  filled,
  Floats,
  gap,
  least,
  mul,
  padded,
  square,
  times,
  unless,
} from '@scenewise/simd/assembly';

/** Noise above this share of the non-ambiguity range marks a return from beyond it. */
const NOISY_SHARE: f32 = 0.02;
/** So does noise above this share of the apparent range, since a near target is a bright one. */
const NOISY_FOR_RANGE: f32 = 0.05;
/** Shares of the frame's usual amplitude times range squared, which depends on the surface alone. */
const TOO_DARK: f32 = 0.03;
const DIM: f32 = 0.5;
/** At a wrap, range falls by the whole interval, to within this share of it. */
const WRAP_SLACK: f32 = 0.05;

export function removeWrapped(
  range: Floats,
  noise: Floats,
  amplitude: Floats | null,
  width: i32,
  interval: f32,
  usualAmplitude: f32,
  usualReflectance: f32,
): void {
  const given = padded(range, 2 * width + 1);
  const bright = amplitude ? amplitude : filled<f32>(range.length, NaN);
  removeBeyondBorders(range, given, bright, width, interval, usualAmplitude, usualReflectance);
  for (let at = 0, count = range.length; at < count; at += 4) {
    const here = given.lanes(at);
    const dark = both(
      below(mul(bright.lanes(at), square(here)), all(TOO_DARK * usualReflectance)),
      below(bright.lanes(at), all(usualAmplitude)),
    );
    const limit = least(all(NOISY_SHARE * interval), times(NOISY_FOR_RANGE, here));
    let noisy = above(noise.lanes(at), limit);
    if (any(noisy)) noisy = unless(noisy, isQuiet(given, at, width, limit));
    range.setLanes(at, choose(either(dark, noisy), all(NaN), range.lanes(at)));
  }
}

/** Noise is known by patch, and a noisy patch can hold the edge of a real surface too. */
function isQuiet(range: Floats, at: i32, width: i32, limit: v128): v128 {
  let agreeing = allInts(0);
  for (let row = -2; row <= 2; row++) {
    for (let column = -1; column <= 1; column++) {
      const apart = gap(range.lanes(at + row * width + column), range.lanes(at));
      agreeing = i32x4.sub(agreeing, below(apart, times(0.5, limit)));
    }
  }
  return i32x4.ge_s(agreeing, allInts(10));
}

/** Finds where range jumps by the interval, and floods the surface on the near side. */
function removeBeyondBorders(
  range: Floats,
  given: Floats,
  amplitude: Floats,
  width: i32,
  interval: f32,
  usualAmplitude: f32,
  usualReflectance: f32,
): void {
  const count = range.length;
  const slack = WRAP_SLACK * interval;
  const queue = filled<i32>(2 * count, 0);
  let queued = 0;
  for (let at = 0; at < count; at++) if (given[at] > interval - slack) queue[queued++] = at;
  for (let next = 0, borders = queued; next < queued; next++) {
    const from = queue[next];
    const expected = next < borders ? given[from] - interval : given[from];
    const column = from % width;
    for (let side = 0; side < 4; side++) {
      const to = from + (side < 2 ? 2 * side - 1 : (2 * side - 5) * width);
      if (!(abs(given[to] - expected) < slack) || isNaN(range[to])) continue;
      if ((side == 0 && column == 0) || (side == 1 && column == width - 1)) continue;
      // A real obstacle in front can have the same apparent range, but is far brighter.
      if (amplitude[to] > 3 * amplitude[from] + 0.1 * usualAmplitude) continue;
      const dim = amplitude[to] * given[to] * given[to] < DIM * usualReflectance;
      if (given[to] > interval / 4 && !dim) continue;
      range[to] = NaN;
      queue[queued++] = to;
    }
  }
}
