import {
  angleBetweenVectors,
  azimuthAbout,
  flipsOf,
  conjugate,
  cross,
  multiply,
  norm,
  relative,
  spin,
  spinToward,
} from '@scenewise/geometry';
import type { Pose, Quat, Symmetry } from '@scenewise/geometry';
import type { Trajectory } from '@scenewise/plugin-api';
import { separationOf } from './gaps.js';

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
    const unsteadinesses = steadied.map((neighbour) => unsteadiness(trajectory, neighbour));
    const steadiest = [...steadied.keys()]
      .filter((at) => at !== index)
      .sort((a, b) => unsteadinesses[a] - unsteadinesses[b]);
    const alignments = new Map<number, Alignment | undefined>();
    const alignmentTo = (at: number): Alignment | undefined => {
      const neighbour = steadied[at];
      const settled = !neighbour.unoriented && (at < index || !neighbour.symmetry);
      if (!alignments.has(at))
        alignments.set(at, alignment(trajectory, symmetry, neighbour, settled));
      return alignments.get(at);
    };

    let last: Pose | undefined;
    const poses = trajectory.poses.map((pose, t) => {
      if (!pose) return undefined;
      const guide = steadiest.find((at) => steadied[at].poses[t] && alignmentTo(at)) ?? -1;
      const beside = guide < 0 ? undefined : steadied[guide].poses[t];
      const orientation =
        (beside && alignmentTo(guide)?.(pose, beside)) ??
        spinToward(pose.orientation, symmetry, (last ?? pose).orientation);
      return (last = { position: pose.position, orientation });
    });
    steadied[index] = { ...trajectory, poses };
  }
  return steadied;
}

/** The deviation of the distance, which no spin changes. Rarely seen neighbours come last. */
function unsteadiness(a: Trajectory, b: Trajectory): number {
  const { count, mean, deviation } = separationOf(a, b);
  return count === 0
    ? Number.MAX_VALUE
    : (deviation + nearnessWeight * mean) / (count / a.poses.length) ** 2;
}

/** By the neighbour's orientation where that is settled, and otherwise by its direction. */
function alignment(
  object: Trajectory,
  symmetry: Symmetry,
  neighbour: Trajectory,
  settled: boolean,
): Alignment | undefined {
  const step = object.poses.findIndex((pose, t) => pose && neighbour.poses[t]);
  if (step < 0) return undefined;
  const first = [object.poses[step], neighbour.poses[step]] as [Pose, Pose];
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
