import {
  above,
  add,
  all,
  allInts,
  below,
  both,
  Bytes,
  choose,
  dot,
  filled,
  Floats,
  gap,
  Ints,
  is,
  Lasting,
  most,
  mul,
  Output,
  square,
  times,
  unfilled,
  withMargins,
} from '@scenewise/simd/assembly';
import { Evidence, Sighting, Trait } from './values';

/** What is past this share of the reach may go on beyond it. */
const rim: f32 = 0.95;
/** Neighbours whose heights differ by less than this share of their distance lie on one level. */
const levelSlope: f32 = 0.05;

/** The square that is being drawn on. */
@unmanaged
class Square {
  side: i32;
  /** For each cell, where its numbers start in `sightings`, or -1. */
  starts: Ints;
  sightings: Floats;
  used: i32;
  slabMetres: f32;

  /** Where a cell's numbers start. If there is no room for them, `used` tells. */
  @inline open(cell: i32): i32 {
    let start = this.starts[cell];
    if (start >= 0) return start;
    start = this.starts[cell] = min(this.used, this.sightings.length - Sighting.size);
    this.used += Sighting.size;
    this.sightings.setLanes(start + Sighting.floor, all(0));
    this.sightings.setLanes(start + Sighting.x, all(0));
    this.sightings.setLanes(start + Sighting.bottom, f32x4(Infinity, 0, 0, 0));
    changetype<Ints>(this.sightings)[start + Sighting.cell] = cell;
    return start;
  }

  @inline increase(at: i32, value: f32): void {
    this.sightings[at] = this.sightings[at] + value;
  }

  /** For floor or doubt. */
  @inline addGround(kind: i32, weight: f32, cell: i32): void {
    this.increase(
      this.open(cell) + (kind == Evidence.floor ? Sighting.floor : Sighting.doubt),
      weight,
    );
  }

  /** `level` is the z of the hazard's floor less the camera's, and `rise` its height over that floor. */
  addHazard(
    kind: i32,
    weight: f32,
    column: f32,
    row: f32,
    level: f32,
    rise: f32,
    traits: i32,
  ): void {
    const start = this.open(<i32>row * this.side + <i32>column);
    const sightings = this.sightings;
    const bits = changetype<Ints>(sightings);
    this.increase(start + (kind == Evidence.hit ? Sighting.hit : Sighting.hole), weight);
    this.increase(start + Sighting.x, weight * (column - floor(column)));
    this.increase(start + Sighting.y, weight * (row - floor(row)));
    this.increase(start + Sighting.level, weight * level);
    bits[start + Sighting.traits] =
      bits[start + Sighting.traits] | (kind == Evidence.drop ? Trait.drop : traits);
    if (kind != Evidence.hit) return;
    if (rise < sightings[start + Sighting.bottom]) sightings[start + Sighting.bottom] = rise;
    if (rise > sightings[start + Sighting.top]) sightings[start + Sighting.top] = rise;
    const slab = max(1, min(31, 1 + <i32>(rise / this.slabMetres)));
    bits[start + Sighting.slabs] = bits[start + Sighting.slabs] | (1 << slab);
  }
}

/**
 * Draws a frame's evidence on a square of `side` cells, and fills `sightings` for each cell that shows
 * anything. The result is the count of those numbers, or -1 if there is no room for them.
 * - `axes` holds the square's x and y axes in cells per metre, and its z axis.
 * - `eyeColumn` and `eyeRow` place the camera in the square, and `reach` is in cells.
 * - `step` leads from a sample to one that looks farther out or nearer.
 */
