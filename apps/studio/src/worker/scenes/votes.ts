import { labelsAgree, vote } from '@scenewise/ism';
import type { ObservedObject, SceneInstance, SceneModel, Vec3 } from '@scenewise/sdk';
import type { TreeNode } from './tree.js';

type Scene = SceneModel['scenes'][number];

const mostDrawnVotes = 300;

/** Where one child of an ISM expects the ISM's reference. */
export interface Ballot {
  child: number;
  /** The share of the ISM's beliefs that stands behind it. */
  weight: number;
  from: Vec3;
  to: Vec3[];
}

/**
 * The votes in one ISM of the tree (section IV-B). A cluster votes from its lead, seen or
 * predicted, with the beliefs of those of its objects that are members of `instance`.
 */
export function ballotsOf(
  scene: Scene,
  ism: TreeNode,
  objects: readonly ObservedObject[],
  instance: SceneInstance | undefined,
): Ballot[] {
  const { members = [], missing = [] } = instance ?? {};
  const beliefOf = (roles: number[]): number =>
    roles.reduce((sum, role) => sum + scene.roles[role].belief, 0);
  const strays = objects.filter((_, index) => !members.some((member) => member.index === index));

  return ism.children.flatMap(({ lead, roles }, child) => {
    const cast = (voter: ObservedObject, behind: number[]): Ballot => ({
      child,
      weight: beliefOf(behind) / beliefOf(ism.roles),
      from: voter.position,
      to: child === 0 ? [voter.position] : votesOf(scene, lead, voter),
    });
    const matched = roles.filter((role) => members.some((member) => member.role === role));
    const member = members.find(({ role }) => role === lead);
    const leader = member
      ? objects[member.index]
      : missing.find(({ role }) => role === lead)?.poses?.at(0);
    return [
      ...(leader && matched.length > 0 ? [cast(leader, matched)] : []),
      ...strays
        .filter(({ type = '', id = '' }) => labelsAgree(scene.roles[lead], { type, id }))
        .map((stray) => cast(stray, [lead])),
    ];
  });
}

/** A ballot with no more votes than can be told apart as lines. */
export function thinned(ballot: Ballot): Ballot {
  const stride = Math.ceil(ballot.to.length / mostDrawnVotes);
  return { ...ballot, to: ballot.to.filter((_, index) => index % stride === 0) };
}

function votesOf(scene: Scene, role: number, { position, orientation }: ObservedObject): Vec3[] {
  const members = scene.isms
    .flatMap(({ relations }) => relations)
    .filter((relation) => relation.role === role)
    .map((relation) => ({ ...scene.roles[role], relation }));
  const ism = { tolerance: scene.tolerance, members, reference: 0, poses: [] };
  return vote(ism, [{ position, orientation }]).map(({ reference }) => reference.position);
}
