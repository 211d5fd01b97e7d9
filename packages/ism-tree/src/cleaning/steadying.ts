import {
  angleBetweenVectors,
  azimuthAbout,
  flipsOf,
  conjugate,
  cross,
  distance,
  multiply,
  norm,
  relative,
  spin,
  spinToward,
} from '@scenewise/geometry';
import type { Pose, Quat, Symmetry } from '@scenewise/geometry';
import type { Trajectory } from '@scenewise/plugin-api';

/** A neighbour nearer than this to an object's axis gives it no direction. */
const leastOffAxisMetres = 0.02;
/** Among neighbours whose distance is about as steady, the nearer one is preferred by this much. */
const nearnessWeight = 0.02;

/** Turns an object about its axis so that it stands to a neighbour as it did when first seen. */
type Alignment = (worldFromObject: Pose, worldFromNeighbour: Pose) => Quat;

/**
 * Takes the arbitrary spin out of symmetric objects, by turning each with its steadiest neighbour.
 * Heuristics and votes then see the motion that was shown, and not that of the estimate.
 */
export function steadySpins(trajectories: readonly Trajectory[]): Trajectory[] {
  const steadied = [...trajectories];
  for (const [index, trajectory] of trajectories.entries()) {
    const { symmetry } = trajectory;
    if (!symmetry) continue;
    const guides = steadied
      .map((neighbour, at) => ({
        neighbour,
        settled: !neighbour.unoriented && (at < index || !neighbour.symmetry),
      }))
      .filter(({ neighbour }) => neighbour !== trajectory)
      .map((guide) => ({ ...guide, unsteadiness: unsteadiness(trajectory, guide.neighbour) }))
      .sort((a, b) => a.unsteadiness - b.unsteadiness)
      .map(({ neighbour, settled }) => ({
        poses: neighbour.poses,
        align: alignment(trajectory, symmetry, neighbour, settled),
      }));

    let last: Pose | undefined;
    const poses = trajectory.poses.map((pose, t) => {
      if (!pose) return undefined;
      const guide = guides.find(({ poses, align }) => align && poses[t]);
      const beside = guide?.poses[t];
      const orientation =
        (beside && guide.align?.(pose, beside)) ??
        spinToward(pose.orientation, symmetry, (last ?? pose).orientation);
      return (last = { position: pose.position, orientation });
    });
    steadied[index] = { ...trajectory, poses };
  }
  return steadied;
}

function seenTogether(a: Trajectory, b: Trajectory): [Pose, Pose][] {
  return a.poses.flatMap((pose, t): [Pose, Pose][] =>
    pose && b.poses[t] ? [[pose, b.poses[t]]] : [],
  );
}

/** The deviation of the distance, which no spin changes. Rarely seen neighbours come last. */
function unsteadiness(a: Trajectory, b: Trajectory): number {
  const lengths = seenTogether(a, b).map(([one, other]) => distance(one.position, other.position));
  if (lengths.length === 0) return Number.MAX_VALUE;
  const mean = lengths.reduce((sum, length) => sum + length) / lengths.length;
  const variance = lengths.reduce((sum, length) => sum + (length - mean) ** 2, 0) / lengths.length;
  return (Math.sqrt(variance) + nearnessWeight * mean) / (lengths.length / a.poses.length) ** 2;
}

/** By the neighbour's orientation where that is settled, and otherwise by its direction. */
function alignment(
  object: Trajectory,
  symmetry: Symmetry,
  neighbour: Trajectory,
  settled: boolean,
): Alignment | undefined {
  const first = seenTogether(object, neighbour).at(0);
  if (!first) return undefined;
  if (settled) {
    let neighbourFromObject = relative(first[1], first[0]).orientation;
    return (pose, beside) => {
      const orientation = spinToward(
        pose.orientation,
        symmetry,
        multiply(beside.orientation, neighbourFromObject),
      );
      // A real turn of an n-fold object shows, and is followed from step to step.
      if (symmetry.fold !== 'continuous')
        neighbourFromObject = multiply(conjugate(beside.orientation), orientation);
      return orientation;
    };
  }
  const direction = relative(...first).position;
  if (norm(cross(symmetry.axis, direction)) < leastOffAxisMetres) return undefined;
  const misfit = (pose: Pose, beside: Pose): number =>
    angleBetweenVectors(direction, relative(pose, beside).position);
  return ({ position, orientation }, beside) =>
    flipsOf(orientation, symmetry)
      .map((flipped) => {
        const seen = relative({ position, orientation: flipped }, beside).position;
        return {
          position,
          orientation: spin(flipped, symmetry, azimuthAbout(symmetry.axis, direction, seen)),
        };
      })
      .reduce((best, next) => (misfit(next, beside) < misfit(best, beside) ? next : best))
      .orientation;
}
