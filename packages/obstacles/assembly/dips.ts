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
  div,
  Floats,
  is,
  mul,
  Output,
  sub,
} from '@scenewise/simd/assembly';
import { Label, Relief } from './enums';

/** Labels what lies below the ground as a drop, and moves it back along its ray to the ground. */
export function markDips(
  elevation: Floats,
  relief: Bytes,
  z: Floats,
  cameraHeight: f32,
  x: Output<Floats>,
  y: Output<Floats>,
  range: Output<Floats>,
  labels: Output<Bytes>,
): void {
  for (let at = 0, count = labels.length; at < count; at += 4) {
    const isSunken = both(is(relief.lanes(at), Relief.none), below(elevation.lanes(at), all(0)));
    if (!any(isSunken)) continue;
    labels.setLanes(at, choose(isSunken, allInts(Label.drop), labels.lanes(at)));
    const share = add(all(1), div(elevation.lanes(at), sub(all(cameraHeight), z.lanes(at))));
    const moves = both(isSunken, both(above(share, all(0)), below(share, all(1))));
    const factor = choose(moves, share, all(1));
    x.setLanes(at, mul(factor, x.lanes(at)));
    y.setLanes(at, mul(factor, y.lanes(at)));
    range.setLanes(at, mul(factor, range.lanes(at)));
  }
}
