import {
  above,
  add,
  all,
  allInts,
  below,
  both,
  Bytes,
  choose,
  Counts,
  dotLanes,
  Floats,
  gap,
  Ints,
  is,
  Lasting,
  magnitude,
  most,
  mul,
  Output,
  square,
  sub,
  times,
  unfilled,
  Values,
} from '@scenewise/simd/assembly';
import { Label } from './enums';

/** Tolerances by which a pixel may differ in height from the sample that calls it ground. */
const strayTolerances: f32 = 2;

export function settleCounts(
  values: Counts,
  x: Lasting<Floats>,
  y: Lasting<Floats>,
  z: Lasting<Floats>,
  width: i32,
  geometry: Floats,
  labels: Bytes,
  heights: Floats,
  tolerance: Floats,
  stride: i32,
  mask: Output<Bytes>,
): void {
  settlePixels<u16>(values, x, y, z, width, geometry, labels, heights, tolerance, stride, mask);
}

export function settleFloats(
  values: Floats,
  x: Lasting<Floats>,
  y: Lasting<Floats>,
  z: Lasting<Floats>,
  width: i32,
  geometry: Floats,
  labels: Bytes,
  heights: Floats,
  tolerance: Floats,
  stride: i32,
  mask: Output<Bytes>,
): void {
  settlePixels<f32>(values, x, y, z, width, geometry, labels, heights, tolerance, stride, mask);
}

/**
 * Gives each valid pixel of the frame the label of the sample nearest to it in height, of the four
 * around it. One that is too far from that sample to be ground is an obstacle if it is higher.
 * `geometry` holds the ground's normal, the camera's height, the metres per value, and the least and
 * the greatest valid range.
 */
function settlePixels<T>(
  values: Values<T>,
  x: Floats,
  y: Floats,
  z: Floats,
  width: i32,
  geometry: Floats,
  labels: Bytes,
  heights: Floats,
  tolerance: Floats,
  stride: i32,
  mask: Bytes,
): void {
  const height = mask.length / width;
  const columns = (width + stride - 1) / stride;
  const rows = labels.length / columns;
  const scale = geometry[4];
  const upX = all(scale * geometry[0]);
  const upY = all(scale * geometry[1]);
  const upZ = all(scale * geometry[2]);
  const cameraHeight = all(geometry[3]);
  const nearest = square(all(geometry[5] / scale));
  const farthest = square(all(geometry[6] / scale));
  const pitch = columns + 8;
  const ownLabels = unfilled<i32>(2 * pitch);
  const ownHeights = unfilled<f32>(2 * pitch);
  const strays = unfilled<f32>(2 * pitch);
  for (let row = -1; row < rows; row++) {
    const top = max(row * stride + stride / 2, 0);
    const bottom = min((row + 1) * stride + stride / 2, height);
    for (let side = 0; side < 2; side++) {
      const from = min(max(row + side, 0), rows - 1) * columns;
      spreadRow(
        labels,
        heights,
        tolerance,
        from,
        columns,
        side * pitch,
        ownLabels,
        ownHeights,
        strays,
      );
    }
    for (let column = 0; column <= columns; column++) {
      const left = (column - 1) * stride + stride / 2;
      const right = min(left + stride, width);
      const cornerLabels = corners<i32>(ownLabels, column, pitch);
      const cornerHeights = corners<f32>(ownHeights, column, pitch);
      let stray = corners<f32>(strays, column, pitch);
      stray = most(stray, rotated(stray));
      stray = most(stray, rotated(rotated(stray)));
      const isObstacle = i32x4.all_true(is(cornerLabels, Label.obstacle));
      const isGround = i32x4.all_true(is(cornerLabels, Label.ground));

      for (let start = top * width, stop = bottom * width; start < stop; start += width) {
        for (let at = start + max(left, 0), end = start + right; at < end; at += 4) {
          const value = values.floats(at);
          const across = x.lanes(at);
          const down = y.lanes(at);
          const ahead = z.lanes(at);
          const range = mul(square(value), add(add(square(across), square(down)), square(ahead)));
          const valid = both(
            above(value, all(0)),
            both(above(range, nearest), below(range, farthest)),
          );
          let label = cornerLabels;
          if (!isObstacle) {
            const slant = dotLanes(upX, upY, upZ, across, down, ahead);
            const rise = add(mul(value, slant), cameraHeight);
            if (!(isGround && i32x4.all_true(below(gap(rise, cornerHeights), stray))))
              label = nearestLabel(rise, cornerHeights, cornerLabels, stray);
          }
          mask.setLanesBefore(end, at, both(valid, label));
        }
      }
    }
  }
}

/** Copies a row of samples to place `to`, with the first and the last repeated beyond its ends. */
function spreadRow(
  labels: Bytes,
  heights: Floats,
  tolerance: Floats,
  from: i32,
  columns: i32,
  to: i32,
  ownLabels: Ints,
  ownHeights: Floats,
  strays: Floats,
): void {
  for (let column = 0; column < columns; column += 4) {
    const label = labels.lanes(from + column);
    const at = to + 1 + column;
    ownLabels.setLanes(at, label);
    ownHeights.setLanes(
      at,
      choose(is(label, Label.unknown), all(NaN), heights.lanes(from + column)),
    );
    strays.setLanes(
      at,
      both(is(label, Label.ground), times(strayTolerances, tolerance.lanes(from + column))),
    );
  }
  for (let end = 0; end < 2; end++) {
    const inside = to + (end ? columns : 1);
    const outside = inside + (end ? 1 : -1);
    ownLabels[outside] = ownLabels[inside];
    ownHeights[outside] = ownHeights[inside];
    strays[outside] = strays[inside];
  }
}

/** The two values at `at`, and the two at `pitch` after them. */
function corners<T>(values: Values<T>, at: i32, pitch: i32): v128 {
  return v128.shuffle<i32>(values.lanes(at), values.lanes(at + pitch), 0, 1, 4, 5);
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

export function countUnknown(mask: Bytes): i32 {
  const length = mask.length;
  v128.store(mask.address(length), i8x16.splat(<i8>Label.ground));
  let count = 0;
  for (let at = 0; at < length; at += 16) {
    const unknown = i8x16.eq(v128.load(mask.address(at)), i8x16.splat(<i8>Label.unknown));
    count += popcnt(i8x16.bitmask(unknown));
  }
  return count;
}
