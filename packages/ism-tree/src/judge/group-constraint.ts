import {
  add,
  compose,
  distance,
  dot,
  flatten,
  norm,
  scale,
  subtract,
  unflatten,
} from '@scenewise/geometry';
import type { FlatPose, Pose, PoseMatrix, Vec3 } from '@scenewise/geometry';
import { seedAssignment } from '@scenewise/ism';
import type { Assignment, Candidate, Measurement } from '@scenewise/ism';
import type { Tolerance } from '@scenewise/plugin-api';
import type { GroupMember, RigidGroup, Scene } from '../model/model.js';
import { limitsOf } from '../model/tolerances.js';
import type { Limits } from '../model/tolerances.js';
import type { Constraint, State, Support, Suspect } from './constraint.js';
import { byTolerance, GroupFit } from './group-fit.js';
import type { Part } from './group-fit.js';
import { covarianceOf, evenly, rayTo } from './noise.js';
import { gateDeviations, isPlausible } from './residual.js';
import type { Expectation, Residual } from './residual.js';

/** A part with all that the judge needs to know of it. */
export interface GroupPart extends Part, Pick<GroupMember, 'noise' | 'uncertainty'> {
  readonly limits: Limits;
  /** Whether those are its type's own. */
  readonly isStrict: boolean;
  /** What it is weighed by. A tolerance that shrank for a close neighbour makes it no surer guide to the frame. */
  readonly play: Limits;
  /** For a search: its widest limits with its noise, and the same against a member that errs the other way. */
  readonly gate: Limits;
  readonly reach: Tolerance;
}

/** A measurement of one of a group's parts. */
export interface Member<Measured extends Measurement = Measurement> {
  readonly part: GroupPart;
  readonly object: Measured;
}

type LeftOut = Residual & { readonly costWithout: number };

/** By member: its residual, false if it has to go, and undefined if it is not judged. */
type Judgement = (Residual | false | undefined)[];

/** Where nothing shows the noise, recognition reckons with at most these shares of the tolerance. */
const guessedNoise = { metres: 1 / 28, radians: 1 / 7 };
const many = 16;
/** The work of fitting one member and judging it. */
const memberWork = 60;

const misfitOf = ({ shifted, turned }: Residual): number => shifted + turned;

/** Objects that never move against each other. Each is judged against the frame that the others give. */
export class GroupConstraint implements Constraint {
  readonly roles: readonly number[];
  readonly parts: readonly GroupPart[];
  /** By role. */
  readonly partOf: GroupPart[] = [];
  /** The distance at which an orientation pulls as hard as a position, in a first guess. */
  readonly lever: number;
  /** The scene's up direction in the group's frame, if the group holds the root. */
  up: Vec3 | undefined;
  /** Whether one member may give the frame, because a region needs it. */
  trustsOne = false;
  /** Whether no part has a tolerance that was given. */
  readonly isFitted: boolean;
  readonly #scene: Scene;

  constructor(
    scene: Scene,
    { members }: RigidGroup,
    readonly index: number,
  ) {
    this.parts = members.map(({ role, pose, tolerance, noise, uncertainty }) => {
      const { position, orientation } = unflatten(pose);
      const { symmetry, tolerance: own } = scene.roles[role];
      const limits = limitsOf(scene.roles[role], tolerance);
      const isStrict = own !== undefined;
      const play = limitsOf(scene.roles[role], {
        ...tolerance,
        metres: Math.max(tolerance.metres, scene.tolerance.metres),
      });
      const [metres, radians] = (['metres', 'radians'] as const).map((unit) =>
        Math.hypot(Math.max(...limits[unit]), gateDeviations * Math.max(...(noise?.[unit] ?? [0]))),
      );
      const [gate, reach] = [limitsOf({}, { metres, radians }), { metres: 1.5 * metres, radians }];
      return {
        role,
        position,
        orientation,
        symmetry,
        limits,
        play,
        gate,
        reach,
        isStrict,
        noise,
        uncertainty,
      };
    });
    for (const part of this.parts) this.partOf[part.role] = part;
    this.roles = members.map(({ role }) => role);
    this.isFitted = members.every(({ role, fitted }) => fitted && !scene.roles[role].tolerance);
    this.lever = scene.tolerance.metres;
    this.#scene = scene;
  }

