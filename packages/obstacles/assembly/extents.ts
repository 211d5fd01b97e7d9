import {
  add,
  all,
  choose,
  filled,
  Floats,
  Ints,
  is,
  least,
  sub,
  times,
} from '@scenewise/simd/assembly';

/** For each region: the least of along, -along, across, -across, z, -z and range. */
const BOUNDS = 7;

/** `turns` holds the cosine and sine of each region's yaw, which gives `along` and `across`. */
export function measureExtents(
  ids: Ints,
  x: Floats,
  y: Floats,
  z: Floats,
  range: Floats,
  turns: Floats,
  bounds: Floats,
): void {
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
      widen(lanes, id * BOUNDS, along);
      widen(lanes, id * BOUNDS + 2, across);
      widen(lanes, id * BOUNDS + 4, choose(inside, z.lanes(at), all(NaN)));
      lower(lanes, id * BOUNDS + 6, choose(inside, range.lanes(at), all(NaN)));
    }
  }
  for (let bound = 0; bound < bounds.length; bound++) {
    const at = 4 * bound;
    bounds[bound] = min(min(lanes[at], lanes[at + 1]), min(lanes[at + 2], lanes[at + 3]));
  }
}

function widen(lanes: Floats, bound: i32, values: v128): void {
  lower(lanes, bound, values);
  lower(lanes, bound + 1, f32x4.neg(values));
}

function lower(lanes: Floats, bound: i32, values: v128): void {
  lanes.setLanes(4 * bound, least(lanes.lanes(4 * bound), values));
}
