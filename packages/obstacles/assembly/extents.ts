import {
  above,
  add,
  all,
  both,
  choose,
  either,
  filled,
  Floats,
  Ints,
  is,
  least,
  Output,
  sub,
  times,
  unless,
} from '@scenewise/simd/assembly';

/** For each region: the least of along, -along, across, -across, z, -z and range. */
const boundsPerRegion = 7;
/** A pixel of the outline trails when it is this many times as far as the one inside it. */
const trailing: f32 = 1.015;

/**
 * `turns` holds the cosine and sine of each region's yaw, which gives `along` and `across`. If the
 * camera `blends` returns, pixels that trail behind a region's outline do not count for those.
 */
export function measureExtents(
  ids: Ints,
  x: Floats,
  y: Floats,
  z: Floats,
  range: Floats,
  width: i32,
  blends: bool,
  turns: Floats,
  bounds: Output<Floats>,
): void {
  if (blends) forgetTrails(ids, range, width, x);
  const lanes = filled<f32>(4 * bounds.length, Infinity);
  const count = ids.length;
  for (let at = count; at < count + 4; at++) ids[at] = -1;
  for (let at = 0; at < count; at += 4) {
    // Nearly always all four pixels are of one region, and this runs once.
    for (let waiting = ~i32x4.bitmask(ids.lanes(at)) & 15; waiting != 0;) {
      const id = ids[at + ctz(waiting)];
      const inside = is(ids.lanes(at), id);
      waiting &= ~i32x4.bitmask(inside);
      const forward = choose(inside, x.lanes(at), all(NaN));
      const along = add(times(turns[2 * id], forward), times(turns[2 * id + 1], y.lanes(at)));
      const across = sub(times(turns[2 * id], y.lanes(at)), times(turns[2 * id + 1], forward));
      widen(lanes, id * boundsPerRegion, along);
      widen(lanes, id * boundsPerRegion + 2, across);
      widen(lanes, id * boundsPerRegion + 4, choose(inside, z.lanes(at), all(NaN)));
      lower(lanes, id * boundsPerRegion + 6, choose(inside, range.lanes(at), all(NaN)));
    }
  }
  for (let bound = 0; bound < bounds.length; bound++) {
    const at = 4 * bound;
    bounds[bound] = min(min(lanes[at], lanes[at + 1]), min(lanes[at + 2], lanes[at + 3]));
  }
}

/** Some of the background's light pulls them along their rays, too little to be removed as mixed. */
function forgetTrails(ids: Ints, range: Floats, width: i32, x: Floats): void {
  for (let at = width, end = ids.length - width - 3; at < end; at += 4) {
    if (i32x4.bitmask(ids.lanes(at)) == 15) continue;
    const sideways = either(trails(ids, range, at, 1), trails(ids, range, at, -1));
    const upright = either(trails(ids, range, at, width), trails(ids, range, at, -width));
    x.setLanes(at, choose(either(sideways, upright), all(NaN), x.lanes(at)));
  }
}

function trails(ids: Ints, range: Floats, at: i32, outward: i32): v128 {
  const own = ids.lanes(at);
  const isOutline = unless(
    i32x4.eq(own, ids.lanes(at - outward)),
    i32x4.eq(own, ids.lanes(at + outward)),
  );
  return both(isOutline, above(range.lanes(at), times(trailing, range.lanes(at - outward))));
}

function widen(lanes: Floats, bound: i32, values: v128): void {
  lower(lanes, bound, values);
  lower(lanes, bound + 1, f32x4.neg(values));
}

function lower(lanes: Floats, bound: i32, values: v128): void {
  lanes.setLanes(4 * bound, least(lanes.lanes(4 * bound), values));
}
