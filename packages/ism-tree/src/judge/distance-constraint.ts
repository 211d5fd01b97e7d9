import {
  add,
  exact,
  flatDistance,
  normalize,
  rotationBetween,
  scale,
  unflatten,
} from '@scenewise/geometry';
import type { FlatPose, Vec3 } from '@scenewise/geometry';
import type { Measurement } from '@scenewise/ism';
import type { DistanceRanges, Scene } from '../model/model.js';
import { allowedRanges } from '../model/tolerances.js';
import type { Constraint, State, Support, Suspect } from './constraint.js';
import { rayTo } from './noise.js';
import type { Expectation } from './residual.js';

/** Two objects keep a distance at which they were shown, which a tree cannot say of a loop. */
export class DistanceConstraint implements Constraint {
  readonly roles: readonly [number, number];
  /** The least and the greatest distance of one range after another. */
  readonly #allowed: readonly number[];
  readonly #shown: readonly number[];
  /** Between two roles that have only positions, a distance is the whole relation. */
  readonly #isRelation: boolean;
  readonly #metres: number;

  constructor(scene: Scene, ranges: DistanceRanges) {
    this.roles = ranges.roles;
    this.#allowed = allowedRanges(ranges, scene).flat();
    this.#shown = ranges.ranges.flat();
    this.#isRelation = ranges.roles.every((role) => scene.roles[role].unoriented);
    this.#metres = scene.tolerance.metres;
  }

  enforce({ match: { assignments }, plan }: State): Suspect[] | undefined {
    const a = assignments[this.roles[0]], b = assignments[this.roles[1]]; // prettier-ignore
    if (!a || !b || this.#rangeOf(flatDistance(a.object.pose, b.object.pose)) >= 0)
      return undefined;
    // Of the two, the one that fewer relations hold goes first, and then the one that fits worse.
    return [a, b].map(({ role, misfit }) => ({
      roles: [role],
      misfit: misfit / 100 - plan.graph.roles[role].links.length,
    }));
  }

  admit(solution: State, role: number, { pose }: Measurement): Support | false | undefined {
    const other = this.#otherThan(solution, role);
    if (!other) return undefined;
    const apart = flatDistance(pose, other.pose);
    const at = this.#rangeOf(apart);
    if (at < 0) return false;
    if (!this.#isRelation) return undefined;
    const metres = Math.max(0, this.#shown[at] - apart, apart - this.#shown[at + 1]);
    return { misfit: (metres / this.#metres) ** 2, residual: { metres, radians: 0 } };
  }

  /** The limits bind only along the line between the two. */
  expect(solution: State, role: number, near: Measurement): Expectation | undefined {
    const other = this.#otherThan(solution, role);
    if (!other) return undefined;
    const shown = this.#shown;
    const apart = flatDistance(near.pose, other.pose);
    const within = (at: number): number => Math.min(shown[at + 1], Math.max(shown[at], apart));
    let at = Math.max(0, this.#rangeOf(apart));
    for (let next = 0; next < shown.length && this.#rangeOf(apart) < 0; next += 2)
      if (Math.abs(within(next) - apart) < Math.abs(within(at) - apart)) at = next;
    const centre = unflatten(other.pose).position;
    const way: Vec3 = apart > 0 ? normalize(rayTo(near.pose, centre)) : [1, 0, 0];
    const room = Math.min(within(at) - this.#allowed[at], this.#allowed[at + 1] - within(at));
    return {
      pose: { ...unflatten(near.pose), position: add(centre, scale(way, within(at))) },
      axes: rotationBetween([1, 0, 0], way),
      limits: { metres: [room, Infinity, Infinity], radians: [Infinity, Infinity, Infinity] },
      covariance: () => other.covariance ?? exact,
    };
  }

  propose(): FlatPose[] {
    return [];
  }

  #otherThan({ match }: State, role: number): Measurement | undefined {
    return match.assignments[this.roles[this.roles[0] === role ? 1 : 0]]?.object;
  }

  /** Where the range that allows a distance starts in the lists, or -1. One that showed it comes first. */
  #rangeOf(metres: number): number {
    let found = -1;
    for (let at = 0; at < this.#allowed.length; at += 2) {
      const isAllowed = metres >= this.#allowed[at] && metres <= this.#allowed[at + 1];
      if (isAllowed && (found < 0 || metres >= this.#shown[at])) found = at;
    }
    return found;
  }
}
