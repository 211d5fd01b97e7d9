import { flatDistance, flatten, unflatten } from '@scenewise/geometry';
import type { FlatPose, Pose } from '@scenewise/geometry';
import { labelsAgree, seedAssignment } from '@scenewise/ism';
import type { InputObject } from '@scenewise/ism';
import { place } from '../judge/placing.js';
import { residualOf } from '../judge/residual.js';
import type { Solution } from '../judge/solution.js';
import type { RoleStatus } from './verdict.js';

/** What stands in a role, as it was measured. */
export interface Finding {
  readonly status: RoleStatus;
  readonly target?: Pose | undefined;
  readonly object?: InputObject | undefined;
}

interface Explanation extends Finding {
  readonly role: number;
  /** The lower, the likelier. */
  readonly rank: number;
  readonly metres: number;
}

/** Explanations in order of preference. Two swapped parts are thus misplaced, and not of a wrong type. */
const ranks = { turned: 0, near: 1, 'wrong-type': 2, far: 3, missing: 4, skipped: 5 };
const aimWork = 10;
/** In tolerances: a part of an assembly that is farther from its place is waiting for its turn, and not misplaced. */
const fittingReach = 5;

const byLikelihood = (a: Explanation, b: Explanation): number =>
  a.rank - b.rank || a.metres - b.metres;

/**
 * Says what is wrong with each role that has no finding yet, likeliest explanation first. Each target
 * suits those before it, so the solution is taken over. The objects that it explains leave `spare`, and
 * those in `near` lie within the scene's extent.
 */
export function diagnose(
  solution: Solution,
  findings: (Finding | undefined)[],
  spare: Set<InputObject>,
  near: ReadonlySet<InputObject>,
): Finding[] {
  const { plan, match, fitted, budget } = solution;
  const { needs, scene } = plan;
  const isTaken = (role: number): boolean =>
    needs
      .choiceOf(role)
      .roles.some((other) => findings[other] && findings[other].status !== 'skipped');
  const isNeeded = (role: number): boolean => !needs.isOptional(role) && !isTaken(role);
  /** A part that another open role needs is that one's, and no wrong type in this one's place. */
  const isNeededElsewhere = (object: InputObject): boolean =>
    scene.roles.some(
      (label, role) => !findings[role] && labelsAgree(label, object) && isNeeded(role),
    );

  const explainBy = (role: number, object: InputObject): Explanation | undefined => {
    const label = scene.roles[role];
    const [agrees, isNear] = [labelsAgree(label, object), near.has(object)];
    // Only its label can tell that an object far away belongs here.
    const mayConcern = agrees
      ? isNear || (isNeeded(role) && object.type !== '' && !scene.assembly)
      : isNear && isNeeded(role);
    if (!mayConcern || budget.stops()) return undefined;
    budget.spend(aimWork);
    const seen = { ...object, oriented: object.oriented && agrees && !label.unoriented };
    const pose = place(solution, role, seen)?.pose;
    if (!pose) return undefined;
    const expected = {
      pose: unflatten(pose),
      limits: plan.limitsOf(role),
      symmetry: label.symmetry,
    };
    const { shifted, turned } = residualOf(expected, seen);
    if (scene.assembly && shifted > fittingReach ** 2) return undefined;
    const inRegion = (oriented: boolean): boolean =>
      plan.holderOf[role]?.admit(solution, role, { pose: object.pose, oriented }) !== false;
    const isInPlace = shifted <= 1 && inRegion(false);
    if (!agrees && (!isInPlace || isNeededElsewhere(object))) return undefined;
    const isTurned = isInPlace && (plan.holderOf[role] ? !inRegion(seen.oriented) : turned > 1);
    const status = !agrees ? 'wrong-type' : isTurned ? 'turned' : 'misplaced';
    const rank = ranks[status === 'misplaced' ? (isNear ? 'near' : 'far') : status];
    return {
      role,
      status,
      target: expected.pose,
      object: seen,
      rank,
      metres: flatDistance(pose, object.pose),
    };
  };
  const explain = (role: number): Explanation | undefined => {
    let best: Explanation | undefined;
    for (const object of isTaken(role) ? [] : spare) {
      const own = explainBy(role, object);
      if (own && (!best || byLikelihood(own, best) < 0)) best = own;
    }
    const pose = best ? undefined : place(solution, role)?.pose;
    const status = isNeeded(role) ? 'missing' : 'skipped';
    return (
      best ?? (pose && { role, status, target: unflatten(pose), rank: ranks[status], metres: 0 })
    );
  };

  const open = new Map<number, Explanation | undefined>();
  for (const role of findings.keys()) if (!findings[role]) open.set(role, explain(role));
  for (;;) {
    let best: Explanation | undefined;
    for (const own of open.values()) if (own && (!best || byLikelihood(own, best) < 0)) best = own;
    if (!best) break;
    const { role, target, object } = best;
    findings[role] = best;
    open.delete(role);
    for (const one of spare) if (one.index === object?.index) spare.delete(one);
    // From now on the role counts as a member at its target, which later ones have to suit.
    const { type, id, unoriented } = scene.roles[role];
    const pose: FlatPose = flatten(target as Pose);
    match.assignments[role] = seedAssignment({
      role,
      object: { type, id, pose, oriented: !unoriented, index: -1 - role },
    });
    match.poses[role] = pose;
    const touched = [...open].filter(
      ([other, own]) =>
        (object && own?.object?.index === object.index) ||
        needs.choiceOf(role).roles.includes(other) ||
        (!fitted[other] && plan.constraintsOn[role].some(({ roles }) => roles.includes(other))),
    );
    if (!fitted[role]) plan.groupOf[role]?.pin(solution);
    for (const [other] of touched) open.set(other, explain(other));
  }
  for (const role of open.keys())
    findings[role] = { status: isNeeded(role) ? 'missing' : 'skipped' };
  return findings as Finding[];
}
