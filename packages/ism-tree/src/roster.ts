import { flatten, multiply, unflatten } from '@scenewise/geometry';
import type { InputObject } from '@scenewise/ism';
import type { SceneGraph } from './graph.js';
import type { Bridging } from './score.js';
import { shortlistOf } from './shortlist.js';
import type { Shortlist } from './shortlist.js';
import type { Candidate, Link, Vertex } from './vertex.js';

/** Each pass has candidates of its own, since their bounds depend on how it bridges. */
export type Pass = Bridging | 'reseed';

/** An object whose label agrees with a role's. One object's offers stand next to each other. */
export interface Offer extends Record<Pass, Candidate[] | undefined> {
  role: number;
  object: InputObject;
}

/** By role. */
interface Lists {
  candidates: Candidate[][];
  shortlists: (Shortlist<Candidate> | undefined)[];
}

/** Taken objects stay listed until they are this share, so a further instance costs no full pass. */
const staleShare = 1 / 8;

/**
 * Who may fill the roles of one scene, while one instance after another takes its objects. Bounds
 * and totals that count taken objects are still upper bounds, so they are kept.
 */
export class Roster {
  /** The greatest belief that a match can have. */
  belief = 0;
  /** The number of different objects. */
  objects = 0;
  /** Whether any of them has a type. */
  typed = false;
  offers: readonly Offer[] = [];

  readonly #graph: SceneGraph;
  /** By object index. */
  readonly #taken: Uint8Array;
  #stale = 0;
  #lists = new Map<Pass, Lists>();

  constructor(graph: SceneGraph, offers: readonly Offer[], taken: Uint8Array) {
    this.#graph = graph;
    this.#taken = taken;
    this.#list(offers);
  }

  take(members: readonly { index: number }[]): void {
    for (const { index } of members) this.#taken[index] = 1;
    this.#stale += members.length;
    if (this.#stale >= staleShare * this.objects)
      this.#list(this.offers.filter(({ object }) => !this.#taken[object.index]));
  }

  /** Gives the graph's roles their candidates for a pass. */
  enter(pass: Pass): void {
    const { candidates, shortlists } = this.#lists.get(pass) ?? this.#listsFor(pass);
    for (const vertex of this.#graph.roles) {
      vertex.candidates = candidates[vertex.role];
      vertex.shortlist = shortlists[vertex.role];
    }
    for (const link of this.#graph.links) tally(link);
  }

  /** Takes away the role's candidates that can be seeds, once they have all been tried as such. */
  withdrawSeeds(vertex: Vertex): void {
    const { unoriented, candidates } = vertex;
    vertex.candidates = unoriented ? candidates.filter(({ object }) => !object.oriented) : [];
    vertex.shortlist = shortlistOf(vertex.candidates);
    for (let link = vertex.up; link; link = link.to.up) tally(link.back);
  }

  /** After withdrawals, brings up to date the branches that lead from a seed toward the root. */
  face({ up }: Vertex): void {
    if (!up) return;
    this.face(up.to);
    tally(up);
  }

  /** The candidates that can cast votes, each in every spin that could be meant. */
  seedsAmong(vertex: Vertex, candidates: readonly Candidate[]): Candidate[] {
    const { links, spins } = vertex;
    const seeds = candidates.filter(
      ({ object }) => !this.#taken[object.index] && (object.oriented || links.length === 0),
    );
    return spins && links.length === 1 ? seeds.flatMap((seed) => spinsOf(vertex, seed)) : seeds;
  }

  #list(offers: readonly Offer[]): void {
    const { roles } = this.#graph;
    for (const vertex of roles) vertex.offered = vertex.contested = vertex.unoriented = false;
    let belief = 0;
    this.objects = this.#stale = 0;
    this.typed = false;
    for (let at = 0; at < offers.length; at++) {
      const { role, object } = offers[at];
      const vertex = roles[role];
      if (!vertex.offered) belief += vertex.belief;
      vertex.offered = true;
      vertex.unoriented ||= !object.oriented;
      if (at === 0 || offers[at - 1].object !== object) this.objects++;
      else vertex.contested = roles[offers[at - 1].role].contested = true;
      this.typed ||= object.type !== '';
    }
    this.belief = Math.min(belief, this.objects);
    this.offers = offers;
    this.#lists = new Map();
  }

  #listsFor(pass: Pass): Lists {
    const { roles } = this.#graph;
    const candidates = roles.map((): Candidate[] => []);
    for (const offer of this.offers) {
      for (const candidate of (offer[pass] ??= candidatesOf(roles[offer.role], offer.object)))
        candidates[offer.role].push(candidate);
    }
    const lists = { candidates, shortlists: candidates.map(shortlistOf) };
    this.#lists.set(pass, lists);
    return lists;
  }
}

/** Adds up a branch from its first role and the branches beyond it. */
function tally(link: Link): void {
  const { from, to } = link;
  const filled = from === to ? to.unoriented : to.candidates.length > 0;
  let available = filled ? to.belief : 0;
  let contested = filled && to.contested;
  for (const next of link.onward) {
    available += next.available;
    contested ||= next.contested;
  }
  link.available = available;
  link.contested = contested;
}

function candidatesOf(vertex: Vertex, object: InputObject): Candidate[] {
  const candidate = { object, bounds: vertex.unknownBounds.slice() };
  return vertex.links.length > 1 ? spinsOf(vertex, candidate) : [candidate];
}

function spinsOf({ spins, unknownBounds }: Vertex, candidate: Candidate): Candidate[] {
  const { object } = candidate;
  if (!spins || !object.oriented) return [candidate];
  const { position, orientation } = unflatten(object.pose);
  return spins.map((turn) => ({
    object: { ...object, pose: flatten({ position, orientation: multiply(orientation, turn) }) },
    bounds: unknownBounds.slice(),
  }));
}
