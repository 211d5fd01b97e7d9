import { angleBetween, distance, identity, meanPose, relative } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import { append } from '@scenewise/ism';
import { bestViewOf, isSupported, viewOf } from '../cleaning/camera-motion.js';
import type { Alike, Landmark } from '../cleaning/camera-motion.js';
import { labelKeyOf } from '../cleaning/demonstration.js';
import type { Detection } from '../cleaning/demonstration.js';
import { byLabel } from '../cleaning/following.js';

/** The steps of one demonstration. */
export type Run = readonly (readonly Detection[])[];

/** Where an object stood at the end of a run, in the frame of the assembly. */
export interface Place {
  /** One of its detections, with that pose. */
  readonly object: Detection;
  /** By step of the run. */
  readonly sightings: (Detection | undefined)[];
  /** The same, in the frame of the assembly. */
  readonly aligned: (Detection | undefined)[];
}

/** The same place in several runs. */
export interface SharedPlace {
  readonly object: Detection;
  /** How many runs end with it. */
  runs: number;
  /** Whether a run that lacks it ends with such an object at a place of its own. */
  isContradicted?: boolean;
}

/** How near an object of a type has to be to a place. */
export type Reach = (type: string) => number;

/** From step to step, a place that is empty keeps this share of its say in where the assembly is. */
const fading = 0.8;
/** What lies around the assembly only decides between views that fit it equally. */
const benchWeight = 0.02;
/** A place is the mean of so many sightings, as far as they are turned alike. */
const [meanSightings, alikeRadians] = [8, 0.3];

interface Mark extends Place, Landmark {
  readonly poses: Pose[];
}

function alikeOf(marks: readonly (Landmark & Pick<Place, 'object'>)[], step: Run[number]): Alike[] {
  const known = new Map<string, Landmark[]>();
  for (const mark of marks) append(known, labelKeyOf(mark.object), mark);
  return [...byLabel(step)].map(([label, found]) => ({ known: known.get(label) ?? [], found }));
}

/** Each place's object, one to one and nearest first. */
function pairsOf<Known extends Pick<Place, 'object'> & Pick<Landmark, 'home'>>(
  places: readonly Known[],
  objects: readonly Detection[],
  view: Pose,
  reach: Reach,
): Map<Detection, Known> {
  const near = objects.flatMap((object) => {
    const { position } = relative(view, object.pose);
    const most = reach(object.type);
    return places
      .filter((place) => place.object.type === object.type && place.object.id === object.id)
      .map((place) => ({ object, place, metres: distance(place.home.position, position) }))
      .filter(({ metres }) => metres <= most);
  });
  const [pairs, taken] = [new Map<Detection, Known>(), new Set<Known>()];
  for (const { object, place } of near.sort((a, b) => a.metres - b.metres)) {
    if (pairs.has(object) || taken.has(place)) continue;
    pairs.set(object, place);
    taken.add(place);
  }
  return pairs;
}

/**
 * Follows a run from its end to its start, and gives the sightings at each place. It begins with the
 * `known` places, and an object at none of them makes a new one while `countOf` its label allows. A part
 * that a hand hides at the end is thus found where it was last seen.
 */
export function surveyBack(
  run: Run,
  known: readonly SharedPlace[],
  reach: Reach,
  countOf: (label: string) => number = () => 0,
): Place[] {
  const markOf = (object: Detection, weight: number): Mark => ({
    object,
    home: object.pose,
    weight,
    sightings: run.map(() => undefined),
    aligned: run.map(() => undefined),
    poses: [],
  });
  const marks = known.map(({ object, runs }) => markOf(object, runs ** 2));
  const counts = new Map<string, number>();
  let view: Pose | undefined;
  let bench: (Landmark & Pick<Place, 'object'>)[] = [];
  for (let t = run.length - 1; t >= 0; t--) {
    const step = run[t];
    if (step.length === 0) continue;
    const groups = alikeOf([...marks, ...bench], step);
    const metres = Math.max(...step.map(({ type }) => reach(type)));
    let here = view ? viewOf(groups, view, metres) : (bestViewOf(groups, metres) ?? identity());
    // One part fits its place from anywhere, so while a hand hides the others, the bench says where they are.
    const around = alikeOf(bench, step);
    if (view && pairsOf(marks, step, here, reach).size < 2 && !isSupported(around, here, metres)) {
      const steady = viewOf(around, view, metres);
      if (isSupported(around, steady, metres)) here = steady;
    }
    view = here;
    const pairs = pairsOf(marks, step, here, reach);
    bench = [];
    for (const object of step) {
      const [label, pose] = [labelKeyOf(object), relative(here, object.pose)];
      let mark = pairs.get(object);
      if (!mark && (counts.get(label) ?? 0) < countOf(label)) {
        counts.set(label, (counts.get(label) ?? 0) + 1);
        marks.push((mark = markOf({ ...object, pose }, 0)));
      }
      if (!mark) {
        bench.push({ object, home: pose, weight: benchWeight });
        continue;
      }
      mark.sightings[t] = object;
      mark.aligned[t] = { ...object, pose };
      mark.weight++;
      const isAlike = angleBetween(pose.orientation, mark.home.orientation) <= alikeRadians;
      if (mark.poses.length < meanSightings && isAlike) {
        mark.poses.push(pose);
        mark.home = meanPose(mark.poses);
      }
    }
    for (const mark of marks) mark.weight = Math.max(fading * mark.weight, benchWeight);
  }
  return marks.map(({ object, home, sightings, aligned }) => ({
    object: { ...object, pose: home },
    sightings,
    aligned,
  }));
}

/** Lays the ends of the runs over each other. */
export function sharedPlacesOf(ends: readonly (readonly Place[])[], reach: Reach): SharedPlace[] {
  const shared: (SharedPlace & Landmark)[] = [];
  const ofRuns = ends.map((places) => {
    const objects = places.map(({ object }) => object);
    const metres = Math.max(0, ...objects.map(({ type }) => reach(type)));
    const view = bestViewOf(alikeOf(shared, objects), metres) ?? identity();
    const pairs = pairsOf(shared, objects, view, reach);
    return objects.map((object) => {
      const pose = relative(view, object.pose);
      const place = pairs.get(object) ?? { object: { ...object, pose }, home: pose, weight: 0, runs: 0 }; // prettier-ignore
      if (place.runs === 0) shared.push(place);
      place.weight = ++place.runs;
      return place;
    });
  });
  const isRare = ({ runs }: SharedPlace): boolean => 2 * runs <= ends.length;
  for (const place of shared.filter(isRare)) {
    const label = labelKeyOf(place.object);
    const countIn = (places: readonly SharedPlace[]): number =>
      places.filter(({ object }) => labelKeyOf(object) === label).length;
    const needed = countIn(shared.filter((other) => !isRare(other))) + 1;
    place.isContradicted = ofRuns.some((own) => !own.includes(place) && countIn(own) >= needed);
  }
  return shared;
}
