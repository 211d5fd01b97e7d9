// Arrays live until the next call from JavaScript, and have no bounds checks. Each has room for a
// few vectors after its end, so a loop over four values at a time needs no separate last step.
//
// The hottest loops are `do ... while`: V8 lifts vector constants only out of a body that is sure
// to run. The same room makes that step harmless on an empty array.

const header: usize = 16;
const slack: usize = 128;
let next: usize = 0;

export function releaseAll(): void {
  next = (__heap_base + 15) & ~15;
}

export function allocate(length: i32, size: i32): usize {
  const address = next + header;
  next = (address + <usize>length * size + slack + 15) & ~15;
  const missing = <i32>(next >> 16) + 1 - memory.size();
  if (missing > 0 && memory.grow(missing) < 0) unreachable();
  store<i32>(address - 4, length);
  return address;
}

/** An array of `f32` or `i32`, or of `u8` or `u16`, whose lanes are then widened to `i32`. */
@unmanaged
export class Values<T> {
  @inline get length(): i32 {
    return load<i32>(changetype<usize>(this) - 4);
  }

  @inline @operator('[]') get(at: i32): T {
    return load<T>(this.address(at));
  }

  @inline @operator('[]=') set(at: i32, value: T): void {
    store<T>(this.address(at), value);
  }

  /** The four values from `at` on. */
  @inline lanes(at: i32): v128 {
    if (sizeof<T>() == 4) return v128.load(this.address(at));
    if (sizeof<T>() == 2) return v128.load16x4_u(this.address(at));
    return i32x4.extend_low_i16x8_u(v128.load8x8_u(this.address(at)));
  }

  /** The same, as `f32`. */
  @inline floats(at: i32): v128 {
    return isFloat<T>() ? this.lanes(at) : f32x4.convert_i32x4_s(this.lanes(at));
  }

  @inline setLanes(at: i32, lanes: v128): void {
    if (sizeof<T>() == 4) v128.store(this.address(at), lanes);
    else {
      const halves = i16x8.narrow_i32x4_u(lanes, lanes);
      v128.store32_lane(this.address(at), i8x16.narrow_i16x8_u(halves, halves), 0);
    }
  }

  /** Sets only the lanes that lie before `end`. */
  @inline setLanesBefore(end: i32, at: i32, lanes: v128): void {
    if (at + 4 <= end) this.setLanes(at, lanes);
    else {
      const inside = i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(end - at));
      this.setLanes(at, v128.bitselect(lanes, this.lanes(at), inside));
    }
  }

  @inline address(at: i32): usize {
    return changetype<usize>(this) + ((<usize>at) << alignof<T>());
  }
}

export type Floats = Values<f32>;
export type Ints = Values<i32>;
export type Counts = Values<u16>;
export type Bytes = Values<u8>;

/** In a kernel's signature: an array that its caller must mark as `written`, `listed` or `changed`. */
export type Output<T> = T;
/** The same for one that its caller may mark as `constant`. */
export type Lasting<T> = T;

/** The values at four places. */
export function gather(values: Floats, places: v128): v128 {
  return f32x4(
    values[i32x4.extract_lane(places, 0)],
    values[i32x4.extract_lane(places, 1)],
    values[i32x4.extract_lane(places, 2)],
    values[i32x4.extract_lane(places, 3)],
  );
}

/** A new array that holds anything, for a kernel that writes each place before it reads it. */
export function unfilled<T>(length: i32): Values<T> {
  return changetype<Values<T>>(allocate(length, sizeof<T>()));
}

/** A new array of `value`. */
export function filled<T>(length: i32, value: T): Values<T> {
  const values = unfilled<T>(length);
  const bytes = v128.splat<T>(value);
  for (let at = 0; at < length + 4; at += 16 / <i32>sizeof<T>())
    v128.store(values.address(at), bytes);
  return values;
}

/** An unfilled array that reads NaN up to `margin` places before its start and after its end. */
export function withMargins(length: i32, margin: i32): Floats {
  const values = changetype<Floats>(unfilled<f32>(length + 2 * margin).address(margin));
  for (let at = -margin; at < 0; at += 4) values.setLanes(at, f32x4.splat(NaN));
  for (let at = 0; at < margin + 4; at += 4) values.setLanes(length + at, f32x4.splat(NaN));
  return values;
}

/** A copy with such margins. */
export function padded(values: Floats, margin: i32): Floats {
  const copy = withMargins(values.length, margin);
  memory.copy(copy.address(0), values.address(0), 4 * values.length);
  return copy;
}
