import { distance, transformPoint } from '@scenewise/geometry';
import type { Vec3 } from '@scenewise/geometry';
import type { Flat, FlatObject } from '@scenewise/simulator';
import { metresBetween } from '../plane.js';
import type { FoundObject, SceneReport } from '../reporting.js';
import type { SimulatedPlatform } from './simulated-platform.js';

/** A run, judged by the simulator's ground truth. */
export interface Score {
  /** Falls count too. */
  collisions: number;
  falls: number;
  /** Of the scenes' objects, those reported with the right scene, type and position. */
  found: number;
  total: number;
  metres: number;
  /** Simulated time. */
  seconds: number;
  /** Whether the wrongly laid table, and no other, is reported so, for the right object. */
  toldApart: boolean;
}

/** Metres by which a reported position may be off. */
const nearEnough = 0.15;

/** Metres from an object within which the localiser may see it, or others on its table. */
const visiting = 4.5;

/**
 * Where an object lay in the robot's drifting frame, at each moment of its visits. A robot with no
 * other localisation cannot know better. With no visit, it is the true place.
 */
function placesInOdometry({ position }: FlatObject, { drifts }: SimulatedPlatform): Vec3[] {
  const [x, y] = position;
  const visits = drifts.filter(({ place }) => metresBetween(place, { x, y }) <= visiting);
  if (visits.length === 0) return [position];
  return visits.map(({ odomFromWorld }) => transformPoint(odomFromWorld, position));
}

export function scoreRun(
  flat: Flat,
  platform: SimulatedPlatform,
  reports: readonly SceneReport[],
): Score {
  const isAmong = (object: FlatObject, reported: FoundObject[]): boolean =>
    reported.some(
      ({ type, position }) =>
        type === object.type &&
        placesInOdometry(object, platform).some((truth) => distance(position, truth) < nearEnough),
    );
  let [found, total, toldApart] = [0, 0, true];
  for (const { scene, wrong } of flat.tables) {
    const {
      inPlace = [],
      outOfPlace = [],
      verdict,
    } = reports.find((report) => report.scene === scene) ?? {};
    const objects = flat.objects.filter((object) => object.scene === scene);
    total += objects.length;
    found += objects.filter((object) => isAmong(object, [...inPlace, ...outOfPlace])).length;
    toldApart &&=
      verdict === (wrong ? 'wrong' : 'right') &&
      objects.every((object) => object.misplaced === isAmong(object, outOfPlace));
  }
  const { collision, fall } = platform.mishaps;
  const metres = Math.round(10 * platform.metres) / 10;
  return {
    collisions: collision + fall,
    found,
    total,
    metres,
    seconds: platform.now(),
    falls: fall,
    toldApart,
  };
}
