import type { FlatPose, Pose, PoseMatrix, Vec3 } from '@scenewise/geometry';
import type { Assignment, Budget, IsmGraph, Match, Measurement } from '@scenewise/ism';
import type { Scene } from '../model/model.js';
import type { Expectation } from './residual.js';

/** A rigid group's frame. */
export interface Estimate {
  readonly pose: Pose;
  readonly isFirm: boolean;
  covarianceAt(position: Vec3): PoseMatrix;
}

/** What other constraints know of a rigid group. */
export interface Group extends Pick<Constraint, 'roles'> {
  spans(solution: State, pose: Readonly<FlatPose>): boolean;
}

/** What a constraint may ask of the solution that it is part of. `Solution` explains each. */
export interface State {
  readonly plan: { scene: Scene; graph: IsmGraph; groupOf: readonly (Group | undefined)[] };
  readonly match: Match;
  readonly budget: Budget;
  readonly up?: Vec3 | undefined;
  readonly fitted: boolean[];
  readonly unverified: boolean[];
  readonly frames: (Estimate | undefined)[];
  membersOf(group: Group): Assignment[];
  measurementOf(role: number): Measurement | undefined;
  covarianceOf(role: number): PoseMatrix;
}

/** A constraint that holds for a role. */
export interface Support extends Pick<Assignment, 'misfit' | 'residual' | 'expect' | 'against'> {
  /** The pose that it completes the measurement to, if it can. */
  readonly place?: () => FlatPose;
}

/** Members without which a broken constraint would hold. */
export interface Suspect {
  readonly roles: readonly number[];
  /** Among equal suspects, the one with the greatest goes. */
  readonly misfit: number;
}

/**
 * What a scene demands of some of its roles. Recognition, prediction and checking all ask through this
 * interface, so a new kind of constraint needs no other code.
 */
export interface Constraint {
  readonly roles: readonly number[];
  /** Tests the members. It may improve the poses of the solution, and names suspects if it is broken. */
  enforce(solution: State): readonly Suspect[] | undefined;
  /**
   * Whether a role may have this measurement, as far as the others go: false if not, and undefined if
   * that is no evidence for it.
   */
  admit(solution: State, role: number, measured: Measurement): Support | false | undefined;
  /**
   * The role's right pose that is nearest to a measurement, if the others say anything of it. With
   * `room`, it keeps that many metres from any border. The `pivot` is the point that has to be there.
   */
  expect(
    solution: State,
    role: number,
    near: Measurement,
    room?: number,
  ): (Expectation & { pivot?: Vec3 }) | undefined;
  /** Poses from which a right one may be sought. */
  propose(solution: State, role: number): FlatPose[];
}
