import { Relief } from '@scenewise/plugin-api';
import type { Vectors } from '@scenewise/plugin-api';
import { changed, constant, written } from '@scenewise/simd';
import { stepToCamera } from '../hard-calls/outline.js';
import { run } from '../kernels.js';
import type { Segmentation } from '../segmentation.js';

/** What each ray of the working grid tells, row by row. A frame's grid and a map are drawn from it. */
export interface Samples {
  width: number;
  height: number;
  /** Focal lengths in samples. Negative where the image is stored mirrored. */
  fx: number;
  fy: number;
  /** The frame's pixels from one sample to the next. */
  stride: number;
  /** What to add to a sample's index to reach the one that looks farther out. */
  outwards: number;
  /** The unit ray through each sample's middle, in the optical frame. Frames share them: never write to them. */
  rays: Vectors;
  /** One `Evidence` per sample. */
  evidence: Uint8Array;
  /** Metres along the ray to where that lies; for a drop or a missing return, to where the ground should have been. */
  places: Float32Array;
  /** How sure it is, from 0 to 1. */
  weights: Float32Array;
  /** Metres along which the ray is known to have met nothing. A missing return has passed none, and the sensor's dead border has -1. */
  passes: Float32Array;
  /** Metres above the local ground. */
  elevation: Float32Array;
  /** Where the hits were put that the camera called too close to measure. 0 if there are none. */
  unmeasuredMetres: number;
  /** From 0 to 1, how far the frame's ground may be relied on to clear anything. */
  trust: number;
}

/** Floor that ends past this share of the camera's reach, or past these metres, has only gone out of range. */
const edgeReach = { share: 0.95, metres: 4 };

export function samplesOf(
  { sampled, view, plane, source, isGuess, isFitted }: Segmentation,
  labels: Uint8Array,
  kinds: Uint8Array,
  unmeasuredMetres: number,
): Samples {
  const { width, height, fx, fy, range } = view;
  const { stride, absences, reach } = sampled;
  const rays = sampled.middleRays ?? structuredClone(view.rays);
  const outwards = -stepToCamera(view, plane);
  const buffer = new Float32Array(4 * range.length);
  const [elevation, places, weights, passes] = [0, 1, 2, 3].map((n) =>
    buffer.subarray(n * range.length, (n + 1) * range.length),
  );
  elevation.set(source ? view.elevation : view.z);
  const evidence = kinds.slice();
  run(
    'weighEvidence',
    constant(rays.x),
    constant(rays.y),
    constant(rays.z),
    range,
    elevation,
    labels,
    absences,
    width,
    outwards,
    new Float32Array(plane.normal),
    plane.offset,
    +!!source,
    Math.min(edgeReach.share * reach, edgeReach.metres),
    changed(evidence),
    written(places),
    written(weights),
    written(passes),
  );
  const trust = isGuess || !source ? 0 : isFitted ? 1 : agreementOf(view.relief, range);
  return {
    width,
    height,
    fx,
    fy,
    stride,
    outwards,
    rays,
    evidence,
    places,
    weights,
    passes,
    elevation,
    unmeasuredMetres,
    trust,
  };
}

/** Of the returns that do not stand above the mount's plane, by what share those on it outnumber the others. */
function agreementOf(relief: Uint8Array, range: Float32Array): number {
  const { flat } = Relief;
  let [on, off] = [0, 0];
  for (let at = 0; at < relief.length; at++) {
    if (relief[at] === flat) on++;
    else if (relief[at] < flat && range[at] > 0) off++;
  }
  return Math.max(on - off, 0) / (on + off || 1);
}
