import {
  above,
  add,
  all,
  allInts,
  allocate,
  below,
  both,
  Bytes,
  choose,
  either,
  Floats,
  gap,
  Ints,
  is,
  least,
  magnitude,
  most,
  sub,
  times,
  unfilled,
  unless,
} from '@scenewise/simd/assembly';
import { Label } from './enums';

/**
 * The pixels between two rows of samples. Block `n` of them has the samples `n - 1` and `n` of both
 * rows at its corners.
 */
@unmanaged
export class Band {
  width: i32;
  stride: i32;
  /** The number of samples in a row, and the distance between the two rows in the next three arrays. */
  columns: i32;
  pitch: i32;
  labels: Ints;
  heights: Floats;
  /** Metres by which a pixel may differ from a sample of the ground. */
  strays: Floats;
  /** Each pixel's height, row by row. */
  rises: Floats;
  /**
   * For each block, and for each column of pixels from half a block before the first: a pixel that is
   * within the reach of the middle has the label that all four corners have.
   */
  blockMiddles: Floats;
  blockReaches: Floats;
  middles: Floats;
  reaches: Floats;
  /** For each column of pixels, whether any was not within that reach. */
  unsettled: Ints;

  /** Copies a row of samples, with the first and the last repeated beyond its ends. */
  takeSamples(
    side: i32,
    labels: Bytes,
    heights: Floats,
    tolerance: Floats,
    strayTolerances: f32,
    from: i32,
  ): void {
    const to = side * this.pitch;
    for (let column = 0; column < this.columns; column += 4) {
      const label = labels.lanes(from + column);
      const at = to + 1 + column;
      const stray = times(strayTolerances, tolerance.lanes(from + column));
      this.labels.setLanes(at, label);
      this.heights.setLanes(
        at,
        choose(is(label, Label.unknown), all(NaN), heights.lanes(from + column)),
      );
      this.strays.setLanes(at, both(is(label, Label.ground), stray));
    }
    for (let end = 0; end < 2; end++) {
      const inside = to + (end ? this.columns : 1);
      const outside = inside + (end ? 1 : -1);
      this.labels[outside] = this.labels[inside];
      this.heights[outside] = this.heights[inside];
      this.strays[outside] = this.strays[inside];
    }
  }

  /** Labels the first `rows` of `rises` in the mask, from `start` on. */
  label(rows: i32, mask: Bytes, start: i32): void {
    this.findReaches();
    this.labelPlain(rows, mask, start);
    const stride = this.stride;
    for (let column = 0, next = 0; column < this.width; column += 4) {
      for (
        let lanes = i32x4.bitmask(this.unsettled.lanes(column));
        lanes != 0;
        lanes &= lanes - 1
      ) {
        if (column + ctz(lanes) < next || column + ctz(lanes) >= this.width) continue;
        const block = (column + ctz(lanes) + this.margin) / stride;
        const left = block * stride - this.margin;
        next = min(left + stride, this.width);
        this.labelBlock(block, max(left, 0), next, rows, mask, start);
      }
    }
  }

  /** The pixels by which the first block starts before the image. */
  private get margin(): i32 {
    return this.stride - this.stride / 2;
  }

  private findReaches(): void {
    const labels = this.labels, heights = this.heights, strays = this.strays; // prettier-ignore
    const pitch = this.pitch;
    for (let block = 0; block <= this.columns; block += 4) {
      const label = labels.lanes(block);
      let isPlain = allInts(-1);
      let low = heights.lanes(block);
      let high = low;
      let stray = strays.lanes(block);
      for (let corner = 1; corner < 4; corner++) {
        const at = block + (corner & 1) + (corner >> 1) * pitch;
        isPlain = both(isPlain, i32x4.eq(label, labels.lanes(at)));
        low = least(low, heights.lanes(at));
        high = most(high, heights.lanes(at));
        stray = most(stray, strays.lanes(at));
      }
      const isGround = both(isPlain, is(label, Label.ground));
      const isObstacle = both(isPlain, is(label, Label.obstacle));
      this.blockMiddles.setLanes(block, both(isGround, times(0.5, add(low, high))));
      const reach = sub(stray, times(0.5, sub(high, low)));
      this.blockReaches.setLanes(
        block,
        either(both(isGround, reach), both(isObstacle, all(Infinity))),
      );
    }
    spread(this.blockMiddles, this.columns + 1, this.stride, this.middles);
    spread(this.blockReaches, this.columns + 1, this.stride, this.reaches);
  }

