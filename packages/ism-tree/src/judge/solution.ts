import { exact } from '@scenewise/geometry';
import type { FlatPose, PoseMatrix, Vec3 } from '@scenewise/geometry';
import { Match, seedAssignment } from '@scenewise/ism';
import type { Assignment, Budget, Candidate, Measurement } from '@scenewise/ism';
import type { Estimate, Group, State, Suspect } from './constraint.js';
import type { ScenePlan } from './scene-plan.js';

/** A match while it is judged, with all that its members say of the poses of the scene's roles. */
export class Solution implements State {
  /** By role: whether its pose is that of its group's frame, and so free of its own noise. */
  readonly fitted: boolean[];
  /** By role: whether the tree's search has yet to verify its relations as they are now. */
  readonly unverified: boolean[];
  /** By group: its frame, unless its members have changed since they were found to hold. */
  readonly frames: (Estimate | undefined)[] = [];
  /** Whether a role that is only placed counts as measured, as it does while targets are sought. */
  trustsPoses = false;
  readonly #dropped: Candidate[] = [];

  /** Takes the match over. Without one from the tree's search, it starts empty. */
  constructor(
    readonly plan: ScenePlan,
    public budget: Budget,
    proposal?: Match,
    readonly match = proposal ?? new Match(plan.scene.roles),
    /** The up direction of the observation, where the scene has to stand as it was shown. */
    public up?: Vec3,
  ) {
    this.fitted = match.assignments.map(() => false);
    this.unverified = match.assignments.map(() => !proposal);
  }

  static of(plan: ScenePlan, budget: Budget, members: readonly Candidate[], up?: Vec3): Solution {
    const solution = new Solution(plan, budget, undefined, undefined, up);
    for (const member of members) solution.assign(seedAssignment(member));
    return solution;
  }

  /**
   * Whether the candidate's role is empty and its object is no member. One that was dropped gets one
   * more try, since the member that it lost to may have been dropped in turn.
   */
  isOpenTo({ role, object }: Candidate): boolean {
    const { assignments } = this.match;
    let drops = 0;
    for (const old of this.#dropped)
      if (old.role === role && old.object.index === object.index) drops++;
    return (
      !assignments[role] &&
      drops < 2 &&
      !assignments.some((one) => one?.object.index === object.index)
    );
  }

  membersOf({ roles }: Group): Assignment[] {
    const members: Assignment[] = [];
    for (const role of roles) {
      const assignment = this.match.assignments[role];
      if (assignment) members.push(assignment);
    }
    return members;
  }

  assign(assignment: Assignment, pose?: FlatPose): void {
    const { role, object } = assignment;
    this.#change(role);
    this.match.assignments[role] = assignment;
    this.match.poses[role] = pose ?? (object.oriented ? object.pose : undefined);
  }

  drop(role: number): void {
    const assignment = this.match.assignments[role];
    if (!assignment) return;
    this.#dropped.push(assignment);
    this.match.assignments[role] = undefined;
    if (this.match.poses[role] === assignment.object.pose) this.match.poses[role] = undefined;
    this.#change(role);
  }

  /** What is known of a role's pose: from its group's frame, or from its own object. */
  measurementOf(role: number): Measurement | undefined {
    const [pose, object] = [this.match.poses[role], this.match.assignments[role]?.object];
    const isKnown = this.fitted[role] || (object ? object.oriented : this.trustsPoses);
    return pose && isKnown ? { pose, oriented: true } : object;
  }

  /** Of that measurement. */
  covarianceOf(role: number): PoseMatrix {
    const group = this.plan.groupOf[role];
    const [pose, frame] = [this.match.poses[role], group && this.frames[group.index]];
    if (pose && frame && this.fitted[role]) return frame.covarianceAt([pose[0], pose[1], pose[2]]);
    return this.match.assignments[role]?.object.covariance ?? exact;
  }

  beliefOf(members: readonly Candidate[]): number {
    return members.reduce((sum, { role }) => sum + this.plan.scene.roles[role].belief, 0);
  }

  /** Drops the worst member until every constraint holds, or until their beliefs fall below `floor`. */
  enforce(floor = 0): this {
    for (let suspects = this.#suspects(); suspects; suspects = this.#suspects()) {
      // The worst is the suspect of most broken constraints, and costs the fewest members.
      const blame = this.fitted.map(() => 0);
      for (const { roles } of suspects) blame[roles[0]] += 1 / roles.length;
      const [worst] = suspects.sort(
        (a, b) => blame[b.roles[0]] - blame[a.roles[0]] || b.misfit - a.misfit,
      );
      for (const role of worst.roles) this.drop(role);
      if (floor > 0 && this.beliefOf(this.match.members) < floor) break;
    }
    return this;
  }

  #suspects(): Suspect[] | undefined {
    let suspects: Suspect[] | undefined;
    for (const constraints of this.plan.stages) {
      this.budget.spend(constraints.length);
      for (const constraint of constraints) {
        const own = constraint.enforce(this);
        if (own) (suspects ??= []).push(...own);
      }
      if (suspects) break;
    }
    return suspects;
  }

  #change(role: number): void {
    this.unverified[role] = true;
    const group = this.plan.groupOf[role];
    if (!group || !this.frames[group.index]) return;
    this.frames[group.index] = undefined;
    for (const other of group.roles) {
      if (!this.fitted[other]) continue;
      const object = this.match.assignments[other]?.object;
      this.fitted[other] = false;
      if (object?.oriented && !this.plan.scene.roles[other].symmetry)
        this.match.poses[other] = object.pose;
    }
  }
}
