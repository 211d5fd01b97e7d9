import { angleBetween, compose, distance, invert, unflatten } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import type { Configured, ObservedObject, Rater, Residual } from '@scenewise/plugin-api';
import { askRater } from '@scenewise/plugin-api/host';
import { Accumulator } from './accumulator.js';
import { checkObjects, labelsAgree } from './input-object.js';
import type { InputObject } from './input-object.js';
import type { Ism } from './learn.js';
import type { Assignment } from './matching/match.js';
import { ratedMember } from './matching/rating.js';
import { misfitRate } from './matching/score.js';

// Section IV-B as the paper has it, for one ISM. `Matcher` verifies the same tables without casting every vote.

/** An input object in the part of one of the ISM's members. */
export interface Voter {
  member: number;
  object: InputObject;
}

/** Where a voter expects the ISM's reference, by one entry of its member's table. */
export interface Vote {
  voter: Voter;
  reference: Pose;
  referenceFromVoter: Pose;
}

export interface IsmMatch {
  /** The share of all beliefs that the matched members earn. */
  rating: number;
  reference: Pose;
  members: { member: number; index: number; residual: Residual }[];
}

/** The voting step: every object casts the votes of every member that it may be. */
export function vote({ members }: Ism, objects: readonly ObservedObject[]): Vote[] {
  const inputs = checkObjects(objects).filter(({ oriented }) => oriented);
  return members.flatMap((label, member) =>
    inputs
      .filter((object) => labelsAgree(label, object))
      .flatMap((object) =>
        label.relation.votes.map(unflatten).map((referenceFromVoter) => ({
          voter: { member, object },
          reference: compose(unflatten(object.pose), invert(referenceFromVoter)),
          referenceFromVoter,
        })),
      ),
  );
}

/** The verification step: each vote's pose of the reference predicts the voters in the buckets around it. */
export function verify(
  ism: Ism,
  votes: readonly Vote[],
  rater?: Configured<Rater>,
): IsmMatch | undefined {
  const { members, tolerance } = ism;
  // A voter that is turned within the tolerance casts its vote farther off than it stands itself.
  const arm = votes.reduce(
    (most, one) => Math.max(most, Math.hypot(...one.referenceFromVoter.position)),
    0,
  );
  const buckets = new Accumulator<Vote>(tolerance.metres + arm * tolerance.radians);
  for (const one of votes) buckets.add(...one.reference.position, one);

  const sumOf = (assigned: readonly Assignment[], worth: (one: Assignment) => number): number =>
    assigned.reduce((sum, one) => sum + members[one.role].belief * worth(one), 0);
  let best: { reference: Pose; assigned: Assignment[]; score: number } | undefined;
  for (const { reference } of votes) {
    const assigned = predictedBy(reference, buckets.near(...reference.position), ism);
    const score = sumOf(assigned, ({ misfit }) => 1 - misfitRate * misfit);
    if (score > (best?.score ?? 0)) best = { reference, assigned, score };
  }
  if (!best) return undefined;
  const earned = sumOf(best.assigned, (one) =>
    rater ? askRater(rater, one.residual, tolerance, ratedMember(one, members)) : 1,
  );
  return {
    rating: earned / members.reduce((sum, { belief }) => sum + belief, 0),
    reference: best.reference,
    members: best.assigned.map(({ role, object, residual }) => ({
      member: role,
      index: object.index,
      residual,
    })),
  };
}

/** The voters that stand where this pose of the reference puts them, one to one and closest first. */
function predictedBy(reference: Pose, votes: readonly Vote[], { tolerance }: Ism): Assignment[] {
  const fitting = votes.flatMap(({ voter: { member, object }, referenceFromVoter }) => {
    const [expected, own] = [compose(reference, referenceFromVoter), unflatten(object.pose)];
    const residual = {
      metres: distance(expected.position, own.position),
      radians: angleBetween(expected.orientation, own.orientation),
    };
    const shares = [residual.metres / tolerance.metres, residual.radians / tolerance.radians];
    const misfit = shares[0] ** 2 + shares[1] ** 2;
    return Math.max(...shares) <= 1
      ? { role: member, object, residual, misfit, expect: (): Pose => expected }
      : [];
  });
  const assigned: Assignment[] = [];
  for (const one of fitting.sort((a, b) => a.misfit - b.misfit))
    if (
      !assigned.some(({ role, object }) => role === one.role || object.index === one.object.index)
    )
      assigned.push(one);
  return assigned.sort((a, b) => a.role - b.role);
}
