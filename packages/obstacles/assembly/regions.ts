import {
  above,
  add,
  all,
  allInts,
  any,
  below,
  both,
  Bytes,
  choose,
  either,
  filled,
  Floats,
  gap,
  Ints,
  is,
  least,
  magnitude,
  most,
  Output,
  sub,
  times,
  unfilled,
  unless,
  withMargins,
} from '@scenewise/simd/assembly';
import { Label } from './enums';

/** How many times the usual limit a step on a grazing surface may be. */
const grazing: f32 = 3;

/** Gives each pixel its segment's label. */
export function labelPixels(ids: Ints, verdicts: Bytes, labels: Output<Bytes>): void {
  // Shifted by one place, so that the id -1 needs no branch.
  const table = filled<u8>(verdicts.length + 1, <u8>Label.unknown);
  memory.copy(table.address(1), verdicts.address(0), verdicts.length);
  const count = ids.length;
  ids.setLanes(count, allInts(-1));
  for (let at = 0; at < count; at += 4) {
    labels[at] = table[ids[at] + 1];
    labels[at + 1] = table[ids[at + 1] + 1];
    labels[at + 2] = table[ids[at + 2] + 1];
    labels[at + 3] = table[ids[at + 3] + 1];
  }
}

/** The first pixel whose id is neither -1 nor that of a segment, or else -1. */
export function findStrayId(ids: Ints, segments: i32): i32 {
  const count = ids.length;
  ids.setLanes(count, allInts(-1));
  for (let at = 0; at < count; at += 4) {
    const strays = i32x4.gt_u(i32x4.add(ids.lanes(at), allInts(1)), allInts(segments));
    if (any(strays)) return at + ctz(i32x4.bitmask(strays));
  }
  return -1;
}

/** The first pixel whose range is neither NaN nor positive and finite, or else -1. */
export function findStrayRange(range: Floats): i32 {
  const count = range.length;
  for (let at = count; at < count + 16; at += 4) range.setLanes(at, all(NaN));
  let low = all(Infinity);
  let high = all(0);
  let at = 0;
  do {
    low = least(low, least(least(all(Infinity), range.lanes(at)), range.lanes(at + 4)));
    high = most(high, most(most(all(0), range.lanes(at)), range.lanes(at + 4)));
  } while ((at += 8) < count);
  if (!any(either(f32x4.le(low, all(0)), f32x4.eq(high, all(Infinity))))) return -1;
  for (at = 0; !(range[at] <= 0 || range[at] == Infinity);) at++;
  return at;
}

/**
 * Connects neighbouring obstacle pixels, and drop pixels, whose ranges differ by less than noise
 * and the share `join`. Leaves out what is above `maxHeight`. Returns the number of regions.
 */
export function connectRegions(
  labels: Bytes,
  given: Floats,
  noise: Floats,
  z: Floats,
  width: i32,
  join: f32,
  maxHeight: f32,
  ids: Output<Ints>,
): i32 {
  // Negative for drops and NaN for what is left out, so that one comparison decides a link.
  const count = labels.length;
  const range = withMargins(count, 2 * width);
  let at = 0;
  do {
    const label = labels.lanes(at);
    const signed = choose(is(label, Label.drop), f32x4.neg(given.lanes(at)), given.lanes(at));
    const member = unless(
      i32x4.ge_s(label, allInts(Label.obstacle)),
      above(z.lanes(at), all(maxHeight)),
    );
    range.setLanesBefore(count, at, choose(member, signed, all(NaN)));
  } while ((at += 4) < count);

  const parents = unfilled<i32>(count);
  const runs = linkRuns(range, noise, width, join, parents, ids);

  // A parent always comes before its child, so one pass turns parents into region numbers.
  let regions = 0;
  for (let run = 0; run < runs; run++)
    parents[run] = parents[run] == run ? regions++ : parents[parents[run]];
  renumber(ids, parents);
  return regions;
}

/** Union-find over runs of linked pixels within a row. Writes each pixel's run, and counts them. */
function linkRuns(
  range: Floats,
  noise: Floats,
  width: i32,
  join: f32,
  parents: Ints,
  ids: Ints,
): i32 {
  let runs = 0;
  for (let start = 0, count = ids.length; start < count; start += width) {
    let run = -1;
    let joined = -1;
    for (let at = start, end = start + width; at < end; at += 4) {
      const here = range.lanes(at);
      const members = i32x4.bitmask(f32x4.eq(here, here));
      ids.setLanes(at, allInts(members == 0 ? -1 : run));
      if (members == 0) continue;
      const limit = add(times(join, magnitude(here)), times(3, noise.lanes(at)));
      const leftward =
        i32x4.bitmask(inline.always(isLinked(range, at, 1, limit))) & (at == start ? ~1 : ~0);
      const upward = i32x4.bitmask(inline.always(isLinked(range, at, width, limit)));
      // Inside a surface, all four go on with the run, under a run that it has already joined.
      const underJoined = i32x4.bitmask(is(ids.lanes(max(at - width, 0)), joined));
      if (leftward == 15 && (upward & ~underJoined) == 0) continue;

      for (let pixel = at, lane = 1; pixel < min(at + 4, end); pixel++, lane <<= 1) {
        if (!(members & lane)) run = -1;
        else if (!(leftward & lane)) {
          run = runs++;
          parents[run] = run;
          joined = -1;
        }
        ids[pixel] = run;
        if (!(upward & lane) || ids[pixel - width] == joined) continue;
        joined = ids[pixel - width];
        unite(parents, run, joined);
      }
    }
  }
  return runs;
}

/** Whether each of four pixels is on one surface with that `step` before it. */
function isLinked(range: Floats, at: i32, step: i32, limit: v128): v128 {
  const rise = sub(range.lanes(at), range.lanes(at - step));
  const gentle = below(magnitude(rise), limit);
  if (i32x4.all_true(gentle)) return gentle;
  // A surface at a grazing angle has large steps, but one like the next.
  const before = sub(range.lanes(at - step), range.lanes(at - 2 * step));
  const after = sub(range.lanes(at + step), range.lanes(at));
  const steady = either(below(gap(rise, before), limit), below(gap(rise, after), limit));
  return either(gentle, both(steady, below(magnitude(rise), times(grazing, limit))));
}

/** Replaces each id but -1 with its entry in `numbers`. */
function renumber(ids: Ints, numbers: Ints): void {
  const count = ids.length;
  ids.setLanes(count, allInts(-1));
  for (let at = 0; at < count; at += 4) {
    const first = ids[at];
    if (!i32x4.all_true(is(ids.lanes(at), first))) {
      for (let pixel = at; pixel < at + 4; pixel++)
        if (ids[pixel] >= 0) ids[pixel] = numbers[ids[pixel]];
    } else if (first >= 0) ids.setLanes(at, allInts(numbers[first]));
  }
}

function unite(parents: Ints, a: i32, b: i32): void {
  const rootA = rootOf(parents, a);
  const rootB = rootOf(parents, b);
  parents[max(rootA, rootB)] = min(rootA, rootB);
}

function rootOf(parents: Ints, run: i32): i32 {
  while (parents[run] != run) {
    parents[run] = parents[parents[run]];
    run = parents[run];
  }
  return run;
}
