import { quote, within } from '@scenewise/errors';
import {
  compose,
  distance,
  fromAxisAngle,
  flatten,
  relative,
  relativeOrientationInto,
  relativePositionInto,
  scale,
} from '@scenewise/geometry';
import type { FlatPose, Pose, Vec3 } from '@scenewise/geometry';
import { cosineTo, halfCosine, inverseAt, squaredGap, stride } from '@scenewise/ism';
import type { ObservedObject, Recording, Tolerance } from '@scenewise/plugin-api';
import type { Scene } from '../model/model.js';
import { toleranceAmong } from '../model/tolerances.js';
import { demonstrationsOf, observe } from './observing.js';
import type { ObserveOptions } from './observing.js';
import { sampleOf } from '../statistics.js';

/** A step's objects by role. */
type Cast = ((ObservedObject & Pose) | undefined)[];

/** Observations that test a scene. One is accepted when all of its objects form one instance. */
export type Trials = Record<
  /** Real steps, which should be accepted. */
  | 'heldOut'
  /** Learnt steps, with every object off by a little noise. They should be accepted too. */
  | 'jittered'
  /** One object comes from another step, and so stands to its nearest neighbour as it never did. */
  | 'recombined'
  /** One object is shifted or turned far, to the same effect. */
  | 'disturbed'
  /** The same, but only a little beyond the tolerance. */
  | 'nearMisses',
  ObservedObject[][]
>;

/** In tolerances: how far each kind of trial is off, and from how far a relation is unlike a shown one. */
const [jitter, nearMiss, disturbance] = [0.1, 1.5, 3];
const [nearNovelty, novelty] = [1.25, 1.5];
const [fewestSteps, mostSteps] = [3, 100];
/** Shifts and turns are much alike from step to step, so no more objects than this get one. */
const mostNudges = 600;
const directions: Vec3[] = [[1, 0, 0], [0, 1, 0], [0, 0, 1], [-1, 0, 0], [0, -1, 0], [0, 0, -1], [0.6, 0.8, 0]]; // prettier-ignore

/** Of twenty runs of steps, every fourth: neighbouring steps are too alike to test each other. */
export function isHeldOut(step: number, steps: number): boolean {
  return Math.floor((step * Math.min(20, steps)) / steps) % 4 === 2;
}

/** The trials of each scene of the recordings, in order. They depend on no heuristic. */
export function trialsOf(
  recordings: readonly Recording[],
  options: ObserveOptions,
): { scene: string; steps: number; trials: Trials }[] {
  return demonstrationsOf(recordings, new Map(), options).map((shown) => {
    const { scene, times } = shown;
    const { evidence, seen } = within(`Scene ${quote(scene)}`, () =>
      observe(shown, undefined, options),
    );
    const casts = times.map((_, step): Cast =>
      seen.map(({ type, id, poses }) => poses[step] && { type, id, ...poses[step] }),
    );
    return { scene, steps: times.length, trials: trialsFrom(evidence, casts) };
  });
}

function trialsFrom(scene: Pick<Scene, 'roles' | 'tolerance'>, casts: readonly Cast[]): Trials {
  const objectsOf = (cast: Cast): ObservedObject[] => cast.filter((object) => object !== undefined);
  const held = casts.filter(
    (cast, step) => isHeldOut(step, casts.length) && objectsOf(cast).length > 1,
  );
  const learnt = casts.filter(
    (cast, step) => !isHeldOut(step, casts.length) && objectsOf(cast).length > 1,
  );
  const trials: Trials = {
    heldOut: held.map(objectsOf),
    jittered: [],
    recombined: [],
    disturbed: [],
    nearMisses: [],
  };

  const isNovel = noveltyTest(scene, casts);
  let count = 0;
  // A snapshot or two leave nothing to hold out, and are changed instead.
  const changed = spread(held.length > 0 ? held : learnt);
  const nudged = new Set(sampleOf(changed, mostNudges / scene.roles.length));
  for (const cast of changed) {
    for (const [role, object] of cast.entries()) {
      const [neighbour, ...others] = rolesNear(cast, role);
      if (!object) continue;
      const offer = (list: ObservedObject[][], pose: Pose | undefined, least = novelty): void => {
        const trial = pose && cast.with(role, { ...object, ...pose });
        if (trial && isNovel(trial, role, neighbour, least)) list.push(objectsOf(trial));
      };
      const other = casts[Math.floor(((++count * 0.618034) % 1) * casts.length)];
      offer(trials.recombined, carried(other, cast, role, others.at(-1)));
      if (!nudged.has(cast)) continue;
      offer(trials.disturbed, compose(object, nudge(scene.tolerance, count, disturbance)));
      offer(
        trials.nearMisses,
        compose(object, nudge(scene.tolerance, count, nearMiss)),
        nearNovelty,
      );
    }
  }
  for (const cast of spread(learnt)) {
    const shaken = cast.map((object, role) => {
      const finest = toleranceAmong([scene.roles[role]], scene.tolerance, 'narrowest');
      return object && { ...object, ...compose(object, nudge(finest, ++count, jitter)) };
    });
    trials.jittered.push(objectsOf(shaken));
  }
  return trials;
}

