import { isScenewiseError } from '@scenewise/errors';
import type { Listeners } from './job.js';

/**
 * Reports the fault of one input or frame, so that the batch can go on. Any other, such as a plugin's
 * or an option's, is thrown, and so is every fault when nobody listens.
 */
export function passOver(
  { onFailure }: Listeners,
  error: unknown,
  path: string,
  index?: number,
): void {
  if (!onFailure || !isScenewiseError(error) || !['invalid-input', 'io'].includes(error.code))
    throw error;
  onFailure({ path, index, error });
}
