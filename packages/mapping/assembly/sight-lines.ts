import {
  above,
  add,
  all,
  Bytes,
  choose,
  either,
  Floats,
  Ints,
  is,
  Lasting,
  least,
  most,
  Output,
  times,
  unfilled,
  unless,
} from '@scenewise/simd/assembly';
import { Cover, Label } from './enums';
import { Lens, project } from './projection';

/** The numbers of one look at the place where an obstacle stood. */
export enum Look {
  /** The floor under it, in the optical frame. */
  x = 0,
  y = 1,
  z = 2,
  /** Its lowest and highest point above that floor. */
  bottom = 3,
  top = 4,
  /** Results: 1 if it still shows, and the floor's tolerance behind the last slab that is empty. */
  isStillThere = 5,
  tolerance = 6,
  size = 7,
}

/**
 * Keeps in `slabs` those of each look that every ray passes through. `up` is the world's z axis. A
 * return is the obstacle itself within `cellMetres` of it, plus the share `rangeSlack` of its range.
 */
export function lookThrough(
  rayX: Lasting<Floats>,
  rayY: Lasting<Floats>,
  rayZ: Lasting<Floats>,
  lens: Floats,
  range: Floats,
  tolerance: Floats,
  labels: Bytes,
  cover: Bytes,
  up: Floats,
  cellMetres: f32,
  slabMetres: f32,
  rangeSlack: f32,
  looks: Output<Floats>,
  slabs: Output<Ints>,
): void {
  const width = <i32>lens[Lens.width];
  // For each boundary between slabs: its height, and where it shows.
  const levels = unfilled<f32>(33), columns = unfilled<f32>(33), rows = unfilled<f32>(33); // prettier-ignore
  for (let n = 0, look = 0; n < slabs.length; n++, look += Look.size) {
    const x = looks[look + Look.x], y = looks[look + Look.y], z = looks[look + Look.z]; // prettier-ignore
    const bottom = all(looks[look + Look.bottom]), top = all(looks[look + Look.top]); // prettier-ignore
    for (let first = ctz(slabs[n]), last = 32 - clz(slabs[n]); first <= last; first += 4) {
      const boundary = add(all(<f32>first), f32x4(0, 1, 2, 3));
      // The last slab has no ceiling.
      const even = choose(above(boundary, all(31)), top, times(slabMetres, boundary));
      const level = least(most(even, bottom), top);
      levels.setLanes(first, level);
      const ownX = add(all(x), times(up[0], level));
      const ownY = add(all(y), times(up[1], level));
      const ownZ = add(all(z), times(up[2], level));
      inline.always(project(rayX, rayY, rayZ, lens, ownX, ownY, ownZ, columns, rows, first));
    }
    const squared = x * x + y * y + z * z;
    const floorZ = x * up[0] + y * up[1] + z * up[2];
    let empty = 0;
    looks[look + Look.isStillThere] = 0;
    for (let left = slabs[n]; left != 0; left &= left - 1) {
      const slab = ctz(left);
      if (isNaN(columns[slab] + columns[slab + 1])) continue;
      const middle = <f32>0.5 * (levels[slab] + levels[slab + 1]);
      const metres = Mathf.sqrt(squared + middle * (2 * floorZ + middle));
      // The thing may stand anywhere in its cell, and between two samples.
      const margin = most(all(1), all((0.5 * cellMetres * abs(lens[Lens.fx])) / metres));
      // The window's first column and row, and the negatives of its last ones.
      const lower = f32x4(columns[slab], rows[slab], -columns[slab], -rows[slab]);
      const upper = f32x4(columns[slab + 1], rows[slab + 1], -columns[slab + 1], -rows[slab + 1]);
      const image = f32x4(0, 0, 1 - lens[Lens.width], 1 - lens[Lens.height]);
      const window = i32x4.trunc_sat_f32x4_s(
        most(f32x4.ceil(f32x4.sub(least(lower, upper), margin)), image),
      );
      const slack = cellMetres + rangeSlack * metres;
      if (
        inline.always(
          isEmpty(range, tolerance, labels, cover, width, window, metres, slack, looks, look),
        )
      )
        empty |= 1 << slab;
    }
    slabs[n] = empty;
  }
}

/** Whether every ray in a window of the image gets farther than a place `metres` away. */
function isEmpty(
  range: Floats,
  tolerance: Floats,
  labels: Bytes,
  cover: Bytes,
  width: i32,
  window: v128,
  metres: f32,
  slack: f32,
  looks: Floats,
  look: i32,
): bool {
  const left = i32x4.extract_lane(window, 0), right = -i32x4.extract_lane(window, 2); // prettier-ignore
  let passed = 0;
  let lastFloor = -1;
  for (let row = i32x4.extract_lane(window, 1); row <= -i32x4.extract_lane(window, 3); row++) {
    for (let at = row * width + left, end = row * width + right + 1; at < end; at += 4) {
      const inside = (1 << min(end - at, 4)) - 1;
      const isFloor = is(cover.lanes(at), Cover.floor);
      const isBeyond = unless(
        above(range.lanes(at), all(metres + slack)),
        is(labels.lanes(at), Label.ground),
      );
      const isDropout = unless(is(cover.lanes(at), Cover.speck), above(range.lanes(at), all(0)));
      const passing = i32x4.bitmask(either(isFloor, isBeyond)) & inside;
      const blocked = inside & ~passing & ~i32x4.bitmask(isDropout);
      if (blocked != 0) {
        const first = at + ctz(blocked);
        if (labels[first] != Label.ground && range[first] > metres - slack)
          looks[look + Look.isStillThere] = 1;
        return false;
      }
      const floors = i32x4.bitmask(isFloor) & inside;
      lastFloor = select(at + 31 - clz(floors), lastFloor, floors);
      passed |= passing;
    }
  }
  if (passed != 0) looks[look + Look.tolerance] = lastFloor < 0 ? 0 : tolerance[lastFloor];
  return passed != 0;
}