/** An even sample of the steps. Where they are very few, each comes once for every direction. */
function spread(casts: readonly Cast[]): readonly Cast[] {
  if (casts.length < fewestSteps) return casts.flatMap((cast) => directions.map(() => cast));
  return sampleOf(casts, mostSteps);
}

/** The other roles of the step, nearest first. */
function rolesNear(cast: Cast, role: number): number[] {
  const from = cast[role];
  const near = cast.flatMap((object, other) =>
    from && object && other !== role
      ? [{ other, metres: distance(from.position, object.position) }]
      : [],
  );
  return near.sort((a, b) => a.metres - b.metres).map(({ other }) => other);
}

/** The role's pose in another step, carried into this one by a third object. */
function carried(
  from: Cast,
  to: Cast,
  role: number,
  carrier: number | undefined,
): Pose | undefined {
  if (carrier === undefined) return undefined;
  const [then, now, object] = [from[carrier], to[carrier], from[role]];
  return then && now && object && compose(now, relative(then, object));
}

function nudge(tolerance: Tolerance, count: number, share: number): Pose {
  const direction = directions[count % directions.length];
  const turns = count % 3 === 0;
  return {
    position: scale(direction, turns ? 0 : share * tolerance.metres),
    orientation: fromAxisAngle(direction, turns ? Math.min(Math.PI, share * tolerance.radians) : 0),
  };
}

/** Each of two objects as the other sees it, laid out as a vote is. */
function writeRelation(rows: Float64Array, row: number, a: FlatPose, b: FlatPose): void {
  relativePositionInto(rows, row, a, b);
  relativeOrientationInto(rows, row + 3, a, b);
  relativePositionInto(rows, row + inverseAt, b, a);
}

/** Gives a test of whether two roles stand to each other as no step showed them, by a share of the tolerance. */
function noveltyTest(
  { roles, tolerance }: Pick<Scene, 'roles' | 'tolerance'>,
  casts: readonly Cast[],
): (cast: Cast, a: number, b: number, share: number) => boolean {
  const shownByPair = new Map<number, Float64Array>();
  const now = new Float64Array(stride);
  const flat = casts.map((cast) => cast.map((object) => object && flatten(object)));
  const shownOf = (a: number, b: number): Float64Array => {
    const together = flat.filter((poses) => poses[a] && poses[b]) as FlatPose[][];
    const rows = new Float64Array(stride * together.length);
    together.forEach((poses, at) => writeRelation(rows, stride * at, poses[a], poses[b]));
    return rows;
  };
  return (cast, a, b, share) => {
    const rows = shownByPair.get(a * roles.length + b) ?? shownOf(a, b);
    shownByPair.set(a * roles.length + b, rows);
    writeRelation(now, 0, flatten(cast[a] as Pose), flatten(cast[b] as Pose));
    const [reach, leastCosine] = [share * tolerance.metres, halfCosine(share * tolerance.radians)];
    // Where an object may spin, or has no orientation, only distance is sure to mean something.
    const byDistance = [roles[a], roles[b]].some(
      ({ symmetry, unoriented }) => symmetry ?? unoriented,
    );
    const metres = Math.hypot(now[0], now[1], now[2]);
    for (let row = 0; row < rows.length; row += stride) {
      const isLike = byDistance
        ? Math.abs(Math.sqrt(squaredGap(rows, row, 0, 0, 0)) - metres) <= reach
        : Math.min(
            squaredGap(rows, row, now[0], now[1], now[2]),
            squaredGap(rows, row + inverseAt, now[7], now[8], now[9]),
          ) <=
            reach * reach && cosineTo(rows, row, now[3], now[4], now[5], now[6]) >= leastCosine;
      if (isLike) return false;
    }
    return true;
  };
}
