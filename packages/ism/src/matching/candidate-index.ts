import { flatten, multiply, unflatten } from '@scenewise/geometry';
import type { Budget } from '../budget.js';
import type { Fit } from '../gate.js';
import type { InputObject } from '../input-object.js';
import type { IsmGraph } from './graph.js';
import type { Candidate } from './match.js';
import { shortlistOf } from './shortlist.js';
import type { Shortlist } from './shortlist.js';
import type { Vertex } from './vertex.js';

/** An input object that may fill a role. */
export interface BoundedCandidate {
  readonly object: InputObject;
  /** By pass and `Link.slot`: upper bounds of each branch from here, whole and when bridged, once known. */
  readonly bounds: (number[] | undefined)[];
  /** By `Link.slot`: the candidates that its votes verify, once known. */
  hits: (readonly Hit[] | undefined)[] | undefined;
  /** Itself in every spin, once that was asked for. */
  spun: BoundedCandidate[] | undefined;
}

/** A candidate for which a vote holds. */
export interface Hit {
  readonly candidate: BoundedCandidate;
  readonly fit: Fit;
}

/** The work of making one candidate, and of turning its pose. */
const [candidateWork, spinWork] = [4, 24];

/** What a list of candidates holds for each role of a graph. */
export class CandidateIndex {
  /** The greatest belief that a match can have. */
  readonly belief: number;
  /** The number of different objects. */
  readonly objects: number = 0;
  /** Whether any of them has a type. */
  readonly typed: boolean = false;
  /** By vertex. */
  readonly candidates: BoundedCandidate[][] = [];
  readonly shortlists: (Shortlist<BoundedCandidate> | undefined)[] = [];
  /** By vertex: whether it has a candidate that another role has too, and one with no orientation. */
  readonly contested: boolean[] = [];
  readonly unoriented: boolean[] = [];

  /** Bounds that count objects which are gone still hold, so an earlier index's candidates are `kept`. */
  constructor(
    { vertices }: IsmGraph,
    readonly all: readonly Candidate[],
    budget: Budget,
    kept?: BoundedCandidate[][],
  ) {
    budget.spend(candidateWork * all.length);
    const { candidates, contested, unoriented } = this;
    for (let id = 0; id < vertices.length; id++) {
      candidates.push(kept ? kept[id] : []);
      contested.push(false);
      unoriented.push(false);
    }
    for (let at = 0; at < all.length; at++) {
      const { role, object } = all[at];
      unoriented[role] ||= !object.oriented;
      if (at === 0 || all[at - 1].object.index !== object.index) this.objects++;
      else contested[role] = contested[all[at - 1].role] = true;
      this.typed ||= object.type !== '';
      if (kept) continue;
      const candidate = candidateOf(object);
      if (vertices[role].spins && vertices[role].links.length > 1)
        candidates[role].push(...spinsOf(vertices[role], candidate, budget));
      else candidates[role].push(candidate);
    }
    let belief = 0;
    for (let id = 0; id < vertices.length; id++) {
      if (candidates[id].length > 0) belief += vertices[id].belief;
      this.shortlists.push(shortlistOf(candidates[id]));
    }
    this.belief = Math.min(belief, this.objects);
  }
}

function candidateOf(object: InputObject): BoundedCandidate {
  return {
    object,
    bounds: [undefined, undefined, undefined, undefined],
    hits: undefined,
    spun: undefined,
  };
}

/** The candidate in every spin that could be meant. */
export function spinsOf(
  { spins }: Vertex,
  candidate: BoundedCandidate,
  budget: Budget,
): BoundedCandidate[] {
  const { object } = candidate;
  if (candidate.spun) return candidate.spun;
  if (!spins || !object.oriented || budget.stops()) return [candidate];
  budget.spend(spinWork * spins.length);
  const { position, orientation } = unflatten(object.pose);
  candidate.spun = spins.map((turn) =>
    candidateOf({
      ...object,
      pose: flatten({ position, orientation: multiply(orientation, turn) }),
    }),
  );
  return candidate.spun;
}
