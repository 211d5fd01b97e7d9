import { flatDistance, unflatten } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import { thinningShare } from '@scenewise/ism';
import type { Match } from '@scenewise/ism';
import type { Configured, ObjectLabel, Rater, Residual } from '@scenewise/plugin-api';
import type { JointState } from '../conditions/joint-gauge.js';
import type { TreeEdge } from '../model/model.js';
import type { WeightedPose } from '../prediction/predictor.js';
import type { ScenePlan } from '../judge/scene-plan.js';

/** An input object in a role. `type` and `id` are the role's, which infers missing labels. */
export interface Member extends ObjectLabel {
  /** The object's place in the observation. */
  index: number;
  role: number;
  /** How far it lies from the pose that its rigid group, or its neighbour in the tree, predicts. */
  residual: Residual;
  /** Where the scene repeats a unit: that one's number, from 1. */
  unit?: number;
}

export interface MissingRole extends ObjectLabel {
  role: number;
  /** With prediction: up to ten poses, likeliest first. */
  poses?: WeightedPose[];
  unit?: number;
}

export interface SceneInstance {
  scene: string;
  /** The share of the beliefs of the scene's needed roles that the members earn, from 0 to 1. */
  confidence: number;
  /** The pose of the root's reference; where that is not observed, the pose expected for it. */
  pose: Pose;
  members: Member[];
  missing: MissingRole[];
  joints: JointState[];
  /** Where the scene has variants: the one that the role numbers refer to. The largest is 0. */
  variant?: number;
}

/** A distance gives a joint's value only if the votes at that distance lie within this share of its range. */
const plainShare = 1 / 4;

/** A judged match as an answer. */
export function describeMatch(
  plan: ScenePlan,
  match: Match,
  rater: Configured<Rater> | undefined,
): SceneInstance {
  const { name, roles } = plan.scene;
  const members: Member[] = [];
  const missing: MissingRole[] = [];
  for (let role = 0; role < roles.length; role++) {
    const { type, id } = roles[role];
    const assignment = match.assignments[role];
    if (assignment)
      members.push({
        index: assignment.object.index,
        role,
        type,
        id,
        residual: assignment.residual,
      });
    else if (plan.needs.lacks(match, role)) missing.push({ role, type, id });
  }
  return {
    scene: name,
    confidence: plan.needs.confidenceOf(match, (assignment) =>
      plan.graph.earnedBy(assignment, rater),
    ),
    pose: unflatten(plan.graph.rootPose(match)),
    members,
    missing,
    joints: jointsOf(plan, match),
  };
}

/** The joints whose ends are members, or are rigidly fixed to one. */
function jointsOf(plan: ScenePlan, match: Match): JointState[] {
  const { edges, groupOf } = plan;
  const isMember = (role: number): boolean => match.assignments[role] !== undefined;
  const isHeld = (end: number): boolean =>
    groupOf[end]?.roles.some(isMember) === true ||
    edges.some(
      ({ relation: { joint } }) =>
        joint?.kind === 'rigid' && joint.roles.includes(end) && joint.roles.some(isMember),
    );
  const joints: JointState[] = [];
  for (const edge of edges) {
    const { joint, role } = edge.relation;
    if (!joint) continue;
    const { roles, kind, values } = joint;
    if (!roles.every((end) => isMember(end) || (kind !== 'rigid' && isHeld(end)))) continue;
    const vote = kind === 'rigid' ? 0 : match.votes[role];
    const value =
      vote >= 0 ? values[vote] : valueByDistance(edge, match, plan.scene.tolerance.metres);
    if (value === undefined) continue;
    const gauge = plan.gauges.find((one) => one.joint === joint);
    // The nearest vote is only near, and there is none beyond the range that was taught.
    const exact = vote >= 0 ? gauge?.readIn(match, value) : undefined;
    joints.push(gauge?.stateAt(exact ?? value) ?? { roles: [...roles], kind, value });
  }
  return joints;
}

/** For two ends that have only positions: the joint's value at their distance, if that says enough. */
function valueByDistance(
  { reference, relation }: TreeEdge,
  { assignments }: Match,
  tolerance: number,
): number | undefined {
  const [from, to, { joint }] = [assignments[reference], assignments[relation.role], relation];
  if (!from || !to || !joint) return undefined;
  const metres = flatDistance(from.object.pose, to.object.pose);
  const gaps = relation.votes.map(([x, y, z]) => Math.abs(Math.hypot(x, y, z) - metres));
  const least = gaps.reduce((a, b) => Math.min(a, b));
  const value = joint.values[gaps.indexOf(least)];
  const reach = plainShare * (joint.range[1] - joint.range[0]);
  const isPlain = gaps.every(
    (gap, vote) =>
      gap > least + thinningShare * tolerance || Math.abs(joint.values[vote] - value) <= reach,
  );
  return isPlain ? value : undefined;
}
