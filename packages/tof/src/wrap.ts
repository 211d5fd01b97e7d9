import type { RangeImage } from '@scenewise/plugin-api';

/**
 * Past a wrap, some return reads nearer than this share of the interval. With no amplitude, nothing
 * else tells a wrapped surface from one that is really close, so the share is smaller.
 */
const near = { withAmplitude: 0.05, without: 0.015 };
/** At a wrap, this many pixels have a neighbour that is farther by this share of the interval. */
const wrapJumps = { count: 3, share: 0.85 };

/**
 * The non-ambiguity range of a time-of-flight camera, if the image shows a wrap: its returns then fill
 * the interval from end to end, and the two ends meet. `least` and `most` are its extreme ranges.
 */
export function findWrap(
  { width, range, amplitude }: RangeImage,
  least: number,
  most: number,
): number | undefined {
  if (!(least < (amplitude ? near.withAmplitude : near.without) * most)) return undefined;
  const jump = wrapJumps.share * most;
  let jumps = 0;
  for (let at = width; at < range.length; at++) {
    const [across, down] = [range[at] - range[at - 1], range[at] - range[at - width]];
    if ((Math.abs(across) > jump && at % width > 0) || Math.abs(down) > jump) jumps++;
    if (jumps >= wrapJumps.count) return most;
  }
  return undefined;
}
