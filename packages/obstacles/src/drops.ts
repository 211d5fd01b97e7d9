import type { Plane } from '@scenewise/geometry';
import { Label, Relief } from '@scenewise/plugin-api';
import type { GroundView } from '@scenewise/plugin-api';
import { written } from '@scenewise/simd';
import { run } from './kernels.js';

/** A mirror image may read nearer than its source by this share: the floor's own return blends in. */
const BLEND = 0.25;
/** Without that blend, their ranges agree to within this share. */
const MIRROR_SLACK = 0.06;
/** A floor reflects at most this share of what it mirrors. */
const MIRROR_GAIN = 0.75;
/** The shares of mirrored pixels that make a region a reflection, with a sharp rim and without. */
const MIRRORED = { sharp: 0.8, soft: 0.2 };
/** The pixels along a sharp rim. */
const LEAST_RIM = 5;
/** With no sharp rim, a drop has this many pixels, and is this many tolerances and metres deep. */
const LEAST_SOFT = 50;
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
  const { x, y, z, range, elevation } = view;
  const sunken = sunkenPixels(view);
  if (sunken.length === 0) return () => false;
  const mirrored = new Uint8Array(labels.length);
  for (const at of sunken) {
    labels[at] = Label.drop;
    mirrored[at] = +isMirrored(view, ground, labels, at);
    const share = 1 + elevation[at] / (ground.offset - z[at]);
    if (!(share > 0 && share < 1)) continue;
    x[at] *= share;
    y[at] *= share;
    range[at] *= share;
  }
  return (pixels) => {
    if (!pixels.some((at) => isInterior(view, at))) return false;
    const rim = hasSharpRim(view, pixels) ? 'sharp' : 'soft';
    const reflections = pixels.reduce((count, at) => count + mirrored[at], 0);
    if (reflections >= MIRRORED[rim] * pixels.length) return false;
    const isDeep = (at: number): boolean =>
      -elevation[at] > Math.max(DEEP_METRES, DEEP_TOLERANCES * view.tolerance[at]) &&
      isInterior(view, at);
    return rim === 'sharp' || (pixels.length >= LEAST_SOFT && pixels.some(isDeep));
  };
}

/** What is seen just above a drop and still lies low is its far wall, not ground. */
export function extendDrops({ width, elevation, tolerance }: GroundView, labels: Uint8Array): void {
  for (let at = labels.lastIndexOf(Label.drop) - width; at >= 0; at--) {
    const continues = labels[at + width] === Label.drop && labels[at] === Label.ground;
    if (continues && elevation[at] < -tolerance[at] / 3) labels[at] = Label.drop;
  }
}

function sunkenPixels({ elevation, relief }: GroundView): Int32Array {
  const count = run('findSunken', elevation, relief, undefined);
  const pixels = new Int32Array(count);
  if (count > 0) run('findSunken', elevation, relief, written(pixels));
  return pixels;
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
  return balance >= LEAST_RIM;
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
