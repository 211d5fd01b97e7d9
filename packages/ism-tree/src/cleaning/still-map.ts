import { add, distance, identity, relative, scale, subtract } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import { append } from '@scenewise/ism';
import { labelKeyOf } from './demonstration.js';
import type { Demonstration, Detection } from './demonstration.js';
import { addSighting, byLabel, trackOf } from './following.js';
import type { Following, Track } from './following.js';
import { keepsPlace } from './roles.js';
import { sampleOf } from '../statistics.js';
import { fewestSteps } from './whiteness.js';
import { bestViewOf, isSupported } from './camera-motion.js';

type Steps = readonly (readonly Detection[])[];

/** An estimator is erratic if its objects jump in this share of their sightings. */
const erraticShare = 0.05;
/** A detection is of a landmark within this share of the tolerance. */
const reachShare = 0.35;
/** A map is started from each of this many steps, and tried on so many. */
const [seedCount, triedSteps] = [6, 32];
/** A landmark is an object from this many sightings. */
const fewestSightings = 3;
/** A further object of a label is seen this share as often as the one most seen, and beside its like. */
const [twinShare, besideShare] = [0.3, 0.2];
/** What a map leaves out must score under this share of what it keeps. */
const doubtShare = 0.9;
/** It must keep this share of a followed object's sure sightings, and leave under this share to a motion. */
const [keptShare, movingShare] = [1 / 3, 1 / 3];

/**
 * Reads a demonstration as one of still objects, by an estimator that is wrong too often to follow
 * them. Each step is laid over a map of landmarks, and what is seen at one place again and again is
 * an object. It gives nothing unless the estimator itself doubted what the map leaves out.
 */
export function mapStill(
  { steps, starts }: Demonstration,
  followed: readonly Track[],
  tolerance: number,
): (Following & { objects: Track[] }) | undefined {
  const stayed = followed.reduce((sum, track) => sum + track.stayed, 0);
  const isErratic = stayed < (1 - erraticShare) * resightingsIn(followed);
  const scores = steps.flat().map(({ score }) => score);
  if (!isErratic || steps.length < fewestSteps * starts.length || new Set(scores).size < 2)
    return undefined;

  const reach = reachShare * tolerance;
  const { tracks, views } = survey(steps, bestMapOf(sampleOf(steps, triedSteps), reach), reach);
  const landmarks = recurring(tracks, fewestSightings);
  const objects = landmarks.filter((track) => !isEcho(track, landmarks, reach));

  return objects.length > 1 && explains(objects, steps, views, followed, tolerance)
    ? { tracks, views, objects }
    : undefined;
}

/** Whether what the objects leave out is the estimator's doubt, and not an object's motion. */
function explains(
  objects: readonly Track[],
  steps: Steps,
  views: readonly Pose[],
  followed: readonly Track[],
  tolerance: number,
): boolean {
  const kept = new Set(objects.flatMap(({ detections }) => detections));
  const meanScore = (isKept: boolean): number => {
    const own = steps.flat().filter((detection) => kept.has(detection) === isKept);
    return own.reduce((sum, { score }) => sum + score, 0) / own.length;
  };
  const sure = doubtShare * meanScore(true);
  const isLaid = steps.map((step) => step.some((detection) => kept.has(detection)));
  const moves = (track: Track): boolean => {
    const sightings = track.detections.flatMap((seen, t) =>
      seen && seen.score >= sure ? [{ t, place: relative(views[t], seen.pose).position }] : [],
    );
    const isOnMap = ({ t }: { t: number }): boolean =>
      steps[t].some((seen) => seen.type === track.type && kept.has(seen));
    if (keepsPlace(track) && sightings.filter(isOnMap).length < keptShare * sightings.length)
      return true;
    // An estimator's mistakes lie anywhere, but a motion goes on from where it was.
    const laid = sightings.filter(({ t }) => isLaid[t]);
    const onward = laid.filter(
      (seen, at) =>
        at > 0 && !isOnMap(seen) && distance(seen.place, laid[at - 1].place) <= tolerance,
    );
    return onward.length >= Math.max(fewestSightings, movingShare * laid.length);
  };
  // Like objects are too easily taken for each other to show that one of them moved.
  const isLone = (track: Track): boolean =>
    followed.every((other) => other === track || other.type !== track.type);
  return meanScore(false) < sure && !followed.filter(isLone).some(moves);
}

