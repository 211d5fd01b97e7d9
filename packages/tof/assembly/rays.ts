import {
  add,
  all,
  allInts,
  any,
  div,
  either,
  Floats,
  gather,
  Ints,
  Lasting,
  mul,
  Output,
  square,
  times,
} from '@scenewise/simd/assembly';

/**
 * Gives each sample the unit ray through its source pixel, and the length of that ray at z = 1.
 * `x`, `y` and `isPerPixel` are the frame's `Directions`. Tells whether any source has no direction.
 */
export function aimSamples(
  x: Lasting<Floats>,
  y: Lasting<Floats>,
  isPerPixel: bool,
  width: i32,
  stride: i32,
  sources: Ints,
  rayX: Output<Floats>,
  rayY: Output<Floats>,
  rayZ: Output<Floats>,
  lengths: Output<Floats>,
): bool {
  const count = sources.length;
  const columns = (width + stride - 1) / stride;
  let missing = allInts(0);
  sources.setLanes(count, allInts(sources[count - 1]));
  for (let first = 0, top = 0; first < count; first += columns, top += stride) {
    // What spills past the end of a row is overwritten by the next.
    for (let at = first; at < first + columns; at += 4) {
      const source = sources.lanes(at);
      // Within one row of blocks, floats divide exactly enough.
      const offset = f32x4.convert_i32x4_s(i32x4.sub(source, allInts(top * width)));
      const below = i32x4.trunc_sat_f32x4_s(times(1 / <f32>width, add(offset, all(0.5))));
      const row = i32x4.add(below, allInts(top));
      const column = i32x4.sub(source, i32x4.mul(row, allInts(width)));
      const right = gather(x, isPerPixel ? source : column);
      const down = gather(y, isPerPixel ? source : row);
      const length = f32x4.sqrt(add(add(square(right), square(down)), all(1)));
      const unit = div(all(1), length);
      rayX.setLanes(at, mul(right, unit));
      rayY.setLanes(at, mul(down, unit));
      rayZ.setLanes(at, unit);
      lengths.setLanes(at, length);
      missing = either(missing, f32x4.ne(length, length));
    }
  }
  return any(missing);
}
