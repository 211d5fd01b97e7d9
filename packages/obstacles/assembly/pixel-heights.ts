import {
  above,
  add,
  all,
  below,
  both,
  choose,
  Counts,
  div,
  Floats,
  mul,
  square,
} from '@scenewise/simd/assembly';

/**
 * Writes the height of each pixel of a row into `rises`, from `to` on, and NaN for one that is not valid.
 * `x`, `y` and `isPerPixel` are the frame's `Directions`, and `isRadial` says that its values are ranges.
 * `geometry` holds the ground's normal, the camera's height, the metres per value, and the least and
 * the greatest valid range.
 */
export function measureRow(
  counts: Counts | null,
  floats: Floats | null,
  x: Floats,
  y: Floats,
  isPerPixel: bool,
  isRadial: bool,
  width: i32,
  geometry: Floats,
  row: i32,
  rises: Floats,
  to: i32,
): void {
  const scale = geometry[4];
  const upX = all(scale * geometry[0]), upY = all(scale * geometry[1]), upZ = all(scale * geometry[2]); // prettier-ignore
  const cameraHeight = all(geometry[3]);
  const nearest = square(all(geometry[5] / scale));
  const farthest = square(all(geometry[6] / scale));
  const start = row * width;
  const firstX = isPerPixel ? start : 0;
  const rowY = all(y[row]);
  let column = 0;
  do {
    const across = x.lanes(firstX + column);
    const down = isPerPixel ? y.lanes(start + column) : rowY;
    const stretch = add(add(square(across), square(down)), all(1));
    let depth = counts ? counts.floats(start + column) : (floats as Floats).lanes(start + column);
    if (isRadial) depth = div(depth, f32x4.sqrt(stretch));
    // A negative depth gives a negative square, which is too near.
    const squared = mul(mul(depth, f32x4.abs(depth)), stretch);
    const isValid = both(above(squared, nearest), below(squared, farthest));
    const slant = add(add(mul(upX, across), mul(upY, down)), upZ);
    rises.setLanes(to + column, choose(isValid, add(mul(depth, slant), cameraHeight), all(NaN)));
  } while ((column += 4) < width);
}
