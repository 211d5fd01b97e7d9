import { compose, flatten, invert, unflatten } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import { askRater } from '@scenewise/plugin-api';
import type { Configured, ObservedObject, Rater, Residual } from '@scenewise/plugin-api';
import { Accumulator } from './accumulator.js';
import { checkObjects, labelsAgree } from './input-object.js';
import type { InputObject } from './input-object.js';
import type { Ism } from './learn.js';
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
  return ism.members.flatMap((label, member) => {
    const objectFromReference = label.relation.votes.map((flat) => invert(unflatten(flat)));
    return inputs
      .filter((object) => labelsAgree(label, object))
      .map((object) => ({ member, object }))
      .flatMap((voter) => {
        const pose = unflatten(voter.object.pose);
        return objectFromReference.map((entry) => ({ voter, reference: compose(pose, entry) }));
      });
  });
}

/**
 * The verification step: tries each vote as the reference's pose, on the voters that meet in its
 * bucket, and returns the best match.
 */
export function verify(
  ism: Ism,
  votes: readonly Vote[],
  rater?: Configured<Rater>,
): IsmMatch | undefined {
  const { members, tolerance } = ism;
  const tables = members.map(({ relation }) => new VoteTable(relation.votes, { tolerance }));
  const total = members.reduce((sum, { belief }) => sum + belief, 0);
  const accumulator = new Accumulator<Voter>(tolerance.metres);
  for (const { voter, reference } of votes) accumulator.add(...reference.position, voter);

  let best: IsmMatch | undefined;
  let leastMisfit = Infinity;
  for (const { reference } of votes) {
    const pose = flatten(reference);
    const fits = [...new Set(accumulator.near(...reference.position))]
      .map(({ member, object }) => {
        const misfit = tables[member].verify(pose, object);
        return { member, object, misfit, entry: tables[member].vote };
      })
      .filter(({ misfit }) => misfit < Infinity)
      .sort((a, b) => a.misfit - b.misfit);

    const match: IsmMatch = { rating: 0, reference, members: [] };
    let [earned, misfit] = [0, 0];
    for (const { member, object, entry, ...fit } of fits) {
      if (match.members.some((other) => other.member === member || other.index === object.index))
        continue;
      const residual = tables[member].residual(pose, object, entry);
      match.members.push({ member, index: object.index, residual });
      earned += members[member].belief * (rater ? askRater(rater, residual, tolerance) : 1);
      misfit += fit.misfit;
    }
    match.rating = earned / total;
    if (
      !best ||
      match.rating > best.rating ||
      (match.rating === best.rating && misfit < leastMisfit)
    ) {
      [best, leastMisfit] = [match, misfit];
    }
  }
  return best;
}