  /** Nearly all pixels are settled here, with no branch. */
  private labelPlain(rows: i32, mask: Bytes, start: i32): void {
    const width = this.width, margin = this.margin, rises = this.rises; // prettier-ignore
    // From the right, so that what spills past the end of a row is overwritten by the next.
    for (let column = (width - 1) & ~3; column >= 0; column -= 4) {
      const middle = this.middles.lanes(margin + column);
      const reach = this.reaches.lanes(margin + column);
      const label = choose(
        below(reach, all(Infinity)),
        allInts(Label.ground),
        allInts(Label.obstacle),
      );
      let unsettled = allInts(0);
      for (let at = column, end = rows * width; at < end; at += width) {
        const rise = rises.lanes(at);
        const isNear = below(gap(rise, middle), reach);
        mask.setLanes(start + at, both(isNear, label));
        unsettled = either(unsettled, unless(f32x4.eq(rise, rise), isNear));
      }
      this.unsettled.setLanes(column, unsettled);
    }
  }

  private labelBlock(block: i32, left: i32, right: i32, rows: i32, mask: Bytes, start: i32): void {
    const width = this.width;
    const labels = corners(this.labels.lanes(block), this.labels.lanes(block + this.pitch));
    const heights = corners(this.heights.lanes(block), this.heights.lanes(block + this.pitch));
    let stray = corners(this.strays.lanes(block), this.strays.lanes(block + this.pitch));
    stray = most(stray, rotated(stray));
    stray = most(stray, rotated(rotated(stray)));
    for (let first = 0; first < rows * width; first += width) {
      for (let at = first + left; at < first + right; at += 4) {
        const rise = this.rises.lanes(at);
        const label = inline.always(nearestLabel(rise, heights, labels, stray));
        mask.setLanesBefore(start + first + right, start + at, label);
      }
    }
  }
}

export function newBand(width: i32, stride: i32): Band {
  const band = changetype<Band>(allocate(offsetof<Band>(), 1));
  band.width = width;
  band.stride = stride;
  band.columns = (width + stride - 1) / stride;
  band.pitch = band.columns + 8;
  band.labels = unfilled<i32>(2 * band.pitch);
  band.heights = unfilled<f32>(2 * band.pitch);
  band.strays = unfilled<f32>(2 * band.pitch);
  band.rises = unfilled<f32>(stride * width);
  band.blockMiddles = unfilled<f32>(band.pitch);
  band.blockReaches = unfilled<f32>(band.pitch);
  band.middles = unfilled<f32>(band.pitch * stride);
  band.reaches = unfilled<f32>(band.pitch * stride);
  band.unsettled = unfilled<i32>(width);
  return band;
}

/** Repeats each of `count` values `stride` times. */
function spread(values: Floats, count: i32, stride: i32, repeated: Floats): void {
  // The last part of each comes first, since it spills into the next.
  for (let part = (stride - 1) & ~3; part >= 0; part -= 4)
    for (let n = 0; n < count; n++) repeated.setLanes(n * stride + part, all(values[n]));
}

/** The first two lanes of each. */
function corners(upper: v128, lower: v128): v128 {
  return v128.shuffle<i32>(upper, lower, 0, 1, 4, 5);
}

/** The lanes, each moved on by one place. */
function rotated(lanes: v128): v128 {
  return v128.shuffle<i32>(lanes, lanes, 1, 2, 3, 0);
}

/** Rotating the four corners past the four pixels brings each corner to each pixel. */
function nearestLabel(height: v128, heights: v128, labels: v128, stray: v128): v128 {
  let label = allInts(Label.unknown);
  let rise = all(Infinity);
  for (let turn = 0; turn < 4; turn++) {
    const apart = sub(height, heights);
    const nearer = below(magnitude(apart), magnitude(rise));
    label = choose(nearer, labels, label);
    rise = choose(nearer, apart, rise);
    heights = rotated(heights);
    labels = rotated(labels);
  }
  const strays = both(is(label, Label.ground), above(magnitude(rise), stray));
  return choose(strays, both(above(rise, all(0)), allInts(Label.obstacle)), label);
}
