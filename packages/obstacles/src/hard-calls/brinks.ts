import { Label, reusable } from '@scenewise/plugin-api';
import { listed } from '@scenewise/simd';
import { run } from '../kernels.js';
import type { DetectorOptions } from '../options.js';
import { leastPixelsOf } from '../outputs/regions.js';
import type { Regions } from '../outputs/regions.js';
import { usualDrop } from '../levelling/view.js';
import type { Scene } from './measure.js';
import { takeConnected } from './outline.js';

const defaultMaxGap = 0.1;
/** A fall counts from this many of the floor's ripples on. */
const ripples = 4;
/** The share of a line's samples that must have been taken for floor. */
const leastFloor = 0.1;

/** Each sample that a wheel cannot reach, with the floor before it. */
export type Brinks = Map<number, number>;

/**
 * The one test of whether a wheel can roll from floor to what lies beside it at no greater height. It
 * finds a trench, a ramp's side and a ramp's end alike.
 */
export function createBrinkFinder({
  minDrop = usualDrop.metres,
  maxGap = defaultMaxGap,
}: DetectorOptions): (scene: Scene) => Brinks {
  const pairsOf = reusable(Int32Array);
  return ({ view: { range, noise, x, y, z, width }, ground, labels, ripple }) => {
    const pairs = pairsOf(2 * labels.length);
    const count = run(
      'findBrinks',
      labels,
      range,
      noise,
      x,
      y,
      z,
      width,
      ground.offset,
      ripples * ripple,
      minDrop,
      maxGap,
      listed(pairs),
    );
    const brinks: Brinks = new Map();
    for (let n = 0; n < count; n += 2) brinks.set(pairs[n], pairs[n + 1]);
    return brinks;
  };
}

/**
 * Makes a drop of each line of brinks that leads to floor, and adds it to the `regions`. One that leads
 * only to what lies lower has been judged as a dip.
 */
export function markBrinks({ view, labels }: Scene, brinks: Brinks, regions: Regions): void {
  const { range, x, y, z, width } = view;
  const marks = new Uint8Array(brinks.size > 0 ? labels.length : 0);
  for (const at of brinks.keys()) marks[at] = 1;
  for (const first of brinks.keys()) {
    if (!marks[first]) continue;
    const line = takeConnected(first, marks, width, true);
    const floor = line.filter((at) => labels[at] === Label.ground);
    if (line.length < leastPixelsOf(view) || floor.length < leastFloor * line.length) continue;
    const pixels = line.filter((at) => labels[at] <= Label.ground);
    for (const at of pixels) {
      const brink = brinks.get(at) as number;
      [x[at], y[at], z[at], range[at]] = [x[brink], y[brink], z[brink], range[brink]];
      labels[at] = Label.drop;
      regions.ids[at] = regions.count;
    }
    regions.list.push({ id: regions.count++, label: Label.drop, pixels });
  }
}
