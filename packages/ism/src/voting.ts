import { flatten, identity, invertFlat, unflatten } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import type { Configured, ObservedObject, Rater, Residual } from '@scenewise/plugin-api';
import { Budget } from './budget.js';
import { checkObjects, labelsAgree } from './input-object.js';
import type { InputObject } from './input-object.js';
import type { Ism } from './learn.js';
import { IsmGraph } from './matching/graph.js';
import { Match } from './matching/match.js';
import { Matcher } from './matching/matcher.js';
import { VoteTable } from './vote-table.js';

/** An input object in the part of one of the ISM's members. */
export interface Voter {
  member: number;
  object: InputObject;
}

/** Where a voter expects the ISM's reference. */
export interface Vote {
  voter: Voter;
  reference: Pose;
}

export interface IsmMatch {
  /** The share of all beliefs that the matched members earn. */
  rating: number;
  reference: Pose;
  members: { member: number; index: number; residual: Residual }[];
}

/** The voting step of section IV-B: every object casts the votes of every member it may be. */
export function vote(ism: Ism, objects: readonly ObservedObject[]): Vote[] {
  const inputs = checkObjects(objects).filter(({ oriented }) => oriented);
  const expected = flatten(identity());
  return ism.members.flatMap((label, member) => {
    const table = new VoteTable(label.relation.votes.map(invertFlat), { tolerance: ism.tolerance });
    return inputs
      .filter((object) => labelsAgree(label, object))
      .map((object) => ({ member, object }))
      .flatMap((voter) =>
        label.relation.votes.map((_, entry) => {
          table.cast(expected, voter.object.pose, entry);
          return { voter, reference: unflatten(expected) };
        }),
      );
  });
}

/** The verification step: the best match among the voters. One ISM is the smallest tree of them. */
export function verify(
  { members, reference, tolerance }: Ism,
  votes: readonly Vote[],
  rater?: Configured<Rater>,
): IsmMatch | undefined {
  const relations = members
    .map(({ relation }, role) => ({ role, ...relation }))
    .filter(({ role }) => role !== reference);
  const isms = relations.length > 0 ? [{ reference, relations }] : [];
  const graph = new IsmGraph({ roles: members, isms, tolerance });
  const offers = [...new Set(votes.map(({ voter }) => voter))]
    .map(({ member, object }) => ({ role: member, object }))
    .sort((a, b) => a.object.index - b.object.index);
  if (offers.length === 0) return undefined;

  const match = new Matcher(graph, offers, new Budget()).best(0) ?? Match.of(members, offers[0]);
  const earned = match.members.reduce((sum, seat) => sum + graph.earnedBy(seat, rater), 0);
  return {
    rating: Math.min(1, earned / graph.totalBelief),
    reference: unflatten(graph.rootPose(match)),
    members: match.seats.flatMap((seat, member) =>
      seat ? [{ member, index: seat.object.index, residual: seat.residual }] : [],
    ),
  };
}
