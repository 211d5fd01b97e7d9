import { blankPose } from '@scenewise/geometry';
import type { FlatPose } from '@scenewise/geometry';
import { boundFrom, boundsOf, bridgedBound, filledBound, hitsOf, reachesBeyond } from './bounds.js';
import type { Reach } from './bounds.js';
import { isInPlay } from './pass.js';
import type { Pass } from './pass.js';
import type { BoundedCandidate, Hit } from './candidate-index.js';
import { scoreOf } from './score.js';
import { everyStep } from './step-sets.js';
import type { StepSet } from './step-sets.js';
import { defer } from './partial-match.js';
import type { Branch, PartialMatch } from './partial-match.js';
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
  readonly #used: number[];
  /** The branch that last ruled out a vote for an unobserved reference. */
  #blocker: Reach | undefined;

  constructor(pass: Pass) {
    this.#pass = pass;
    this.#used = pass.used;
  }

  /** The best match that scores above `floor` and has `candidate` in the role of `vertex`. */
  grow(vertex: Vertex, candidate: BoundedCandidate, floor: number): PartialMatch | undefined {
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
    partial: PartialMatch,
    open: Branch | undefined,
    bridges: Branch | undefined,
    floor: number,
  ): PartialMatch | undefined {
    this.#pass.budget.spend(stepWork);
    const rest = (open?.total ?? 0) + (bridges?.total ?? 0);
    // No belief is above 1, so no object adds more than that.
    if (partial.score + Math.min(rest, partial.free) <= floor) return undefined;
    if (open) {
      const alone = !open.later && !bridges;
      if (alone || this.#pass.lineup.isContested(open.link))
        return this.#choose(partial, open, open.later, bridges, floor);
      // No other branch wants these objects, so this one's best match is final.
      const best = this.#choose(partial, open, undefined, undefined, floor - (rest - open.bound));
      return best && this.#extend(best, open.later, bridges, floor);
    }
    if (!bridges) return partial;
    const best =
      this.#bridge(partial, bridges, Math.max(partial.score, floor - (rest - bridges.bound))) ??
      partial;
    this.#mark(best, partial, 1);
    const whole = this.#extend(best, undefined, bridges.later, floor);
    this.#mark(best, partial, 0);
    return whole;
  }

  /** Tries each object that fits the branch's first role, likeliest first, and then none. */
  #choose(
    partial: PartialMatch,
    open: Branch,
    later: Branch | undefined,
    bridges: Branch | undefined,
    floor: number,
  ): PartialMatch | undefined {
    const { link } = open;
    let best: PartialMatch | undefined;
    for (const entry of this.#fits(partial, open)) {
      const candidate = entry.candidate as BoundedCandidate;
      this.#used[candidate.object.index] = 1;
      const match = this.#extend(entry, this.#open(candidate, link.onward, later), bridges, floor);
      this.#used[candidate.object.index] = 0;
      if (match) [best, floor] = [match, match.score + this.#pass.margin];
      if (this.#pass.budget.stops()) return best;
    }
    return this.#extend(partial, later, defer(open, bridges), floor) ?? best;
  }

  #fits(partial: PartialMatch, { link, source, hits, unseen }: Branch): PartialMatch[] {
    const pass = this.#pass;
    const { to: vertex } = link;
    const fits: PartialMatch[] = [];
    for (const { candidate, fit } of hits ?? hitsOf(pass, link, source, unseen)) {
      const { object } = candidate;
      if (this.#used[object.index] || !isInPlay(pass, link, object)) continue;
      const score = partial.score + scoreOf(vertex.belief, fit.misfit);
      const belief = partial.belief + vertex.belief;
      fits.push({
        vertex,
        link,
        vote: fit.vote,
        candidate,
        fit,
        belief,
        score,
        free: partial.free - 1,
        earlier: partial,
      });
    }
    if (fits.length < 2) return fits;
    pass.budget.spend(stepWork * fits.length);
    const promise = (entry: PartialMatch): number =>
      entry.score + boundFrom(pass, entry.candidate as BoundedCandidate, link.onward);
    return fits.sort((a, b) => promise(b) - promise(a));
  }

  /** Places an unobserved reference by each of the link's votes, and matches what lies beyond. */
  #bridge(partial: PartialMatch, branch: Branch, floor: number): PartialMatch | undefined {
    const { bridging, budget, margin } = this.#pass;
    const { link, source, steps } = branch;
    if (partial.score + Math.min(branch.bound, partial.free) <= floor) return undefined;
    const unseen = branch.unseen + link.unseen;
    const reaches = reachesBeyond(this.#pass, link, source, unseen);
    let possible = 0;
    for (const reach of reaches) possible += reach.bound;
    const bound = Math.min(branch.bound, possible);
    const frame = blankPose();
    const shared = bridging === 'shown' ? everyStep() : anyStep;
    let best: PartialMatch | undefined;
    for (let vote = 0; vote < link.table.count; vote++) {
      if (partial.score + Math.min(bound, partial.free) <= floor || (vote > 0 && budget.stops()))
        break;
      budget.spend(1);
      const shown = bridging !== 'shown' || link.steps.narrow(shared, steps, vote);
      if (!shown && unseen > 1) continue;
      link.table.cast(frame, source, vote);
      const open = this.#openBridged(
        reaches,
        frame,
        unseen,
        shared,
        possible + partial.score - floor,
      );
      if (!open) continue;
      const { belief, score, free } = partial;
      const entry = {
        vertex: link.to,
        link,
        vote,
        candidate: undefined,
        fit: undefined,
        belief,
        score,
        free,
        earlier: partial,
      };
      const match = this.#extend(entry, open, undefined, floor);
      if (match) [best, floor] = [match, match.score + margin];
    }
    return best;
  }

  /** Puts the branches that go on from an observed object in front of `later`. */
  #open(
    candidate: BoundedCandidate,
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
        hits: candidate.hits?.[link.slot],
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

  /** The branches that go on from a voted pose, unless they fall short of their bounds by `slack`. */
  #openBridged(
    reaches: readonly Reach[],
    source: FlatPose,
    unseen: number,
    steps: StepSet,
    slack: number,
  ): Branch | undefined {
    const pass = this.#pass;
    // One vote after another fails on the same object, so that one is asked first.
    const blocker = this.#blocker;
    let blockerHits: readonly Hit[] | undefined;
    if (blocker && slack <= blocker.bound && reaches.includes(blocker)) {
      const { link, candidates } = blocker;
      blockerHits = hitsOf(pass, link, source, unseen, candidates);
      if (blockerHits.length === 0 && bridgedBound(pass, link, source, unseen, 0) === 0)
        return undefined;
    }
    let later: Branch | undefined;
    for (const reach of reaches) {
      const { link, candidates } = reach;
      const hits =
        (reach === blocker ? blockerHits : undefined) ??
        hitsOf(pass, link, source, unseen, candidates);
      const filled = filledBound(pass, link, hits);
      const bridged = bridgedBound(pass, link, source, unseen, filled);
      const bound = Math.max(filled, bridged);
      if ((slack -= reach.bound - bound) <= 0) {
        this.#blocker = reach;
        return undefined;
      }
      if (bound === 0) continue;
      const total = bound + (later?.total ?? 0);
      later = { link, source, hits, unseen, steps, bound, bridgedBound: bridged, total, later };
    }
    return later;
  }

  #mark(newest: PartialMatch | undefined, end: PartialMatch, value: number): void {
    for (let entry = newest; entry && entry !== end; entry = entry.earlier) {
      if (entry.candidate) this.#used[entry.candidate.object.index] = value;
    }
  }
}
