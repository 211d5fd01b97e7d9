import {
  compose,
  conjugate,
  distance,
  flatten,
  norm,
  relative,
  rotate,
  rotated,
  scale,
  subtract,
  transformPoint,
  invert,
  unflatten,
} from '@scenewise/geometry';
import type { Pose, Vec3 } from '@scenewise/geometry';
import type { Observation } from '@scenewise/plugin-api';
import { Fusion } from '../judge/fusion.js';
import { GroupFit, scatterShare } from '../judge/group-fit.js';
import { covarianceOf, evenly, rayTo } from '../judge/noise.js';
import type { ScenePlan } from '../judge/scene-plan.js';
import type { Reading } from './inspection.js';
import { isInView } from './measured.js';
import type { Context, Measured } from './measured.js';

/** One instance in one look. */
export interface Sighted {
  readonly reading: Reading;
  readonly observation: Observation;
  readonly up: Vec3 | undefined;
  /** The look's number. */
  readonly look: number;
}

/** What the looks at one instance say together, as one observation in the frame of the last. */
export interface Merged {
  /** The index of each is its role. */
  readonly objects: Measured[];
  readonly context: Context;
  /** Whether there is an extra object, by the vote of the looks. */
  readonly hasExtra: Presence;
}

export type Presence = 'yes' | 'no' | 'maybe';

/** A thing is there if most looks show it, and a false detection if at most this share do. */
const ghostShare = 1 / 4;
/** Looks are from one place if no part moves by more than this share of its distance, or than its tolerance. */
const stillShare = 0.02;
/** In tolerances: an error counts up to this much in telling which reading goes on from which. */
const mostError = 2;

export function presenceOf(shown: number, looks: number): Presence {
  return shown > looks / 2 ? 'yes' : shown <= ghostShare * looks ? 'no' : 'maybe';
}

const fills = ({ findings }: Reading, role: number): Measured | undefined =>
  findings[role].status === 'wrong-type' ? undefined : findings[role].object;

/** By role: where its object stands from its target, in tolerances, and whether it is absent or turned. */
function signatureOf(plan: ScenePlan, reading: Reading): number[] {
  return reading.findings.flatMap(({ status, target }, role) => {
    const object = fills(reading, role);
    if (!object || !target) return [0, 0, 0, mostError, 0];
    const frame = reading.root ?? target;
    const shift = rotate(conjugate(frame.orientation), rayTo(object.pose, target.position));
    const factor = 1 / Math.max(Math.min(...plan.limitsOf(role).metres), norm(shift) / mostError);
    return [...scale(shift, factor), 0, status === 'turned' ? mostError : 0];
  });
}

/**
 * Adds a look's instances to the tracks that they are most like, or else to new ones. A rack fits in
 * several ways and two kits look alike, so a fault has to meet itself again, or it would be outvoted.
 * `costOf` adds to the cost of a pairing, and may forbid it with Infinity.
 */
export function follow(
  plan: ScenePlan,
  tracks: Sighted[][],
  instances: readonly (readonly Sighted[])[],
  costOf: (last: Sighted, next: Sighted) => number = () => 0,
): void {
  const isPlain = tracks.length === 1 && instances.length === 1 && instances[0].length === 1;
  const means = tracks.map((track) => {
    const recent = isPlain ? [] : track.slice(-8).map(({ reading }) => signatureOf(plan, reading));
    return (
      recent.at(0)?.map((_, at) => recent.reduce((sum, own) => sum + own[at], 0) / recent.length) ??
      []
    );
  });
  const pairs = instances.flatMap((readings, instance) =>
    readings.flatMap((sighted) => {
      const signature = isPlain ? [] : signatureOf(plan, sighted.reading);
      return tracks.map((track, at) => {
        const unlike = signature.reduce((sum, part, k) => sum + (part - means[at][k]) ** 2, 0);
        return {
          instance,
          track,
          sighted,
          cost: unlike + costOf(track[track.length - 1], sighted),
        };
      });
    }),
  );
  const [open, free] = [new Set(instances.keys()), new Set(tracks)];
  for (const { instance, track, sighted, cost } of pairs.sort((a, b) => a.cost - b.cost)) {
    if (cost === Infinity || !open.has(instance) || !free.delete(track)) continue;
    open.delete(instance);
    track.push(sighted);
  }
  for (const instance of open) tracks.push([instances[instance][0]]);
}

