import { Bounds } from './bounds.js';
import { availableIn } from './vertex.js';
import type { Candidate, Link, Vertex } from './vertex.js';
import { scoreOf } from './score.js';
import type { Bridging } from './score.js';
import { everyStep } from './step-sets.js';
import { defer } from './trail.js';
import type { Branch, Trail } from './trail.js';

const anyStep = everyStep();

/**
 * Branch and bound over the assignments of objects to roles, one to one. A match grows outward
 * from an observed seed. An observed reference gives its own pose; for one that is not observed,
 * the neighbour on the seed's side votes, and the other neighbours verify each vote.
 */
export class Search {
  readonly bounds = new Bounds();
  /** How many objects are candidates for any role. */
  objects = 0;
  /** Whether the budget has cut a search short since the last `reset`. */
  stopped = false;

  readonly #budget: number;
  /** By how much a match must beat another to replace it. */
  #margin = 0;
  /** By object index: 1 while an object is part of the match in the making. */
  #used = new Uint8Array(64);

  constructor(budget: number) {
    this.#budget = budget;
  }

  /** Starts on a scene, with a whole budget, in an observation of `size` objects. */
  reset(size: number): void {
    if (this.#used.length < size)
      [this.#used, this.bounds.taken] = [new Uint8Array(2 * size), new Uint8Array(2 * size)];
    this.bounds.taken.fill(0, 0, size);
    this.bounds.work = 0;
    this.stopped = false;
  }

  /** Starts a pass. Past the budget each still gets a little, so that no instance is lost whole. */
  begin(bridging: Bridging, margin: number): void {
    this.bounds.bridging = bridging;
    this.#margin = margin;
    this.bounds.limit = Math.max(this.#budget, this.bounds.work + this.#budget / 100);
  }

  spent(): boolean {
    if (this.bounds.work <= this.bounds.limit) return false;
    this.stopped = true;
    return true;
  }

  /** The best match that scores above `floor` and has `candidate` in the role of `vertex`. */
  grow(vertex: Vertex, candidate: Candidate, floor: number): Trail | undefined {
    const { belief } = vertex;
    const seed = {
      vertex,
      link: undefined,
      vote: -1,
      candidate,
      belief,
      score: belief,
      free: this.objects - 1,
      earlier: undefined,
    };
    this.#used[candidate.object.index] = 1;
    const best = this.#extend(
      seed,
      this.#open(candidate, vertex.links, undefined),
      undefined,
      floor,
    );
    this.#used[candidate.object.index] = 0;
    return best;
  }

  /** Bridges come last, so that a guessed reference takes no object from an observed one. */
  #extend(
    trail: Trail,
    open: Branch | undefined,
    bridges: Branch | undefined,
    floor: number,
  ): Trail | undefined {
    const rest = (open?.total ?? 0) + (bridges?.total ?? 0);
    // No belief is above 1, so no object adds more than that.
    if (trail.score + Math.min(rest, trail.free) <= floor) return undefined;
    if (open) {
      const alone = !open.later && !bridges;
      if (alone || open.link.contested) return this.#choose(trail, open, bridges, floor);
      // No other branch wants these objects, so this one's best match is final.
      const single = { ...open, total: open.bound, later: undefined };
      const best = this.#choose(trail, single, undefined, floor - (rest - open.bound));
      return best && this.#extend(best, open.later, bridges, floor);
    }
    if (!bridges) return trail;
    const best =
      this.#bridge(trail, bridges, Math.max(trail.score, floor - (rest - bridges.bound))) ?? trail;
    this.#mark(best, trail, 1);
    const whole = this.#extend(best, undefined, bridges.later, floor);
    this.#mark(best, trail, 0);
    return whole;
  }

  /** Tries each object that fits the branch's first role, likeliest first, and then none. */
  #choose(
    trail: Trail,
    open: Branch,
    bridges: Branch | undefined,
    floor: number,
  ): Trail | undefined {
    const { link, later } = open;
    let best: Trail | undefined;
    for (const entry of this.#fits(trail, open)) {
      const candidate = entry.candidate as Candidate;
      this.#used[candidate.object.index] = 1;
      const match = this.#extend(entry, this.#open(candidate, link.onward, later), bridges, floor);
      this.#used[candidate.object.index] = 0;
      if (match) [best, floor] = [match, match.score + this.#margin];
      if (this.spent()) return best;
    }
    return this.#extend(trail, later, defer(open, bridges), floor) ?? best;
  }

  #fits(trail: Trail, { link, source, unseen }: Branch): Trail[] {
    const { table, to: vertex } = link;
    const fits: Trail[] = [];
    for (const candidate of link.candidatesNear(source)) {
      if (this.#used[candidate.object.index] || !this.bounds.admits(link, candidate, unseen))
        continue;
      this.bounds.work++;
      const misfit = table.verify(source, candidate.object);
      if (misfit === Infinity) continue;
      const score = trail.score + scoreOf(vertex.belief, misfit);
      const belief = trail.belief + vertex.belief;
      fits.push({
        vertex,
        link,
        vote: table.vote,
        candidate,
        belief,
        score,
        free: trail.free - 1,
        earlier: trail,
      });
    }
    if (fits.length < 2) return fits;
    const promise = (entry: Trail): number =>
      entry.score + this.bounds.from(entry.candidate as Candidate, link.onward);
    return fits.sort((a, b) => promise(b) - promise(a));
  }

  /** Places an unobserved reference by each of the link's votes, and matches what lies beyond. */
  #bridge(trail: Trail, branch: Branch, floor: number): Trail | undefined {
    const { link, source, steps, bound } = branch;
    const unseen = branch.unseen + link.unseen;
    let best: Trail | undefined;
    for (let vote = 0; vote < link.table.count; vote++) {
      if (trail.score + Math.min(bound, trail.free) <= floor || (vote > 0 && this.spent())) break;
      const shown =
        this.bounds.bridging !== 'shown' || link.steps.narrow(link.sharedSteps, steps, vote);
      if (!shown && unseen > 1) continue;
      link.table.cast(link.frame, source, vote);
      const open = this.#openBridged(link, unseen, floor - trail.score);
      if (!open) continue;
      const { belief, score, free } = trail;
      const entry = {
        vertex: link.to,
        link,
        vote,
        candidate: undefined,
        belief,
        score,
        free,
        earlier: trail,
      };
      const match = this.#extend(entry, open, undefined, floor);
      if (match) [best, floor] = [match, match.score + this.#margin];
    }
    return best;
  }

  /** Puts the branches that go on from an observed object in front of `later`. */
  #open(
    candidate: Candidate,
    links: readonly Link[],
    later: Branch | undefined,
  ): Branch | undefined {
    this.bounds.from(candidate, links);
    for (const link of links) {
      if (link.available === 0) continue;
      const [bound, bridgedBound] = [
        candidate.bounds[2 * link.slot],
        candidate.bounds[2 * link.slot + 1],
      ];
      if (bound === 0) continue;
      const total = bound + (later?.total ?? 0);
      later = {
        link,
        source: candidate.object.pose,
        unseen: 0,
        steps: anyStep,
        bound,
        bridgedBound,
        total,
        later,
      };
    }
    return later;
  }

  /** The branches that go on from `link.frame`, unless they cannot score above `floor`. */
  #openBridged(link: Link, unseen: number, floor: number): Branch | undefined {
    let possible = availableIn(link.bridged);
    let later: Branch | undefined;
    for (const next of link.bridged) {
      if (next.available === 0) continue;
      const bound = this.bounds.branch(next, link.frame, unseen);
      possible += bound - next.available;
      if (possible <= floor) return undefined;
      if (bound === 0) continue;
      const total = bound + (later?.total ?? 0);
      later = {
        link: next,
        source: link.frame,
        unseen,
        steps: link.sharedSteps,
        bound,
        bridgedBound: this.bounds.bridged,
        total,
        later,
      };
    }
    return later;
  }

  #mark(newest: Trail | undefined, end: Trail, value: number): void {
    for (let entry = newest; entry && entry !== end; entry = entry.earlier) {
      if (entry.candidate) this.#used[entry.candidate.object.index] = value;
    }
  }
}
