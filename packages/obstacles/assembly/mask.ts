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
  Ints,
  is,
  magnitude,
  mul,
  sub,
  times,
} from '@scenewise/simd/assembly';
import { Label } from './values';

/** Tolerances by which a pixel may differ in height from the sample that calls it ground. */
const STRAY: f32 = 2;

/**
 * Gives each valid pixel of the frame the label of the sample nearest to it in height, of the four
 * around it. One that is too far from that sample to be ground is an obstacle if it is higher.
 * `plane` holds the ground's normal and the camera's height.
 */
export function settlePixels(
  x: Floats,
  y: Floats,
  z: Floats,
  values: Floats,
  scale: f32,
  width: i32,
  plane: Floats,
  labels: Bytes,
  heights: Floats,
  tolerance: Floats,
  stride: i32,
  mask: Bytes,
): void {
  const height = mask.length / width;
  const columns = (width + stride - 1) / stride;
  const rows = labels.length / columns;
  const cornerHeights = filled<f32>(4, 0);
  const cornerLabels = filled<i32>(4, 0);
  for (let row = -1; row < rows; row++) {
    const top = row * stride + stride / 2;
    for (let column = -1; column < columns; column++) {
      const left = column * stride + stride / 2;
      let known = 0;
      let stray: f32 = 0;
      let kinds = 0;
      for (let corner = 0; corner < 4; corner++) {
        const sample =
          min(max(row + (corner >> 1), 0), rows - 1) * columns +
          min(max(column + (corner & 1), 0), columns - 1);
        const label = <i32>labels[sample];
        if (label == Label.unknown) continue;
        if (label == Label.ground) stray = STRAY * tolerance[sample];
        kinds |= 1 << label;
        cornerHeights[known] = heights[sample];
        cornerLabels[known++] = label;
      }

      for (let down = max(top, 0), bottom = min(top + stride, height); down < bottom; down++) {
        const end = down * width + min(left + stride, width);
        for (let at = down * width + max(left, 0); at < end; at += 4) {
          const length = times(scale, values.lanes(at));
          const depth = mul(length, z.lanes(at));
          let label = allInts(Label.obstacle);
          if (kinds != 1 << Label.obstacle) {
            const slant = dot(plane[0], plane[1], plane[2], x.lanes(at), y.lanes(at), z.lanes(at));
            label = nearestLabel(
              add(mul(length, slant), all(plane[3])),
              cornerHeights,
              cornerLabels,
              known,
              stray,
            );
          }
          mask.setLanesBefore(
            end,
            at,
            both(both(above(depth, all(0)), below(depth, all(Infinity))), label),
          );
        }
      }
    }
  }
}

function nearestLabel(height: v128, heights: Floats, labels: Ints, count: i32, stray: f32): v128 {
  let label = allInts(Label.unknown);
  let rise = all(Infinity);
  for (let corner = 0; corner < count; corner++) {
    const apart = sub(height, all(heights[corner]));
    const nearer = below(magnitude(apart), magnitude(rise));
    label = choose(nearer, allInts(labels[corner]), label);
    rise = choose(nearer, apart, rise);
  }
  const strays = both(is(label, Label.ground), above(magnitude(rise), all(stray)));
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
