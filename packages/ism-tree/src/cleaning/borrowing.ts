import { multiply } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import { chooseReference } from '@scenewise/ism';
import type { Trajectory } from '@scenewise/plugin-api';
import type { Track } from './following.js';

type Poses = Trajectory['poses'];

/** A track's poses. A detection that lacks an orientation has the last one, or else the first. */
export function posesOf({ detections, steady }: Track, views: readonly Pose[]): Poses {
  let known = steady[detections.findIndex((detection) => detection?.oriented)]?.orientation;
  return detections.map((detection, t) => {
    if (detection?.oriented) known = steady[t]?.orientation;
    if (!detection || detection.oriented) return detection?.pose;
    const { orientation } = views[t];
    return {
      position: detection.pose.position,
      orientation: known ? multiply(orientation, known) : orientation,
    };
  });
}

/** The poses of the steadiest object that has an orientation, with stand-ins, if there is one. */
export function guideAmong(trajectories: readonly Trajectory[]): Poses | undefined {
  const oriented = trajectories.filter(({ unoriented }) => !unoriented);
  return oriented.length > 0 ? chooseReference(oriented).poses : undefined;
}

/** Turns the objects that have no orientation with a guide, so that their relations hold as it turns. */
export function borrowOrientations(
  trajectories: readonly Trajectory[],
  guide: Poses,
): Trajectory[] {
  let last = guide.find(Boolean);
  const lent = guide.map((pose) => (last = pose ?? last)?.orientation);
  return trajectories.map((trajectory) => {
    if (!trajectory.unoriented) return trajectory;
    const poses = trajectory.poses.map(
      (pose, t) => pose && { ...pose, orientation: lent[t] ?? pose.orientation },
    );
    return { ...trajectory, poses };
  });
}
