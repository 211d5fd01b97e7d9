import { norm } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import { tooCloseMetres } from '../evidence/too-close.js';
import type { Beams } from './beams.js';

/** As a ROS LaserScan, in the level frame: angles run anticlockwise from straight ahead. */
export interface Scan {
  angleMin: number;
  angleIncrement: number;
  /**
   * Metres along the ground to the nearest obstacle or drop, if the beam is free up to there.
   * Infinity if it is free as far as the floor is in view, and NaN otherwise.
   */
  ranges: Float32Array;
  /** Metres up to which each beam's floor was seen with nothing on it, or 0. */
  free: Float32Array;
}

/** Metres of unseen floor before a hazard that count as its own foot. */
const foot = 0.15;
/** Floor from this share of the camera's reach on is out of view, and not merely unseen. */
const inReach = 0.95;

/** `reach` is the range past which the camera reports nothing. */
export function scanOf(
  { angleIncrement, stops, floors, levels, hazards }: Beams,
  cameraFromLevel: Pose,
  reach: number,
): Scan {
  const middle = stops.length >> 1;
  const isInView = (beam: number): boolean =>
    beam === middle || stops[beam] < Infinity || floors[beam] > 0;
  let [first, last] = [0, 2 * middle];
  while (!isInView(first)) first++;
  while (!isInView(last)) last--;
  const count = last + 1 - first;
  const [ranges, free] = [new Float32Array(count), new Float32Array(count)];
  const cameraHeight = norm(cameraFromLevel.position);
  for (let n = 0, beam = first; n < count; n++, beam++) {
    // Where the first ray that shows no floor would have met it.
    const pitch = stops[beam];
    const slant =
      pitch < 0 && cameraHeight > 0 ? Math.max(cameraHeight - levels[beam], 0) / -pitch : Infinity;
    const end = slant === Infinity ? slant : slant * Math.sqrt(Math.max(1 - pitch * pitch, 0));
    const floor = Math.sqrt(floors[beam]);
    const hazard = Math.sqrt(hazards[beam]);
    if (hazard < end + foot) {
      ranges[n] = Math.min(hazard, Math.max(end, floor));
      free[n] = floor > 0 && hazard > tooCloseMetres ? ranges[n] : 0;
    } else {
      ranges[n] = floor > 0 && slant >= inReach * reach ? Infinity : NaN;
      free[n] = Math.min(floor, hazard);
    }
  }
  return { angleMin: (first - middle) * angleIncrement, angleIncrement, ranges, free };
}
