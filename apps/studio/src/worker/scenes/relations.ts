import type { Pose, Region, RoleCheck, SceneModel, Vec3 } from '@scenewise/sdk';
import type { Piece } from '../../documents/scenes.js';

/** What a scene demands beyond its votes, placed where its objects stand. */
export interface Relations {
  /** Boxes in the frame of the object that they belong to. */
  regions: { pose: Pose; boxes: readonly Region[] }[];
  /** Pairs whose distance is held: by a constraint, with its ranges in metres, or by a rigid group. */
  distances: { ends: [Vec3, Vec3]; ranges?: readonly [number, number][] }[];
}

export function relationsOf(
  { isms, ties, groups }: SceneModel['scenes'][number],
  roles: readonly RoleCheck[],
  pieces: readonly Piece[],
): Relations {
  const seenAs = (role: number): Piece | undefined => pieces.at(roles[role].index ?? Infinity);
  /** A reference that is hidden or wrong has its regions where it belongs. */
  const poseOf = (role: number): Pose | undefined => {
    const { position, orientation } = (roles[role].status === 'ok' && seenAs(role)) || {};
    return position && orientation ? { position, orientation } : roles[role].target;
  };
  const pairs: { roles: number[]; ranges?: [number, number][] }[] = [
    ...ties,
    ...groups.flatMap(({ members: [first, ...others] }) =>
      others.map(({ role }) => ({ roles: [first.role, role] })),
    ),
  ];
  return {
    regions: isms.flatMap(({ reference, relations }) =>
      relations.flatMap(({ regions: boxes }) => {
        const pose = poseOf(reference);
        return pose && boxes ? { pose, boxes } : [];
      }),
    ),
    distances: pairs.flatMap(({ roles: pair, ranges }) => {
      const [a, b] = pair.map(seenAs);
      return a && b ? { ends: [a.position, b.position], ranges } : [];
    }),
  };
}
