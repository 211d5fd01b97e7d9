import type { FlatPose } from '@scenewise/geometry';
import { boundFrom, boundsOf, bridgedBound, filledBound } from './bounds.js';
import { admits } from './pass.js';
import type { Pass } from './pass.js';
import type { Candidate } from './roster.js';
import { scoreOf } from './score.js';
import { everyStep } from './step-sets.js';
import type { StepSet } from './step-sets.js';
import { defer } from './trail.js';
import type { Branch, Trail } from './trail.js';
import type { Link, Vertex } from './vertex.js';

const anyStep = everyStep();
/** The work of one step of the search, apart from its verifications. */
const stepWork = 2;

/**
 * Branch and bound over the assignments of objects to roles, one to one. A match grows outward
 * from an observed seed. An observed reference gives its own pose; for one that is not observed,
 * the neighbour on the seed's side votes, and the other neighbours verify each vote.
 */
export class Search {
  readonly #pass: Pass;
  /** By object index: 1 while an object is part of the match in the making. */
  readonly #used: Uint8Array;
  /** The branch that last ruled out a vote for an unobserved reference. */
  #blocker: Link | undefined;

  constructor(pass: Pass) {
    this.#pass = pass;
    this.#used = new Uint8Array(pass.taken.length);
  }

  /** The best match that scores above `floor` and has `candidate` in the role of `vertex`. */
  grow(vertex: Vertex, candidate: Candidate, floor: number): Trail | undefined {
    const { belief } = vertex;
    const seed = {
      vertex,
      link: undefined,
      vote: -1,
      candidate,
      fit: undefined,
      belief,
      score: belief,
      free: this.#pass.objects - 1,
      earlier: undefined,
    };
    this.#used[candidate.object.index] = 1;
    const open = this.#open(candidate, vertex.links, undefined);
    const best = this.#extend(seed, open, undefined, floor);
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
    this.#pass.budget.spend(stepWork);
    const rest = (open?.total ?? 0) + (bridges?.total ?? 0);
    // No belief is above 1, so no object adds more than that.
    if (trail.score + Math.min(rest, trail.free) <= floor) return undefined;
    if (open) {
      const alone = !open.later && !bridges;
      if (alone || this.#pass.lineup.isContested(open.link))
        return this.#choose(trail, open, bridges, floor);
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
      if (match) [best, floor] = [match, match.score + this.#pass.margin];
      if (this.#pass.budget.stops()) return best;
    }
    return this.#extend(trail, later, defer(open, bridges), floor) ?? best;
  }

  #fits(trail: Trail, { link, source, unseen }: Branch): Trail[] {
    const pass = this.#pass;
    const { table, to: vertex } = link;
    const fits: Trail[] = [];
    for (const candidate of pass.lineup.candidatesNear(link, source)) {
      const { object } = candidate;
      if (this.#used[object.index] || !admits(pass, link, object, unseen)) continue;
      const fit = table.verify(source, object, pass.budget);
      if (!fit) continue;
      const score = trail.score + scoreOf(vertex.belief, fit.misfit);
      const belief = trail.belief + vertex.belief;
      fits.push({
        vertex,
        link,
        vote: fit.vote,
        candidate,
        fit,
        belief,
        score,
        free: trail.free - 1,
        earlier: trail,
      });
    }
    if (fits.length < 2) return fits;
    pass.budget.spend(stepWork * fits.length);
    const promise = (entry: Trail): number =>
      entry.score + boundFrom(pass, entry.candidate as Candidate, link.onward);
    return fits.sort((a, b) => promise(b) - promise(a));
  }

  /** Places an unobserved reference by each of the link's votes, and matches what lies beyond. */
  #bridge(trail: Trail, branch: Branch, floor: number): Trail | undefined {
    const { bridging, budget, margin } = this.#pass;
    const { link, source, steps, bound } = branch;
    const unseen = branch.unseen + link.unseen;
    const frame = source.slice();
    const shared = bridging === 'shown' ? everyStep() : anyStep;
    let best: Trail | undefined;
    for (let vote = 0; vote < link.table.count; vote++) {
      if (trail.score + Math.min(bound, trail.free) <= floor || (vote > 0 && budget.stops())) break;
      budget.spend(1);
      const shown = bridging !== 'shown' || link.steps.narrow(shared, steps, vote);
      if (!shown && unseen > 1) continue;
      link.table.cast(frame, source, vote);
      const open = this.#openBridged(link, frame, unseen, shared, floor - trail.score);
      if (!open) continue;
      const { belief, score, free } = trail;
      const entry = {
        vertex: link.to,
        link,
        vote,
        candidate: undefined,
        fit: undefined,
        belief,
        score,
        free,
        earlier: trail,
      };
      const match = this.#extend(entry, open, undefined, floor);
      if (match) [best, floor] = [match, match.score + margin];
    }
    return best;
  }

  /** Puts the branches that go on from an observed object in front of `later`. */
  #open(
    candidate: Candidate,
    links: readonly Link[],
    later: Branch | undefined,
  ): Branch | undefined {
    if (links.length === 0) return later;
    const bounds = boundsOf(this.#pass, candidate, links);
    for (const link of links) {
      const bound = bounds[2 * link.slot];
      if (this.#pass.lineup.available(link) === 0 || bound === 0) continue;
      const total = bound + (later?.total ?? 0);
      later = {
        link,
        source: candidate.object.pose,
        unseen: 0,
        steps: anyStep,
        bound,
        bridgedBound: bounds[2 * link.slot + 1],
        total,
        later,
      };
    }
    return later;
  }

  /** The branches that go on from a pose of `link.to`, unless they cannot score above `floor`. */
  #openBridged(
    { bridged: links }: Link,
    source: FlatPose,
    unseen: number,
    steps: StepSet,
    floor: number,
  ): Branch | undefined {
    const pass = this.#pass;
    let possible = pass.lineup.availableIn(links);
    // One vote after another fails on the same object, so that one is asked first.
    const blocker = this.#blocker;
    if (blocker && links.includes(blocker) && possible - pass.lineup.available(blocker) <= floor) {
      const filled = filledBound(pass, blocker, source, unseen);
      if (filled === 0 && bridgedBound(pass, blocker, source, unseen, filled) === 0)
        return undefined;
    }
    let later: Branch | undefined;
    for (const link of links) {
      const available = pass.lineup.available(link);
      if (available === 0) continue;
      const filled = filledBound(pass, link, source, unseen);
      const bridged = bridgedBound(pass, link, source, unseen, filled);
      const bound = Math.max(filled, bridged);
      possible += bound - available;
      if (possible <= floor) {
        this.#blocker = link;
        return undefined;
      }
      if (bound === 0) continue;
      const total = bound + (later?.total ?? 0);
      later = { link, source, unseen, steps, bound, bridgedBound: bridged, total, later };
    }
    return later;
  }

  #mark(newest: Trail | undefined, end: Trail, value: number): void {
    for (let entry = newest; entry && entry !== end; entry = entry.earlier) {
      if (entry.candidate) this.#used[entry.candidate.object.index] = value;
    }
  }
}
