import type { FlatPose } from '@scenewise/geometry';
import type { Candidate, Link, Vertex } from './vertex.js';
import type { StepSet } from './step-sets.js';

/** A match in the making, newest entry first. An entry places one vertex by one vote of a link. */
export interface Trail {
  vertex: Vertex;
  /** Undefined for the seed, which is placed by its own pose. */
  link: Link | undefined;
  vote: number;
  /** Undefined for a reference that is not observed. */
  candidate: Candidate | undefined;
  /** Of this entry and all earlier ones. */
  belief: number;
  score: number;
  /** How many objects are left for later entries. */
  free: number;
  earlier: Trail | undefined;
}

/** The entries from the seed on, so that each comes after the one that placed its source. */
export function entriesOf(trail: Trail): Trail[] {
  const entries: Trail[] = [];
  for (let entry: Trail | undefined = trail; entry; entry = entry.earlier) entries.push(entry);
  return entries.reverse();
}

/** A list of branches that are still to be matched. */
export interface Branch {
  link: Link;
  source: FlatPose;
  /** How many unobserved references in a row end at `source`, and the steps that showed them so. */
  unseen: number;
  steps: StepSet;
  bound: number;
  bridgedBound: number;
  /** The sum of the bounds of this branch and all later ones. */
  total: number;
  later: Branch | undefined;
}

/** Puts `branch` in front of `bridges`, with its first role left unfilled. */
export function defer(branch: Branch, bridges: Branch | undefined): Branch | undefined {
  if (branch.bridgedBound === 0) return bridges;
  const bound = branch.bridgedBound;
  return { ...branch, bound, total: bound + (bridges?.total ?? 0), later: bridges };
}
