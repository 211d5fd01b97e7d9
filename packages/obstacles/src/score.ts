import { ScenewiseError } from '@scenewise/errors';
import { Label } from '@scenewise/plugin-api';

/** Counts of the judged pixels: those whose true label is not `unknown`. */
export interface Score {
  judged: number;
  /** Called ground, though they are not: the costly error. */
  falseGround: number;
  /** Ground that is called anything else, unknown included. */
  missedGround: number;
  unknown: number;
}

export const emptyScore = (): Score => ({ judged: 0, falseGround: 0, missedGround: 0, unknown: 0 });

/** Compares a mask with true labels, on top of the counts so far. */
export function scoreMask(
  mask: Uint8Array,
  labels: Uint8Array,
  sofar: Score = emptyScore(),
): Score {
  if (mask.length !== labels.length) {
    const message = `The mask has ${mask.length} pixels, but there are ${labels.length} labels.`;
    throw new ScenewiseError('invalid-input', message);
  }
  let { judged, falseGround, missedGround, unknown } = sofar;
  for (let at = 0; at < mask.length; at++) {
    if (labels[at] === Label.unknown) continue;
    judged++;
    if (mask[at] === Label.unknown) unknown++;
    if (mask[at] === Label.ground && labels[at] !== Label.ground) falseGround++;
    if (mask[at] !== Label.ground && labels[at] === Label.ground) missedGround++;
  }
  return { judged, falseGround, missedGround, unknown };
}

/** The share of judged pixels where "ground or not" differs from the label. */
export function wrongShare({ judged, falseGround, missedGround }: Score): number {
  return (falseGround + missedGround) / judged;
}
