import { flatten, identity, spinToward, unflatten } from '@scenewise/geometry';
import type { FlatPose, Pose } from '@scenewise/geometry';
import { askRater } from '@scenewise/plugin-api';
import type { Configured, ObjectLabel, Rater, Residual } from '@scenewise/plugin-api';
import type { SceneGraph } from './graph.js';
import type { Anchor, Predictor, WeightedPose } from './predictor.js';
import { entriesOf } from './trail.js';
import type { Trail } from './trail.js';
import type { Vertex } from './vertex.js';

/** An input object in a role. `type` and `id` are the role's, which infers missing labels. */
export interface Member extends ObjectLabel {
  /** The object's place in the observation. */
  index: number;
  role: number;
  /** How far it lies from the pose that its neighbour in the tree predicts. */
  residual: Residual;
}

export interface MissingRole extends ObjectLabel {
  role: number;
  /** With prediction: up to ten poses, likeliest first. */
  poses?: WeightedPose[];
}

/** A joint between two members, or between roles that members are rigidly fixed to. */
export interface JointState {
  roles: [number, number];
  kind: string;
  /** Radians or metres from the first demonstrated step. */
  value: number;
}

export interface SceneInstance {
  scene: string;
  /** The share of the scene's beliefs that the members earn, from 0 to 1. */
  confidence: number;
  /** The pose of the root's reference; where that is not observed, the pose expected for it. */
  pose: Pose;
  members: Member[];
  missing: MissingRole[];
  joints: JointState[];
}

const origin = flatten(identity());

/** Collects the members of a match, and places its references on the way (section V-B). */
export function describeMatch(
  graph: SceneGraph,
  match: Trail,
  rater: Configured<Rater> | undefined,
): SceneInstance {
  const { name, roles, tolerance } = graph.scene;
  for (const vertex of graph.preorder) vertex.placed = undefined;
  const byRole = roles.map((): Member | undefined => undefined);
  const entries = entriesOf(match);
  let earned = 0;
  for (const entry of entries) {
    const { vertex, link, vote, candidate } = entry;
    vertex.placed ??= placeOf(entry);
    if (!candidate) continue;
    const source = link?.from.placed;
    const residual = source
      ? link.table.residual(source, candidate.object, vote)
      : { metres: 0, radians: 0 };
    const { type, id } = roles[vertex.role];
    byRole[vertex.role] = { index: candidate.object.index, role: vertex.role, type, id, residual };
    earned += vertex.belief * (rater ? askRater(rater, residual, tolerance) : 1);
  }

  const members: Member[] = [];
  const missing: MissingRole[] = [];
  for (let role = 0; role < roles.length; role++) {
    const member = byRole[role];
    if (member) members.push(member);
    else missing.push({ role, type: roles[role].type, id: roles[role].id });
  }
  const confidence = Math.min(1, earned / graph.totalBelief);
  return {
    scene: name,
    confidence,
    pose: unflatten(poseOf(graph.root) ?? origin),
    members,
    missing,
    joints: jointsOf(entries, byRole),
  };
}

/** The joints whose ends are members, or are rigidly fixed to one. */
function jointsOf(
  entries: readonly Trail[],
  byRole: readonly (Member | undefined)[],
): JointState[] {
  const joints: JointState[] = [];
  const isMember = ({ role }: Vertex): boolean => role >= 0 && byRole[role] !== undefined;
  const isHeld = (end: Vertex): boolean =>
    end.links.some(({ to, joint }) => joint?.kind === 'rigid' && isMember(to));
  for (const { link, vote } of entries) {
    if (!link?.joint) continue;
    const { roles, kind, values } = link.joint;
    const isKnown = (end: Vertex): boolean => isMember(end) || (kind !== 'rigid' && isHeld(end));
    if (isKnown(link.from) && isKnown(link.to))
      joints.push({ roles: [...roles], kind, value: values[vote] });
  }
  return joints;
}

/** Adds poses to the missing roles of the instance that was described last. */
export function addPredictions(
  graph: SceneGraph,
  match: Trail,
  { missing }: SceneInstance,
  predictor: Predictor,
): void {
  if (missing.length === 0) return;
  const anchors: Anchor[] = [];
  for (const { vertex, candidate } of entriesOf(match)) {
    if (candidate?.object.oriented && vertex.placed)
      anchors.push({ role: vertex.role, pose: vertex.placed });
  }
  predictor.observe(anchors);
  for (const role of missing) role.poses = predictor.predict(role.role);
}

/** An object's own pose; where that leaves something open, the rest comes from the vote. */
function placeOf({ vertex, link, vote, candidate }: Trail): FlatPose {
  const object = candidate?.object;
  const source = link?.from.placed;
  if (object && (!source || (object.oriented && !vertex.symmetry))) return object.pose;
  const voted = origin.slice();
  if (source) link.table.cast(voted, source, vote);
  if (!object?.oriented || !vertex.symmetry) return voted;
  if (vertex.links.length > 1) return object.pose;
  const { position, orientation } = unflatten(object.pose);
  return flatten({
    position,
    orientation: spinToward(orientation, vertex.symmetry, unflatten(voted).orientation),
  });
}

/** Follows the central votes from the nearest placed vertex up to `vertex`. */
function poseOf(vertex: Vertex): FlatPose | undefined {
  if (vertex.placed) return vertex.placed;
  for (const { to, back } of vertex.down) {
    const below = poseOf(to);
    if (!below) continue;
    const pose = origin.slice();
    back.table.cast(pose, below, back.table.spread.vote);
    return pose;
  }
  return undefined;
}
