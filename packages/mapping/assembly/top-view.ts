import {
  above,
  add,
  all,
  allInts,
  below,
  both,
  Bytes,
  choose,
  div,
  dot,
  either,
  filled,
  Floats,
  gap,
  Ints,
  is,
  most,
  mul,
  Lasting,
  Output,
  padded,
  square,
  sub,
  times,
  unfilled,
  unless,
  withMargins,
} from '@scenewise/simd/assembly';
import { findFloorsEnd } from './floors-end';
import { isTrailing, stepMetres, stepShare } from './trailing';
import { Cover, Label } from './enums';
import { Seen, Solid } from './values';

/** Whatever the detector finds within this range is a clear sighting. */
const near: f32 = 1.5;
/** Farther out, an obstacle is one if it stands this many of the ground's tolerances high. */
const clearTolerances: f32 = 1.5;
/** With no ground in view every return is called an obstacle: the floor too, if the fit has failed. */
const ungroundedLeast: f32 = 0.03;
const ungroundedClear: f32 = 0.25;
/** What is past this share of the reach may go on beyond it. */
const rim: f32 = 0.95;

/**
 * Draws a frame on a square of `side` cells round the camera, and gives how many of them show anything.
 * - `axes` holds the world's x and y axes in cells per metre, its z axis, and the ground's normal.
 * - `eyeColumn` and `eyeRow` place the camera in the square, and `reach` is in cells.
 * - `outwards` leads from a sample to the one that looks farther out.
 * - `shown` gets each such cell's `Seen` bits, with its column and its row, in bits 0, 8 and 20.
 * - The cells with an obstacle come first, and have their `slabs` and `solids` in the same order.
 *
 * The result is -1 if those two are too short.
 */