  memberOf({ role, object }: Candidate): Member<Candidate['object']> {
    return { part: this.partOf[role], object };
  }

  fit({ budget, up }: State, members: readonly Member[]): GroupFit<Member> & { isFirm: boolean } {
    budget.spend(memberWork * (members.length + 1));
    return GroupFit.of(members, byTolerance, this.lever, up && this.up && [this.up, up]);
  }

  enforce(solution: State): Suspect[] | undefined {
    if (solution.frames[this.index]) return undefined;
    const assigned = solution.membersOf(this);
    if (assigned.length < (this.trustsOne ? 1 : 2)) return undefined;
    const members = assigned.map((assignment) => this.memberOf(assignment));
    const fit = this.fit(solution, members);
    const judged = members.length > 1 ? this.#judge(solution, fit) : [];
    if (judged.includes(false))
      return [
        {
          roles: assigned.filter((_, at) => judged[at] === false).map(({ role }) => role),
          misfit: 0,
        },
      ];

    for (const [at, one] of judged.entries()) {
      const { role, object } = assigned[at];
      solution.match.assignments[role] = one
        ? this.#assignmentOf(role, object, one)
        : seedAssignment(assigned[at]);
    }
    const { pose, isFirm } = fit;
    const covarianceAt = (position: Vec3): PoseMatrix =>
      fit.covarianceAt(position, this.#noiseIn(fit));
    solution.frames[this.index] = { pose, isFirm, covarianceAt };
    if (isFirm) this.#placeParts(solution, pose);
    return undefined;
  }

  /** Places every part if the members fix the frame, and takes them on trust. */
  pin(solution: State): void {
    const members = solution.membersOf(this).map((one) => this.memberOf(one));
    const { pose, isFirm } = this.fit(solution, members);
    if (isFirm) this.#placeParts(solution, pose);
  }

  #placeParts({ match, fitted, unverified }: State, frame: Pose): void {
    for (const part of this.parts) {
      match.poses[part.role] = flatten(compose(frame, part));
      fitted[part.role] = unverified[part.role] = true;
    }
  }

  admit(solution: State, role: number, measured: Measurement): Support | false | undefined {
    const member = { part: this.partOf[role], object: measured };
    const found = this.#against(solution, member);
    if (!found) return undefined;
    const [residual, noiseOf] = found;
    return (
      isPlausible(residual, () => noiseOf(member)) && this.#assignmentOf(role, measured, residual)
    );
  }

  expect(solution: State, role: number, near: Measurement): Expectation | undefined {
    const part = this.partOf[role];
    const frame = solution.frames[this.index];
    if (!frame?.isFirm) return this.#against(solution, { part, object: near })?.[0].expected;
    const pose = compose(frame.pose, part);
    const { limits, symmetry } = part;
    return { pose, limits, symmetry, covariance: () => frame.covarianceAt(pose.position) };
  }

  propose(solution: State, role: number): FlatPose[] {
    const others = this.#othersThan(solution, role);
    if (others.length === 0) return [];
    const { pose } = solution.frames[this.index] ?? this.fit(solution, others);
    return [flatten(compose(pose, this.partOf[role]))];
  }

