import { checkRange, optionError } from '@scenewise/errors';
import { defaultMaxRange } from '@scenewise/tof';
import type { Mount } from './levelling/level-frame.js';
import { detectorRanges } from './option-ranges.js';

/** What is known of the camera and the robot. Lengths are metres. */
export interface DetectorOptions {
  /** Where a time-of-flight camera's phase wraps. Without it, a wrap that a frame shows is found. */
  nonAmbiguityRange?: number;
  /** What is nearer to the camera, or farther, is unknown: 0.02 and 30 by default. */
  minRange?: number;
  maxRange?: number;
  /** One value per pixel of the frame: those that are not 0, such as the robot's own, are unknown. */
  ignoreMask?: Uint8Array;
  /** A pixel whose confidence is lower is unknown. By default it must be over half of the frame's highest. */
  minConfidence?: number;
  /** It is trusted: a level surface more than 6 cm off it is not the ground. */
  cameraHeight?: number;
  /** Gives the camera's height and the ground's direction. The base's z = 0 is the ground. */
  mount?: Mount;
  /** What is lower counts as ground. By default it follows the range and the measured noise. */
  minHeight?: number;
  /** What is less deep counts as ground. By default 0.06, and more with range and noise. */
  minDrop?: number;
  /** What is higher stays in the mask, but not in the list, the scan or the grid: 2 by default. */
  maxHeight?: number;
  /** The steepest ramp that is ground: 15 by default. */
  maxSlopeDegrees?: number;
  /** The widest gap in the floor that a wheel can cross: 0.1 by default. */
  maxGap?: number;
  /** The frames are one stream: the camera's height is learnt from the latest ones. */
  sequence?: boolean;
}

/** As in nav2's costmaps. */
export const defaultMaxHeight = 2;

export function checkDetectorOptions(options: DetectorOptions): void {
  const { cameraHeight, mount, minHeight = 0 } = options;
  const { maxHeight = defaultMaxHeight, minRange = 0, maxRange = defaultMaxRange } = options;
  for (const [name, range] of Object.entries(detectorRanges))
    checkRange(name, options[name as keyof typeof detectorRanges], range);
  if (maxRange <= minRange) throw optionError('maxRange', maxRange, `above minRange (${minRange})`);
  if (maxHeight <= minHeight) {
    throw optionError('maxHeight', maxHeight, `above minHeight (${minHeight})`);
  }
  if (mount === undefined) return;
  if (cameraHeight !== undefined) {
    throw optionError('cameraHeight', cameraHeight, 'left out when a mount is given');
  }
  const values: readonly number[] = mount;
  const turns = values.slice(3).every((angle) => Math.abs(angle) <= 2 * Math.PI);
  if (!(values.length === 6 && values.every(Number.isFinite) && values[2] > 0 && turns)) {
    throw optionError(
      'mount',
      mount,
      'x, y, z in metres with z above 0, then roll, pitch, yaw in radians',
    );
  }
}
