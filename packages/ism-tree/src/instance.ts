import { flatten, identity, unflatten } from '@scenewise/geometry';
import type { FlatPose, Pose } from '@scenewise/geometry';
import { rateMember } from '@scenewise/ism';
import type { Configured, ObjectLabel, Rater, Residual } from '@scenewise/plugin-api';
import type { SceneGraph, Vertex } from './graph.js';
import { entriesOf } from './trail.js';
import type { Trail } from './trail.js';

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
}

export interface SceneInstance {
  scene: string;
  /** The share of the scene's beliefs that the members earn, from 0 to 1. */
  confidence: number;
  /** The pose of the root's reference; where that is not observed, the pose expected for it. */
  pose: Pose;
  members: Member[];
  missing: MissingRole[];
}

const origin = flatten(identity());

/** Collects the members of a match, and places its references on the way (section V-B). */
export function describeMatch(
  graph: SceneGraph,
  match: Trail,
  rater: Configured<Rater> | undefined,
): SceneInstance {
  const { name, roles, tolerance } = graph.scene;
  const poses = new Map<Vertex, FlatPose>();
  const byRole = new Array<Member | undefined>(roles.length);
  let earned = 0;
  for (const { vertex, link, vote, candidate } of entriesOf(match)) {
    const source = link && poses.get(link.from);
    if (!candidate) {
      const pose = origin.slice();
      if (source) link.table.cast(pose, source, vote);
      poses.set(vertex, pose);
      continue;
    }
    const { object } = candidate;
    if (link?.from !== vertex) poses.set(vertex, object.pose);
    const residual = source ? link.table.residual(source, object, vote) : { metres: 0, radians: 0 };
    const { type, id } = roles[vertex.role];
    byRole[vertex.role] = { index: object.index, role: vertex.role, type, id, residual };
    earned += vertex.belief * rateMember(rater, residual, tolerance);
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
    pose: unflatten(poseOf(graph.root, poses) ?? origin),
    members,
    missing,
  };
}

/** Follows the central votes from the nearest placed vertex up to `vertex`. */
function poseOf(vertex: Vertex, placed: Map<Vertex, FlatPose>): FlatPose | undefined {
  const known = placed.get(vertex);
  if (known) return known;
  for (const { to, back } of vertex.down) {
    const below = poseOf(to, placed);
    if (!below) continue;
    const pose = origin.slice();
    back.table.cast(pose, below, back.table.spread.vote);
    return pose;
  }
  return undefined;
}
