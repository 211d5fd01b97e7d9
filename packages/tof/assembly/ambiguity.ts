import {
  above,
  all,
  allInts,
  any,
  below,
  both,
  choose,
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
const TOO_DARK: f32 = 0.02;
const DIM: f32 = 0.3;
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
  removeSurfaces(range, given, bright, width, interval, usualAmplitude, usualReflectance);
  for (let at = 0, count = range.length; at < count; at += 4) {
    const limit = least(all(NOISY_SHARE * interval), times(NOISY_FOR_RANGE, given.lanes(at)));
    const noisy = above(noise.lanes(at), limit);
    if (!any(noisy)) continue;
    range.setLanes(
      at,
      choose(unless(noisy, isQuiet(given, at, width, limit)), all(NaN), range.lanes(at)),
    );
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

/** Floods the surfaces that begin where range jumps by the interval, or that are too dark. */
function removeSurfaces(
  range: Floats,
  given: Floats,
  amplitude: Floats,
  width: i32,
  interval: f32,
  usualAmplitude: f32,
  usualReflectance: f32,
): void {
  const slack = WRAP_SLACK * interval;
  const queue = filled<i32>(2 * range.length, 0);
  let queued = 0;
  for (let at = 0, count = range.length; at < count; at += 4) {
    const here = given.lanes(at);
    const dark = both(
      below(mul(amplitude.lanes(at), square(here)), all(TOO_DARK * usualReflectance)),
      below(amplitude.lanes(at), all(usualAmplitude)),
    );
    range.setLanes(at, choose(dark, all(NaN), here));
    const starts = choose(
      dark,
      below(here, all(interval / 8)),
      above(here, all(interval - 3 * slack)),
    );
    for (let lanes = i32x4.bitmask(starts); lanes != 0; lanes &= lanes - 1)
      queue[queued++] = at + ctz(lanes);
  }

  for (let next = 0; next < queued; next++) {
    const from = queue[next];
    const expected = isNaN(range[from]) ? given[from] : given[from] - interval;
    for (let side = 0; side < 4; side++) {
      const step = side < 2 ? 2 * side - 1 : (2 * side - 5) * width;
      // The pixel on an edge may be gone as mixed.
      const steps = isNaN(given[from + step]) ? 2 : 1;
      const to = from + steps * step;
      // Far ground recedes by more than the slack from one row to the next.
      const slope = abs(given[from] - given[from - step]);
      const allowed = slack + (slope < 3 * slack ? <f32>steps * slope : 0);
      if (!(abs(given[to] - expected) < allowed) || isNaN(range[to])) continue;
      if (side < 2 && to / width != from / width) continue;
      // A real obstacle in front can have the same apparent range, but is far brighter.
      if (amplitude[to] > 3 * amplitude[from] + 0.1 * usualAmplitude) continue;
      const reflectance = amplitude[to] * given[to] * given[to];
      const isDim = reflectance < DIM * usualReflectance;
      if (!isDim && given[to] > interval / 4) continue;
      range[to] = NaN;
      queue[queued++] = to;
    }
  }
}