function resightingsIn(tracks: readonly Track[]): number {
  return tracks.reduce((sum, { sightings }) => sum + sightings - 1, 0);
}

/** Of the maps that grow from the surest steps, the one that explains most. */
function bestMapOf(steps: Steps, reach: number): Track[] {
  const sureness = (step: readonly Detection[]): number =>
    step.reduce((sum, { score }) => sum + score, 0);
  const improve = (map: readonly Track[]): Track[] =>
    recurring(survey(steps, map, reach).tracks, 2);
  return steps
    .toSorted((a, b) => sureness(b) - sureness(a))
    .slice(0, seedCount)
    .map((seed) => improve(improve(seed.map((detection) => trackOf(detection, detection.pose, 0)))))
    .reduce((best, map) => (resightingsIn(map) > resightingsIn(best) ? map : best));
}

/** The landmarks with so many sightings, most seen first. Two that are never seen together are one. */
function recurring(tracks: readonly Track[], sightings: number): Track[] {
  const found: Track[] = [];
  for (const track of tracks
    .filter((each) => each.sightings >= sightings)
    .sort((a, b) => b.sightings - a.sightings)) {
    const isBeside = (other: Track): boolean =>
      labelKeyOf(other) !== labelKeyOf(track) ||
      track.detections.filter((seen, t) => seen && other.detections[t]).length >=
        besideShare * track.sightings;
    if (found.every(isBeside)) found.push(track);
  }
  return found;
}

/** Whether a further landmark of a label is only a rare mistake, or another object taken for it. */
function isEcho(track: Track, landmarks: readonly Track[], reach: number): boolean {
  if (landmarks.find((other) => labelKeyOf(other) === labelKeyOf(track)) === track) return false;
  const covers = (other: Track): boolean =>
    (other.type !== track.type || other.sightings > track.sightings) &&
    distance(other.home.position, track.home.position) < reach;
  return track.sightings < twinShare * landmarks[0].sightings || landmarks.some(covers);
}

/** Lays each step over the landmarks. In a step whose view is then known, all else is a new one. */
function survey(steps: Steps, landmarks: readonly Track[], reach: number): Following {
  const tracks = landmarks.map((landmark) => ({
    ...trackOf(landmark, landmark.home, steps.length),
    weight: landmark.weight,
  }));
  const known = new Map<string, Track[]>();
  for (const track of tracks) append(known, labelKeyOf(track), track);
  const views = steps.map((step, t) => {
    const groups = [...byLabel(step)].map(([label, found]) => ({
      known: known.get(label) ?? [],
      found,
    }));
    const view = bestViewOf(groups, reach);
    if (!view || !isSupported(groups, view, reach)) return identity();
    for (const detection of step.toSorted((a, b) => b.score - a.score)) {
      const pose = relative(view, detection.pose);
      const gapTo = ({ home }: Track): number => distance(home.position, pose.position);
      let track = known
        .get(labelKeyOf(detection))
        ?.filter((other) => gapTo(other) <= reach)
        .sort((a, b) => gapTo(a) - gapTo(b))
        .at(0);
      if (track?.detections[t]) continue;
      if (!track) {
        track = trackOf(detection, pose, steps.length);
        tracks.push(track);
        append(known, labelKeyOf(track), track);
      }
      sight(track, detection, pose, t);
    }
    return view;
  });
  return { tracks, views };
}

function sight(track: Track, detection: Detection, pose: Pose, step: number): void {
  addSighting(track, detection, pose, step);
  track.stayed = track.sightings - 1;
  const shift = scale(subtract(pose.position, track.home.position), 1 / ++track.weight);
  track.home = { position: add(track.home.position, shift), orientation: track.home.orientation };
}
