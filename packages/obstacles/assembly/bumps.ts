import {
  above,
  add,
  all,
  allInts,
  below,
  both,
  Bytes,
  choose,
  either,
  filled,
  Floats,
  Ints,
  least,
  most,
  Output,
  padded,
  sub,
  times,
  unless,
} from '@scenewise/simd/assembly';
import { Label, Relief } from './enums';

/** The share of the way by which the floor's running height follows each pixel. */
const follow: f32 = 0.15;
/** Tolerances above the ground from which a thing is no hard call. */
const tall: f32 = 3;
/** Pixels to each side at which the floor beside a narrow thing shows, clear of its blur. */
const beside = 4;
/** A stereo camera's ripples are ridges too, so a ridge must stand out this many times as far. */
const ridgeRipples: f32 = 1.7;

/**
 * Marks as obstacles in `marks` the low things: pixels above the tolerance, and those that rise over
 * the floor just before them, or on both sides of them, by `leastRise` and by the share `ripple` of
 * their range. The feet of tall things are left out. Lists the marked `pixels` too, and returns their
 * number.
 *
 * What falls below that floor by `leastFall` loses its relief, and so counts as sunken.
 */
export function markBumps(
  elevation: Floats,
  tolerance: Floats,
  range: Floats,
  relief: Output<Bytes>,
  width: i32,
  leastRise: f32,
  leastFall: f32,
  ripple: f32,
  marks: Output<Bytes>,
  pixels: Output<Ints>,
): i32 {
  const count = marks.length;
  const heights = padded(elevation, beside);
  const floors = filled<f32>(width, 0);
  for (let start = count - width; start >= 0; start -= width) {
    for (let column = 0, at = start; column < width; column += 4, at += 4) {
      const floor = floors.lanes(column);
      const limit = most(all(leastRise), times(ripple, range.lanes(at)));
      const rise = sub(elevation.lanes(at), floor);
      const isRaised = i32x4.ge_s(relief.lanes(at), allInts(Relief.low));
      const isGraded = i32x4.ge_s(relief.lanes(at), allInts(Relief.flat));
      const followed = add(floor, times(follow, least(most(rise, f32x4.neg(limit)), limit)));
      floors.setLanes(column, choose(unless(isGraded, isRaised), followed, floor));
      const isFallen = both(
        below(rise, f32x4.neg(most(all(leastFall), times(2, limit)))),
        below(elevation.lanes(at), all(0)),
      );
      relief.setLanesBefore(start + width, at, unless(relief.lanes(at), isFallen));
      // Along a column, the running floor climbs onto a thing that points away from the camera.
      const own = elevation.lanes(at);
      const ridge = most(all(leastRise), times(ridgeRipples * ripple, range.lanes(at)));
      const isRidge = both(
        above(sub(own, heights.lanes(at - beside)), ridge),
        above(sub(own, heights.lanes(at + beside)), ridge),
      );
      const isBump = either(
        isRaised,
        both(either(above(rise, limit), isRidge), above(own, all(0))),
      );
      marks.setLanesBefore(start + width, at, both(isBump, allInts(Label.obstacle)));
    }
  }

  const underTall = filled<i32>(width, 0);
  let marked = 0;
  for (let start = 0; start < count; start += width) {
    for (let column = 0, at = start; column < width; column += 4, at += 4) {
      const isBump = i32x4.gt_s(marks.lanes(at), allInts(0));
      const isTall = above(elevation.lanes(at), times(tall, tolerance.lanes(at)));
      const isPartOfTall = either(isTall, both(isBump, underTall.lanes(column)));
      const isKnown = f32x4.eq(elevation.lanes(at), elevation.lanes(at));
      underTall.setLanes(column, choose(isKnown, isPartOfTall, underTall.lanes(column)));
      marks.setLanesBefore(start + width, at, unless(marks.lanes(at), isPartOfTall));
      let lanes = i32x4.bitmask(unless(isBump, isPartOfTall));
      for (; lanes != 0 && column + ctz(lanes) < width; lanes &= lanes - 1)
        pixels[marked++] = at + ctz(lanes);
    }
  }
  return marked;
}