export function drawTopView(
  rayX: Lasting<Floats>,
  rayY: Lasting<Floats>,
  rayZ: Lasting<Floats>,
  evidence: Bytes,
  places: Floats,
  weights: Floats,
  elevation: Floats,
  width: i32,
  step: i32,
  axes: Floats,
  eyeColumn: f32,
  eyeRow: f32,
  reach: f32,
  side: i32,
  slabMetres: f32,
  sightings: Output<Floats>,
): i32 {
  const count = evidence.length;
  const columns = withMargins(count, width);
  const rows = withMargins(count, width);
  const heights = unfilled<f32>(count);
  const cells = unfilled<i32>(count);
  const canvas = changetype<Square>(unfilled<i32>(offsetof<Square>() / 4));
  canvas.side = side;
  canvas.starts = filled<i32>(side * side, -1);
  canvas.sightings = sightings;
  canvas.used = 0;
  canvas.slabMetres = slabMetres;

  let at = 0;
  do {
    const x = rayX.lanes(at), y = rayY.lanes(at), z = rayZ.lanes(at); // prettier-ignore
    const metres = places.lanes(at);
    const east = mul(metres, dot(axes[0], axes[1], axes[2], x, y, z));
    const north = mul(metres, dot(axes[3], axes[4], axes[5], x, y, z));
    const column = add(all(eyeColumn), east);
    const row = add(all(eyeRow), north);
    const half = all(0.5 * <f32>side);
    const isDrawn = both(
      both(
        above(weights.lanes(at), all(0)),
        below(add(square(east), square(north)), all(reach * reach)),
      ),
      both(below(gap(column, half), half), below(gap(row, half), half)),
    );
    columns.setLanes(at, choose(isDrawn, column, all(NaN)));
    rows.setLanes(at, choose(isDrawn, row, all(NaN)));
    heights.setLanes(at, mul(metres, dot(axes[6], axes[7], axes[8], x, y, z)));
    const cell = i32x4.add(
      i32x4.mul(allInts(side), i32x4.trunc_sat_f32x4_s(row)),
      i32x4.trunc_sat_f32x4_s(column),
    );
    cells.setLanes(at, choose(isDrawn, cell, allInts(-1)));
  } while ((at += 4) < count);
  columns.setLanes(count, all(NaN));

  for (let start = 0; start < count; start += width) {
    for (let at = start, end = start + width; at < end; at++) {
      if (cells[at] < 0) continue;
      const kind = <i32>evidence[at];
      if (kind <= Evidence.floor) {
        canvas.addGround(kind, weights[at], cells[at]);
        continue;
      }
      const east = columns[at] - eyeColumn, north = rows[at] - eyeRow; // prettier-ignore
      const isAtSide = step == 1 ? start == 0 || end == count : at == start || at == end - 1;
      const isCut = isAtSide || east * east + north * north > rim * rim * reach * reach;
      const rise = kind == Evidence.hit ? elevation[at] : <f32>0;
      inline.always(
        canvas.addHazard(
          kind,
          weights[at],
          columns[at],
          rows[at],
          heights[at] - rise,
          rise,
          isCut ? Trait.cut : 0,
        ),
      );
    }
  }
  const cellMetres = <f32>1 / Mathf.sqrt(axes[0] * axes[0] + axes[1] * axes[1] + axes[2] * axes[2]);
  joinRows(canvas, evidence, weights, elevation, columns, rows, heights, width, step, cellMetres);
  return canvas.used > sightings.length ? -1 : canvas.used;
}

/** Far rows of samples lie more than a cell apart. Between two that are alike and level, the same is seen. */
function joinRows(
  canvas: Square,
  evidence: Bytes,
  weights: Floats,
  elevation: Floats,
  columns: Floats,
  rows: Floats,
  heights: Floats,
  width: i32,
  step: i32,
  cellMetres: f32,
): void {
  for (let first = step, count = evidence.length; first < count; first += 4) {
    const gaps = most(
      gap(columns.lanes(first), columns.lanes(first - step)),
      gap(rows.lanes(first), rows.lanes(first - step)),
    );
    // The floor has passed the test of steps and gaps.
    const isLevel = v128.or(
      is(evidence.lanes(first), Evidence.floor),
      below(
        gap(heights.lanes(first), heights.lanes(first - step)),
        times(levelSlope * cellMetres, gaps),
      ),
    );
    const isAlike = both(isLevel, i32x4.eq(evidence.lanes(first), evidence.lanes(first - step)));
    for (
      let lanes = i32x4.bitmask(both(above(gaps, all(1)), isAlike));
      lanes != 0;
      lanes &= lanes - 1
    ) {
      const at = first + ctz(lanes);
      const other = at - step;
      if (at >= count || (step == 1 && at % width == 0)) continue;
      const kind = <i32>evidence[at];
      const weight = min(weights[at], weights[other]);
      const rise = kind == Evidence.hit ? elevation[at] : <f32>0;
      const east = columns[other] - columns[at];
      const north = rows[other] - rows[at];
      const stride = <f32>1 / max(abs(east), abs(north));
      for (let share = stride; share < 1; share += stride) {
        const column = columns[at] + share * east;
        const row = rows[at] + share * north;
        if (kind > Evidence.floor)
          canvas.addHazard(kind, weight, column, row, heights[at] - rise, rise, 0);
        else canvas.addGround(kind, weight, <i32>row * canvas.side + <i32>column);
      }
    }
  }
}
