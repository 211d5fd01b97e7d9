import { isDistorting, pixelRays } from '@scenewise/geometry';
import type { PointFrame, RangeFrame } from '@scenewise/plugin-api';
import { constant } from '@scenewise/simd';
import type { Lasting } from '@scenewise/simd';

/** Where a frame's pixels look: x and y of their rays at z = 1, or NaN where there is no ray. */
export interface Directions {
  x: Float32Array;
  y: Float32Array;
  /** Otherwise there is one x for each column and one y for each row, as no lens bends the rays. */
  isPerPixel: boolean;
}

/** Those of a frame of points are left for `splitPoints` to fill. */
export function directionsOf(frame: RangeFrame): Directions {
  const count = frame.width * frame.height;
  if (frame.kind === 'points')
    return { x: new Float32Array(count), y: new Float32Array(count), isPerPixel: true };
  const { camera } = frame;
  if (isDistorting(camera.distortion)) {
    const rays = pixelRays(camera);
    return { x: axisOf(rays, 0), y: axisOf(rays, 1), isPerPixel: true };
  }
  const [row, column] = [pixelRays({ ...camera, height: 1 }), pixelRays({ ...camera, width: 1 })];
  return { x: axisOf(row, 0), y: axisOf(column, 1), isPerPixel: false };
}

function axisOf(rays: Float32Array, axis: number): Float32Array {
  const values = new Float32Array(rays.length / 2);
  for (let at = 0; at < values.length; at++) values[at] = rays[2 * at + axis];
  return values;
}

/** Writes a frame of points as a depth image, which has directions of its own. */
export function splitPoints(
  { points }: PointFrame,
  { x, y }: Directions,
  depths: Float32Array,
): void {
  for (let pixel = 0; pixel < depths.length; pixel++) {
    const depth = points[3 * pixel + 2];
    const unit = depth > 0 && depth < Infinity ? 1 / depth : NaN;
    x[pixel] = points[3 * pixel] * unit;
    y[pixel] = points[3 * pixel + 1] * unit;
    depths[pixel] = Math.abs(x[pixel] + y[pixel]) < Infinity ? depth : NaN;
  }
}

/** As a kernel takes them. Only a frame of points brings new directions each time. */
export function directionArguments(
  { kind }: RangeFrame,
  { x, y, isPerPixel }: Directions,
): [x: Lasting<Float32Array>, y: Lasting<Float32Array>, isPerPixel: number] {
  return kind === 'points' ? [x, y, +isPerPixel] : [constant(x), constant(y), +isPerPixel];
}
