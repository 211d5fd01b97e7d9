import { Relief } from '@scenewise/plugin-api';
import type { GroundView } from '@scenewise/plugin-api';
import type { Reflections } from './reflections.js';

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

/** Tells a real drop from a mirror image, a dip and the sag at a lens's border. */
export function isDrop(view: GroundView, pixels: Int32Array, reflections: Reflections): boolean {
  const { elevation, tolerance } = view;
  if (!pixels.some((at) => isInterior(view, at))) return false;
  if (isCutOff(view, pixels, reflections)) return true;
  const rim = hasSharpRim(view, pixels) ? 'sharp' : 'soft';
  const mirrored = pixels.reduce((count, at) => count + +reflections.has(at), 0);
  if (mirrored >= MIRRORED[rim] * pixels.length) return false;
  const isDeep = (at: number): boolean =>
    -elevation[at] > Math.max(DEEP_METRES, DEEP_TOLERANCES * tolerance[at]) && isInterior(view, at);
  return rim === 'sharp' || (pixels.length >= LEAST_SOFT && pixels.some(isDeep));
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
  const { none } = Relief;
  let balance = 0;
  for (const at of pixels) {
    if (elevation[at + width] < 0 && relief[at + width] === none) continue;
    // The pixel on the edge itself is often mixed.
    const rim = at + 2 * width;
    if (rim >= relief.length) continue;
    balance += isStepDown(view, rim, at) && isInterior(view, at) ? 1 : -1;
  }
  return balance >= LEAST_RIM;
}
