import { unflatten } from '@scenewise/geometry';
import type { FlatPose } from '@scenewise/geometry';
import { residualOf } from '../gate.js';
import type { Fit } from '../gate.js';
import type { IsmGraph } from './graph.js';
import { Match, seedAssignment } from './match.js';
import type { BoundedCandidate, Hit } from './candidate-index.js';
import type { StepSet } from './step-sets.js';
import type { Link, Vertex } from './vertex.js';

/** A match in the making, newest entry first. An entry places one vertex by one vote of a link. */
export interface PartialMatch {
  vertex: Vertex;
  /** Undefined for the seed, which is placed by its own pose. */
  link: Link | undefined;
  vote: number;
  /** Undefined for a reference that is not observed. */
  candidate: BoundedCandidate | undefined;
  fit: Fit | undefined;
  /** Of this entry and all earlier ones. */
  belief: number;
  score: number;
  /** How many objects are left for later entries. */
  free: number;
  earlier: PartialMatch | undefined;
}

/** The entries from the seed on, so that each comes after the one that placed its source. */
export function entriesOf(partial: PartialMatch): PartialMatch[] {
  const entries: PartialMatch[] = [];
  for (let entry: PartialMatch | undefined = partial; entry; entry = entry.earlier)
    entries.push(entry);
  return entries.reverse();
}

/** Collects the members of a partial, and places its references on the way (section V-B). */
export function matchOf({ roles, vertices }: IsmGraph, partial: PartialMatch): Match {
  const match = new Match(roles);
  const placed = vertices.map((): FlatPose | undefined => undefined);
  for (const entry of entriesOf(partial)) {
    const { vertex, link, vote, candidate, fit } = entry;
    const { id, role } = vertex;
    placed[id] ??= placeOf(entry, link && placed[link.from.id]);
    if (!vertex.isHub || !match.poses[role]) match.poses[role] = placed[id];
    if (link && link.relation >= 0) match.votes[link.relation] = vote;
    if (!candidate) continue;
    const { object } = candidate;
    const source = link && placed[link.from.id];
    match.assignments[role] =
      fit && source
        ? {
            role,
            object,
            misfit: fit.misfit,
            residual: residualOf(fit),
            expect: () => unflatten(link.table.voted(source, vote)),
            against: () => [link.from.role],
          }
        : seedAssignment({ role, object });
  }
  return match;
}

/** An object's own pose; where that leaves something open, the rest comes from the vote. */
function placeOf(
  { vertex, link, vote, candidate }: PartialMatch,
  source?: FlatPose,
): FlatPose | undefined {
  const object = candidate?.object;
  if (!link || !source) return object?.pose;
  if (object?.oriented && vertex.links.length > 1) return object.pose;
  return object
    ? link.table.place(source, object, vote, vertex.symmetry)
    : link.table.voted(source, vote);
}

/** A list of branches that are still to be matched. */
export interface Branch {
  link: Link;
  source: FlatPose;
  /** The candidates that the source's votes verify, if they are known. */
  hits: readonly Hit[] | undefined;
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
  const { link, source, hits, unseen, steps } = branch;
  const total = bound + (bridges?.total ?? 0);
  return { link, source, hits, unseen, steps, bound, bridgedBound: bound, total, later: bridges };
}
