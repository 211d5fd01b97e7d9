import { Bytes, Floats, Ints, Output } from '@scenewise/simd/assembly';
import { Relief } from './enums';

const channels = 7;
/** A bend of this share of the range counts as half rough. */
const rough: f32 = 0.004;
/** Pixels to each side that a blade of grass is thinner than. */
const thin = 4;

/** The ground-relative features of each of the `pixels`. Stored models depend on their exact form. */
export function describePixels(
  pixels: Ints,
  range: Floats,
  elevation: Floats,
  tolerance: Floats,
  relief: Bytes,
  x: Floats,
  y: Floats,
  z: Floats,
  width: i32,
  features: Output<Floats>,
): void {
  for (let n = 0, out = 0, count = pixels.length; n < count; n++, out += channels) {
    const pixel = pixels[n];
    const unit = <f32>1 / tolerance[pixel];
    const height = isFinite(elevation[pixel] * unit) ? elevation[pixel] * unit : <f32>0;
    const isRaised = <i32>relief[pixel] > Relief.flat;
    features[out] = <f32>isRaised;
    features[out + 1] = squash(height);
    features[out + 2] = squash(0.2 * height);
    features.setLanes(out + 3, f32x4.splat(0));
    if (!isRaised) continue;
    features[out + 3] = inline.always(bend(range, pixel, 1));
    // The smoother side counts, since a solid's outline is no texture.
    const left = inline.always(bend(range, pixel - 2, 2));
    const right = inline.always(bend(range, pixel + 2, 2));
    features[out + 4] = f32x4.extract_lane(f32x4.pmin(f32x4.splat(left), f32x4.splat(right)), 0);
    features[out + 5] = squash(3 * prominence(elevation, pixel) * unit);
    if (relief[pixel] != Relief.high) features[out + 6] = steepness(x, y, z, width, pixel);
  }
}

function squash(value: f32): f32 {
  return value / (1 + abs(value));
}

/** From 0 to 1: how far the range departs from a straight line across the pixel. */
function bend(range: Floats, pixel: i32, step: i32): f32 {
  if (pixel < step || pixel + step >= range.length) return 0;
  const departure = abs(range[pixel - step] + range[pixel + step] - 2 * range[pixel]);
  return departure >= 0 ? departure / (departure + rough * range[pixel]) : 1;
}

/** Metres by which the pixel stands above its surroundings on both sides. */
function prominence(elevation: Floats, pixel: i32): f32 {
  if (pixel < thin || pixel + thin >= elevation.length) return 0;
  const rise = elevation[pixel] - max(elevation[pixel - thin], elevation[pixel + thin]);
  return f32x4.extract_lane(f32x4.pmax(f32x4.splat(0), f32x4.splat(rise)), 0);
}

/** The sine of the surface's slope along the image's column. */
function steepness(x: Floats, y: Floats, z: Floats, width: i32, pixel: i32): f32 {
  const upper = pixel < 2 * width ? pixel : pixel - 2 * width;
  const lower = pixel + 2 * width >= z.length ? pixel : pixel + 2 * width;
  const forward = x[upper] - x[lower];
  const left = y[upper] - y[lower];
  const up = z[upper] - z[lower];
  const sine = up / Mathf.sqrt(forward * forward + left * left + up * up);
  return isNaN(sine) ? 0 : sine;
}
