import { quote, ScenewiseError } from '@scenewise/errors';
import { add, distance, identity, relative, scale, subtract } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import { append } from '@scenewise/ism';
import type { ObjectLabel } from '@scenewise/plugin-api';
import { munkres } from 'munkres';
import { mostRoles } from '../model/model.js';
import { labelKeyOf } from './demonstration.js';
import type { Detection } from './demonstration.js';
import { viewOf } from './camera-motion.js';
import type { Landmark } from './camera-motion.js';

/** The detections that were taken for one object. */
export interface Track extends ObjectLabel, Landmark {
  /** By step: as detected, and in the frame that does not move with the camera. */
  detections: (Detection | undefined)[];
  steady: (Pose | undefined)[];
  sightings: number;
  meanScore: number;
  /** How often it was found within reach of where it was expected. */
  stayed: number;
  /** In the steady frame. One jump does not move its `home`, since it may come straight back. */
  last: Pose;
}

export interface Following {
  tracks: Track[];
  /** By step: the pose of the steady frame. */
  views: Pose[];
}

/** A track's home is the mean of about this many of its latest places. */
const homeMemory = 3;

/**
 * Follows detections from step to step. A label has as many tracks as it has detections in its
 * fullest step, and the whole view may move between steps.
 */
export function follow(steps: readonly (readonly Detection[])[], reach: number): Following {
  const tracks: Track[] = [];
  const views: Pose[] = [];
  const tracksByLabel = new Map<string, Track[]>();
  for (const [t, detections] of steps.entries()) {
    const groups = [...byLabel(detections)].map(([label, found]) => {
      const known = tracksByLabel.get(label) ?? [];
      tracksByLabel.set(label, known);
      return { known, found };
    });
    const view = viewOf(groups, views.at(-1) ?? identity(), reach);
    views.push(view);

    for (const { known, found } of groups) {
      const poses = found.map(({ pose }) => relative(view, pose));
      const owners = assign(known, found, poses, reach);
      for (const [index, detection] of found.entries()) {
        const pose = poses[index];
        let track = owners[index];
        if (track) move(track, pose, reach);
        else {
          track = trackOf(detection, pose, steps.length);
          known.push(track);
          if (tracks.push(track) > mostRoles) throw tooMany(detection.type);
        }
        addSighting(track, detection, pose, t);
      }
    }
  }
  return { tracks, views };
}

export function byLabel(detections: readonly Detection[]): Map<string, Detection[]> {
  const groups = new Map<string, Detection[]>();
  for (const detection of detections) append(groups, labelKeyOf(detection), detection);
  return groups;
}

/** A track at a place, with no sightings yet. */
export function trackOf({ type, id }: ObjectLabel, home: Pose, steps: number): Track {
  const empty = (): undefined[] => new Array<undefined>(steps).fill(undefined);
  return {
    type,
    id,
    detections: empty(),
    steady: empty(),
    sightings: 0,
    meanScore: 0,
    stayed: 0,
    weight: 1,
    home,
    last: home,
  };
}

/** `pose` is the detection's, in the steady frame. */
export function addSighting(track: Track, detection: Detection, pose: Pose, step: number): void {
  track.detections[step] = detection;
  track.steady[step] = pose;
  track.meanScore += (detection.score - track.meanScore) / ++track.sightings;
}

function tooMany(type: string): ScenewiseError {
  return new ScenewiseError(
    'invalid-input',
    `it has more than ${mostRoles} different objects, which is the limit. If ids change from step to step, set "ignoreIds" for types such as ${quote(type)}.`,
  );
}

function move(track: Track, pose: Pose, reach: number): void {
  const fromHome = distance(track.home.position, pose.position);
  const fromLast = distance(track.last.position, pose.position);
  if (fromHome <= reach) {
    const step = scale(
      subtract(pose.position, track.home.position),
      1 / Math.min(homeMemory, track.stayed + 2),
    );
    track.home = { position: add(track.home.position, step), orientation: pose.orientation };
  } else if (fromLast <= reach || track.stayed === 0) track.home = pose;
  if (Math.min(fromHome, fromLast) <= reach) track.weight = ++track.stayed + 1;
  track.last = pose;
}

/** The track of each detection, one to one: by nearness, then by score and by being established. */
function assign(
  known: readonly Track[],
  found: readonly Detection[],
  poses: readonly Pose[],
  reach: number,
): (Track | undefined)[] {
  if (known.length === 0 || known.length + found.length === 2) return [...known];
  const most = Math.max(...known.map(({ sightings }) => sightings));
  const costs = found.map(({ score }, index) =>
    known.map(({ home, last, meanScore, sightings }) => {
      const { position } = poses[index];
      const jump = Math.min(distance(home.position, position), distance(last.position, position));
      return Math.log1p((jump / reach) ** 2) + (Math.abs(score - meanScore) - sightings / most) / 2;
    }),
  );
  const owners: (Track | undefined)[] = [];
  for (const [detection, track] of munkres(costs)) owners[detection] = known[track];
  return owners;
}
