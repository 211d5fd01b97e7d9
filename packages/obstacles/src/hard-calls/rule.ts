import type { HardCall } from '@scenewise/plugin-api';

// These are the thresholds that made the fewest errors on the manifold classifier's own training set.
/** A bump rises by these metres, and by so many times the scatter of the floor near it and overall. */
const bump = { metres: 0.025, roughnesses: 4, ripples: 8 };
/** A drop falls by as much from one pixel to the next, and is larger than the patches of a reflection. */
const drop = { metres: 0.06, roughnesses: 3, pixels: 120 };

/** The plain rule: a bump stands out of the floor's scatter, and a drop begins at an edge. */
export function isHazardByRule({ kind, pixels, peak, jump, roughness, ripple }: HardCall): boolean {
  if (kind === 'bump')
    return peak > Math.max(bump.metres, bump.roughnesses * roughness, bump.ripples * ripple);
  return pixels.length >= drop.pixels && jump > Math.max(drop.metres, drop.roughnesses * roughness);
}
