import type { FlatPose } from '@scenewise/geometry';
import { availableIn } from './vertex.js';
import type { Candidate, Link } from './vertex.js';
import { scoreOf } from './score.js';
import type { Bridging } from './score.js';

/**
 * Upper bounds on what a branch can score. They let an object fill several roles, and blur all
 * votes for an unobserved reference into one pose with a margin of distance and angle.
 */
export class Bounds {
  bridging: Bridging = 'none';
  /** Verifications so far: the unit of the search budget. */
  work = 0;
  /** The work at which the pass at hand stops trying alternatives, and bounds become trivial. */
  limit = 0;
  /** By object index: 1 once an instance of the scene has the object. */
  taken = new Uint8Array(64);
  /** Of the last `branch` call: the bound with the link's own role left unfilled. */
  bridged = 0;

  /** Whether the search may place `link.to` by votes. */
  bridges(link: Link): boolean {
    if (link.bridged.length === 0) return false;
    return this.bridging !== 'none' || (link.to.role < 0 && link.unseen === 0);
  }

  /** `unseen` counts the unobserved references in a row that end at `source`. */
  branch(link: Link, source: FlatPose, unseen: number, metres = 0, radians = 0): number {
    if (this.work > this.limit) {
      this.bridged = 0;
      return link.available;
    }
    let best = 0;
    const { table, to } = link;
    const exact = metres + radians === 0;
    if (!exact) table.blur(metres, radians);
    const near = link.candidatesNear(source, metres);
    if (near.length < to.candidates.length) this.work++;
    for (const candidate of near) {
      if (!this.admits(link, candidate, unseen)) continue;
      this.work++;
      let misfit = 0;
      if (exact) misfit = table.verify(source, candidate.object);
      else if (!table.mayHold(source, candidate.object)) continue;
      if (misfit === Infinity) continue;
      best = Math.max(best, scoreOf(to.belief, misfit) + this.from(candidate, link.onward));
    }

    let bridged = 0;
    if (this.bridges(link)) {
      bridged = availableIn(link.bridged);
      if (bridged > best - 1e-6) bridged = this.#blurred(link, source, unseen, metres, radians);
    }
    this.bridged = bridged;
    return Math.max(best, bridged);
  }

  /** Of the branches that go on from an observed object. Each is worked out once. */
  from(candidate: Candidate, links: readonly Link[]): number {
    const { bounds, object } = candidate;
    let sum = 0;
    for (const link of links) {
      if (link.available === 0) continue;
      const at = 2 * link.slot;
      if (Number.isNaN(bounds[at])) {
        bounds[at] = this.branch(link, object.pose, 0);
        bounds[at + 1] = this.bridged;
      }
      sum += bounds[at];
    }
    return sum;
  }

  /** Whether the candidate may fill `link.to` when reached by this link. */
  admits(link: Link, { object }: Candidate, unseen: number): boolean {
    if (this.taken[object.index]) return false;
    if (this.bridging === 'any' && unseen > 1 && object.type === '') return false;
    return link.from === link.to ? !object.oriented : object.oriented || link.onward.length === 0;
  }

  #blurred(link: Link, source: FlatPose, unseen: number, metres: number, radians: number): number {
    const { spread, farthest } = link.table;
    link.table.cast(link.blurredFrame, source, spread.vote);
    const blur = metres + spread.metres + Math.min(2, radians) * farthest;
    let sum = 0;
    for (const next of link.bridged) {
      if (next.available === 0) continue;
      sum += this.branch(
        next,
        link.blurredFrame,
        unseen + link.unseen,
        blur,
        radians + spread.radians,
      );
    }
    return sum;
  }
}
