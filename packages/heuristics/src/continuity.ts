import { angleBetween, angleBetweenVectors, norm, relative } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import type { Heuristic } from '@scenewise/plugin-api';

/** Objects nearer than this coincide, and have no direction from each other. */
const coincidentMetres = 1e-3;

export interface ContinuityOptions {
  /** A turn of the direction from one object to the other by more than this is a break. */
  directionRadians: number;
  /** So is a turn of their relative orientation by more than this, where it is given. */
  orientationRadians?: number;
  /** The share of steps that must show both objects for the heuristic to have an opinion. */
  together: number;
}

/** H_C of section V-A: one minus the share of steps at which the relation of `b` to `a` breaks. */
export function continuity(options: ContinuityOptions): Heuristic {
  const { directionRadians, orientationRadians, together } = options;
  const hasDirection = (pose: Pose): boolean => norm(pose.position) >= coincidentMetres;
  const breaks = (from: Pose, to: Pose): boolean =>
    (hasDirection(to) && angleBetweenVectors(from.position, to.position) > directionRadians) ||
    (orientationRadians !== undefined &&
      angleBetween(from.orientation, to.orientation) > orientationRadians);

  return {
    rate(a, b, context) {
      const starts = new Set(context.starts);
      let [seen, broken] = [0, 0];
      let anchor: Pose | undefined;
      for (const [t, worldFromA] of a.poses.entries()) {
        // Nothing is continuous from one demonstration to the next.
        if (starts.has(t)) anchor = undefined;
        const worldFromB = b.poses[t];
        if (!worldFromA || !worldFromB) continue;
        seen++;
        const aFromB = relative(worldFromA, worldFromB);
        if (anchor && !hasDirection(anchor)) anchor = { ...anchor, position: aFromB.position };
        if (anchor && breaks(anchor, aFromB)) {
          broken++;
          anchor = undefined;
        }
        anchor ??= aFromB;
      }
      const steps = a.poses.length;
      return seen > 0 && seen >= together * steps ? 1 - broken / steps : undefined;
    },
  };
}
