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
  withMargins,
} from '@scenewise/simd/assembly';
import { Label } from './enums';

/** Metres: a fall that is smaller is no more than the rounding of depth. */
const leastFall: f32 = 0.004;
/** Nor does one count that these deviations of the sensor's range would give. */
const deviations: f32 = 3;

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
  const given = withMargins(count, width);
  for (let at = 0; at < count; at += 4) given.setLanes(at, div(all(1), range.lanes(at)));
  given.setLanes(count, all(NaN));
  // A sample on a brink is often lost as a blend. It stands for what lies beyond.
  const inverse = withMargins(count, 2 * width);
  for (let at = 0; at < count; at += 4) {
    const across = least(least(all(Infinity), given.lanes(at - 1)), given.lanes(at + 1));
    const farthest = least(least(across, given.lanes(at - width)), given.lanes(at + width));
    const own = given.lanes(at);
    inverse.setLanes(
      at,
      choose(above(own, all(0)), own, choose(below(farthest, all(Infinity)), farthest, own)),
    );
  }
  inverse.setLanes(count, all(NaN));
  let listed = 0;
  for (let at = 0; at < count; at += 4) {
    if (!isBesideFloor(labels, at, width)) continue;
    const own = inverse.lanes(at);
    const metresPerChange = div(all(cameraHeight), own);
    const noise = most(
      most(all(leastFall), div(all(ripple), own)),
      times(deviations * cameraHeight, mul(deviation.lanes(at), own)),
    );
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
      if (from < 0 || from >= count) continue;
      const fall = least(jump, sub(z.lanes(from), z.lanes(at)));
      const gap = add(
        square(sub(x.lanes(at), x.lanes(from))),
        square(sub(y.lanes(at), y.lanes(from))),
      );
      const isWall = above(mul(metresPerChange, sub(before, after)), noise);
      const isBarrier = both(
        both(is(labels.lanes(from), Label.ground), above(fall, noise)),
        either(above(fall, all(maxStep)), both(isWall, above(gap, all(maxGap * maxGap)))),
      );
      for (let lanes = i32x4.bitmask(isBarrier) & ~found; lanes != 0; lanes &= lanes - 1) {
        const sample = at + ctz(lanes);
        const column = sample % width;
        if (sample >= count || (side < 2 && (column < 2 || column >= width - 2))) continue;
        found |= lanes & -lanes;
        brinks[listed++] = sample;
        brinks[listed++] = sample - step;
      }
    }
  }
  return listed;
}

/** Whether any of four samples is floor, or lies above or below floor in the image. */
function isBesideFloor(labels: Bytes, at: i32, width: i32): bool {
  const upper = load<u32>(labels.address(max(at - width, 0)));
  const lower = load<u32>(labels.address(min(at + width, labels.length)));
  const twelve = i32x4(load<i32>(labels.address(at)), upper, lower, 0);
  return any(i8x16.eq(twelve, i8x16.splat(<i8>Label.ground)));
}
