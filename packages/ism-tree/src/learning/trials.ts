import {
  angleBetween,
  compose,
  distance,
  fromAxisAngle,
  norm,
  relative,
  scale,
} from '@scenewise/geometry';
import type { Pose, Vec3 } from '@scenewise/geometry';
import type { ObservedObject, RecordedStep, Tolerance } from '@scenewise/plugin-api';
import type { Scene } from '../model.js';
import type { Recognizer } from '../search/recognizer.js';
import { toleranceAmong } from '../tolerances.js';

/** A step's objects by role. */
export type Cast = ((ObservedObject & Pose) | undefined)[];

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
const [fewestTrials, mostTrials] = [3, 100];
const directions: Vec3[] = [[1, 0, 0], [0, 1, 0], [0, 0, 1], [-1, 0, 0], [0, -1, 0], [0, 0, -1], [0.6, 0.8, 0]]; // prettier-ignore

/** Of twenty runs of steps, every fourth: neighbouring steps are too alike to test each other. */
export function isHeldOut(step: number, steps: number): boolean {
  return Math.floor((step * Math.min(20, steps)) / steps) % 4 === 2;
}

/** Which object fills which role in a step, by a recogniser that has learnt that step. */
export function castOf(step: RecordedStep, { roles }: Scene, recognizer: Recognizer): Cast {
  const members =
    recognizer.recognize(step).scenes.find(({ scene }) => scene === step.scene)?.members ?? [];
  const cast: Cast = roles.map(() => undefined);
  for (const { role, index } of members) {
    const { orientation, ...object } = step.objects[index];
    // A role that has only a position takes no notice of the orientation that it is given here.
    if (orientation ?? roles[role].unoriented)
      cast[role] = { ...object, orientation: orientation ?? [0, 0, 0, 1] };
  }
  return cast;
}

/** Makes a scene's trials from the casts of all of its steps. They depend on no heuristic. */
export function trialsOf(scene: Scene, casts: readonly Cast[]): Trials {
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
  for (const cast of spread(held.length > 0 ? held : learnt)) {
    for (const [role, object] of cast.entries()) {
      const [neighbour, ...others] = rolesNear(cast, role);
      if (!object) continue;
      const offer = (list: ObservedObject[][], pose: Pose | undefined, least = novelty): void => {
        const changed = pose && cast.with(role, { ...object, ...pose });
        if (changed && isNovel(changed, role, neighbour, least)) list.push(objectsOf(changed));
      };
      const other = casts[Math.floor(((++count * 0.618034) % 1) * casts.length)];
      offer(trials.recombined, carried(other, cast, role, others.at(-1)));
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

/** At most `mostTrials` of the steps. Where they are very few, each comes once for every direction. */
function spread(casts: readonly Cast[]): Cast[] {
  if (casts.length < fewestTrials) return casts.flatMap((cast) => directions.map(() => cast));
  return casts.filter((_, index) => index % Math.ceil(casts.length / mostTrials) === 0);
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

/** Each of two objects as the other sees it. */
type Relation = [ahead: Pose, back: Pose];

function relationIn(cast: Cast, a: number, b: number): Relation | undefined {
  return cast[a] && cast[b] && [relative(cast[a], cast[b]), relative(cast[b], cast[a])];
}

/** Gives a test of whether two roles stand to each other as no step showed them, by a share of the tolerance. */
function noveltyTest(
  { roles, tolerance }: Scene,
  casts: readonly Cast[],
): (cast: Cast, a: number, b: number, share: number) => boolean {
  const shownByPair = new Map<string, Relation[]>();
  return (cast, a, b, share) => {
    const reach = share * tolerance.metres;
    const shown =
      shownByPair.get(`${a} ${b}`) ??
      casts.map((step) => relationIn(step, a, b)).filter((relation) => relation !== undefined);
    shownByPair.set(`${a} ${b}`, shown);
    const [ahead, back] = relationIn(cast, a, b) as Relation;
    // Where an object may spin, or has no orientation, only distance is sure to mean something.
    if ([roles[a], roles[b]].some(({ symmetry, unoriented }) => symmetry ?? unoriented))
      return shown.every(
        (known) => Math.abs(norm(known[0].position) - norm(ahead.position)) > reach,
      );
    return shown.every(
      (known) =>
        (distance(known[0].position, ahead.position) > reach &&
          distance(known[1].position, back.position) > reach) ||
        angleBetween(known[0].orientation, ahead.orientation) > share * tolerance.radians,
    );
  };
}
