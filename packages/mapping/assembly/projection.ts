import {
  above,
  add,
  all,
  any,
  below,
  both,
  choose,
  div,
  either,
  Floats,
  gap,
  gather,
  least,
  magnitude,
  most,
  mul,
  sub,
  times,
  unless,
} from '@scenewise/simd/assembly';

/** Corrections that take a pinhole's guess to the sample that a distorting lens really uses. */
const corrections = 4;

/** The places in the array that describes how a grid of samples sees. */
export enum Lens {
  width = 0,
  height = 1,
  fx = 2,
  fy = 3,
  /** Where the optical axis meets the grid. */
  axisColumn = 4,
  axisRow = 5,
  /** A point is out of view if its x, or its y, is more than this many times its z. */
  widestX = 6,
  widestY = 7,
  /** 1 if the lens bends rays by a noticeable share of a sample. */
  distorts = 8,
  size = 9,
}

/**
 * Writes where four points of the optical frame show, from `to` on, with a column of NaN for one that
 * is out of view, unless it `isKept` at the image's rim. It goes by the rays, since a frame of points has no lens model.
 */
export function project(
  rayX: Floats,
  rayY: Floats,
  rayZ: Floats,
  lens: Floats,
  x: v128,
  y: v128,
  z: v128,
  isKept: bool,
  columns: Floats,
  rows: Floats,
  to: i32,
): void {
  const width = lens[Lens.width], height = lens[Lens.height]; // prettier-ignore
  const isBeside = either(
    above(magnitude(x), times(lens[Lens.widestX], z)),
    above(magnitude(y), times(lens[Lens.widestY], z)),
  );
  let waiting = unless(above(z, all(0)), isKept ? all(0) : isBeside);
  const across = div(times(lens[Lens.fx], x), z);
  const down = div(times(lens[Lens.fy], y), z);
  let column = choose(waiting, add(all(lens[Lens.axisColumn]), across), all(NaN));
  let row = add(all(lens[Lens.axisRow]), down);
  if (lens[Lens.distorts] == 0) waiting = all(0);
  for (let turn = 0; turn < corrections && any(waiting); turn++) {
    const nearColumn = f32x4.nearest(least(most(all(0), column), all(width - 1)));
    const nearRow = f32x4.nearest(least(most(all(0), row), all(height - 1)));
    const at = i32x4.trunc_sat_f32x4_s(add(times(width, nearRow), nearColumn));
    const perDepth = div(all(1), gather(rayZ, at));
    const nextColumn = sub(
      add(nearColumn, across),
      mul(times(lens[Lens.fx], gather(rayX, at)), perDepth),
    );
    const nextRow = sub(add(nearRow, down), mul(times(lens[Lens.fy], gather(rayY, at)), perDepth));
    const moved = add(gap(nextColumn, column), gap(nextRow, row));
    column = choose(waiting, nextColumn, column);
    row = choose(waiting, nextRow, row);
    waiting = unless(waiting, below(moved, all(1)));
  }
  if (isKept) {
    column = f32x4.min(f32x4.max(column, all(0)), all(width - 1));
    row = f32x4.min(f32x4.max(row, all(0)), all(height - 1));
  }
  const isInside = both(
    both(above(column, all(-1)), below(column, all(width))),
    both(above(row, all(-1)), below(row, all(height))),
  );
  columns.setLanes(to, choose(unless(isInside, waiting), column, all(NaN)));
  rows.setLanes(to, row);
}
