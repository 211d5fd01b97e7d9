import { flatten, multiply, unflatten } from '@scenewise/geometry';
import type { Budget } from '../budget.js';
import type { InputObject } from '../input-object.js';
import type { IsmGraph } from './graph.js';
import type { Candidate } from './match.js';
import { shortlistOf } from './shortlist.js';
import type { Shortlist } from './shortlist.js';
import type { Vertex } from './vertex.js';

/** An input object that may fill a role in one pass. */
export interface BoundedCandidate {
  readonly object: InputObject;
  /** By `Link.slot`: upper bounds of each branch from here, whole and when bridged, once known. */
  bounds: number[] | undefined;
}

/** By vertex. */
export interface Lists {
  readonly candidates: readonly (readonly BoundedCandidate[])[];
  readonly shortlists: readonly (Shortlist<BoundedCandidate> | undefined)[];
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
  /** By vertex: whether it has a candidate that another role has too, and one with no orientation. */
  readonly contested: readonly boolean[];
  readonly unoriented: readonly boolean[];

  readonly #graph: IsmGraph;
  /** By pass. Each has candidates of its own, since their bounds depend on how it bridges. */
  readonly #lists: (Lists | undefined)[] = [];
  readonly #inherited: (Lists | undefined)[];
  readonly #isFree: (object: InputObject) => boolean;

  /** Bounds that count objects which are gone still hold, so those of `earlier` are kept. */
  constructor(
    graph: IsmGraph,
    readonly all: readonly Candidate[],
    isFree: (object: InputObject) => boolean,
    earlier?: CandidateIndex,
  ) {
    const offered = graph.vertices.map(() => false);
    const [contested, unoriented] = [offered.slice(), offered.slice()];
    let belief = 0;
    for (let at = 0; at < all.length; at++) {
      const { role, object } = all[at];
      if (!offered[role]) belief += graph.roles[role].belief;
      offered[role] = true;
      unoriented[role] ||= !object.oriented;
      if (at === 0 || all[at - 1].object.index !== object.index) this.objects++;
      else contested[role] = contested[all[at - 1].role] = true;
      this.typed ||= object.type !== '';
    }
    this.belief = Math.min(belief, this.objects);
    this.contested = contested;
    this.unoriented = unoriented;
    this.#graph = graph;
    this.#isFree = isFree;
    this.#inherited = earlier ? earlier.#lists : [];
  }

  listsFor(pass: number, budget: Budget): Lists {
    const known = this.#lists[pass];
    if (known) return known;
    budget.spend(candidateWork * this.all.length);
    const candidates =
      this.#inherited[pass]?.candidates.map((list) =>
        list.filter(({ object }) => this.#isFree(object)),
      ) ?? this.#candidates(budget);
    return (this.#lists[pass] = { candidates, shortlists: candidates.map(shortlistOf) });
  }

  #candidates(budget: Budget): BoundedCandidate[][] {
    const { vertices } = this.#graph;
    const candidates = vertices.map((): BoundedCandidate[] => []);
    for (const { role, object } of this.all) {
      const candidate = { object, bounds: undefined };
      if (vertices[role].spins && vertices[role].links.length > 1)
        candidates[role].push(...spinsOf(vertices[role], candidate, budget));
      else candidates[role].push(candidate);
    }
    return candidates;
  }
}

/** The candidate in every spin that could be meant. */
export function spinsOf(
  { spins }: Vertex,
  candidate: BoundedCandidate,
  budget: Budget,
): BoundedCandidate[] {
  const { object } = candidate;
  if (!spins || !object.oriented || budget.stops()) return [candidate];
  budget.spend(spinWork * spins.length);
  const { position, orientation } = unflatten(object.pose);
  return spins.map((turn) => ({
    object: { ...object, pose: flatten({ position, orientation: multiply(orientation, turn) }) },
    bounds: undefined,
  }));
}
