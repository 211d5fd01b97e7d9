import { carried, flatDistance, invertFlat, norm, subtract, unflatten } from '@scenewise/geometry';
import type { FlatPose } from '@scenewise/geometry';
import { residualOf as sizeOf, VoteTable } from '@scenewise/ism';
import type { Gate, Measurement } from '@scenewise/ism';
import type { Scene, TreeEdge } from '../model/model.js';
import { limitsOf, toleranceAmong } from '../model/tolerances.js';
import type { Constraint, State, Support, Suspect } from './constraint.js';
import { residualOf } from './residual.js';
import type { Expectation, Residual } from './residual.js';

/** The work of holding one vote to a type's own limits. */
const voteWork = 4;

/** The members that go if a constraint is broken at this role: all that its pose comes from. */
export function suspectAt(solution: State, role: number): Suspect {
  const group = solution.fitted[role] ? solution.plan.groupOf[role] : undefined;
  return {
    roles: group ? solution.membersOf(group).map((member) => member.role) : [role],
    misfit: Number(solution.plan.scene.roles[role].tolerance !== undefined),
  };
}

/** A relation of the tree: one of its votes has to predict the one end from the other (section IV-B). */
export class VoteConstraint implements Constraint {
  /** The reference comes first. */
  readonly roles: readonly [number, number];
  readonly #scene: Scene;
  readonly #votes: readonly FlatPose[];
  /** Toward each end. They are made when first needed, since the tree's search settles most relations. */
  readonly #tables: ({ table: VoteTable; oneWay: Gate } | undefined)[] = [];

  constructor(scene: Scene, { reference, relation }: TreeEdge) {
    this.roles = [reference, relation.role];
    this.#scene = scene;
    this.#votes = relation.votes;
  }

  enforce(solution: State): Suspect[] | undefined {
    const [reference, role] = this.roles;
    const { unverified } = solution;
    const { roles } = this.#scene;
    if (!(
      unverified[role] ||
      unverified[reference] ||
      roles[role].tolerance ||
      roles[reference].tolerance
    ))
      return undefined;
    const own = solution.measurementOf(role);
    const support = own && this.admit(solution, role, own);
    if (support) solution.match.votes[role] = support.vote;
    return support === false
      ? [suspectAt(solution, role), suspectAt(solution, reference)]
      : undefined;
  }

  admit(
    solution: State,
    role: number,
    own: Measurement,
  ): (Support & { vote: number }) | false | undefined {
    const from = this.#otherThan(role);
    const other = solution.measurementOf(from);
    if (!other || !(own.oriented || other.oriented)) return undefined;
    const { fitted, plan } = solution;
    // A role's own limits apply where it is predicted, unless its group has applied them already.
    const isStrict = (end: number, source: Measurement): boolean =>
      source.oriented && !fitted[end] && this.#scene.roles[end].tolerance !== undefined;
    const [ahead, back] = [isStrict(role, other), isStrict(from, own)];
    let found;
    if (ahead || back) {
      found = back && this.#strictly(solution, from, own.pose, other);
      if (ahead && (found || !back)) found = this.#strictly(solution, role, other.pose, own);
    } else {
      // A fitted frame predicts best, and alone if its members lie wide apart.
      const isBack = !other.oriented || (own.oriented && fitted[role] && !fitted[from]);
      const [start, end, source, target] = isBack
        ? [role, from, own, other]
        : [from, role, other, own];
      const isOneWay =
        fitted[start] && !fitted[end] && plan.groupOf[start]?.spans(solution, target.pose);
      const { table, oneWay } = this.#toward(end);
      const fit = table.verify(source.pose, target, solution.budget, isOneWay ? oneWay : undefined);
      found = fit && { vote: fit.vote, misfit: fit.misfit, residual: sizeOf(fit) };
    }
    if (!found) return false;
    const { vote, misfit, residual } = found;
    const against = (): number[] => [from];
    if (!other.oriented) return { vote, misfit, residual, against };
    const { symmetry } = this.#scene.roles[role];
    return {
      vote,
      misfit,
      residual,
      against,
      expect: () => unflatten(this.#toward(role).table.voted(other.pose, vote)),
      place: () => this.#toward(role).table.place(other.pose, own, vote, symmetry),
    };
  }

  expect(solution: State, role: number, near: Measurement): Expectation | undefined {
    const from = this.#otherThan(role);
    const source = solution.measurementOf(from);
    if (!source?.oriented) return undefined;
    const { pose, limits, symmetry } = this.#nearest(solution, role, source.pose, near).expected;
    const arm = subtract(pose.position, unflatten(source.pose).position);
    return { pose, limits, symmetry, covariance: () => carried(solution.covarianceOf(from), arm) };
  }

  propose(solution: State, role: number): FlatPose[] {
    const source = solution.match.poses[this.#otherThan(role)];
    if (!source) return [];
    const { table } = this.#toward(role);
    solution.budget.spend(table.count);
    return this.#votes.map((_, vote) => table.voted(source, vote));
  }

  #otherThan(role: number): number {
    return this.roles[this.roles[0] === role ? 1 : 0];
  }

  #toward(role: number): { table: VoteTable; oneWay: Gate } {
    const end = this.roles.indexOf(role);
    if (this.#tables[end]) return this.#tables[end];
    const { roles, tolerance } = this.#scene;
    const votes = end === 1 ? this.#votes : this.#votes.map(invertFlat);
    const table = new VoteTable(votes, { tolerance, twoWay: true, symmetry: roles[role].symmetry });
    return (this.#tables[end] = { table, oneWay: { ...table.gate, twoWay: false } });
  }

  /** The vote that comes nearest to the target, by the target's own limits. */
  #nearest(
    { budget }: State,
    role: number,
    source: FlatPose,
    target: Measurement,
  ): Residual & { vote: number } {
    const { roles, tolerance } = this.#scene;
    const { table } = this.#toward(role);
    const [limits, { symmetry }] = [limitsOf(roles[role], tolerance), roles[role]];
    const widest = toleranceAmong([roles[role]], tolerance, 'widest').metres;
    budget.spend(voteWork * table.count);
    const pose = source.slice();
    const residualAt = (vote: number): Residual & { vote: number } => ({
      vote,
      ...residualOf({ pose: unflatten(table.voted(source, vote)), limits, symmetry }, target),
    });
    const shareOf = ({ shifted, turned }: Residual): number => Math.max(shifted, turned);
    let best = residualAt(0);
    for (let vote = 1; vote < table.count; vote++) {
      table.cast(pose, source, vote);
      if ((flatDistance(pose, target.pose) / widest) ** 2 >= shareOf(best)) continue;
      const residual = residualAt(vote);
      if (shareOf(residual) < shareOf(best)) best = residual;
    }
    return best;
  }

  #strictly(
    solution: State,
    role: number,
    source: FlatPose,
    target: Measurement,
  ): (Support & { vote: number }) | undefined {
    const { vote, shift, turn, shifted, turned } = this.#nearest(solution, role, source, target);
    const residual = { metres: norm(shift), radians: norm(turn) };
    return shifted <= 1 && turned <= 1 ? { vote, misfit: shifted + turned, residual } : undefined;
  }
}
