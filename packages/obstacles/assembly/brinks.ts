import {
  above,
  below,
  choose,
  all,
  any,
  both,
  Bytes,
  div,
  either,
  Floats,
  Ints,
  is,
  least,
  most,
  mul,
  Output,
  square,
  add,
  sub,
  times,
  unless,
  withMargins,
} from '@scenewise/simd/assembly';
import { Label } from './enums';

/** Metres: a fall that is smaller is no more than the rounding of depth. */
const leastFall: f32 = 0.004;
/** Nor does one count that these deviations of the sensor's range would give. */
const deviations: f32 = 3;
/** A wheel comes to a brink over this many samples of floor. Fewer are a low thing. So near to the image's rim, none is looked for. */
const foothold = 4;

/**
 * Lists the samples that a wheel cannot reach from the floor next to them in the image. Each
 * has two `brinks`: its own place, and that of the floor before it. The result is twice their number.
 *
 * On any plane, inverse range changes evenly from sample to sample, and at a bend its change lies
 * between those of the two planes. So a change that is greater than both of its neighbours hides
 * something. That is a barrier if the floor falls by more than `maxStep`; or if more than `maxGap`
 * is hidden, and what shows next is the far wall of the gap and not its bottom. Heights count only
 * above the share `ripple` of their range.
 */
export function findBrinks(
  labels: Bytes,
  range: Floats,
  deviation: Floats,
  x: Floats,
  y: Floats,
  z: Floats,
  width: i32,
  cameraHeight: f32,
  ripple: f32,
  maxStep: f32,
  maxGap: f32,
  brinks: Output<Ints>,
): i32 {
  const count = labels.length;
  const inverse = inverseOf(range, width);
  const perMetre = all(1 / cameraHeight);
  const leastChange = all(leastFall / cameraHeight);
  let listed = 0;
  const end = count - foothold * width;
  let at = foothold * width;
  if (at >= end) return 0;
  do {
    if (!inline.always(isBesideFloor(labels, at, width))) continue;
    const own = inverse.lanes(at);
    const unsure = most(
      most(mul(leastChange, own), times(ripple, perMetre)),
      times(deviations, mul(deviation.lanes(at), square(own))),
    );
    // Nearly everywhere, the changes to either side of a sample are the same.
    const limit = add(add(own, own), unsure);
    const isEven = both(
      below(add(inverse.lanes(at - 1), inverse.lanes(at + 1)), limit),
      below(add(inverse.lanes(at - width), inverse.lanes(at + width)), limit),
    );
    if (!any(unless(above(own, all(0)), isEven))) continue;
    const metresPerChange = div(all(cameraHeight), own);
    const noise = mul(unsure, metresPerChange);
    let found = 0;
    for (let side = 0; side < 4; side++) {
      // It leads from the floor before the sample to the sample, and on.
      const step = (side & 1 ? -1 : 1) * (side & 2 ? width : 1);
      const near = inverse.lanes(at - step);
      const before = sub(inverse.lanes(at - 2 * step), near);
      const after = sub(own, inverse.lanes(at + step));
      const jump = mul(metresPerChange, sub(sub(near, own), most(most(before, after), all(0))));
      if (!any(above(jump, noise))) continue;
      const from = at - step;
      const fall = least(jump, sub(z.lanes(from), z.lanes(at)));
      const gap = add(
        square(sub(x.lanes(at), x.lanes(from))),
        square(sub(y.lanes(at), y.lanes(from))),
      );
      const isWall = above(mul(metresPerChange, sub(before, after)), noise);
      let isFloor = is(labels.lanes(from), Label.ground);
      for (let back = 2; back <= foothold; back++)
        isFloor = both(isFloor, is(labels.lanes(at - back * step), Label.ground));
      const isBarrier = both(
        both(isFloor, above(fall, noise)),
        either(above(fall, all(maxStep)), both(isWall, above(gap, all(maxGap * maxGap)))),
      );
      for (let lanes = i32x4.bitmask(isBarrier) & ~found; lanes != 0; lanes &= lanes - 1) {
        const sample = at + ctz(lanes);
        const column = sample % width;
        if (sample >= end || (side < 2 && (column < foothold || column >= width - foothold)))
          continue;
        found |= lanes & -lanes;
        brinks[listed++] = sample;
        brinks[listed++] = sample - step;
      }
    }
  } while ((at += 4) < end);
  return listed;
}

/** One over each range. A sample on a brink is often lost as a blend, so a lost one stands for what lies beyond. */
function inverseOf(range: Floats, width: i32): Floats {
  const count = range.length;
  const inverse = withMargins(count, 2 * width);
  const one = all(1);
  let at = 0;
  do {
    let own = range.lanes(at);
    const isLost = f32x4.ne(own, own);
    if (any(isLost) && at >= width && at + width + 4 <= count) {
      const across = most(most(all(0), range.lanes(at - 1)), range.lanes(at + 1));
      const farthest = most(most(across, range.lanes(at - width)), range.lanes(at + width));
      own = choose(both(isLost, above(farthest, all(0))), farthest, own);
    }
    inverse.setLanes(at, div(one, own));
  } while ((at += 4) < count);
  inverse.setLanes(count, all(NaN));
  return inverse;
}

/** Whether any of four samples is floor, or lies above or below floor in the image. */
function isBesideFloor(labels: Bytes, at: i32, width: i32): bool {
  const upper = load<u32>(labels.address(at - width));
  const lower = load<u32>(labels.address(at + width));
  const twelve = i32x4(load<i32>(labels.address(at)), upper, lower, 0);
  return any(i8x16.eq(twelve, i8x16.splat(<i8>Label.ground)));
}