/** Each part needs `fewest` looks that show it. */
export function merge(plan: ScenePlan, track: readonly Sighted[], fewest = 1): Merged {
  const { roles, tolerance } = plan.scene;
  const last = track[track.length - 1];
  const layout = (track.findLast(({ reading }) => reading.members.length > 1) ?? last).reading
    .findings;
  const weights = evenly(1 / tolerance.metres, 1);
  const looks = track.map(({ reading, observation }) => {
    const objects = roles.map((_, role) => fills(reading, role));
    const sightings = objects.flatMap((object, role) => {
      const { target } = layout[role];
      return object && target
        ? { part: { role, ...target, symmetry: roles[role].symmetry }, object }
        : [];
    });
    const frame =
      sightings.length > 0
        ? GroupFit.of(sightings, () => weights, tolerance.metres).pose
        : unflatten([0, 0, 0, 0, 0, 0, 1]);
    return { frame, objects, camera: observation.view?.pose.position };
  });
  const nominals = layout.map(({ target: pose }, role) =>
    plan.isRigid && pose
      ? { pose, metres: scatterShare * Math.max(...plan.limitsOf(role).metres) }
      : undefined,
  );
  const fusion = new Fusion(
    looks,
    roles.map(({ symmetry }) => symmetry),
    nominals,
  );
  const frame = fusion.frames[track.length - 1];
  const lookFromLast = fusion.frames.map((own) => compose(own, invert(frame)));
  const seenIn = (point: Vec3, at: number): boolean =>
    isInView(track[at].observation.view, transformPoint(lookFromLast[at], point));
  const camera = looks[track.length - 1].camera;

  const isStill = (point: Vec3): boolean => {
    const ray = rayTo(point, camera);
    const reach = Math.max(stillShare * norm(ray), tolerance.metres);
    return lookFromLast.every(
      (own, at) => distance(rayTo(transformPoint(own, point), looks[at].camera), ray) <= reach,
    );
  };
  const objects = roles.flatMap((_, role): Measured[] => {
    const fused = fusion.partAt(role);
    const pose = fused && compose(frame, fused.pose);
    const place = pose ?? (layout[role].target && compose(frame, layout[role].target));
    const shown = looks.flatMap(({ objects: own }) => own[role] ?? []);
    const chances = looks.filter(
      ({ objects: own }, at) => own[role] ?? (place && seenIn(place.position, at)),
    ).length;
    const presence = presenceOf(shown.length, chances);
    if (!fused || !pose || presence === 'no') return strangerAt(role, track, chances, lookFromLast);
    const labelOf = (key: 'type' | 'id'): string => {
      const known = shown.filter((one) => one[key] !== '');
      return 2 * known.length > shown.length ? known[known.length - 1][key] : '';
    };
    const isShown = fused.noise !== undefined || shown.every(({ covariance }) => covariance);
    const isRepeated =
      fused.noise && !shown.some(({ covariance }) => covariance) && isStill(pose.position);
    return [
      {
        type: labelOf('type'),
        id: labelOf('id'),
        index: role,
        pose: flatten(pose),
        oriented: fused.oriented,
        covariance: isShown ? rotated(frame.orientation, fused.covariance) : undefined,
        scatter: isRepeated ? covarianceOf(fused.noise, rayTo(pose.position, camera)) : undefined,
        finest: fused.noise && {
          metres: Math.min(...fused.noise.metres),
          radians: Math.min(...fused.noise.radians),
        },
        isDoubtful: presence === 'maybe' || shown.length < fewest,
      },
    ];
  });
  const ups = track.flatMap(({ up }, at) =>
    up ? [rotate(conjugate(lookFromLast[at].orientation), up)] : [],
  );
  // The middle one of the looks, by how far each is from standing rightly.
  const { root } = last.reading;
  const usual = root && plan.scene.up && rotate(root.orientation, plan.scene.up.direction);
  const sorted = usual
    ? ups.toSorted((a, b) => norm(subtract(a, usual)) - norm(subtract(b, usual)))
    : ups;
  return {
    objects,
    context: {
      up: sorted.at(sorted.length >> 1),
      camera,
      sees: (point) => track.some((_, at) => seenIn(point, at)),
      reportsOf: (role) =>
        looks.flatMap(({ objects: own }, at) =>
          own[role] ? track[at].observation.objects[own[role].index] : [],
        ),
    },
    hasExtra: presenceOf(
      track.filter(({ reading }) => reading.extra.length > 0).length,
      track.length,
    ),
  };
}

/** The object of another type that the looks show in a role's place, if they do. */
function strangerAt(
  role: number,
  track: readonly Sighted[],
  chances: number,
  lookFromLast: readonly Pose[],
): Measured[] {
  const shown = track.flatMap(({ reading }, at) => {
    const { status, object } = reading.findings[role];
    return status === 'wrong-type' && object
      ? {
          ...object,
          index: role,
          pose: flatten(relative(lookFromLast[at], unflatten(object.pose))),
        }
      : [];
  });
  return presenceOf(shown.length, chances) === 'yes' ? shown.slice(-1) : [];
}
