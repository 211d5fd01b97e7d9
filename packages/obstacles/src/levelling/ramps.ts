import type { Plane } from '@scenewise/geometry';
import type { GroundSurface, GroundView } from '@scenewise/plugin-api';

/** Past these metres of range, a camera can bend the floor up as smoothly as a ramp. What is this high there is unknown. */
const unsure = { range: 4, height: 0.2 };

/** Measures `elevation` from the ramps, where they are the nearest ground. */
export function followRamps(view: GroundView, { side, ramps }: GroundSurface): void {
  const columns = Math.ceil(view.width / side);
  for (const { plane, cells } of ramps) {
    for (const cell of cells)
      considerPlane(view, plane, side, (cell % columns) * side, Math.floor(cell / columns) * side);
  }
}

/** Within one cell, measures from `plane` the pixels that lie on it or stand on it. */
function considerPlane(
  view: GroundView,
  { normal, offset }: Plane,
  side: number,
  left: number,
  top: number,
): void {
  const { width, height, rays, range, z, elevation, tolerance } = view;
  const across = Math.min(side, width - left);
  for (let row = top; row < Math.min(top + side, height); row++) {
    for (let at = row * width + left, end = at + across; at < end; at++) {
      const slant = normal[0] * rays.x[at] + normal[1] * rays.y[at] + normal[2] * rays.z[at];
      const above = offset + slant * range[at];
      const better = elevation[at] < -tolerance[at] || Math.abs(above) < Math.abs(elevation[at]);
      if (!(above > -tolerance[at] && better)) continue;
      const isUnsure = above < tolerance[at] && range[at] > unsure.range && z[at] > unsure.height;
      elevation[at] = isUnsure ? NaN : above;
    }
  }
}
