import type { Budget } from '../budget.js';
import type { InputObject } from '../input-object.js';
import type { Lineup } from './lineup.js';
import type { Link } from './vertex.js';

/**
 * How a search may cross references that are not observed: not at all; several in a row only by
 * votes that one step showed together; or by any combination of votes.
 */
export type Bridging = 'none' | 'shown' | 'any';

/** What the search and its bounds are given for one pass over the seeds. */
export interface Pass {
  readonly bridging: Bridging;
  /** Which of a candidate's `bounds` are this pass's, since they depend on how it bridges. */
  readonly number: number;
  /** By how much a match must beat another to replace it. */
  readonly margin: number;
  readonly lineup: Lineup;
  /** As it was before any seed was withdrawn. */
  readonly whole: Lineup;
  /** How many objects are candidates for any role. */
  readonly objects: number;
  /** By object index: 1 where an earlier instance has the object. */
  readonly taken: readonly number[];
  /** By object index: 1 while an object is part of the match in the making. */
  readonly used: number[];
  readonly budget: Budget;
}

/** Whether the object may fill `link.to`, after this many unobserved references in a row. */
export function admits(pass: Pass, link: Link, object: InputObject, unseen: number): boolean {
  if (pass.taken[object.index]) return false;
  // An unlabelled object fits almost anywhere by chance. So when two objects that connect it to
  // the rest are hidden, it must stand as it did in one demonstrated step.
  if (pass.bridging === 'any' && unseen > 1 && object.type === '') return false;
  return link.from === link.to ? !object.oriented : object.oriented || link.onward.length === 0;
}

/** Whether an object that was admitted once is still free, and was not withdrawn. */
export function isInPlay({ taken, lineup }: Pass, { to }: Link, object: InputObject): boolean {
  return !taken[object.index] && !(object.oriented && lineup.hasWithdrawn(to));
}

/** Whether `link.to` may be placed by votes. */
export function mayBridge({ bridging }: Pass, link: Link): boolean {
  return link.bridged.length > 0 && (bridging !== 'none' || (link.to.isHub && link.unseen === 0));
}
