import { invert, transformPoint } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import { Label } from '@scenewise/plugin-api';
import type { GroundView } from '@scenewise/plugin-api';
import { leastPixelsOf } from '../outputs/regions.js';

/** Where a thing is put that the camera calls too close. Few cameras measure nearer. */
export const tooCloseMetres = 0.2;

/**
 * Makes an obstacle of the samples that the camera calls too close to measure, so that they block
 * their bearings. Gives them, unless they are only a speck.
 */
export function blockTooClose(
  samples: readonly number[],
  { rays, range, x, y, z, elevation }: GroundView,
  cameraFromLevel: Pose,
  labels: Uint8Array,
): Int32Array | undefined {
  if (samples.length === 0 || samples.length < leastPixelsOf({ range })) return undefined;
  const levelFromCamera = invert(cameraFromLevel);
  for (const at of samples) {
    const metres = (range[at] = tooCloseMetres);
    [x[at], y[at], z[at]] = transformPoint(levelFromCamera, [
      metres * rays.x[at],
      metres * rays.y[at],
      metres * rays.z[at],
    ]);
    elevation[at] = z[at];
    labels[at] = Label.obstacle;
  }
  return Int32Array.from(samples);
}
