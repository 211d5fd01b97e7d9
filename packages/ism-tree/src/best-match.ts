import type { SceneGraph } from './graph.js';
import type { Roster } from './roster.js';
import { availableIn } from './vertex.js';
import type { Candidate, Vertex } from './vertex.js';
import { misfitRate } from './score.js';
import type { Bridging } from './score.js';
import type { Search } from './search.js';
import { entriesOf } from './trail.js';
import type { Trail } from './trail.js';

/** A member whose misfit is under this fits about as well as thinned votes can tell. */
const goodMisfit = 0.04;

/**
 * Finds the match of greatest belief, and among those the one that fits best. Each pass may cross
 * more unobserved references than the one before, and runs only if that could help.
 */
export class BestMatch {
  readonly #graph: SceneGraph;
  readonly #search: Search;
  readonly #roster: Roster;
  /** The most that misfits can take from a match's score. */
  readonly #anyMisfit: number;
  #best: Trail | undefined;
  #floor: number;

  constructor(graph: SceneGraph, search: Search, roster: Roster, leastBelief: number) {
    this.#graph = graph;
    this.#search = search;
    this.#roster = roster;
    this.#anyMisfit = 2 * graph.roles.length * misfitRate;
    this.#floor = leastBelief - this.#anyMisfit;
  }

  find(): Trail | undefined {
    this.#search.objects = this.#roster.objects;
    this.#pass('none', 0);
    this.#pass('shown', (misfitRate * goodMisfit) / 4);
    if (this.#roster.typed && this.#graph.nested) this.#pass('any', this.#anyMisfit);
    this.#reseed();
    return this.#best;
  }

  /** Every match has a first role in preorder. Once a role has been the seed, it is left out. */
  #pass(bridging: Bridging, margin: number): void {
    const search = this.#search;
    search.begin(bridging, margin);
    this.#raiseFloor();
    if (this.#roster.belief <= this.#floor) return;
    this.#roster.enter(bridging);
    for (const vertex of this.#graph.preorder) {
      if (vertex.candidates.length === 0) continue;
      this.#roster.face(vertex);
      const others = availableIn(vertex.links);
      if (vertex.belief + others <= this.#floor) return;
      this.#growFrom(vertex, vertex.candidates);
      if (search.spent() || others <= this.#floor) return;
      this.#roster.withdrawSeeds(vertex);
    }
  }

  /**
   * Any member may be the one that votes for an unobserved reference (section IV-B). That matters
   * when the seed is itself near its tolerance, and so places the reference badly.
   */
  #reseed(): void {
    const found = this.#best;
    if (!found) return;
    this.#search.begin('shown', this.#anyMisfit);
    this.#floor = found.score + this.#anyMisfit;
    if (this.#roster.belief <= this.#floor) return;
    const entries = entriesOf(found);
    if (entries.every(({ candidate }) => candidate)) return;
    this.#roster.enter('reseed');
    for (const { vertex, candidate } of entries) {
      if (this.#search.spent()) return;
      this.#growFrom(
        vertex,
        vertex.candidates.filter(({ object }) => object.index === candidate?.object.index),
      );
    }
  }

  /** Grows a match from each candidate that casts votes, likeliest first. */
  #growFrom(vertex: Vertex, candidates: readonly Candidate[]): void {
    const { bounds } = this.#search;
    const seeds = this.#roster.seedsAmong(vertex, candidates);
    const promises = seeds.map((seed) => vertex.belief + bounds.from(seed, vertex.links));
    // One object is no instance, unless it is the whole scene.
    const alone = vertex.links.length === 0 ? 0 : vertex.belief;
    // Most seeds fall below the floor that the first sets, so sorting them all would be wasted.
    for (;;) {
      let next = 0;
      for (let at = 1; at < seeds.length; at++) if (promises[at] > promises[next]) next = at;
      const floor = Math.max(this.#floor, alone);
      if (!(promises[next] > floor)) return;
      promises[next] = -Infinity;
      const match = this.#search.grow(vertex, seeds[next], floor);
      if (match) {
        this.#best = match;
        this.#raiseFloor();
      }
      if (this.#search.spent()) return;
    }
  }

  /** Unobserved references give a match freedom, so one that only ties has to fit well. */
  #raiseFloor(): void {
    if (!this.#best) return;
    const { score, belief, free } = this.#best;
    const good = misfitRate * goodMisfit * (this.#roster.objects - free);
    const { bridging } = this.#search.bounds;
    if (bridging === 'shown') this.#floor = Math.max(this.#floor, score + good / 2, belief - good);
    else this.#floor = bridging === 'none' ? score : score + this.#anyMisfit;
  }
}
