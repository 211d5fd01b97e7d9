import type { RangeFrame } from '@scenewise/sdk';

/** The grey of the farthest pixel. Black is left for those with no return. */
const darkest = 90;
/** Distances are told apart in steps of about a thousandth, over a factor of 60 below the farthest. */
const [bins, binsPerUnit] = [4096, 1000];

/** Near is light, and each grey is used for as many pixels, so that every part of the view has contrast. */
export function greysOf(frame: RangeFrame): Uint8Array {
  const distances =
    frame.kind === 'points' ? frame.points.filter((_, at) => at % 3 === 2) : frame.values;
  let farthest = 0;
  for (const distance of distances)
    if (distance > farthest && distance < Infinity) farthest = distance;
  const binOf = new Int16Array(distances.length).fill(-1);
  const farther = new Uint32Array(bins);
  for (let at = 0; at < distances.length; at++) {
    if (!(distances[at] > 0 && distances[at] < Infinity)) continue;
    binOf[at] = Math.min(binsPerUnit * Math.log(farthest / distances[at]), bins - 1);
    farther[binOf[at]]++;
  }
  for (let bin = 1; bin < bins; bin++) farther[bin] += farther[bin - 1];
  const greys = new Uint8Array(distances.length);
  for (let at = 0; at < greys.length; at++)
    if (binOf[at] >= 0)
      greys[at] = darkest + ((255 - darkest) * farther[binOf[at]]) / farther[bins - 1];
  return greys;
}
