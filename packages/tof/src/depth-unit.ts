import { ScenewiseError } from '@scenewise/errors';
import type { RangeFrame } from '@scenewise/plugin-api';

/** No depth camera measures nearer, or on the whole farther, than these metres. */
export const defaultMinRange = 0.02;
const farthest = 100;

/** Metres per unit of the frame's values. */
export function scaleOf(frame: RangeFrame): number {
  if (frame.kind === 'points') return 1;
  return frame.scale ?? (frame.values.BYTES_PER_ELEMENT === 2 ? 0.001 : 1);
}

/** A spot check of the unit of depth, on samples of the frame's values. */
export function checkScale(frame: RangeFrame, samples: Float32Array, lengths: Float32Array): void {
  const scale = scaleOf(frame);
  let near = 0;
  let plausible = 0;
  let far = 0;
  for (let at = 0; at < samples.length; at += 31) {
    const metres = samples[at] * lengths[at] * scale;
    if (!(metres > 0 && metres < Infinity)) continue;
    if (metres < defaultMinRange) near++;
    else if (metres > farthest) far++;
    else plausible++;
  }
  if (far > 20 * plausible) throw scaleError(`Nearly every point is more than ${farthest} m away`);
  // With no scale given, tiny ranges are what a covered lens shows.
  if (near > 20 * plausible && frame.kind !== 'points' && frame.scale !== undefined)
    throw scaleError(`Nearly every point is nearer than ${defaultMinRange} m`);
}

/** The error for an impossible `finding`, with any further `advice`. */
export function scaleError(finding: string, advice = ''): ScenewiseError {
  return new ScenewiseError(
    'invalid-input',
    `${finding}, so the unit of depth must be wrong. Set the metres per count with --depth-scale (the frame's scale): 0.001 for millimetres${advice}.`,
  );
}
