import { distance } from '@scenewise/geometry';
import type { Flat, FlatObject } from '@scenewise/simulator';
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
const NEAR_ENOUGH = 0.15;

export function scoreRun(
  flat: Flat,
  platform: SimulatedPlatform,
  reports: readonly SceneReport[],
): Score {
  const isAmong = (object: FlatObject, reported: FoundObject[]): boolean =>
    reported.some(
      ({ type, position }) =>
        type === object.type && distance(position, object.position) < NEAR_ENOUGH,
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
