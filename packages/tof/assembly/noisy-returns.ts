import {
  above,
  all,
  allInts,
  any,
  below,
  choose,
  Floats,
  gap,
  least,
  times,
  unless,
} from '@scenewise/simd/assembly';

/** Noise above this share of the non-ambiguity range marks a return from beyond it. */
const noisyShare: f32 = 0.02;
/** So does noise above this share of the apparent range, since a near target is a bright one. */
const noisyForRange: f32 = 0.05;

/** Makes unknown in `range` what is too noisy to be near. `given` is its copy, with margins. */
export function removeNoisy(
  range: Floats,
  given: Floats,
  noise: Floats,
  width: i32,
  interval: f32,
): void {
  for (let at = 0, count = range.length; at < count; at += 4) {
    const limit = least(all(noisyShare * interval), times(noisyForRange, given.lanes(at)));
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