export function drawTopView(
  rayX: Lasting<Floats>,
  rayY: Lasting<Floats>,
  rayZ: Lasting<Floats>,
  givenRange: Floats,
  elevation: Floats,
  tolerance: Floats,
  labels: Bytes,
  cover: Bytes,
  width: i32,
  outwards: i32,
  axes: Floats,
  hasGround: bool,
  cameraHeight: f32,
  eyeColumn: f32,
  eyeRow: f32,
  reach: f32,
  edgeReach: f32,
  side: i32,
  slabMetres: f32,
  shown: Output<Ints>,
  slabs: Output<Ints>,
  solids: Output<Floats>,
): i32 {
  const count = cover.length;
  const range = padded(givenRange, 2 * width);
  const columns = withMargins(count, width);
  const rows = withMargins(count, width);
  const cells = unfilled<i32>(count);
  const marks = unfilled<u8>(count);
  // One more row takes the samples that are out of reach, so that they need no branch.
  const seen = filled<u8>(side * (side + 1), 0);
  const isUpright = abs(outwards) == width;

  // Where each sample lies, and what it shows there.
  let at = 0;
  do {
    const x = rayX.lanes(at), y = rayY.lanes(at), z = rayZ.lanes(at); // prettier-ignore
    const own = range.lanes(at);
    const kind = cover.lanes(at);
    const label = labels.lanes(at);
    // A sample that could not be told casts doubt on its own place, or on the floor that it should show.
    const isDoubt = unless(is(kind, Cover.unseen), is(label, Label.obstacle));
    const toFloor = div(all(-cameraHeight), dot(axes[9], axes[10], axes[11], x, y, z));
    const metres = choose(
      unless(both(isDoubt, above(toFloor, all(0))), below(own, toFloor)),
      toFloor,
      own,
    );
    const east = mul(metres, dot(axes[0], axes[1], axes[2], x, y, z));
    const north = mul(metres, dot(axes[3], axes[4], axes[5], x, y, z));
    const squared = add(square(east), square(north));
    const isInReach = below(squared, all(reach * reach));
    const column = add(all(eyeColumn), east);
    const row = add(all(eyeRow), north);
    columns.setLanes(at, choose(isInReach, column, all(NaN)));
    rows.setLanes(at, choose(isInReach, row, all(NaN)));
    const cell = add(times(<f32>side, f32x4.floor(row)), f32x4.floor(column));
    cells.setLanes(at, choose(isInReach, i32x4.trunc_sat_f32x4_s(cell), allInts(side * side)));

    const rise = elevation.lanes(at);
    const isNear = below(metres, all(near));
    const isDrop = both(is(kind, Cover.hazard), is(label, Label.drop));
    let isSolid = unless(is(kind, Cover.hazard), isDrop);
    let isClear = either(isNear, above(rise, times(clearTolerances, tolerance.lanes(at))));
    if (!hasGround) {
      isSolid = both(isSolid, above(rise, all(ungroundedLeast)));
      isClear = above(rise, all(ungroundedClear));
    }
    const isCut = above(squared, all(rim * rim * reach * reach));
    const solid = either(
      allInts(Seen.solid),
      either(flag(isClear, Seen.clearSolid), flag(isCut, Seen.cut)),
    );
    const drop = either(allInts(Seen.drop), flag(isNear, Seen.near));
    const doubt = hasGround ? either(allInts(Seen.doubt), flag(isNear, Seen.near)) : allInts(0);
    const ground = either(flag(is(kind, Cover.floor), Seen.floor), both(isDoubt, doubt));
    marks.setLanes(
      at,
      both(isInReach, either(ground, either(both(isSolid, solid), both(isDrop, drop)))),
    );
  } while ((at += 4) < count);
  markSides(marks, width, isUpright);
  dropTrails(range, cover, elevation, width, outwards, marks);

  const slots = unfilled<i32>(side * side);
  let solidCount = 0;
  for (let at = 0; at < count; at++) {
    const mark = marks[at];
    const cell = cells[at];
    const before = seen[cell];
    seen[cell] = before | mark;
    if (mark & Seen.solid) {
      if (!(before & Seen.solid)) {
        if (solidCount == slabs.length) return -1;
        shown[solidCount] = cell;
        openSlot(slabs, solids, (slots[cell] = solidCount++));
      }
      const up = range[at] * (axes[6] * rayX[at] + axes[7] * rayY[at] + axes[8] * rayZ[at]);
      const slot = slots[cell];
      inline.always(addToSlot(solids, slot, columns[at], rows[at], up, elevation[at]));
      slabs[slot] = slabs[slot] | (1 << max(0, min(31, <i32>(elevation[at] / slabMetres))));
    } else if (mark & Seen.doubt && !(range[at] < Infinity)) {
      const end = findFloorsEnd(range, cover, width, outwards, at);
      if (end >= 0 && range[end] <= edgeReach)
        seen[cells[end]] = seen[cells[end]] | (<u8>Seen.edge);
    }
  }
  joinRows(
    rayX,
    rayY,
    rayZ,
    range,
    tolerance,
    axes,
    columns,
    rows,
    marks,
    width,
    abs(outwards),
    side,
    seen,
  );
  return listCells(seen, side, solidCount, shown);
}

function flag(mask: v128, bits: i32): v128 {
  return both(mask, allInts(bits));
}

/** An obstacle at the left or the right of the image may go on outside it. */
function markSides(marks: Bytes, width: i32, isUpright: bool): void {
  const count = marks.length;
  const across = isUpright ? width - 1 : count - width;
  for (let at = 0; at + across < count; at += isUpright ? width : 1) {
    if (marks[at] & Seen.solid) marks[at] = marks[at] | (<u8>Seen.cut);
    if (marks[at + across] & Seen.solid) marks[at + across] = marks[at + across] | (<u8>Seen.cut);
  }
}

function dropTrails(
  range: Floats,
  cover: Bytes,
  elevation: Floats,
  width: i32,
  outwards: i32,
  marks: Bytes,
): void {
  for (let at = 0, count = marks.length; at < count; at += 4) {
    // Most samples have no neighbour that is a step nearer.
    const nearest = sub(times(1 - stepShare, range.lanes(at)), all(stepMetres));
    const isSmooth = both(
      both(above(range.lanes(at - 1), nearest), above(range.lanes(at + 1), nearest)),
      both(above(range.lanes(at - width), nearest), above(range.lanes(at + width), nearest)),
    );
    const isSolid = is(flag(marks.lanes(at), Seen.solid), Seen.solid);
    for (let lanes = i32x4.bitmask(unless(isSolid, isSmooth)); lanes != 0; lanes &= lanes - 1) {
      const own = at + ctz(lanes);
      if (own < count && isTrailing(range, cover, elevation, width, outwards, own)) marks[own] = 0;
    }
  }
}

