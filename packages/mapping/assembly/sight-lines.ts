import {
  above,
  add,
  all,
  below,
  choose,
  either,
  Floats,
  Ints,
  Lasting,
  least,
  most,
  Output,
  sub,
  times,
  unfilled,
} from '@scenewise/simd/assembly';
import { Lens, project } from './projection';

/** The numbers of one look at the place where a hazard was seen. */
export enum Look {
  /** The floor under it, in the optical frame. */
  x = 0,
  y = 1,
  z = 2,
  /** Its lowest and highest point above that floor. */
  bottom = 3,
  top = 4,
  /** 1 if it was only ever seen from where the camera is now, so that none of it is out of view. */
  isInView = 5,
  size = 6,
}

/**
 * Keeps in `slabs` those of each look that every ray passes through. Slab 0 is the floor itself, and
 * `up` is the world's z axis. The thing may be anywhere within `metresOff` of its place, and may show
 * up to `columnsOff` and `rowsOff` samples away from there.
 */
export function lookThrough(
  rayX: Lasting<Floats>,
  rayY: Lasting<Floats>,
  rayZ: Lasting<Floats>,
  lens: Floats,
  passes: Floats,
  up: Floats,
  slabMetres: f32,
  metresOff: f32,
  columnsOff: f32,
  rowsOff: f32,
  looks: Floats,
  slabs: Output<Ints>,
): void {
  const width = <i32>lens[Lens.width];
  const image = f32x4(0, 0, 1 - lens[Lens.width], 1 - lens[Lens.height]);
  const turn = f32x4(columnsOff, rowsOff, columnsOff, rowsOff);
  // The window is as wide as the place is unsure. A slab's own height covers it upwards.
  const sideways = abs(up[1]) >= abs(up[0]) ? f32x4(1, 0, 1, 0) : f32x4(0, 1, 0, 1);
  // For the lower boundary of each slab: its height, and where it shows.
  const levels = unfilled<f32>(33), columns = unfilled<f32>(33), rows = unfilled<f32>(33); // prettier-ignore
  for (let n = 0, look = 0; n < slabs.length; n++, look += Look.size) {
    const x = looks[look + Look.x], y = looks[look + Look.y], z = looks[look + Look.z]; // prettier-ignore
    const bottom = all(looks[look + Look.bottom]), top = all(looks[look + Look.top]); // prettier-ignore
    const isInView = looks[look + Look.isInView] > 0;
    for (let first = ctz(slabs[n]), last = 32 - clz(slabs[n]); first <= last; first += 4) {
      const boundary = add(all(<f32>first), f32x4(-1, 0, 1, 2));
      // The last slab has no ceiling.
      const even = choose(above(boundary, all(30)), top, times(slabMetres, boundary));
      const level = least(most(even, bottom), top);
      levels.setLanes(first, level);
      const ownX = add(all(x), times(up[0], level));
      const ownY = add(all(y), times(up[1], level));
      const ownZ = add(all(z), times(up[2], level));
      inline.always(
        project(rayX, rayY, rayZ, lens, ownX, ownY, ownZ, isInView, columns, rows, first),
      );
    }
    const squared = x * x + y * y + z * z;
    const floorZ = x * up[0] + y * up[1] + z * up[2];
    let empty = 0;
    for (let left = slabs[n]; left != 0; left &= left - 1) {
      const slab = ctz(left);
      if (isNaN(columns[slab] + columns[slab + 1])) continue;
      const middle = <f32>0.5 * (levels[slab] + levels[slab + 1]);
      const metres = Mathf.sqrt(squared + middle * (2 * floorZ + middle));
      const spread = times((metresOff * abs(lens[Lens.fx])) / metres, sideways);
      const margin = add(most(all(1), spread), turn);
      // The window's first column and row, and the negatives of its last ones.
      const lower = f32x4(columns[slab], rows[slab], -columns[slab], -rows[slab]);
      const upper = f32x4(columns[slab + 1], rows[slab + 1], -columns[slab + 1], -rows[slab + 1]);
      const corners = f32x4.ceil(sub(least(lower, upper), margin));
      // What may lie beyond the side of the image has not been looked at.
      const isCut = v128.any_true(v128.and(f32x4.lt(corners, image), above(sideways, all(0))));
      if (isCut && !isInView) continue;
      const window = i32x4.trunc_sat_f32x4_s(most(corners, image));
      if (inline.always(isPassed(passes, width, window, metres + metresOff, isInView)))
        empty |= 1 << slab;
    }
    slabs[n] = empty;
  }
}

/** Whether every ray in a window of the image gets farther than `metres`. Nothing that `isInView` lies in a dead border. */
function isPassed(passes: Floats, width: i32, window: v128, metres: f32, isInView: bool): bool {
  const border = all(isInView ? 0 : -Infinity);
  const left = i32x4.extract_lane(window, 0), right = -i32x4.extract_lane(window, 2); // prettier-ignore
  for (let row = i32x4.extract_lane(window, 1); row <= -i32x4.extract_lane(window, 3); row++) {
    for (let at = row * width + left, end = row * width + right + 1; at < end; at += 4) {
      const inside = (1 << min(end - at, 4)) - 1;
      if (
        inside &
        ~i32x4.bitmask(
          either(above(passes.lanes(at), all(metres)), below(passes.lanes(at), border)),
        )
      )
        return false;
    }
  }
  return true;
}
