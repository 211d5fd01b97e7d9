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
  const counts = countPairs(labels, mask);
  const score = { ...sofar };
  for (const [pair, count] of counts.entries()) {
    const [truth, called] = [pair >> 2, pair & 3];
    if (truth === Label.unknown) continue;
    score.judged += count;
    if (called === Label.unknown) score.unknown += count;
    if (called === Label.ground && truth !== Label.ground) score.falseGround += count;
    if (called !== Label.ground && truth === Label.ground) score.missedGround += count;
  }
  return score;
}

function countPairs(labels: Uint8Array, mask: Uint8Array): Int32Array {
  const counts = new Int32Array(4 * 256);
  const add = (at: number, count: number): void => {
    counts[(labels[at] << 2) | (mask[at] & 3)] += count;
  };
  const [truths, calls] = [labels, mask].map(
    ({ buffer, byteOffset, length }) => new DataView(buffer, byteOffset, length),
  );
  // Four pixels at a time and by runs, since raising one counter again and again is slow.
  const whole = mask.length & ~3;
  for (let start = 0, end = 0; start < whole; start = end) {
    const truth = truths.getInt32(start, true), called = calls.getInt32(start, true); // prettier-ignore
    while (
      end < whole &&
      truths.getInt32(end, true) === truth &&
      calls.getInt32(end, true) === called
    )
      end += 4;
    for (let at = start; at < start + 4; at++) add(at, (end - start) / 4);
  }
  for (let at = whole; at < mask.length; at++) add(at, 1);
  return counts;
}

/** The share of judged pixels where "ground or not" differs from the label. */
export function wrongShare({ judged, falseGround, missedGround }: Score): number {
  return (falseGround + missedGround) / judged;
}
