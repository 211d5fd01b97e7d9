import type { FlatPose } from '@scenewise/geometry';
import type { Gate } from '../gate.js';
import { admits, isInPlay, mayBridge } from './pass.js';
import type { Pass } from './pass.js';
import type { BoundedCandidate, Hit } from './candidate-index.js';
import { scoreOf } from './score.js';
import type { Link } from './vertex.js';

// Upper bounds on what a branch can score. They let an object fill several roles, and blur all
// votes for an unobserved reference into one pose with a margin of `metres` and `radians`. `unseen`
// counts the unobserved references in a row that end at `source`. Past the budget they are trivial.

/** The work of entering a branch. */
const branchWork = 1;
/** Trying this few votes is as quick as narrowing the candidates for them. */
const fewVotes = 3;
const mostKept = 8;
const none: readonly Hit[] = [];

/** The candidates at the link's end for which a vote from this source holds. */
export function hitsOf(
  pass: Pass,
  link: Link,
  source: FlatPose,
  unseen: number,
  near = pass.lineup.candidatesNear(link, source),
): readonly Hit[] {
  pass.budget.spend(branchWork + near.length / 2);
  let hits: Hit[] | undefined;
  for (const candidate of near) {
    if (!admits(pass, link, candidate.object, unseen)) continue;
    const fit = link.table.verify(source, candidate.object, pass.budget);
    if (!fit) continue;
    if (hits) hits.push({ candidate, fit });
    else hits = [{ candidate, fit }];
  }
  return hits ?? none;
}

/** The same from an observed object. Every pass asks again, so a short list is kept. */
export function hitsFrom(pass: Pass, from: BoundedCandidate, link: Link): readonly Hit[] {
  const known = (from.hits ??= link.from.unknownHits.slice())[link.slot];
  if (known) return known;
  const { pose } = from.object;
  const hits = hitsOf(pass, link, pose, 0, pass.whole.candidatesNear(link, pose));
  if (hits.length <= mostKept) from.hits[link.slot] = hits;
  return hits;
}

/** With one of the hits in the branch's first role. */
export function filledBound(pass: Pass, link: Link, hits: readonly Hit[]): number {
  let best = 0;
  for (const { candidate, fit } of hits) {
    if (!isInPlay(pass, link, candidate.object)) continue;
    const own = scoreOf(link.to.belief, fit.misfit);
    best = Math.max(best, own + boundFrom(pass, candidate, link.onward));
  }
  return best;
}

/** The candidates for which a vote may hold, from any source this near to the given one. */
function reached(
  pass: Pass,
  link: Link,
  source: FlatPose,
  unseen: number,
  metres: number,
  radians: number,
): BoundedCandidate[] {
  const { table } = link;
  const near = pass.lineup.candidatesNear(link, source, metres);
  pass.budget.spend(branchWork + near.length / 2);
  let gate: Gate | undefined;
  const found: BoundedCandidate[] = [];
  for (const candidate of near) {
    const { object } = candidate;
    // Most candidates are out of range, and need no gate.
    if (
      !admits(pass, link, object, unseen) ||
      !table.reaches(source, object.pose, table.gate.back + metres)
    )
      continue;
    gate ??= table.blurredGate(metres, radians);
    if (table.verify(source, object, pass.budget, gate)) found.push(candidate);
  }
  return found;
}

/** With that role left unfilled. It is worked out closely only if it could reach `filled`. */
export function bridgedBound(
  pass: Pass,
  link: Link,
  source: FlatPose,
  unseen: number,
  filled: number,
  metres = 0,
  radians = 0,
): number {
  if (!mayBridge(pass, link) || pass.budget.stops()) return 0;
  const available = pass.lineup.availableIn(link.bridged);
  if (available === 0 || available <= filled - 1e-6) return available;

  const { spread, farthest } = link.table;
  const frame = link.table.voted(source, spread.vote);
  const blur = metres + spread.metres + Math.min(2, radians) * farthest;
  const turn = radians + spread.radians;
  const row = unseen + link.unseen;
  let sum = 0;
  for (const next of link.bridged) {
    if (pass.lineup.available(next) === 0) continue;
    let own = 0;
    if (blur + turn === 0) own = filledBound(pass, next, hitsOf(pass, next, frame, row));
    else
      for (const candidate of reached(pass, next, frame, row, blur, turn))
        own = Math.max(own, next.to.belief + boundFrom(pass, candidate, next.onward));
    sum += Math.max(own, bridgedBound(pass, next, frame, row, own, blur, turn));
  }
  return sum;
}

/** A branch beyond an unobserved reference, with the candidates that any of its votes may reach. */
export interface Reach {
  readonly link: Link;
  /** Undefined where they were not narrowed. */
  readonly candidates: readonly BoundedCandidate[] | undefined;
  readonly bound: number;
}

/** Narrows the candidates once for all of a link's votes. */
export function reachesBeyond(
  pass: Pass,
  { table, bridged }: Link,
  source: FlatPose,
  unseen: number,
): Reach[] {
  const { lineup, used } = pass;
  const { vote, metres, radians } = table.spread;
  const frame = table.count > fewVotes ? table.voted(source, vote) : undefined;
  const reaches: Reach[] = [];
  for (const link of bridged) {
    let bound = lineup.available(link);
    if (bound === 0) continue;
    const candidates =
      frame &&
      reached(pass, link, frame, unseen, metres, radians).filter(
        ({ object }) => !used[object.index],
      );
    if (candidates?.length === 0)
      bound = mayBridge(pass, link) ? lineup.availableIn(link.bridged) : 0;
    if (bound > 0) reaches.push({ link, candidates, bound });
  }
  return reaches;
}

/** `BoundedCandidate.bounds`, with the entries of one or more links filled in. Each is worked out once. */
export function boundsOf(
  pass: Pass,
  candidate: BoundedCandidate,
  links: readonly Link[],
): number[] {
  const bounds = (candidate.bounds[pass.number] ??= links[0].from.unknownBounds.slice());
  for (const link of links) {
    const at = 2 * link.slot;
    if (!Number.isNaN(bounds[at]) || pass.lineup.available(link) === 0) continue;
    const filled = pass.budget.stops()
      ? pass.lineup.available(link)
      : filledBound(pass, link, hitsFrom(pass, candidate, link));
    bounds[at + 1] = bridgedBound(pass, link, candidate.object.pose, 0, filled);
    bounds[at] = Math.max(filled, bounds[at + 1]);
  }
  return bounds;
}

/** Of the branches that go on from an observed object. */
export function boundFrom(pass: Pass, candidate: BoundedCandidate, links: readonly Link[]): number {
  if (links.length === 0) return 0;
  const bounds = boundsOf(pass, candidate, links);
  let sum = 0;
  for (const link of links) if (pass.lineup.available(link) > 0) sum += bounds[2 * link.slot];
  return sum;
}
