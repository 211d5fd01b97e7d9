import type { Budget } from '../budget.js';
import type { InputObject } from '../input-object.js';
import { boundFrom } from './bounds.js';
import type { IsmGraph } from './graph.js';
import { Lineup } from './lineup.js';
import type { Match, Candidate } from './match.js';
import type { Bridging, Pass } from './pass.js';
import { CandidateIndex, spinsOf } from './candidate-index.js';
import type { BoundedCandidate } from './candidate-index.js';
import { misfitRate } from './score.js';
import { Search } from './search.js';
import { entriesOf, matchOf } from './partial-match.js';
import type { PartialMatch } from './partial-match.js';
import type { Vertex } from './vertex.js';

/** A member whose misfit is under this fits about as well as thinned votes can tell. */
const goodMisfit = 0.04;
/** Taken objects stay listed until they are this share, so a further instance costs no full pass. */
const staleShare = 1 / 8;
const passNumbers = { none: 0, shown: 1, any: 2, reseed: 3 };

/** The best match so far, and the score that another must exceed. */
interface Lead {
  readonly partial: PartialMatch | undefined;
  readonly floor: number;
}

/** Verifies votes through a tree of ISMs (sections IV-B and V-B), for one observation's candidates. */
export class Matcher {
  readonly #graph: IsmGraph;
  readonly #budget: Budget;
  /** The most that misfits can take from a match's score. */
  readonly #anyMisfit: number;
  /** By object index. */
  readonly #taken: number[] = [];
  readonly #used: number[] = [];
  #index: CandidateIndex;
  #whole: Lineup | undefined;
  #stale = 0;

  constructor(graph: IsmGraph, candidates: readonly Candidate[], budget: Budget) {
    this.#graph = graph;
    this.#budget = budget;
    this.#anyMisfit = 2 * graph.roles.length * misfitRate;
    for (const { object } of candidates)
      while (this.#taken.length <= object.index) this.#used[this.#taken.push(0) - 1] = 0;
    this.#index = new CandidateIndex(graph, candidates, budget);
  }

  #isFree({ index }: InputObject): boolean {
    return this.#taken[index] === 0;
  }

  /** Keeps these objects out of later matches. */
  take(members: readonly Candidate[]): void {
    for (const { object } of members) this.#taken[object.index] = 1;
    this.#stale += members.length;
  }

