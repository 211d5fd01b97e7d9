import {
  above,
  add,
  all,
  below,
  choose,
  div,
  dot,
  Floats,
  least,
  magnitude,
  most,
  mul,
  square,
  sub,
  times,
} from '@scenewise/simd/assembly';

/**
 * Each ray's bearing in the level frame, whose x and y axes are in `axes`, in whole increments. An
 * unknown point has no ray, and takes the bearing of its column; NaN if that has none either.
 */
export function measureBearings(
  x: Floats,
  y: Floats,
  z: Floats,
  width: i32,
  axes: Floats,
  increment: f32,
  bearings: Floats,
): void {
  const count = bearings.length;
  for (let at = 0; at < count; at += 4) {
    const forward = dot(axes[0], axes[1], axes[2], x.lanes(at), y.lanes(at), z.lanes(at));
    const left = dot(axes[3], axes[4], axes[5], x.lanes(at), y.lanes(at), z.lanes(at));
    bearings.setLanes(at, f32x4.nearest(times(1 / increment, arctangent(left, forward))));
  }
  for (let at = width; at < count; at++)
    if (isNaN(bearings[at])) bearings[at] = bearings[at - width];
  for (let at = count - width - 1; at >= 0; at--)
    if (isNaN(bearings[at])) bearings[at] = bearings[at + width];
}

/** atan2, by a polynomial that is good to 0.0003 radians: a twentieth of a beam. */
function arctangent(y: v128, x: v128): v128 {
  const ratio = div(least(magnitude(x), magnitude(y)), most(magnitude(x), magnitude(y)));
  const squared = square(ratio);
  const series = add(
    mul(add(times(-0.0464965, squared), all(0.1593142)), squared),
    all(-0.3276228),
  );
  let angle = add(ratio, mul(series, mul(squared, ratio)));
  angle = choose(above(magnitude(y), magnitude(x)), sub(all(Mathf.PI / 2), angle), angle);
  angle = choose(below(x, all(0)), sub(all(Mathf.PI), angle), angle);
  return choose(below(y, all(0)), f32x4.neg(angle), angle);
}
