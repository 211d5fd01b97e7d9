import { quote, ScenewiseError } from '@scenewise/errors';
import { compose, distance, identity, invert, transformPoint } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import { append } from '@scenewise/ism';
import type { ObjectLabel, ObservedObject } from '@scenewise/plugin-api';
import { munkres } from 'munkres';
import { mostRoles } from './model.js';

/** A checked detection in a recording. `score` is 1 where the detector gave none. */
export interface Detection extends ObjectLabel, Pick<ObservedObject, 'size' | 'attributes'> {
  pose: Pose;
  score: number;
}

/** The detections that were taken for one object. */
export interface Track extends ObjectLabel {
  /** By step. */
  detections: (Detection | undefined)[];
  sightings: number;
  meanScore: number;
  /** How often it was found within reach of where it was expected. */
  stayed: number;
  expected: Pose;
}

/** The tracks whose motions are tried as the motion of the whole view. */
const anchorCount = 6;

/**
 * Follows detections from step to step. A label has as many tracks as it has detections in its
 * fullest step, and the whole view may move between steps.
 */
export function follow(steps: readonly (readonly Detection[])[], reach: number): Track[] {
  const tracks: Track[] = [];
  const tracksByLabel = new Map<string, Track[]>();
  for (const [t, detections] of steps.entries()) {
    const groups = [...groupByLabel(detections)].map(([label, found]) => {
      const known = tracksByLabel.get(label) ?? [];
      tracksByLabel.set(label, known);
      return { known, found };
    });
    const motion = viewMotion(groups, reach);
    if (motion) for (const track of tracks) track.expected = compose(motion, track.expected);

    for (const { known, found } of groups) {
      const owners = assign(known, found, reach);
      for (const [index, detection] of found.entries()) {
        let track = owners[index];
        if (!track) {
          const { type, id, pose } = detection;
          const empty = steps.map(() => undefined);
          track = {
            type,
            id,
            detections: empty,
            sightings: 0,
            meanScore: 0,
            stayed: 0,
            expected: pose,
          };
          known.push(track);
          if (tracks.push(track) > mostRoles) throw tooMany(type);
        } else if (jump(track.expected, detection) <= reach) track.stayed++;
        track.detections[t] = detection;
        track.meanScore += (detection.score - track.meanScore) / ++track.sightings;
        track.expected = detection.pose;
      }
    }
  }
  return tracks;
}

function tooMany(type: string): ScenewiseError {
  return new ScenewiseError(
    'invalid-input',
    `it has more than ${mostRoles} different objects, which is the limit. If ids change from step to step, set "ignoreIds" for types such as ${quote(type)}.`,
  );
}

interface Group {
  known: Track[];
  found: Detection[];
}

function groupByLabel(detections: readonly Detection[]): Map<string, Detection[]> {
  const groups = new Map<string, Detection[]>();
  for (const detection of detections) {
    append(groups, `${detection.type.length}:${detection.type}${detection.id}`, detection);
  }
  return groups;
}

function jump(expected: Pose, { pose }: Detection): number {
  return distance(expected.position, pose.position);
}

/** The motion that brings the tracks nearest to detections, unless standing still does as well. */
function viewMotion(groups: readonly Group[], reach: number): Pose | undefined {
  const misfit = (motion: Pose): number => {
    let sum = 0;
    for (const { known, found } of groups) {
      for (const { expected, sightings } of known) {
        const moved = transformPoint(motion, expected.position);
        const nearest = found.reduce(
          (least, { pose }) => Math.min(least, distance(moved, pose.position)),
          reach,
        );
        sum += sightings * (nearest / reach) ** 2;
      }
    }
    return sum;
  };
  const pairs = groups.flatMap(({ known, found }) => known.map((track) => ({ track, found })));
  const weight = pairs.reduce((sum, { track }) => sum + track.sightings, 0);
  // A motion has to gain a tenth of the greatest misfit, or it is only noise.
  let least = misfit(identity()) - weight / 10;
  if (least <= 0) return undefined;

  let best: Pose | undefined;
  pairs.sort((a, b) => a.found.length - b.found.length || b.track.sightings - a.track.sightings);
  for (const { track, found } of pairs.slice(0, anchorCount)) {
    const nearFirst = found.toSorted((a, b) => jump(track.expected, a) - jump(track.expected, b));
    for (const { pose } of nearFirst.slice(0, anchorCount)) {
      const motion = compose(pose, invert(track.expected));
      const sum = misfit(motion);
      if (sum < least - weight / 1000) [best, least] = [motion, sum];
    }
  }
  return best;
}

/** The track of each detection, one to one: by nearness, then by score and by being established. */
function assign(
  known: readonly Track[],
  found: readonly Detection[],
  reach: number,
): (Track | undefined)[] {
  if (known.length === 0 || known.length + found.length === 2) return [...known];
  const most = Math.max(...known.map(({ sightings }) => sightings));
  const costs = found.map((detection) =>
    known.map(
      ({ expected, meanScore, sightings }) =>
        Math.log1p((jump(expected, detection) / reach) ** 2) +
        (Math.abs(detection.score - meanScore) - sightings / most) / 2,
    ),
  );
  const owners: (Track | undefined)[] = [];
  for (const [detection, track] of munkres(costs)) owners[detection] = known[track];
  return owners;
}
