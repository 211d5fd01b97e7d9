import type { FlatPose } from '@scenewise/geometry';
import type { IsmGraph } from './graph.js';
import type { BoundedCandidate, CandidateIndex } from './candidate-index.js';
import { shortlistOf } from './shortlist.js';
import type { Shortlist } from './shortlist.js';
import type { Link, Vertex } from './vertex.js';

/** The candidates that are still in one pass, added up by branch. */
export class Lineup {
  readonly #index: CandidateIndex;
  /** By vertex. */
  #candidates: (readonly BoundedCandidate[])[];
  #shortlists: (Shortlist<BoundedCandidate> | undefined)[];
  /** By link. */
  #available: number[];
  #contested: boolean[];

  /** It shares its lists with `whole`, a lineup of the same index, until it loses a candidate. */
  constructor({ links }: IsmGraph, index: CandidateIndex, whole?: Lineup) {
    this.#index = index;
    this.#candidates = index.candidates;
    this.#shortlists = index.shortlists;
    this.#available = whole ? whole.#available : new Array<number>(links.length);
    this.#contested = whole ? whole.#contested : new Array<boolean>(links.length);
    if (!whole) for (const link of links) this.#tally(link);
  }

  candidatesOf({ id }: Vertex): readonly BoundedCandidate[] {
    return this.#candidates[id];
  }

  /** The candidates at the link's end that may be in range of a source within `blur` metres of this. */
  candidatesNear(
    { to, table }: Link,
    source: Readonly<FlatPose>,
    blur = 0,
  ): readonly BoundedCandidate[] {
    const shortlist = this.#shortlists[to.id];
    if (!shortlist) return this.#candidates[to.id];
    const slack = table.tolerance.metres + blur;
    return shortlist.within(source, table.nearest - slack, table.farthest + slack);
  }

  /** The beliefs in a branch that have candidates. */
  available({ id }: Link): number {
    return this.#available[id];
  }

  availableIn(links: readonly Link[]): number {
    let sum = 0;
    for (const { id } of links) sum += this.#available[id];
    return sum;
  }

  /** Whether a branch has a candidate that another role has too. */
  isContested({ id }: Link): boolean {
    return this.#contested[id];
  }

  /** Takes away the role's candidates that can be seeds, once they have all been tried as such. */
  withdrawSeeds({ id, up }: Vertex): void {
    if (this.#candidates === this.#index.candidates) {
      this.#candidates = this.#candidates.slice();
      this.#shortlists = this.#shortlists.slice();
      this.#available = this.#available.slice();
      this.#contested = this.#contested.slice();
    }
    const left = this.#index.unoriented[id]
      ? this.#candidates[id].filter(({ object }) => !object.oriented)
      : [];
    this.#candidates[id] = left;
    this.#shortlists[id] = shortlistOf(left);
    for (let link = up; link; link = link.to.up) this.#tally(link.back);
  }

  hasWithdrawn({ id }: Vertex): boolean {
    return this.#candidates[id] !== this.#index.candidates[id];
  }

  /** After withdrawals, brings up to date the branches that lead from a seed toward the root. */
  face({ up }: Vertex): void {
    if (!up || this.#candidates === this.#index.candidates) return;
    this.face(up.to);
    this.#tally(up);
  }

  /** Adds up a branch from its first role and the branches beyond it. */
  #tally({ id, from, to, onward }: Link): void {
    const filled = from === to ? this.#index.unoriented[to.id] : this.#candidates[to.id].length > 0;
    let available = filled ? to.belief : 0;
    let contested = filled && this.#index.contested[to.id];
    for (const next of onward) {
      available += this.#available[next.id];
      contested ||= this.#contested[next.id];
    }
    this.#available[id] = available;
    this.#contested[id] = contested;
  }
}
