import { Label } from '@scenewise/plugin-api';
import type { GroundView } from '@scenewise/plugin-api';
import { listed } from '@scenewise/simd';
import type { SampledFrame } from '@scenewise/tof';
import { run } from '../kernels.js';
import type { Scene } from './measure.js';
import { stepFrom, stepToCamera } from './outline.js';

/** Pixels at an edge that may be unknown, as mixed pixels or specks. */
const lost = 3;

/**
 * Labels what lies below the ground as a drop for now. The hazard is the hole, not what is seen
 * through it, so each such pixel moves back along its ray to where the ground should have been. Its
 * depth stays in `z`. `sunken` is room for a list of all pixels.
 */
export function markDips({ view, ground, labels }: Scene, sunken: Int32Array): void {
  const { elevation, relief, x, y, z, range } = view;
  const count = run('listSunken', elevation, relief, listed(sunken));
  for (let n = 0; n < count; n++) {
    const at = sunken[n];
    labels[at] = Label.drop;
    const share = 1 + elevation[at] / (ground.offset - z[at]);
    if (!(share > 0 && share < 1)) continue;
    x[at] *= share;
    y[at] *= share;
    range[at] *= share;
  }
}

/** Whether the pixels all hold one count. That is a camera's code for an error, and no surface. */
export function isErrorCode({ values, sources }: SampledFrame, pixels: Int32Array): boolean {
  const count = values[sources[pixels[0]]];
  return pixels.every((at) => values[sources[at]] === count);
}

/** The edge lies somewhere past the last ground that is seen, so a drop's rim moves back to there. */
export function pullRimToGround({ view, ground: plane, labels }: Scene, pixels: Int32Array): void {
  const { x, y, range } = view;
  const { unknown, ground, drop } = Label;
  const step = stepToCamera(view, plane);
  for (const at of pixels) {
    if (labels[at + step] === drop) continue;
    let count = 1;
    while (count <= lost && labels[stepFrom(view, at, step, count)] === unknown) count++;
    const before = stepFrom(view, at, step, count);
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
