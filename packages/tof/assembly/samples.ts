import {
  above,
  add,
  all,
  below,
  both,
  choose,
  div,
  Floats,
  mul,
  square,
  times,
} from '@scenewise/simd/assembly';

/** Scales directions to length 1 in place. One that does not point ahead becomes NaN. */
export function normalise(x: Floats, y: Floats, z: Floats, lengths: Floats): void {
  for (let at = 0, count = z.length; at < count; at += 4) {
    const squares = add(add(square(x.lanes(at)), square(y.lanes(at))), square(z.lanes(at)));
    const length = choose(above(z.lanes(at), all(0)), f32x4.sqrt(squares), all(NaN));
    const unit = div(all(1), length);
    x.setLanes(at, mul(x.lanes(at), unit));
    y.setLanes(at, mul(y.lanes(at), unit));
    z.setLanes(at, mul(z.lanes(at), unit));
    lengths.setLanes(at, length);
  }
}

/** Turns values into metres in place; NaN where that is not finite or is under `nearest`. */
export function toRanges(values: Floats, lengths: Floats, scale: f32, nearest: f32): void {
  const count = values.length;
  let at = 0;
  do {
    const metres = times(scale, mul(values.lanes(at), lengths.lanes(at)));
    const valid = both(above(metres, all(nearest)), below(metres, all(Infinity)));
    values.setLanes(at, choose(valid, metres, all(NaN)));
  } while ((at += 4) < count);
}
