import {
  above,
  add,
  all,
  any,
  both,
  choose,
  either,
  Floats,
  gap,
  least,
  magnitude,
  most,
  mul,
  Output,
  padded,
  sub,
  times,
} from '@scenewise/simd/assembly';

/** A pixel is detached from a neighbour by more than this share of its range, plus its noise. */
const gapShare: f32 = 0.03;
/** In units of that gap: a deep edge, and the pull that counts at one. */
const deep: f32 = 2;
const pulledShare: f32 = 0.3;

/** `interval` is the non-ambiguity range, or 0 for none. */
export function removeMixed(range: Output<Floats>, noise: Floats, width: i32, interval: f32): void {
  const given = padded(range, 2 * width);
  const count = range.length;
  let at = 0;
  do {
    const here = given.lanes(at);
    const detached = add(times(gapShare, here), times(3, noise.lanes(at)));
    // Most pixels are close to all four neighbours.
    const across = most(
      most(all(0), gap(here, given.lanes(at - 1))),
      gap(here, given.lanes(at + 1)),
    );
    const widest = most(
      most(across, gap(here, given.lanes(at - width))),
      gap(here, given.lanes(at + width)),
    );
    if (!any(above(widest, detached))) continue;
    const mixed = either(
      inline.always(hangs(given, at, 1, detached, interval)),
      inline.always(hangs(given, at, width, detached, interval)),
    );
    range.setLanes(at, choose(mixed, all(NaN), here));
  } while ((at += 4) < count);
}

function hangs(range: Floats, at: i32, step: i32, detached: v128, interval: f32): v128 {
  const previous = range.lanes(at - step);
  const next = range.lanes(at + step);
  const before = shorterWay(sub(range.lanes(at), previous), interval);
  const after = shorterWay(sub(next, range.lanes(at)), interval);
  const larger = most(magnitude(before), magnitude(after));
  const between = both(above(mul(before, after), all(0)), above(larger, detached));
  if (!any(between)) return between;

  // Ground at a grazing angle has large steps too, but they go on beyond the neighbours.
  const smaller = least(magnitude(before), magnitude(after));
  const outerBefore = gap(previous, range.lanes(at - 2 * step));
  const outerAfter = gap(next, range.lanes(at + 2 * step));
  const gentlest = least(least(all(Infinity), outerBefore), outerAfter);
  // So do those of a narrow surface, such as a shelf's underside, if only on one side.
  const steepest = least(most(most(all(0), outerBefore), outerAfter), detached);
  const inTheAir = above(smaller, add(detached, times(2, most(gentlest, steepest))));
  if (interval == 0) return both(between, inTheAir);

  // In a time-of-flight camera, a little light from across a deep edge pulls a pixel off its surface.
  const ownSlope = choose(above(larger, magnitude(before)), outerBefore, outerAfter);
  const pulled = above(smaller, add(times(pulledShare, detached), times(2, ownSlope)));
  return both(between, either(inTheAir, both(pulled, above(larger, times(deep, detached)))));
}

/** Light mixes as phases, so between two surfaces far apart a pixel goes round through the wrap. */
function shorterWay(difference: v128, interval: f32): v128 {
  if (interval == 0) return difference;
  return sub(difference, times(interval, f32x4.nearest(times(1 / interval, difference))));
}
