import { dot } from '@scenewise/geometry';
import type { Pose, Vec3 } from '@scenewise/geometry';
import { Label } from '@scenewise/plugin-api';
import type { GroundView } from '@scenewise/plugin-api';
import type { SampledFrame } from '@scenewise/tof';
import { levelAxes } from '../ground/level-frame.js';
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
  const angleIncrement = BEAM_PIXELS / Math.abs(view.fx);
  const beams = beamsOf(view, cameraFromLevel, angleIncrement);
  const first = beams.reduce((least, beam) => (beam < least ? beam : least), 0);
  const last = beams.reduce((most, beam) => (beam > most ? beam : most), 0);

  const clearness = new Float32Array(last - first + 1);
  beams.forEach((beam, at) => {
    if (Number.isNaN(beam)) return;
    const seen = labels[at] !== Label.unknown || values[sources[at]] === Infinity;
    clearness[beam - first] += seen ? UNKNOWN_SHARE : UNKNOWN_SHARE - 1;
  });
  const ranges = clearness.map((balance) => (balance > 0 ? Infinity : NaN));
  for (const { pixels } of regions) {
    for (const at of pixels) {
      const metres = Math.sqrt(view.x[at] * view.x[at] + view.y[at] * view.y[at]);
      if (!(ranges[beams[at] - first] <= metres)) ranges[beams[at] - first] = metres;
    }
  }
  return { angleMin: first * angleIncrement, angleIncrement, ranges };
}

/** Each pixel's bearing, in increments. An unknown point has no ray, and takes its column's. */
function beamsOf(
  { width, rays, range }: GroundView,
  cameraFromLevel: Pose,
  increment: number,
): Float32Array {
  const [forward, left] = levelAxes(cameraFromLevel);
  const beams = new Float32Array(range.length);
  for (let at = 0; at < beams.length; at++) {
    const ray: Vec3 = [rays.x[at], rays.y[at], rays.z[at]];
    beams[at] = Math.round(Math.atan2(dot(left, ray), dot(forward, ray)) / increment);
  }
  for (let at = width; at < beams.length; at++)
    if (Number.isNaN(beams[at])) beams[at] = beams[at - width];
  for (let at = beams.length - width - 1; at >= 0; at--)
    if (Number.isNaN(beams[at])) beams[at] = beams[at + width];
  return beams;
}
