import { Label, reusable } from '@scenewise/plugin-api';
import type { SampledFrame } from '@scenewise/tof';
import { defaultMaxHeight } from '../options.js';
import type { DetectorOptions } from '../options.js';
import { createRegionFinder } from '../outputs/regions.js';
import type { Regions } from '../outputs/regions.js';
import { createBrinkFinder, markBrinks } from './brinks.js';
import { createBumpSettler } from './bumps.js';
import { extendDrops, isErrorCode, markDips, pullRimToGround } from './dips.js';
import { measureHardCall } from './measure.js';
import type { Judge, Scene } from './measure.js';
import { rippleOf } from './ripple.js';

/**
 * Settles the bumps and dips in a scene's labels, and gives the regions that are obstacles or drops.
 * A frame with no ground has neither, and no judge.
 */
export function createHazardFinder(
  options: DetectorOptions,
): (sampled: SampledFrame, labelled: Omit<Scene, 'ripple'>, isHazard?: Judge) => Regions {
  const { minHeight, minDrop, maxHeight = defaultMaxHeight } = options;
  const findBrinks = createBrinkFinder(options);
  const settleBumps = createBumpSettler(minDrop);
  const findRegions = createRegionFinder(maxHeight);
  const sunkenOf = reusable(Int32Array);
  return (sampled, labelled, isHazard) => {
    const { view, labels } = labelled;
    if (!isHazard) return findRegions(view, labels, () => true);
    const scene = { ...labelled, ripple: rippleOf(view) };
    // A given least height leaves nothing to judge.
    if (minHeight === undefined) settleBumps(scene, isHazard);
    const brinks = findBrinks(scene);
    markDips(scene, sunkenOf(labels.length));
    const regions = findRegions(view, labels, (region, ids) => {
      if (region.label !== Label.drop) return true;
      if (isErrorCode(sampled, region.pixels)) return false;
      const call = measureHardCall(scene, 'dip', region, ids);
      return call !== undefined && isHazard(call) === true;
    });
    const drops = regions.list.filter(({ label }) => label === Label.drop);
    for (const { pixels } of drops) pullRimToGround(scene, pixels);
    if (drops.length > 0) extendDrops(view, labels);
    markBrinks(scene, brinks, regions);
    return regions;
  };
}
