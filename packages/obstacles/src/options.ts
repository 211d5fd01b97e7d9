import { optionError } from '@scenewise/errors';
import type { Mount } from './ground/level-frame.js';

/** What is known of the camera and the robot. Lengths are metres. */
export interface DetectorOptions {
  /** Where a time-of-flight camera's phase wraps. What lies beyond it becomes unknown. */
  nonAmbiguityRange?: number;
  /** One value per pixel of the frame: those that are not 0, such as the robot's own, are unknown. */
  ignoreMask?: Uint8Array;
  /** A plane more than 20% off this height is not the ground. */
  cameraHeight?: number;
  /** Gives the camera's height and the ground's direction. The base's z = 0 is the ground. */
  mount?: Mount;
  /** What is lower counts as ground. By default it follows the range and the measured noise. */
  minHeight?: number;
  /** What is higher stays in the mask, but not in the list, the scan or the grid. */
  maxHeight?: number;
  /** The steepest ramp that is ground: 15 by default. */
  maxSlopeDegrees?: number;
  /** The frames are one stream: the camera's height is learnt from the first ones, and held. */
  sequence?: boolean;
}

export function checkDetectorOptions(options: DetectorOptions): void {
  const { cameraHeight, mount, minHeight = 0, maxHeight, maxSlopeDegrees } = options;
  for (const name of ['nonAmbiguityRange', 'cameraHeight', 'minHeight', 'maxHeight'] as const) {
    const value = options[name];
    if (value === undefined || (Number.isFinite(value) && value > 0)) continue;
    throw optionError(name, value, 'a positive number of metres');
  }
  if (maxHeight !== undefined && maxHeight <= minHeight) {
    throw optionError('maxHeight', maxHeight, `above minHeight (${minHeight})`);
  }
  if (maxSlopeDegrees !== undefined && !(maxSlopeDegrees >= 0 && maxSlopeDegrees <= 45)) {
    throw optionError('maxSlopeDegrees', maxSlopeDegrees, 'from 0 to 45');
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
