import { PlaneFit, signedDistance } from '@scenewise/geometry';
import type { Plane } from '@scenewise/geometry';
import { Label } from '@scenewise/plugin-api';
import type { GroundView, LabelledFrame, RangeImage } from '@scenewise/plugin-api';
import { checkPixelCount, createSampler, estimateNoise, removeMixedPixels } from '@scenewise/tof';
import { cameraFromLevelOf, levelAxes } from '../levelling/level-frame.js';
import { createLeveller } from '../levelling/view.js';

/** A labelled frame on the working grid, levelled on the plane of its own ground labels. */
export interface Truth {
  view: GroundView;
  /** The frame's pixel that each sample shows, and that pixel's label. */
  sources: Int32Array;
  labels: Uint8Array;
  /** Equal for frames with the same labels. */
  scene: number;
  /** Of each sample: radians from straight ahead, and metres along the ground. */
  bearings: Float32Array;
  /** For a drop and for what gives no depth, they run to where the ray meets the ground. */
  distances: Float32Array;
}

/** The plane is fitted to every so many samples, and then again without those that lie far off it. */
const probeStep = 7;
const bands = [Infinity, 0.1, 0.04];

/** Undefined for a frame with too little labelled ground. Each result is valid until the next call. */
export function createTruthReader(): (example: LabelledFrame) => Truth | undefined {
  const sample = createSampler();
  const level = createLeveller({});
  return (example) => {
    const { image, sources } = sample(example.frame);
    checkPixelCount('its labels', example.labels, example.frame);
    const labels = atSamples(example.labels, sources);
    const plane = planeOfLabels(image, labels);
    if (!plane) return undefined;
    estimateNoise(image);
    // They would form objects of their own, along the edges of real ones.
    removeMixedPixels(image);
    const view = level(image, plane);
    return {
      view,
      sources,
      labels,
      scene: fingerprint(example.labels),
      ...polarOf(view, labels, plane),
    };
  };
}

export function atSamples(labels: Uint8Array, sources: Int32Array): Uint8Array {
  const sampled = new Uint8Array(sources.length);
  for (let at = 0; at < sampled.length; at++) sampled[at] = labels[sources[at]];
  return sampled;
}

function fingerprint(labels: Uint8Array): number {
  let hash = labels.length;
  for (let at = 0; at < labels.length; at += 13) hash = (Math.imul(hash, 31) + labels[at]) | 0;
  return hash;
}

function planeOfLabels({ rays, range }: RangeImage, labels: Uint8Array): Plane | undefined {
  let plane: Plane | undefined;
  for (const band of bands) {
    const fit = new PlaneFit();
    for (let at = 0; at < labels.length; at += probeStep) {
      if (labels[at] !== Label.ground || !(range[at] > 0)) continue;
      const [x, y, z, metres] = [rays.x[at], rays.y[at], rays.z[at], range[at]];
      const stray = plane ? signedDistance(plane, [x * metres, y * metres, z * metres]) : 0;
      if (Math.abs(stray) < band) fit.add(x, y, z, metres);
    }
    plane = fit.solve() ?? plane;
  }
  return plane;
}

function polarOf(
  { rays, range }: GroundView,
  labels: Uint8Array,
  plane: Plane,
): Pick<Truth, 'bearings' | 'distances'> {
  const [forward, left, up] = levelAxes(cameraFromLevelOf(plane));
  const polar = {
    bearings: new Float32Array(range.length),
    distances: new Float32Array(range.length),
  };
  const { drop } = Label;
  for (let at = 0; at < range.length; at++) {
    const x = rays.x[at], y = rays.y[at], z = rays.z[at]; // prettier-ignore
    const ahead = forward[0] * x + forward[1] * y + forward[2] * z;
    const aside = left[0] * x + left[1] * y + left[2] * z;
    const fall = -(up[0] * x + up[1] * y + up[2] * z);
    const metres =
      range[at] > 0 && labels[at] !== drop ? range[at] : plane.offset / Math.max(fall, 0);
    polar.bearings[at] = Math.atan2(aside, ahead);
    polar.distances[at] = metres * Math.sqrt(ahead * ahead + aside * aside);
  }
  return polar;
}
