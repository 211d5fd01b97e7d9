import {
  allInts,
  bitsOf,
  Bytes,
  either,
  filled,
  Ints,
  is,
  Output,
  unfilled,
} from '@scenewise/simd/assembly';

/** Gives each of the `kinds` of relief within a segment an id of its own. */
export function splitByRelief(ids: Ints, relief: Bytes, kinds: i32): void {
  const count = ids.length;
  let at = 0;
  do {
    const first = i32x4.mul(ids.lanes(at), allInts(kinds));
    const piece = i32x4.add(first, i32x4.sub(relief.lanes(at), allInts(1)));
    ids.setLanes(at, either(piece, is(ids.lanes(at), -1)));
  } while ((at += 4) < count);
}

/** A counting sort of runs: segment s gets `pixels` from `starts[s]` up to `starts[s + 1]`. */
export function groupMembers(ids: Ints, starts: Output<Ints>, pixels: Output<Ints>): void {
  const runs = unfilled<i32>(ids.length + 1);
  runs[0] = 0;
  const count = findRuns(ids, runs);
  const ends = filled<i32>(starts.length, 0);
  for (let run = 0; run < count; run++) ends[ids[runs[run]] + 1] += runs[run + 1] - runs[run];
  starts[0] = 0;
  for (let segment = 1; segment < starts.length; segment++) {
    starts[segment] = starts[segment - 1] + ends[segment];
    ends[segment - 1] = starts[segment - 1];
  }
  for (let run = 0; run < count; run++) {
    const segment = ids[runs[run]];
    if (segment < 0) continue;
    const limit = starts[segment + 1];
    const end = ends[segment] + runs[run + 1] - runs[run];
    let next = i32x4.add(allInts(runs[run]), i32x4(0, 1, 2, 3));
    // What spills past the run is overwritten by the segment's next one.
    let at = ends[segment];
    // Sixteen at a step suit most runs, so that the processor can predict the loop.
    for (; at < end && at + 16 <= limit; at += 16) {
      pixels.setLanes(at, next);
      pixels.setLanes(at + 4, i32x4.add(next, allInts(4)));
      pixels.setLanes(at + 8, i32x4.add(next, allInts(8)));
      pixels.setLanes(at + 12, i32x4.add(next, allInts(12)));
      next = i32x4.add(next, allInts(16));
    }
    for (; at < end; at += 4) {
      pixels.setLanesBefore(limit, at, next);
      next = i32x4.add(next, allInts(4));
    }
    ends[segment] = end;
  }
}

/** Writes where each run of equal ids starts, and then the end. Returns the number of runs. */
function findRuns(ids: Ints, runs: Ints): i32 {
  const length = ids.length;
  let count = 1;
  for (let at = 1; at < length; at += 16) {
    let changes =
      0xffff ^
      bitsOf(repeats(ids, at), repeats(ids, at + 4), repeats(ids, at + 8), repeats(ids, at + 12));
    for (; changes != 0 && at + ctz(changes) < length; changes &= changes - 1)
      runs[count++] = at + ctz(changes);
  }
  runs[count] = length;
  return count;
}

/** Whether each of four ids is the same as the one before it. */
function repeats(ids: Ints, at: i32): v128 {
  return i32x4.eq(ids.lanes(at), ids.lanes(at - 1));
}
