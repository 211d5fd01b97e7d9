import {
  above,
  all,
  allInts,
  both,
  Bytes,
  either,
  filled,
  Floats,
  gap,
  Ints,
  least,
  padded,
  times,
  unfilled,
  unless,
} from '@scenewise/simd/assembly';

/** Neighbouring pixels of one surface differ by under this share of their range. */
const join: f32 = 0.04;
/** A surface of fewer pixels is noise. */
const speck = 8;
/** An island holds at most this share of the image. */
const largest: f32 = 0.01;

/**
 * Parts of a wrapped room are quiet by chance, or by being bright. Makes unknown the specks, and the
 * small surfaces that border for a third or more on pixels which were removed from `range`. What stands
 * on the floor is one surface with it, and so stays. `given` is the range from before, with margins.
 */
export function removeIslands(range: Floats, given: Floats, width: i32): void {
  const count = range.length;
  const left = padded(range, width);
  const links = unfilled<u8>(count);
  const corners = unfilled<i32>(count);
  const cornerCount = linkPixels(left, width, links, corners);

  // The small surfaces, one after another, and where each ends.
  const members = unfilled<i32>(count);
  const ends = filled<i32>(cornerCount + 1, 0);
  const surfaces = filled<i32>(count, -1);
  let small = 0;
  for (let corner = 0; corner < cornerCount; corner++) {
    if (surfaces[corners[corner]] >= 0) continue;
    const end = flood(corners[corner], links, width, surfaces, members, ends[small]);
    if (end > ends[small]) ends[++small] = end;
  }

  // What one round removes lays bare the islands that it enclosed.
  for (let round = 0; round < 3; round++) {
    for (let surface = 0; surface < small; surface++) {
      const start = ends[surface];
      const end = ends[surface + 1];
      if (isNaN(left[members[start]])) continue;
      if (
        end - start >= speck &&
        (round == 0 || !isEnclosed(members, start, end, links, left, given, width))
      )
        continue;
      for (let n = start; n < end; n++) range[members[n]] = left[members[n]] = NaN;
    }
  }
}

/** The step to the left, right, upper and lower neighbour. */
function stepOf(side: i32, width: i32): i32 {
  return side < 2 ? 2 * side - 1 : (2 * side - 5) * width;
}

/**
 * Sets one bit in `links` for each side on which a pixel's surface goes on. Lists in `corners` the pixels
 * where it goes on neither upwards nor to the left, of which each surface has one, and counts them.
 */
function linkPixels(left: Floats, width: i32, links: Bytes, corners: Ints): i32 {
  let count = 0;
  for (let at = 0, end = links.length; at < end; at += 4) {
    const toLeft = inline.always(isLinked(left, at, -1));
    const toRight = inline.always(isLinked(left, at, 1));
    const up = inline.always(isLinked(left, at, -width));
    const down = inline.always(isLinked(left, at, width));
    const across = either(both(toLeft, allInts(1)), both(toRight, allInts(2)));
    links.setLanes(at, either(across, either(both(up, allInts(4)), both(down, allInts(8)))));
    const isCorner = unless(above(left.lanes(at), all(0)), either(up, toLeft));
    for (let lanes = i32x4.bitmask(isCorner); lanes != 0; lanes &= lanes - 1)
      corners[count++] = at + ctz(lanes);
  }
  for (let start = 0; start < links.length; start += width) {
    links[start] &= ~1;
    links[start + width - 1] &= ~2;
  }
  return count;
}

function isLinked(range: Floats, at: i32, step: i32): v128 {
  const here = range.lanes(at);
  const there = range.lanes(at + step);
  return above(times(join, least(here, there)), gap(here, there));
}

/** Lists the surface at `first` in `members` from `start` on. Returns its end, or `start` if it is large. */
function flood(
  first: i32,
  links: Bytes,
  width: i32,
  surfaces: Ints,
  members: Ints,
  start: i32,
): i32 {
  const limit = start + max(<i32>(largest * <f32>links.length), speck);
  surfaces[first] = members[start] = first;
  let end = start + 1;
  for (let next = start; next < end; next++) {
    const from = members[next];
    for (let sides = <i32>links[from]; sides != 0; sides &= sides - 1) {
      const to = from + stepOf(ctz(sides), width);
      if (surfaces[to] == first) continue;
      // Then an earlier flood stopped short of this part, as the surface was too large.
      if (to < first || surfaces[to] >= 0) return start;
      surfaces[(members[end++] = to)] = first;
    }
    if (end > limit) return start;
  }
  return end;
}

function isEnclosed(
  members: Ints,
  start: i32,
  end: i32,
  links: Bytes,
  left: Floats,
  given: Floats,
  width: i32,
): bool {
  let balance = 0;
  for (let n = start; n < end; n++) {
    for (let sides = ~(<i32>links[members[n]]) & 15; sides != 0; sides &= sides - 1) {
      const to = members[n] + stepOf(ctz(sides), width);
      const isPastEdge = ctz(sides) < 2 && to / width != members[n] / width;
      if (!isNaN(given[to]) && !isPastEdge) balance += isNaN(left[to]) ? 2 : -1;
    }
  }
  return balance > 0;
}
