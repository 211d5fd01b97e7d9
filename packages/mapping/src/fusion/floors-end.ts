import { Cover } from '@scenewise/obstacles';
import type { View } from './view.js';

/** Samples with no return that make a void. Mixed pixels and stereo shadows leave thinner gaps. */
const DEPTH = 4;
const HALF_WIDTH = 1;
/** Samples between the floor and the void that may be unsure, as those on a rim are. */
const RIM = 2;

/** The last floor sample before a void that starts at `first`, or -1 if none starts there. */
export function findFloorsEnd({ samples, outwards, sideways }: View, first: number): number {
  const { cover, range, width } = samples;
  const isSilent = (at: number): boolean => cover[at] === Cover.unseen && !(range[at] < Infinity);
  const isOnLine = (at: number): boolean =>
    sideways === 1 || Math.floor(at / width) === Math.floor(first / width);
  let end = first - outwards;
  for (let rim = 0; cover[end] !== Cover.floor; rim++, end -= outwards) {
    const isUnsure = cover[end] === Cover.unseen || cover[end] === Cover.speck;
    if (rim === RIM || !isUnsure || isSilent(end)) return -1;
  }
  const last = first + (DEPTH - 1) * outwards;
  if (!isOnLine(end) || !isOnLine(last)) return -1;
  for (let n = 1; n < DEPTH; n++) if (!isSilent(first + n * outwards)) return -1;
  // Beside a slanting edge the void lies all to one side, so any three in a row will do.
  let run = 0;
  for (let n = -2 * HALF_WIDTH; n <= 2 * HALF_WIDTH; n++) {
    run = isSilent(last + n * sideways) ? run + 1 : 0;
    if (run > 2 * HALF_WIDTH) return end;
  }
  return -1;
}
