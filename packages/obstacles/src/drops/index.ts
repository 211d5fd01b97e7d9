import type { Plane } from '@scenewise/geometry';
import { Label } from '@scenewise/plugin-api';
import type { GroundView } from '@scenewise/plugin-api';
import { written } from '@scenewise/simd';
import { run } from '../kernels.js';
import { isDrop } from './is-drop.js';
import { Reflections } from './reflections.js';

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
  const { drop } = Label;
  for (const at of sunken) {
    labels[at] = drop;
    const share = 1 + elevation[at] / (ground.offset - z[at]);
    if (!(share > 0 && share < 1)) continue;
    x[at] *= share;
    y[at] *= share;
    range[at] *= share;
  }
  return (pixels) => isDrop(view, pixels, reflections);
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
  const { drop, ground } = Label;
  for (let at = labels.lastIndexOf(drop) - width; at >= 0; at--) {
    const continues = labels[at + width] === drop && labels[at] === ground;
    if (continues && elevation[at] < -tolerance[at] / 3) labels[at] = drop;
  }
}

function sunkenPixels({ elevation, relief }: GroundView): Int32Array {
  const count = run('findSunken', elevation, relief, undefined);
  const pixels = new Int32Array(count);
  if (count > 0) run('findSunken', elevation, relief, written(pixels));
  return pixels;
}
