import { Cover } from '@scenewise/obstacles';
import type { View } from './view.js';

/** A step in range of these metres, plus this share of the range, is the outline of a nearer thing. */
const STEP = { metres: 0.02, share: 0.015 };
/** Metres by which a sample lies lower than the one before it, if it is not on the same top. */
const SLIDE = 0.015;

/**
 * Whether an obstacle's sample trails behind the outline of a nearer one, on no surface of its own.
 * Cameras blend the two sides of an outline. In one frame that is a fringe, but a map would keep
 * every such point, as a comet's tail behind each thing.
 */
export function isTrailing(view: View, at: number): boolean {
  const { range, width } = view.samples;
  const step = STEP.metres + STEP.share * range[at];
  const nearest = range[at] - step;
  return (
    (!(range[at - 1] > nearest) && trails(view, at, 1, step)) ||
    (!(range[at + 1] > nearest) && trails(view, at, -1, step)) ||
    (!(range[at - width] > nearest) && trails(view, at, width, step)) ||
    (!(range[at + width] > nearest) && trails(view, at, -width, step))
  );
}

/** `away` leads from the nearer thing to the sample, and on. */
function trails({ samples, outwards }: View, at: number, away: number, step: number): boolean {
  const { range, cover, elevation } = samples;
  // The detector may have removed the sample between them, as a blend.
  const nearer = range[at - away] > 0 ? at - away : at - 2 * away;
  const behind = range[at] - range[nearer];
  if (cover[nearer] !== Cover.hazard || !(behind > step)) return false;
  // Behind a top edge, a blend of several samples slides down the line of sight. No surface does.
  if (away === outwards && elevation[nearer] - elevation[at] > SLIDE) return true;
  const onwards = range[at + away] - range[at];
  return !(cover[at + away] === Cover.hazard && onwards > -step && onwards < 1.5 * behind);
}
