import type { FlatPose } from '@scenewise/geometry';
import { admits, mayBridge } from './pass.js';
import type { Pass } from './pass.js';
import type { BoundedCandidate } from './candidate-index.js';
import { scoreOf } from './score.js';
import type { Link } from './vertex.js';

// Upper bounds on what a branch can score. They let an object fill several roles, and blur all
// votes for an unobserved reference into one pose with a margin of `metres` and `radians`. `unseen`
// counts the unobserved references in a row that end at `source`. Past the budget they are trivial.

/** The work of entering a branch. */
const branchWork = 1;

/** With an object in the branch's first role. */
export function filledBound(
  pass: Pass,
  link: Link,
  source: FlatPose,
  unseen: number,
  metres = 0,
  radians = 0,
): number {
  const { lineup, budget } = pass;
  if (budget.stops()) return lineup.available(link);
  const near = lineup.candidatesNear(link, source, metres);
  budget.spend(branchWork + near.length / 2);
  const { table, to } = link;
  let gate = metres + radians === 0 ? table.gate : undefined;
  let best = 0;
  for (const candidate of near) {
    if (!admits(pass, link, candidate.object, unseen)) continue;
    // Most candidates are out of range, and need no gate.
    if (!gate && !table.reaches(source, candidate.object.pose, table.gate.back + metres)) continue;
    gate ??= table.blurredGate(metres, radians);
    const fit = table.verify(source, candidate.object, budget, gate);
    if (!fit) continue;
    const own = scoreOf(to.belief, gate.ranks ? fit.misfit : 0);
    best = Math.max(best, own + boundFrom(pass, candidate, link.onward));
  }
  return best;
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
  const frame = source.slice();
  link.table.cast(frame, source, spread.vote);
  const blur = metres + spread.metres + Math.min(2, radians) * farthest;
  const turn = radians + spread.radians;
  const row = unseen + link.unseen;
  let sum = 0;
  for (const next of link.bridged) {
    if (pass.lineup.available(next) === 0) continue;
    const own = filledBound(pass, next, frame, row, blur, turn);
    sum += Math.max(own, bridgedBound(pass, next, frame, row, own, blur, turn));
  }
  return sum;
}

/** `BoundedCandidate.bounds`, with the entries of one or more links filled in. Each is worked out once. */
export function boundsOf(
  pass: Pass,
  candidate: BoundedCandidate,
  links: readonly Link[],
): number[] {
  const bounds = (candidate.bounds ??= links[0].from.unknownBounds.slice());
  for (const link of links) {
    const at = 2 * link.slot;
    if (!Number.isNaN(bounds[at]) || pass.lineup.available(link) === 0) continue;
    const filled = filledBound(pass, link, candidate.object.pose, 0);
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
