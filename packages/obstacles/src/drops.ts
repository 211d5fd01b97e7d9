import type { Plane } from '@scenewise/geometry';
import { Label, Relief } from '@scenewise/plugin-api';
import type { GroundView } from '@scenewise/plugin-api';
import { written } from '@scenewise/simd';
import { run } from './kernels.js';
import { Reflections } from './reflections.js';

/** The shares of mirrored pixels that make a region a reflection, with a sharp rim and without. */
const MIRRORED = { sharp: 0.8, soft: 0.2 };
/** The pixels along a sharp rim. */
const LEAST_RIM = 5;
/** The pixels beside an edge that must speak for a drop, over those that speak for a mirror. */
const LEAST_EDGE = 15;
/** They count from this depth on. A glossy floor's own return keeps a mirror image shallower. */
const WELL_METRES = 0.25;
/** With no sharp rim, a drop has this many pixels, and is this many tolerances and metres deep. */
const LEAST_SOFT = 50;
const DEEP_TOLERANCES = 3;
const DEEP_METRES = 0.12;
/** The share of the image's width, along its border, where lenses bend the floor down. */
const BORDER = 0.045;
/** Rows at an edge that may be unknown, as mixed pixels or specks. */
const LOST_ROWS = 3;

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
  const reflections = new Reflections(view, labels, ground, sunken);
  for (const at of sunken) {
    labels[at] = Label.drop;
    const share = 1 + elevation[at] / (ground.offset - z[at]);
    if (!(share > 0 && share < 1)) continue;
    x[at] *= share;
    y[at] *= share;
    range[at] *= share;
  }
  return (pixels) => {
    if (!pixels.some((at) => isInterior(view, at))) return false;
    if (isCutOff(view, pixels, reflections)) return true;
    const rim = hasSharpRim(view, pixels) ? 'sharp' : 'soft';
    const mirrored = pixels.reduce((count, at) => count + +reflections.has(at), 0);
    if (mirrored >= MIRRORED[rim] * pixels.length) return false;
    const isDeep = (at: number): boolean =>
      -elevation[at] > Math.max(DEEP_METRES, DEEP_TOLERANCES * view.tolerance[at]) &&
      isInterior(view, at);
    return rim === 'sharp' || (pixels.length >= LEAST_SOFT && pixels.some(isDeep));
  };
}

/** The edge lies somewhere past the last ground that is seen, so a drop's rim moves back to there. */
export function pullRimToGround(
  { width, x, y, range }: GroundView,
  labels: Uint8Array,
  pixels: Int32Array,
): void {
  const { unknown, ground } = Label;
  for (const at of pixels) {
    let before = at + width;
    while (labels[before] === unknown && before <= at + LOST_ROWS * width) before += width;
    if (labels[before] !== ground || range[before] > range[at]) continue;
    x[at] = x[before];
    y[at] = y[before];
    range[at] = range[before];
  }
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

/** Whether the floor hides the region behind an edge, ahead or to a side, that no mirror explains. */
function isCutOff(view: GroundView, pixels: Int32Array, reflections: Reflections): boolean {
  const { width, elevation, relief } = view;
  const { flat } = Relief;
  let balance = 0;
  for (const step of [width, 1, -1]) {
    for (const at of pixels) {
      // The pixels on the edge itself are often mixed.
      if (relief[at + 3 * step] !== flat || elevation[at] > -WELL_METRES) continue;
      if (isStepDown(view, at + 3 * step, at) && isInterior(view, at))
        balance += reflections.mayEnd(at, step) ? -2 : 1;
    }
  }
  return balance >= LEAST_EDGE;
}

function isStepDown({ elevation, tolerance }: GroundView, from: number, to: number): boolean {
  const step = elevation[from] - elevation[to];
  return step > 1.5 * tolerance[to] && step > -0.7 * elevation[to];
}

/** A drop begins at an edge, whereas a mirror image or a dip fades into the floor. */
function hasSharpRim(view: GroundView, pixels: Int32Array): boolean {
  const { width, elevation, relief } = view;
  let balance = 0;
  for (const at of pixels) {
    if (elevation[at + width] < 0 && relief[at + width] === Relief.none) continue;
    // The pixel on the edge itself is often mixed.
    const rim = at + 2 * width;
    if (rim >= relief.length) continue;
    balance += isStepDown(view, rim, at) && isInterior(view, at) ? 1 : -1;
  }
  return balance >= LEAST_RIM;
}