function openSlot(slabs: Ints, solids: Floats, slot: i32): void {
  slabs[slot] = 0;
  solids.setLanes(Solid.size * slot, all(0));
  solids[Solid.size * slot + Solid.bottom] = Infinity;
  solids[Solid.size * slot + Solid.top] = 0;
}

/** `up` is the point's height over the camera, and `rise` that over its floor. */
function addToSlot(solids: Floats, slot: i32, column: f32, row: f32, up: f32, rise: f32): void {
  const first = Solid.size * slot;
  const sums = f32x4(1, column - floor(column), row - floor(row), up - rise);
  solids.setLanes(first, add(solids.lanes(first), sums));
  if (rise < solids[first + Solid.bottom]) solids[first + Solid.bottom] = rise;
  if (rise > solids[first + Solid.top]) solids[first + Solid.top] = rise;
}

/** Far rows of samples lie more than a cell apart. Between two that are alike and level, the same is seen. */
function joinRows(
  rayX: Floats,
  rayY: Floats,
  rayZ: Floats,
  range: Floats,
  tolerance: Floats,
  axes: Floats,
  columns: Floats,
  rows: Floats,
  marks: Bytes,
  width: i32,
  step: i32,
  side: i32,
  seen: Bytes,
): void {
  const joined = Seen.floor | Seen.drop | Seen.doubt;
  for (let first = step, count = marks.length; first < count; first += 4) {
    const gaps = most(
      gap(columns.lanes(first), columns.lanes(first - step)),
      gap(rows.lanes(first), rows.lanes(first - step)),
    );
    const shared = flag(both(marks.lanes(first), marks.lanes(first - step)), joined);
    for (
      let lanes = i32x4.bitmask(unless(above(gaps, all(1)), is(shared, 0)));
      lanes != 0;
      lanes &= lanes - 1
    ) {
      const at = first + ctz(lanes);
      const other = at - step;
      if (at >= count || (step == 1 && at % width == 0)) continue;
      const mark = <u8>(marks[at] & marks[other] & joined);
      if (mark == Seen.doubt) {
        // Two returns that could not be told may be of different things.
        if (range[at] < Infinity || range[other] < Infinity) continue;
      } else {
        const rise =
          range[at] * (axes[9] * rayX[at] + axes[10] * rayY[at] + axes[11] * rayZ[at]) -
          range[other] * (axes[9] * rayX[other] + axes[10] * rayY[other] + axes[11] * rayZ[other]);
        if (abs(rise) > tolerance[at]) continue;
      }
      const east = columns[other] - columns[at];
      const north = rows[other] - rows[at];
      const stride = <f32>1 / max(abs(east), abs(north));
      for (let share = stride; share < 1; share += stride) {
        const cell = <i32>(rows[at] + share * north) * side + <i32>(columns[at] + share * east);
        seen[cell] = seen[cell] | mark;
      }
    }
  }
}

function listCells(seen: Bytes, side: i32, solidCount: i32, shown: Ints): i32 {
  let count = solidCount;
  for (let n = 0; n < solidCount; n++) {
    const cell = shown[n];
    shown[n] = (<i32>seen[cell]) | ((cell % side) << 8) | ((cell / side) << 20);
    seen[cell] = 0;
  }
  for (let row = 0; row < side; row++) {
    for (let first = 0; first < side; first += 16) {
      const isShown = i8x16.ne(v128.load(seen.address(row * side + first)), i8x16.splat(0));
      for (let lanes = i8x16.bitmask(isShown); lanes != 0; lanes &= lanes - 1) {
        const column = first + ctz(lanes);
        if (column < side)
          shown[count++] = (<i32>seen[row * side + column]) | (column << 8) | (row << 20);
      }
    }
  }
  return count;
}
