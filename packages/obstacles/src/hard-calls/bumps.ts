import { Label, Relief, reusable } from '@scenewise/plugin-api';
import { changed, listed, written } from '@scenewise/simd';
import { run } from '../kernels.js';
import { leastPixelsOf } from '../outputs/regions.js';
import type { Region } from '../outputs/regions.js';
import { measureHardCall } from './measure.js';
import type { Judge, Scene } from './measure.js';
import { takeConnected } from './outline.js';

/** A bump rises over the floor before it by these metres, and by this many of the floor's ripples. */
const leastRise = 0.012;
/** A sudden fall of these metres is a dip, even within the tolerance of a warped floor. */
const leastFall = 0.06;
const ripples = 3;
/** What falls this many times as far as it rose is the brink of a dip, which stops a beam by itself. */
const brink = 1.75;

/**
 * A low thing shows better against the floor just before it than against the fitted ground. This
 * finds such bumps, and has each judged. One that is an obstacle becomes so in `labels`. Of one that
 * cannot be told, no part stays ground. Of one that is floor, no part stays an obstacle.
 */
export function createBumpSettler(minDrop = leastFall): (scene: Scene, isHazard: Judge) => void {
  const marksOf = reusable(Uint8Array);
  const [pixelsOf, idsOf] = [reusable(Int32Array), reusable(Int32Array)];
  return (scene, isHazard) => {
    const { view, labels } = scene;
    const { elevation, tolerance, range, relief, width } = view;
    const marks = marksOf(labels.length);
    const pixels = pixelsOf(labels.length);
    const ripple = ripples * scene.ripple;
    const marked = run(
      'markBumps',
      elevation,
      tolerance,
      range,
      changed(relief),
      width,
      leastRise,
      minDrop,
      ripple,
      written(marks),
      listed(pixels),
    );
    if (marked === 0) return;
    const ids = idsOf(marks.length).fill(-1);
    const { ground, obstacle, unknown } = Label;
    for (const first of pixels.subarray(0, marked)) {
      if (!marks[first]) continue;
      const region = { id: first, label: obstacle, pixels: takeConnected(first, marks, width) };
      for (const at of region.pixels) ids[at] = first;
      if (region.pixels.length < leastPixelsOf(view) || isPassable(scene, region)) continue;
      const call = measureHardCall(scene, 'bump', region, ids);
      if (!call) continue;
      const verdict = call.farStep <= brink * call.peak && isHazard(call);
      const overruled = verdict === false ? obstacle : ground;
      for (const at of region.pixels) {
        if (verdict) labels[at] = obstacle;
        else if (labels[at] === overruled) labels[at] = unknown;
      }
    }
  };
}

/** Whether the classifier took it for ground although it saw it rise, as one trained on grass does. */
function isPassable({ view: { relief }, labels }: Scene, { pixels }: Region): boolean {
  let balance = 0;
  for (const at of pixels)
    if (relief[at] >= Relief.low) balance += labels[at] === Label.ground ? 1 : -1;
  return balance > 0;
}