  #othersThan(solution: State, role: number): Member[] {
    return solution.membersOf(this).flatMap((one) => (one.role === role ? [] : this.memberOf(one)));
  }

  /** What the members leave open of the frame, the newcomer settles. */
  #against(solution: State, member: Member): [Residual, (of: Member) => PoseMatrix] | undefined {
    const others = this.#othersThan(solution, member.part.role);
    if (others.length === 0) return undefined;
    const fit = this.fit(solution, [...others, member]);
    const noiseOf = this.#noiseIn(fit);
    return [fit.leftOut(member, others.length, noiseOf), noiseOf];
  }

  /**
   * By member: how it stands to the others. One that is off bends the fit for all, so if the one that
   * bends it most still holds, the rest are judged without it. Of a pair, either may predict the other
   * (section IV-B), unless that has limits of its own.
   */
  #judge(solution: State, fit: GroupFit<Member>): Judgement {
    const { sightings: members } = fit;
    const noiseOf = this.#noiseIn(fit);
    const residuals = members.map((member, at): LeftOut => fit.leftOut(member, at, noiseOf));
    const holds = (at: number): boolean => isPlausible(residuals[at], () => noiseOf(members[at]));
    const only = (at: number): Judgement =>
      residuals.map((one, k) => (k === at ? holds(at) && one : undefined));
    if (members.length === 2) {
      const [first, second] = members.map(
        ({ part, object }) =>
          2 * (!object.oriented ? 2 : part.symmetry ? 1 : 0) + Number(part.isStrict),
      );
      if (first !== second) return only(first > second ? 0 : 1);
      const better = misfitOf(residuals[0]) < misfitOf(residuals[1]) ? 0 : 1;
      if (members[0].part.isStrict) return only(holds(1) ? 0 : 1);
      return only(holds(better) ? better : holds(0) ? 0 : 1);
    }
    const first = residuals.reduce(
      (best, one, at) => (one.costWithout < residuals[best].costWithout ? at : best),
      0,
    );
    const inTurn = (last: number): Judgement =>
      this.#judge(solution, this.fit(solution, members.toSpliced(last, 1))).toSpliced(
        last,
        0,
        residuals[last],
      );
    if (!holds(first)) {
      // Two members that lie close place a far one by their orientations, so either may be what is off.
      const isLevered =
        members.length === 3 &&
        !members[first].part.isStrict &&
        !spans(members.toSpliced(first, 1), members[first].object.pose);
      const isWithin = (one: Judgement[number]): boolean =>
        one === undefined || (one && one.shifted <= 1 && one.turned <= 1);
      if (isLevered && residuals.some((one, at) => isWithin(one) && inTurn(at).every(isWithin)))
        return inTurn(first);
      // Among many, no one member bends the fit much, and so all that are about as wrong go at once.
      const isAsWrong = (one: Residual): boolean =>
        members.length > many && 4 * misfitOf(one) > misfitOf(residuals[first]);
      return residuals.map((one, at) =>
        at === first || (isAsWrong(one) && !holds(at)) ? false : undefined,
      );
    }
    if (members.length > many || solution.budget.stops())
      return residuals.map((one, at) => holds(at) && one);
    if (residuals.every((_, at) => at === first || holds(at))) return residuals;
    return inTurn(first);
  }

  /** A measurement's own covariance, or else the learnt one, or else what the members' turns show. */
  #noiseIn({ terms, sightings }: GroupFit<Member>): (member: Member) => PoseMatrix {
    let guess: PoseMatrix | undefined;
    const { metres, radians } = this.#scene.tolerance;
    const scatter = (): number => {
      const turns = terms.flatMap(({ error }, at) =>
        sightings[at].object.oriented ? [error.turn] : [],
      );
      if (turns.length < 2) return 0;
      const mean = scale(turns.reduce(add), 1 / turns.length);
      const squares = turns.map((turn) => subtract(turn, mean)).map((way) => dot(way, way));
      return Math.sqrt(squares.reduce((a, b) => a + b) / (3 * (turns.length - 1)));
    };
    return ({ part: { noise }, object }) =>
      object.covariance ??
      (noise && covarianceOf(noise, rayTo(object.pose))) ??
      (guess ??= evenly(
        guessedNoise.metres * metres,
        Math.min(guessedNoise.radians * radians, scatter()),
      ));
  }

  #assignmentOf<Measured>(
    role: number,
    object: Measured,
    { expected, shift, turn, shifted, turned }: Residual,
  ): Omit<Assignment, 'object'> & { object: Measured } {
    return {
      role,
      object,
      misfit: shifted + turned,
      residual: { metres: norm(shift), radians: norm(turn) },
      expect: () => expected.pose,
      against: () => this.roles.filter((other) => other !== role),
    };
  }

  spans(solution: State, pose: Readonly<FlatPose>): boolean {
    return spans(solution.membersOf(this), pose);
  }
}

/** Whether the members lie wider apart than a point is far from them, and so place it well. */
function spans(members: readonly { object: Measurement }[], pose: Readonly<FlatPose>): boolean {
  const places = members.map(({ object }) => rayTo(object.pose, unflatten(pose).position));
  const nearest = places.reduce((a, b) => (norm(b) < norm(a) ? b : a));
  return places.some((place) => distance(place, nearest) > norm(nearest));
}
