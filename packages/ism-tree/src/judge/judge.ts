import { seedAssignment } from '@scenewise/ism';
import type { Assignment, Candidate } from '@scenewise/ism';
import type { FlatPose } from '@scenewise/geometry';
import { align } from './alignment.js';
import type { Constraint } from './constraint.js';
import { place } from './placing.js';
import type { Solution } from './solution.js';

/** The free objects that may fill a role. */
export type CandidatesFor = (role: number) => readonly Candidate[];

interface Joiner {
  assignment: Assignment;
  pose: FlatPose | undefined;
  /** How many constraints hold it. */
  support: number;
}

/**
 * Judges a proposal as a whole. The worst member goes until every constraint holds, and then the best
 * candidate joins, for as long as there is one. The result holds also where the budget ran out.
 */
export function judge(solution: Solution, candidatesFor?: CandidatesFor): Solution {
  do solution.enforce();
  while (
    candidatesFor &&
    !solution.budget.stops() &&
    (completeGroup(solution, candidatesFor) || addBest(solution, candidatesFor))
  );
  return solution;
}

/** Single members fix a frame badly, so the candidates of a rigid group join together. */
function completeGroup(solution: Solution, candidatesFor: CandidatesFor): boolean {
  const { assignments } = solution.match;
  for (const group of solution.plan.groups) {
    const members = solution.membersOf(group);
    if (members.length === 0 || members.length === group.roles.length) continue;
    const byRole = group.roles.map((role) => {
      const member = assignments[role];
      return member ? [member] : candidatesFor(role).filter((one) => solution.isOpenTo(one));
    });
    if (byRole.filter(({ length }) => length > 0).length === members.length) continue;
    const larger = align(solution, group, byRole, {
      floor: solution.beliefOf(members) + 1e-3,
      keep: members,
    }).at(0);
    if (!larger) continue;
    const joined = larger.match.members;
    for (const { role } of members) if (!larger.match.assignments[role]) solution.drop(role);
    for (const member of joined) if (!assignments[member.role]) solution.assign(member);
    return true;
  }
  return false;
}

/** Adds the candidate that is best held by constraints which the tree's search has not tried. */
function addBest(solution: Solution, candidatesFor: CandidatesFor): boolean {
  const { plan, match, unverified } = solution;
  let best: Joiner | undefined;
  for (let role = 0; role < match.assignments.length; role++) {
    if (match.assignments[role]) continue;
    const [group, constraints] = [plan.groupOf[role], plan.constraintsOn[role]];
    if (group && solution.membersOf(group).length > 0) continue;
    const isNew =
      plan.regionEnds.length > 0 ||
      plan.scene.roles[role].unoriented ||
      unverified[role] ||
      plan.graph.roles[role].links.some(({ to }) => unverified[to.role]);
    for (const candidate of isNew ? candidatesFor(role) : []) {
      if (!solution.isOpenTo(candidate)) continue;
      const joiner = joinerOf(solution, candidate, constraints);
      if (!joiner) continue;
      const lead =
        best &&
        (joiner.support - best.support || best.assignment.misfit - joiner.assignment.misfit);
      if (lead === undefined || lead > 0) best = joiner;
    }
  }
  if (best) solution.assign(best.assignment, best.pose);
  return best !== undefined;
}

/** The candidate as a member, if it breaks no constraint and at least one holds it. */
function joinerOf(
  solution: Solution,
  candidate: Candidate,
  constraints: readonly Constraint[],
): Joiner | undefined {
  const { role, object } = candidate;
  solution.budget.spend(8 + constraints.length);
  const joiner: Joiner = { assignment: seedAssignment(candidate), pose: undefined, support: 0 };
  for (const constraint of constraints) {
    const support = constraint.admit(solution, role, object);
    if (support === false) return undefined;
    if (!support) continue;
    const { misfit, residual, expect, against } = support;
    if (joiner.support++ === 0 || against || misfit > joiner.assignment.misfit)
      joiner.assignment = { role, object, misfit, residual, expect, against };
    joiner.pose = support.place?.() ?? joiner.pose;
  }
  if (joiner.support > 0) return joiner;
  // A hidden role is no evidence, so this loses a tie with a match that needs none.
  const assignment = { ...joiner.assignment, misfit: 1 };
  return isHeldByHidden(solution, candidate) ? { ...joiner, assignment } : undefined;
}

/** Votes cannot list the poses that a hidden end of a region may have, so one is solved for. */
function isHeldByHidden(solution: Solution, candidate: Candidate): boolean {
  const { plan, match } = solution;
  const { role } = candidate;
  return plan.regionEnds.some((hidden) => {
    const links = plan.graph.roles[hidden].links.map(({ to }) => to.role);
    const isPlaced = (end: number): boolean =>
      end !== role && (solution.measurementOf(end) ?? match.poses[end]) !== undefined;
    if (solution.measurementOf(hidden) || !links.includes(role) || !links.some(isPlaced))
      return false;
    if (solution.budget.stops()) return false;
    const before = match.poses[role];
    match.assignments[role] = seedAssignment(candidate);
    match.poses[role] = candidate.object.oriented ? candidate.object.pose : undefined;
    const found = place(solution, hidden);
    [match.assignments[role], match.poses[role]] = [undefined, before];
    if (found?.holds) match.poses[hidden] = found.pose;
    return found?.holds;
  });
}
