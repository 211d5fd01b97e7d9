import {
  above,
  all,
  allInts,
  Bytes,
  choose,
  filled,
  Floats,
  Ints,
  is,
  padded,
  unless,
} from '@scenewise/simd/assembly';
import { Label } from './values';

/** How many times the usual limit a step on a grazing surface may be. */
const GRAZING: f32 = 3;

/** Gives each pixel its segment's label. */
export function labelPixels(ids: Ints, verdicts: Bytes, labels: Bytes): void {
  for (let at = 0, count = ids.length; at < count; at++) {
    labels[at] = ids[at] < 0 ? <u8>Label.unknown : verdicts[ids[at]];
  }
}

/** The first pixel whose id is neither -1 nor that of a segment, or else -1. */
export function findStrayId(ids: Ints, segments: i32): i32 {
  for (let at = 0, count = ids.length; at < count; at++)
    if (<u32>(ids[at] + 1) > <u32>segments) return at;
  return -1;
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
  ids: Ints,
): i32 {
  // Negative for drops and NaN for what is left out, so that one comparison decides a link.
  const count = labels.length;
  const range = padded(given, 2 * width);
  for (let at = 0; at < count; at += 4) {
    const label = labels.lanes(at);
    const signed = choose(is(label, Label.drop), f32x4.neg(given.lanes(at)), given.lanes(at));
    const member = unless(
      i32x4.ge_s(label, allInts(Label.obstacle)),
      above(z.lanes(at), all(maxHeight)),
    );
    range.setLanesBefore(count, at, choose(member, signed, all(NaN)));
  }

  // Union-find over runs of linked pixels within a row.
  const parents = filled<i32>(count, 0);
  let runs = 0;
  for (let start = 0; start < count; start += width) {
    let run = -1;
    let joined = -1;
    for (let at = start, end = start + width; at < end; at++) {
      const here = range[at];
      if (isNaN(here)) {
        ids[at] = run = -1;
        continue;
      }
      const limit = join * abs(here) + 3 * noise[at];
      if (run < 0 || !isLinked(range, at, 1, limit)) {
        run = runs++;
        parents[run] = run;
        joined = -1;
      }
      ids[at] = run;
      if (ids[max(at - width, 0)] == joined || !isLinked(range, at, width, limit)) continue;
      joined = ids[at - width];
      unite(parents, run, joined);
    }
  }

  // A parent always comes before its child, so one pass turns parents into region numbers.
  let regions = 0;
  for (let run = 0; run < runs; run++)
    parents[run] = parents[run] == run ? regions++ : parents[parents[run]];
  for (let at = 0; at < count; at++) if (ids[at] >= 0) ids[at] = parents[ids[at]];
  return regions;
}

/** Whether a pixel is on one surface with that `step` before it. */
function isLinked(range: Floats, at: i32, step: i32, limit: f32): bool {
  const rise = range[at] - range[at - step];
  if (abs(rise) < limit) return true;
  // A surface at a grazing angle has large steps, but one like the next.
  const before = range[at - step] - range[at - 2 * step];
  const after = range[at + step] - range[at];
  return abs(rise) < GRAZING * limit && (abs(rise - before) < limit || abs(rise - after) < limit);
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