  /**
   * The match of greatest belief, from `leastBelief` on, and among those the one that fits best.
   * Each pass may cross more unobserved references than the last, and runs only if that could help.
   */
  best(leastBelief: number): Match | undefined {
    if (this.#stale > 0 && this.#stale >= staleShare * this.#index.objects) {
      const candidates = this.#index.all.filter(({ object }) => this.#isFree(object));
      const kept = this.#index.candidates.map((own) =>
        own.filter(({ object }) => this.#isFree(object)),
      );
      this.#index = new CandidateIndex(this.#graph, candidates, this.#budget, kept);
      this.#whole = undefined;
      this.#stale = 0;
    }
    let lead: Lead = { partial: undefined, floor: leastBelief - this.#anyMisfit };
    lead = this.#sweep('none', 0, lead);
    // Where labels leave no choice, nothing can beat a match that has every candidate.
    if (lead.partial?.free === 0 && this.#index.all.length === this.#index.objects)
      return matchOf(this.#graph, lead.partial);
    lead = this.#sweep('shown', (misfitRate * goodMisfit) / 4, lead);
    if (this.#index.typed && this.#graph.nested) lead = this.#sweep('any', this.#anyMisfit, lead);
    return lead.partial && matchOf(this.#graph, this.#reseed(lead.partial));
  }

  #begin(bridging: Bridging, margin: number, number = passNumbers[bridging]): Pass {
    const graph = this.#graph, index = this.#index, budget = this.#budget; // prettier-ignore
    budget.spend(graph.links.length);
    const whole = (this.#whole ??= new Lineup(graph, index));
    const lineup = new Lineup(graph, index, whole);
    return {
      bridging,
      number,
      margin,
      lineup,
      whole,
      objects: index.objects,
      taken: this.#taken,
      used: this.#used,
      budget,
    };
  }

  /** Every match has a first role in preorder. Once a role has been the seed, it is left out. */
  #sweep(bridging: Bridging, margin: number, lead: Lead): Lead {
    if (lead.partial) lead = this.#leadOf(lead.partial, lead.floor, bridging);
    if (this.#index.belief <= lead.floor || (bridging !== 'none' && this.#budget.stops()))
      return lead;
    const pass = this.#begin(bridging, margin);
    const { lineup } = pass;
    const search = new Search(pass);
    for (const vertex of this.#graph.preorder) {
      if (lineup.candidatesOf(vertex).length === 0) continue;
      lineup.face(vertex);
      const others = lineup.availableIn(vertex.links);
      if (vertex.belief + others <= lead.floor) break;
      lead = this.#growFrom(pass, search, vertex, lineup.candidatesOf(vertex), lead);
      if (others <= lead.floor || this.#budget.stops()) break;
      lineup.withdrawSeeds(vertex);
    }
    return lead;
  }

  /**
   * Any member may be the one that votes for an unobserved reference (section IV-B). That matters
   * when the seed is itself near its tolerance, and so places the reference badly.
   */
  #reseed(found: PartialMatch): PartialMatch {
    let lead: Lead = { partial: found, floor: found.score + this.#anyMisfit };
    if (this.#index.belief <= lead.floor) return found;
    const entries = entriesOf(found);
    if (entries.every(({ candidate }) => candidate)) return found;
    const pass = this.#begin('shown', this.#anyMisfit, passNumbers.reseed);
    const search = new Search(pass);
    for (const { vertex, candidate } of entries) {
      if (this.#budget.stops()) break;
      const same = pass.lineup
        .candidatesOf(vertex)
        .filter(({ object }) => object.index === candidate?.object.index);
      lead = this.#growFrom(pass, search, vertex, same, lead);
    }
    return lead.partial ?? found;
  }

  /** Grows a match from each candidate that casts votes, likeliest first. */
  #growFrom(
    pass: Pass,
    search: Search,
    vertex: Vertex,
    candidates: readonly BoundedCandidate[],
    lead: Lead,
  ): Lead {
    const { links, spins, belief } = vertex;
    let seeds: BoundedCandidate[] = [];
    for (const seed of candidates)
      if (this.#isFree(seed.object) && (seed.object.oriented || links.length === 0))
        seeds.push(seed);
    if (spins && links.length === 1)
      seeds = seeds.flatMap((seed) => spinsOf(vertex, seed, pass.budget));
    const promises: number[] = [];
    for (const seed of seeds) promises.push(belief + boundFrom(pass, seed, links));
    // One object is no instance, unless it is the whole scene.
    const alone = links.length === 0 ? 0 : belief;
    const grow = (at: number): boolean => {
      const floor = Math.max(lead.floor, alone);
      if (!(promises[at] > floor)) return false;
      const partial = search.grow(vertex, seeds[at], floor);
      if (partial) lead = this.#leadOf(partial, lead.floor, pass.bridging);
      return !pass.budget.stops();
    };
    pass.budget.spend(seeds.length / 4);
    let first = 0;
    for (let at = 1; at < seeds.length; at++) if (promises[at] > promises[first]) first = at;
    if (!grow(first) || seeds.length === 1) return lead;
    // Most seeds fall below the floor that the first sets, so only the others are sorted.
    const rest: number[] = [];
    for (let at = 0; at < seeds.length; at++)
      if (at !== first && promises[at] > lead.floor) rest.push(at);
    pass.budget.spend(rest.length);
    rest.sort((a, b) => promises[b] - promises[a]).every(grow);
    return lead;
  }

  /** Unobserved references give a match freedom, so one that only ties has to fit well. */
  #leadOf(partial: PartialMatch, floor: number, bridging: Bridging): Lead {
    const { score, belief, free } = partial;
    if (bridging === 'none') return { partial, floor: score };
    if (bridging === 'any') return { partial, floor: score + this.#anyMisfit };
    const good = misfitRate * goodMisfit * (this.#index.objects - free);
    return { partial, floor: Math.max(floor, score + good / 2, belief - good) };
  }
}
