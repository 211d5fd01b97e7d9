import type { Config } from './config.js';
import type { TrainOptions } from './obstacles.js';

/** Whether a detector with these options knows the camera's height without tf. */
export function isHeightGiven(
  { obstacles = {} }: Config,
  options: Pick<TrainOptions, 'mount' | 'cameraHeight'>,
): boolean {
  return [options, obstacles].some(
    ({ mount, cameraHeight }) => (mount ?? cameraHeight) !== undefined,
  );
}
