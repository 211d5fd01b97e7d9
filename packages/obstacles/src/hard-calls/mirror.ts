import type { Plane } from '@scenewise/geometry';
import { Label } from '@scenewise/plugin-api';
import type { GroundView } from '@scenewise/plugin-api';

/** A mirror image may read nearer than its source by this share, as the floor's own return blends in. */
const blend = 0.25;
/** It may read farther by this share, through noise. */
const slack = 0.06;

/** Whether a sunken pixel's point, mirrored in the ground, lands on an obstacle that is seen. */
export function isMirrored(
  view: GroundView,
  labels: Uint8Array,
  { normal, offset }: Plane,
  at: number,
): boolean {
  const { width, height, rays, range } = view;
  const [right, down, ahead] = [rays.x[at], rays.y[at], rays.z[at]];
  // Its own range now leads to where the ground should have been, but its height is as measured.
  const metres = (view.z[at] - offset) / (normal[0] * right + normal[1] * down + normal[2] * ahead);
  const lift = -2 * view.z[at];
  const x = right * metres + lift * normal[0];
  const y = down * metres + lift * normal[1];
  const z = ahead * metres + lift * normal[2];
  const column = Math.round((at % width) + view.fx * (x / z - right / ahead));
  const row = Math.round(Math.floor(at / width) + view.fy * (y / z - down / ahead));
  if (!(z > 0 && column >= 0 && column < width && row >= 0 && row < height)) return false;

  const source = row * width + column;
  if (labels[source] !== Label.obstacle) return false;
  const shortfall = 1 - Math.sqrt(x * x + y * y + z * z) / range[source];
  return shortfall > -slack && shortfall < blend;
}
