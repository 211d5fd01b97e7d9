import {
  angleBetween,
  compose,
  norm,
  quantile,
  relative,
  subtract,
  unflatten,
} from '@scenewise/geometry';
import type { Pose, Vec3 } from '@scenewise/geometry';
import type { Trajectory } from '@scenewise/plugin-api';
import { guessFrames } from '../judge/group-fit.js';
import type { RigidGroup } from '../model/model.js';
import { toleranceAmong } from '../model/tolerances.js';
import { fewestSteps, isNoise } from '../cleaning/whiteness.js';
import { distancesBetween } from '../cleaning/gaps.js';
import { greatest, sampleOf } from '../statistics.js';
import { isGiven } from './evidence.js';
import { calmShare, mostNoise, rigidGroupOf, sightingsAt } from './rigidity.js';
import type { Evidence } from './evidence.js';

const [bearingSteps, screenedSteps] = [32, 256];
/** What keeps its place to so many members keeps it to all, or else fails the full test. */
const screenedMembers = 12;

/** The groups of objects that never move against each other, beyond noise. */
export function findGroups(
  evidence: Evidence,
  mayJoin: (a: number, b: number) => boolean,
): RigidGroup[] {
  // Most pairs plainly move, and a sample of a long demonstration shows that sooner.
  const sampled =
    evidence.stretches.length <= 4 * screenedSteps
      ? evidence
      : {
          ...evidence,
          trajectories: evidence.trajectories.map((one) => ({
            ...one,
            poses: sampleOf(one.poses, screenedSteps),
          })),
        };
  const known = new Map<number, boolean>();
  const mayPair = (a: number, b: number): boolean => {
    const key = Math.min(a, b) * evidence.roles.length + Math.max(a, b);
    const keeps =
      known.get(key) ??
      (mayJoin(a, b) &&
        (evidence.isStill ||
          (mayBeRigid(a, b, sampled) && (sampled === evidence || mayBeRigid(a, b, evidence)))));
    known.set(key, keeps);
    return keeps;
  };

  const groups: RigidGroup[] = [];
  let free = [...evidence.roles.keys()];
  while (free.length > 1) {
    const [seed] = free;
    let members = [seed];
    for (const role of free.slice(1))
      if (sampleOf(members, screenedMembers).every((member) => mayPair(member, role)))
        members.push(role);
    while (members.length > 1) {
      const found = rigidGroupOf(members, evidence);
      if ('members' in found) {
        groups.push(found);
        break;
      }
      members = found.moves === seed ? [seed] : members.filter((role) => role !== found.moves);
    }
    const placed = new Set(members);
    free = free.filter((role) => !placed.has(role));
  }
  return groups;
}

/** A quick test that every pair of a rigid group passes: by distance, and by bearing where it has one. */
function mayBeRigid(a: number, b: number, evidence: Evidence): boolean {
  const { roles, trajectories, tolerance } = evidence;
  const { metres } = toleranceAmong([roles[a], roles[b]], tolerance, 'widest');
  const mayBeNoisy = isGiven(evidence, a, 'metres') || isGiven(evidence, b, 'metres');
  const isSteady = (places: readonly Vec3[], allowance: number): boolean => {
    const middle = [0, 1, 2].map((axis) =>
      quantile(
        places.map((place) => place[axis]),
        1 / 2,
      ),
    ) as Vec3;
    const all = places.map((place) => subtract(place, middle));
    // A few odd steps are left to the full test.
    const reach = quantile(
      all.map(norm),
      all.length < fewestSteps ? 1 : 1 - 1 / fewestSteps - 1e-6,
    );
    const errors = all.filter((error) => norm(error) <= reach);
    const worst = reach - allowance;
    if (worst <= 2 * calmShare.metres * metres) return true;
    if (worst > (mayBeNoisy ? 2 * mostNoise : 2) * metres) return false;
    return mayBeNoisy || isNoise(errors, metres);
  };
  const distances = distancesBetween(trajectories[a], trajectories[b]);
  if (distances.length < 2) return true;
  if (
    !isSteady(
      distances.map((each) => [each, 0, 0]),
      0,
    )
  )
    return false;
  if (
    distances.length < fewestSteps ||
    [a, b].some((role) => roles[role].symmetry ?? roles[role].unoriented)
  )
    return true;

  const [from, to] = [trajectories[a].poses, trajectories[b].poses];
  const together = sampleOf(
    [...from.keys()].filter((t) => from[t] && to[t]),
    bearingSteps,
  );
  const relations = together.map((t) => relative(from[t] as Pose, to[t] as Pose));
  // Noise that turns the bearing turns the two against each other too.
  const turn = greatest(
    relations.map(({ orientation }) => angleBetween(orientation, relations[0].orientation)),
  );
  return isSteady(
    relations.map(({ position }) => position),
    2 * turn * distances[0],
  );
}

/** By step: the group's frame, where two or more members fix it. */
export function framesOf(
  { members }: RigidGroup,
  { trajectories, tolerance }: Evidence,
): (Pose | undefined)[] {
  const parts = members.map(({ role, pose }) => ({
    role,
    ...unflatten(pose),
    symmetry: trajectories[role].symmetry,
  }));
  return trajectories[0].poses.map((_, step) => {
    const sightings = sightingsAt(parts, { trajectories }, step);
    if (sightings.length < 2) return undefined;
    const { guesses, isFirm } = guessFrames(sightings, tolerance.metres);
    return isFirm ? guesses[0] : undefined;
  });
}

/** By role: its poses, with those of a group's members taken from its frame, and so free of noise. */
export function fittedPoses(
  groups: readonly RigidGroup[],
  evidence: Evidence,
): Trajectory['poses'][] {
  const poses = evidence.trajectories.map((trajectory) => trajectory.poses);
  for (const group of groups) {
    const frames = framesOf(group, evidence);
    for (const { role, pose } of group.members) {
      const [groupFromRole, own] = [unflatten(pose), poses[role]];
      poses[role] = frames.map((frame, step) =>
        frame ? compose(frame, groupFromRole) : own[step],
      );
    }
  }
  return poses;
}
