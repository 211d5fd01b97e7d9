import { quantile } from '@scenewise/geometry';
import type { Plane } from '@scenewise/geometry';
import type { GroundView, HardCall } from '@scenewise/plugin-api';
import type { Region } from '../outputs/regions.js';
import { isMirrored } from './mirror.js';
import { stepToCamera } from './outline.js';
import { apart, measureRim } from './rim.js';
import { probesOf } from './probes.js';
import { smoothingLossOf } from './smoothing-loss.js';

/** A frame whose obstacles are labelled. */
export interface Scene {
  view: GroundView;
  ground: Plane;
  labels: Uint8Array;
  /** Each pixel's range as the camera gave it. */
  unfiltered: Float32Array;
  /** How far the floor's height usually changes within a few pixels, as a share of range. */
  ripple: number;
}

/** Whether a bump is an obstacle, or a dip a drop. Undefined where that cannot be told. */
export type Judge = (call: HardCall) => boolean | undefined;

/** How many of a region's pixels are looked at. */
const probes = 24;
/** A side must show a step at this many probes. */
const leastSteps = 3;

/**
 * Describes a bump or a dip by how it meets the floor around it. Undefined when no floor is seen before
 * or beside it. `ids` gives each pixel's region.
 */
export function measureHardCall(
  { view, ground, labels, unfiltered, ripple }: Scene,
  kind: HardCall['kind'],
  region: Region,
  ids: Int32Array,
): HardCall | undefined {
  const { elevation, range, tolerance } = view;
  const sign = kind === 'bump' ? 1 : -1;
  const rim = measureRim(view, region, ids, sign, stepToCamera(view, ground));
  if (Math.max(rim.near.length, rim.sideways.length) < leastSteps) return undefined;

  const inside = probesOf(region.pixels, probes);
  const median = (of: (at: number) => number): number => quantile(inside.map(of), 0.5);
  const middle = median((at) => elevation[at]);
  const smoothingLoss =
    kind === 'bump'
      ? smoothingLossOf(
          view,
          unfiltered,
          ground,
          inside.filter((at) => elevation[at] >= middle),
        )
      : 0;
  const stepOf = (steps: number[]): number =>
    steps.length < leastSteps ? 0 : quantile(steps, 0.6) + smoothingLoss;
  const base = quantile(rim.floors, 0.5);
  const heights = inside.map((at) => sign * elevation[at] - base + smoothingLoss);
  const metres = median((at) => range[at]);
  const mirrored =
    kind === 'dip' ? inside.filter((at) => isMirrored(view, labels, ground, at)) : [];
  return {
    kind,
    pixels: region.pixels,
    range: metres,
    pitch: metres / Math.abs(view.fx),
    tolerance: median((at) => tolerance[at]),
    height: quantile(heights, 0.5),
    peak: quantile(heights, 0.9),
    base,
    roughness: quantile(rim.scatter, 0.6),
    texture: quantile(bendsAt(inside, view, region, ids), 0.5),
    ripple: ripple * metres,
    nearStep: stepOf(rim.near),
    farStep: stepOf(rim.far),
    sideStep: stepOf(rim.sideways),
    jump: Math.max(stepOf(rim.nearJumps), stepOf(rim.sideJumps)),
    blindShare: rim.blindShare,
    edgeShare: rim.edgeShare,
    mirroredShare: mirrored.length / inside.length,
  };
}

/** How far the surface departs from a straight line along the image's rows, where it is wide enough. */
function bendsAt(
  pixels: number[],
  { elevation }: GroundView,
  { id }: Region,
  ids: Int32Array,
): number[] {
  return pixels
    .filter((at) => ids[at - apart] === id && ids[at + apart] === id)
    .map((at) => Math.abs(elevation[at] - (elevation[at - apart] + elevation[at + apart]) / 2));
}
