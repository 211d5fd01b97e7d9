import { all, below, both, Bytes, Floats, Ints, is, Output } from '@scenewise/simd/assembly';
import { Relief } from './enums';

/** Lists the `pixels` that lie below the ground and have no relief, and returns their number. */
export function listSunken(elevation: Floats, relief: Bytes, pixels: Output<Ints>): i32 {
  const count = relief.length;
  let listed = 0;
  elevation.setLanes(count, all(0));
  for (let at = 0; at < count; at += 4) {
    const isSunken = both(is(relief.lanes(at), Relief.none), below(elevation.lanes(at), all(0)));
    for (let lanes = i32x4.bitmask(isSunken); lanes != 0; lanes &= lanes - 1)
      pixels[listed++] = at + ctz(lanes);
  }
  return listed;
}
