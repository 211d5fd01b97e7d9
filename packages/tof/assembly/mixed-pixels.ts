import {
  above,
  add,
  all,
  both,
  choose,
  either,
  Floats,
  gap,
  least,
  magnitude,
  mul,
  padded,
  sub,
  times,
} from '@scenewise/simd/assembly';

/** A pixel is detached from a neighbour by more than this share of its range, plus its noise. */
const GAP_SHARE: f32 = 0.03;

export function removeMixed(range: Floats, noise: Floats, width: i32): void {
  const given = padded(range, 2 * width);
  for (let at = 0, count = range.length; at < count; at += 4) {
    const here = given.lanes(at);
    const detached = add(times(GAP_SHARE, here), times(3, noise.lanes(at)));
    const mixed = either(hangs(given, at, 1, detached), hangs(given, at, width, detached));
    range.setLanes(at, choose(mixed, all(NaN), here));
  }
}

function hangs(range: Floats, at: i32, step: i32, detached: v128): v128 {
  const previous = range.lanes(at - step);
  const next = range.lanes(at + step);
  const before = sub(range.lanes(at), previous);
  const after = sub(next, range.lanes(at));
  // Ground at a grazing angle has large steps too, but they go on beyond the neighbours.
  const beyond = least(all(Infinity), gap(previous, range.lanes(at - 2 * step)));
  const slope = least(beyond, gap(next, range.lanes(at + 2 * step)));
  const nearer = least(magnitude(before), magnitude(after));
  return both(above(mul(before, after), all(0)), above(nearer, add(detached, times(2, slope))));
}
