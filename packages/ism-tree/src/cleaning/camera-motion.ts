import {
  angleBetween,
  compose,
  distance,
  identity,
  invert,
  multiply,
  conjugate,
  RigidFit,
  transformPoint,
} from '@scenewise/geometry';
import type { Pose, Vec3 } from '@scenewise/geometry';
import type { Detection } from './demonstration.js';

/** Where an object is expected, in the frame that does not move with the camera. */
export interface Landmark {
  home: Pose;
  /** How far it is trusted. */
  weight: number;
}

/** The landmarks and the detections of one label. */
export interface Alike {
  known: readonly Landmark[];
  found: readonly Detection[];
}

interface Pairing {
  landmark: Landmark;
  detection: Detection;
}

/** The landmarks, and the detections for each, that are tried as anchors of the view. */
const [anchorCount, choiceCount] = [6, 6];
/** So many triples of anchors are tried at most. */
const mostTriples = 200;
/** Three positions, or two of which one is turned like its landmark too, and so counts half more. */
const leastSupport = 2.5;
/** A new view has to gain this share of the greatest misfit, or it is only noise. */
const leastGain = 1 / 10;
/** Orientations that differ by more disagree, which adds this much to a landmark's misfit. */
const [agreeingRadians, turnedMisfit] = [0.5, 0.1];

/**
 * The pose of the steady frame in this step's: the one that brings the landmarks nearest to
 * detections, unless `last` does about as well.
 */
export function viewOf(groups: readonly Alike[], last: Pose, reach: number): Pose {
  const least = misfitOf(groups, last, reach) - leastGain * weightOf(groups);
  return (least > 0 ? bestViewOf(groups, reach, last, least) : undefined) ?? last;
}

/** The view that fits best, if its misfit is under `least`. Among equals, it is the one nearest to `last`. */
export function bestViewOf(
  groups: readonly Alike[],
  reach: number,
  last = identity(),
  least = Infinity,
): Pose | undefined {
  const weight = weightOf(groups);
  let best: Pose | undefined;
  for (const guess of guessesOf(groups, last, reach)) {
    if (misfitOf(groups, guess, reach) > least + weight / 4) continue;
    for (const view of [guess, refined(groups, guess, reach)]) {
      const misfit = misfitOf(groups, view, reach);
      if (misfit < least - weight / 1000) [best, least] = [view, misfit];
    }
    if (least < (leastGain * weight) / 4) break;
  }
  return best;
}

/** Whether enough detections lie at landmarks in this view for it to be more than a guess. */
export function isSupported(groups: readonly Alike[], view: Pose, reach: number): boolean {
  const support = new Map<Detection, number>();
  for (const { known, found } of groups) {
    for (const { home } of known) {
      const detection = nearest(found, transformPoint(view, home.position), reach);
      if (detection)
        support.set(detection, detection.oriented && !isTurned(detection, view, home) ? 3 / 2 : 1);
    }
  }
  return [...support.values()].reduce((sum, each) => sum + each, 0) >= leastSupport;
}

function weightOf(groups: readonly Alike[]): number {
  let sum = 0;
  for (const { known } of groups) for (const { weight } of known) sum += weight;
  return sum;
}

function nearest(found: readonly Detection[], place: Vec3, reach: number): Detection | undefined {
  let best: Detection | undefined;
  for (const detection of found) {
    const metres = distance(place, detection.pose.position);
    if (metres < reach) [best, reach] = [detection, metres];
  }
  return best;
}

function misfitOf(groups: readonly Alike[], view: Pose, reach: number): number {
  let sum = 0;
  for (const { known, found } of groups) {
    for (const { home, weight } of known) {
      const place = transformPoint(view, home.position);
      const detection = nearest(found, place, reach);
      const off = detection ? (distance(place, detection.pose.position) / reach) ** 2 : 1;
      const turned = detection && isTurned(detection, view, home) ? turnedMisfit : 0;
      sum += weight * Math.min(1, off + turned);
    }
  }
  return sum;
}

function isTurned({ pose, oriented }: Detection, view: Pose, home: Pose): boolean {
  return (
    oriented &&
    angleBetween(pose.orientation, multiply(view.orientation, home.orientation)) > agreeingRadians
  );
}

/** From one object's pose; then, since orientations may be absent or ambiguous, from three positions. */
function* guessesOf(groups: readonly Alike[], last: Pose, reach: number): Generator<Pose> {
  const anchors = groups
    .flatMap(({ known, found }) => known.map((landmark) => ({ landmark, found })))
    .sort((a, b) => b.landmark.weight / b.found.length - a.landmark.weight / a.found.length)
    .slice(0, anchorCount)
    .map(({ landmark, found }) => {
      const place = transformPoint(last, landmark.home.position);
      return found
        .toSorted((a, b) => distance(place, a.pose.position) - distance(place, b.pose.position))
        .slice(0, choiceCount)
        .map((detection) => ({ landmark, detection }));
    });
  const pairings = anchors.flat();
  for (const { landmark, detection } of pairings)
    if (detection.oriented) yield compose(detection.pose, invert(landmark.home));

  const agree = (a: Pairing, b: Pairing): boolean =>
    a.landmark !== b.landmark &&
    a.detection !== b.detection &&
    Math.abs(
      distance(a.landmark.home.position, b.landmark.home.position) -
        distance(a.detection.pose.position, b.detection.pose.position),
    ) <
      reach / 2;
  let triples = 0;
  for (const [first, a] of pairings.entries()) {
    const partners = pairings.slice(first + 1).filter((other) => agree(a, other));
    for (const [second, b] of partners.entries()) {
      for (const c of partners.slice(second + 1).filter((other) => agree(b, other))) {
        if (++triples > mostTriples) return;
        const fit = new RigidFit(a.detection.pose.position);
        for (const { landmark, detection } of [a, b, c])
          fit.addPoint(landmark.home.position, detection.pose.position);
        yield fit.solve().pose;
      }
    }
  }
}

/** The view that best fits all landmarks which this one brings near to a detection. */
function refined(groups: readonly Alike[], view: Pose, reach: number): Pose {
  const fit = new RigidFit(groups[0].found[0].pose.position);
  let total = 0;
  for (const { known, found } of groups) {
    for (const { home, weight } of known) {
      const detection = nearest(found, transformPoint(view, home.position), reach);
      if (!detection) continue;
      total += weight;
      fit.addPoint(home.position, detection.pose.position, weight);
      if (detection.oriented && !isTurned(detection, view, home))
        fit.addRotation(
          multiply(detection.pose.orientation, conjugate(home.orientation)),
          weight * reach ** 2,
        );
    }
  }
  fit.addRotation(view.orientation, (total * reach ** 2) / 1000);
  return total > 0 ? fit.solve().pose : view;
}
