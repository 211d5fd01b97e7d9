import type { Plane } from '@scenewise/geometry';
import { Label, Relief } from '@scenewise/plugin-api';
import type { GroundView } from '@scenewise/plugin-api';

/** A mirror image may read nearer than its source by this share: the floor's own return blends in. */
const BLEND = 0.25;
/** Without that blend, their ranges agree to within this share. */
const MIRROR_SLACK = 0.06;
/** A floor reflects at most this share of what it mirrors. */
const MIRROR_GAIN = 0.75;
/** The shares of mirrored pixels that make a region a reflection, with a sharp rim and without. */
const MIRRORED = { sharp: 0.8, soft: 0.2 };
/** With no sharp rim, a drop must reach this many tolerances deep, and this many metres. */
const DEEP_TOLERANCES = 3;
const DEEP_METRES = 0.12;
/** The share of the image's width, along its border, where lenses bend the floor down. */
const BORDER = 0.045;

/** Tells whether a connected region of sunken pixels is a real drop. */
export type DropTest = (pixels: Int32Array) => boolean;

/**
 * Labels what lies below the ground as a drop for now. `labels` already holds the obstacles.
 * The hazard is the hole, not what is seen through it, so each such pixel moves back along its ray
 * to where the ground should have been. Its depth stays in `z`.
 */
export function markSunken(view: GroundView, ground: Plane, labels: Uint8Array): DropTest {
  const { x, y, z, range, elevation, relief } = view;
  const mirrored = new Set<number>();
  for (let at = relief.indexOf(Relief.none); at >= 0 && at < relief.length; at++) {
    if (relief[at] !== Relief.none || !(elevation[at] < 0)) continue;
    labels[at] = Label.drop;
    if (isMirrored(view, ground, labels, at)) mirrored.add(at);
    const share = 1 + elevation[at] / (ground.offset - z[at]);
    if (!(share > 0 && share < 1)) continue;
    x[at] *= share;
    y[at] *= share;
    range[at] *= share;
  }
  return (pixels) => {
    if (!pixels.some((at) => isInterior(view, at))) return false;
    const rim = hasSharpRim(view, pixels) ? 'sharp' : 'soft';
    const reflections = pixels.reduce((count, at) => count + +mirrored.has(at), 0);
    if (reflections >= MIRRORED[rim] * pixels.length) return false;
    const isDeep = (at: number): boolean =>
      -elevation[at] > Math.max(DEEP_METRES, DEEP_TOLERANCES * view.tolerance[at]) &&
      isInterior(view, at);
    return rim === 'sharp' || pixels.some(isDeep);
  };
}

function isInterior({ width, height }: GroundView, at: number): boolean {
  const column = at % width;
  const row = (at - column) / width;
  return Math.min(column, width - 1 - column, height - 1 - row) >= BORDER * width;
}

/** A drop begins at an edge, whereas a mirror image or a dip fades into the floor. */
function hasSharpRim(view: GroundView, pixels: Int32Array): boolean {
  const { width, elevation, tolerance, relief } = view;
  let balance = 0;
  for (const at of pixels) {
    if (elevation[at + width] < 0 && relief[at + width] === Relief.none) continue;
    // The pixel on the edge itself is often mixed.
    const rim = at + 2 * width;
    if (rim >= relief.length) continue;
    const step = elevation[rim] - elevation[at];
    balance +=
      step > 1.5 * tolerance[at] && step > -0.7 * elevation[at] && isInterior(view, at) ? 1 : -1;
  }
  return balance > 2;
}

/** Whether the pixel's point, mirrored in the ground, lands on an obstacle that is seen. */
function isMirrored(view: GroundView, { normal }: Plane, labels: Uint8Array, at: number): boolean {
  const { width, height, rays, range, amplitude } = view;
  const lift = -2 * view.z[at];
  const x = rays.x[at] * range[at] + lift * normal[0];
  const y = rays.y[at] * range[at] + lift * normal[1];
  const z = rays.z[at] * range[at] + lift * normal[2];
  const column = Math.round((at % width) + view.fx * (x / z - rays.x[at] / rays.z[at]));
  const row = Math.round(Math.floor(at / width) + view.fy * (y / z - rays.y[at] / rays.z[at]));
  if (!(z > 0 && column >= 0 && column < width && row >= 0 && row < height)) return false;

  const source = row * width + column;
  if (labels[source] !== Label.obstacle) return false;
  if (amplitude && amplitude[at] > MIRROR_GAIN * amplitude[source]) return false;
  const shortfall = 1 - Math.sqrt(x * x + y * y + z * z) / range[source];
  // Only a time-of-flight camera blends two returns.
  const blends = amplitude !== undefined || view.nonAmbiguityRange !== undefined;
  return shortfall > -MIRROR_SLACK && shortfall < (blends ? BLEND : MIRROR_SLACK);
}
