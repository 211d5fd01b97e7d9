import {
  above,
  add,
  all,
  allInts,
  below,
  both,
  Bytes,
  choose,
  div,
  dotLanes,
  filled,
  Floats,
  is,
  most,
  mul,
  Lasting,
  Output,
  square,
  sub,
  times,
  unless,
} from '@scenewise/simd/assembly';
import { Label, Relief } from './enums';

/** Metres that a floor may be uneven by. */
const unevenness: f32 = 0.015;
/** Deviations of the sensor's noise that flat ground may show. Smoothing leaves well under half. */
const deviations: f32 = 1.5;

/** Deviations of the ground's own height by which a pixel must stand off it, to be known to. */
const sureDeviations: f32 = 2.5;

/** Tolerances above the ground from which relief is high. */
const highTolerances: f32 = 2;
/** Tolerances above the ground from which a pixel can be a face with a foot. */
const faceTolerances: f32 = 1.5;
/** A foot is within this many of its own elevations of the face above it. */
const footReach: f32 = 2.5;

/**
 * `axes` holds the level frame's x, y and z axes. A `minHeight` of 0 means none, and `share` is the part of a range that the tolerance grows by.
 * Given the ground's `levels`, it also fills in `elevation`, and `relief` if that is given, while the points are at hand.
 */
export function placePoints(
  rayX: Lasting<Floats>,
  rayY: Lasting<Floats>,
  rayZ: Lasting<Floats>,
  range: Floats,
  noise: Floats,
  axes: Floats,
  cameraHeight: f32,
  share: f32,
  minHeight: f32,
  dropMetres: f32,
  dropTolerances: f32,
  width: i32,
  side: i32,
  levels: Floats | null,
  variance: Floats | null,
  x: Output<Floats>,
  y: Output<Floats>,
  z: Output<Floats>,
  tolerance: Output<Floats>,
  elevation: Output<Floats> | null,
  relief: Output<Bytes> | null,
): void {
  const count = range.length;
  const forwardX = all(axes[0]), forwardY = all(axes[1]), forwardZ = all(axes[2]); // prettier-ignore
  const leftX = all(axes[3]), leftY = all(axes[4]), leftZ = all(axes[5]); // prettier-ignore
  const upX = all(axes[6]), upY = all(axes[7]), upZ = all(axes[8]); // prettier-ignore
  let at = 0;
  do {
    const metres = range.lanes(at);
    const right = mul(rayX.lanes(at), metres);
    const down = mul(rayY.lanes(at), metres);
    const depth = mul(rayZ.lanes(at), metres);
    x.setLanes(at, dotLanes(forwardX, forwardY, forwardZ, right, down, depth));
    y.setLanes(at, dotLanes(leftX, leftY, leftZ, right, down, depth));
    z.setLanes(at, add(dotLanes(upX, upY, upZ, right, down, depth), all(cameraHeight)));

    // Noise lies along the ray, so the ground shows only the share height / range of it.
    const random = div(times(deviations * cameraHeight, noise.lanes(at)), metres);
    const systematic = add(all(unevenness), times(share, metres));
    tolerance.setLanes(
      at,
      minHeight > 0 ? all(minHeight) : f32x4.sqrt(add(square(random), square(systematic))),
    );
  } while ((at += 4) < count);
  if (!levels || !elevation) return;
  subtractLevels(z, width, side, levels, elevation);
  if (relief)
    gradeRelief(x, y, tolerance, variance, dropMetres, dropTolerances, width, elevation, relief);
}

/** `levels` has one height of the ground for each cell of the given side. */
function subtractLevels(z: Floats, width: i32, side: i32, levels: Floats, elevation: Floats): void {
  const columns = (width + side - 1) / side;
  for (let row = 0, height = z.length / width; row < height; row++) {
    const first = (row / side) * columns;
    for (let column = 0; column < columns; column++) {
      const start = row * width + column * side;
      const level = all(levels[first + column]);
      // What spills past the end of a row is overwritten by the next.
      for (let at = start; at < min(start + side, (row + 1) * width); at += 4)
        elevation.setLanes(at, sub(z.lanes(at), level));
    }
  }
}

/**
 * The variance of the ground's height at x, y is the sum of `variance` times 1, x, y, x², xy and y².
 * What stands off the ground by too little to be sure of loses its elevation.
 */
export function gradeRelief(
  x: Floats,
  y: Floats,
  tolerance: Floats,
  variance: Floats | null,
  dropMetres: f32,
  dropTolerances: f32,
  width: i32,
  elevation: Output<Floats>,
  relief: Output<Bytes>,
): void {
  if (variance) withholdUnsure(x, y, tolerance, variance, elevation);
  // For each column, the lowest high point so far: the face that may go on down to the ground.
  const faceX = filled<f32>(width, NaN);
  const faceY = filled<f32>(width, NaN);
  for (let start = 0, count = relief.length; start < count; start += width) {
    let column = 0;
    do {
      const at = start + column;
      const rise = elevation.lanes(at);
      const allowed = tolerance.lanes(at);
      const high = above(rise, times(highTolerances, allowed));
      const forward = x.lanes(at);
      const left = y.lanes(at);
      const face = above(rise, times(faceTolerances, allowed));
      const lastX = choose(face, forward, faceX.lanes(column));
      const lastY = choose(face, left, faceY.lanes(column));
      faceX.setLanes(column, lastX);
      faceY.setLanes(column, lastY);

      const fromFace = add(square(sub(forward, lastX)), square(sub(left, lastY)));
      const reach = times(footReach, most(rise, all(0)));
      // Each grade outranks those before it.
      let grade = i32x4.max_s(
        allInts(Relief.flat),
        both(below(fromFace, square(reach)), allInts(Relief.foot)),
      );
      grade = i32x4.max_s(grade, both(above(rise, allowed), allInts(Relief.low)));
      grade = i32x4.max_s(grade, both(high, allInts(Relief.high)));
      const dropDepth = most(all(dropMetres), times(dropTolerances, allowed));
      relief.setLanes(at, both(above(rise, f32x4.neg(dropDepth)), grade));
    } while ((column += 4) < width);
  }
}

function withholdUnsure(
  x: Floats,
  y: Floats,
  tolerance: Floats,
  variance: Floats,
  elevation: Floats,
): void {
  for (let at = 0, count = elevation.length; at < count; at += 4) {
    const forward = x.lanes(at), left = y.lanes(at); // prettier-ignore
    const alongX = add(
      all(variance[1]),
      add(times(variance[3], forward), times(variance[4], left)),
    );
    const alongY = add(all(variance[2]), times(variance[5], left));
    const spread = add(all(variance[0]), add(mul(forward, alongX), mul(left, alongY)));
    const squared = square(elevation.lanes(at));
    const isUnsure = both(
      above(squared, square(tolerance.lanes(at))),
      below(squared, times(sureDeviations * sureDeviations, spread)),
    );
    elevation.setLanes(at, choose(isUnsure, all(NaN), elevation.lanes(at)));
  }
}

/** What is flat is ground, and what stands above it is an obstacle. */
export function labelByRelief(relief: Bytes, labels: Output<Bytes>): void {
  for (let at = 0, count = relief.length; at < count; at += 4) {
    const grade = relief.lanes(at);
    const label = choose(is(grade, Relief.flat), allInts(Label.ground), allInts(Label.obstacle));
    labels.setLanes(at, unless(label, is(grade, Relief.none)));
  }
}
