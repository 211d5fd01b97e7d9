import { Bytes, Floats } from '@scenewise/simd/assembly';
import { Cover } from './enums';

/** A step in range of these metres, plus this share of the range, is the outline of a nearer thing. */
export const stepMetres: f32 = 0.02;
export const stepShare: f32 = 0.015;
/** Metres by which a sample lies lower than the one before it, if it is not on the same top. */
const slide: f32 = 0.015;

/**
 * Whether an obstacle's sample trails behind the outline of a nearer one, on no surface of its own.
 * Cameras blend the two sides of an outline. In one frame that is a fringe, but a map would keep
 * every such point, as a comet's tail behind each thing.
 */
export function isTrailing(
  range: Floats,
  cover: Bytes,
  elevation: Floats,
  width: i32,
  outwards: i32,
  at: i32,
): bool {
  const step = stepMetres + stepShare * range[at];
  for (let side = 0; side < 4; side++) {
    // It leads from the nearer thing to the sample, and on.
    const away = (side & 1 ? -1 : 1) * (side & 2 ? width : 1);
    // The detector may have removed the sample between them, as a blend.
    const nearer = range[at - away] > 0 ? at - away : at - 2 * away;
    const behind = range[at] - range[nearer];
    if (!(behind > step) || cover[nearer] != Cover.hazard) continue;
    // Behind a top edge, a blend of several samples slides down the line of sight. No surface does.
    if (away == outwards && elevation[nearer] - elevation[at] > slide) return true;
    const onwards = range[at + away] - range[at];
    if (!(onwards > -step && onwards < 1.5 * behind && cover[at + away] == Cover.hazard))
      return true;
  }
  return false;
}
