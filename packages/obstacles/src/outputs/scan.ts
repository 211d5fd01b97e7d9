import type { Pose } from '@scenewise/geometry';
import { Label } from '@scenewise/plugin-api';
import type { GroundView } from '@scenewise/plugin-api';
import { written } from '@scenewise/simd';
import type { SampledFrame } from '@scenewise/tof';
import { levelAxes } from '../ground/level-frame.js';
import { run } from '../kernels.js';
import type { Region } from './regions.js';

/** As a ROS LaserScan, in the level frame: angles run anticlockwise from straight ahead. */
export interface Scan {
  angleMin: number;
  angleIncrement: number;
  /**
   * Metres along the ground to the nearest obstacle or drop. Infinity where the camera sees that
   * there is none, and NaN where it cannot tell.
   */
  ranges: Float32Array;
}

/** A bearing is clear only if at most this share of its pixels is unknown. */
const UNKNOWN_SHARE = 0.1;
/** A beam is this many pixels wide, so that none falls between two columns. */
const BEAM_PIXELS = 1.5;

export function scanOf(
  { values, sources }: SampledFrame,
  view: GroundView,
  cameraFromLevel: Pose,
  labels: Uint8Array,
  regions: readonly Region[],
): Scan {
  const { width, rays, x, y } = view;
  const { unknown } = Label;
  const angleIncrement = BEAM_PIXELS / Math.abs(view.fx);
  const axes = new Float32Array(levelAxes(cameraFromLevel).flat());
  const beams = new Float32Array(labels.length);
  run('measureBearings', rays.x, rays.y, rays.z, width, axes, angleIncrement, written(beams));
  let first = 0;
  let last = 0;
  for (let at = 0; at < beams.length; at++) {
    if (beams[at] < first) first = beams[at];
    if (beams[at] > last) last = beams[at];
  }

  const clearness = new Float32Array(last - first + 1);
  const highest = clearness.map(() => -1);
  for (let at = 0; at < beams.length; at++) {
    if (Number.isNaN(beams[at])) continue;
    const beam = (beams[at] - first) | 0;
    const rise = rays.x[at] * axes[6] + rays.y[at] * axes[7] + rays.z[at] * axes[8];
    if (rise > highest[beam]) highest[beam] = rise;
    const seen = labels[at] !== unknown || values[sources[at]] === Infinity;
    clearness[beam] += seen ? UNKNOWN_SHARE : UNKNOWN_SHARE - 1;
  }
  // The outer bearings of a tilted camera leave the image early, and say nothing of what is farther.
  const farRise = Math.min(0, highest[-first | 0]) - angleIncrement;
  const ranges = clearness.map((balance, beam) =>
    balance > 0 && highest[beam] >= farRise ? Infinity : NaN,
  );
  for (const { pixels } of regions) {
    for (let n = 0; n < pixels.length; n++) {
      const at = pixels[n];
      const beam = (beams[at] - first) | 0;
      const metres = Math.sqrt(x[at] * x[at] + y[at] * y[at]);
      if (!(ranges[beam] <= metres)) ranges[beam] = metres;
    }
  }
  return { angleMin: first * angleIncrement, angleIncrement, ranges };
}
