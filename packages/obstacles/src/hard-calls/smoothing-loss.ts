import type { Plane } from '@scenewise/geometry';
import type { RangeImage } from '@scenewise/plugin-api';

/** Standard errors by which the loss must stand out of the sensor's noise. */
const sure = 1;

/**
 * Metres that smoothing has taken off the top of a bump. It averages over five pixels, so a cable
 * duct that is three wide keeps little more than half of its height, and would pass for a mat.
 */
export function smoothingLossOf(
  { rays, range, noise }: RangeImage,
  unfiltered: Float32Array,
  ground: Plane,
  top: readonly number[],
): number {
  const [x, y, z] = ground.normal;
  let [loss, variance] = [0, 0];
  for (const at of top) {
    const slant = x * rays.x[at] + y * rays.y[at] + z * rays.z[at];
    loss += slant * (unfiltered[at] - range[at]);
    variance += (slant * noise[at]) ** 2;
  }
  return Math.max(0, (loss - sure * Math.sqrt(variance)) / top.length) || 0;
}
