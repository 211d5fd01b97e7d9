import { Bytes, filled, Ints } from '@scenewise/simd/assembly';

/** Gives each kind of relief within a segment a segment of its own, and returns their number. */
export function splitByRelief(ids: Ints, count: i32, relief: Bytes, kinds: i32): i32 {
  const pieces = filled<i32>(count * kinds, -1);
  let found = 0;
  for (let at = 0, end = ids.length; at < end; at++) {
    if (ids[at] < 0) continue;
    const piece = ids[at] * kinds + relief[at];
    if (pieces[piece] < 0) pieces[piece] = found++;
    ids[at] = pieces[piece];
  }
  return found;
}

/** A counting sort: segment s gets `pixels` from `starts[s]` up to `starts[s + 1]`. */
export function groupMembers(ids: Ints, starts: Ints, pixels: Ints): void {
  const ends = filled<i32>(starts.length, 0);
  const count = ids.length;
  for (let at = 0; at < count; at++) ends[ids[at] + 1] += 1;
  starts[0] = 0;
  for (let segment = 1; segment < starts.length; segment++) {
    starts[segment] = starts[segment - 1] + ends[segment];
    ends[segment - 1] = starts[segment - 1];
  }
  for (let at = 0; at < count; at++) {
    const segment = ids[at];
    if (segment < 0) continue;
    pixels[ends[segment]] = at;
    ends[segment] += 1;
  }
}
