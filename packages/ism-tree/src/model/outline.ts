import type { Region } from '@scenewise/plugin-api';
import type { Role, Scene, TreeIsm, TreeJoint } from './model.js';

/** An object in a scene's tree. */
export interface OutlineLeaf extends Role {
  role: number;
}

/** An ISM in a scene's tree. */
export interface OutlineIsm extends Pick<TreeIsm, 'reference' | 'joinedBy'> {
  /** The size of its table. */
  votes: number;
  joint?: Omit<TreeJoint, 'values'>;
  /** The first holds the reference. */
  children: OutlineNode[];
  /** Where `role` may be, in the frame of the reference. */
  regions?: { role: number; boxes: Region[] };
}

export type OutlineNode = OutlineLeaf | OutlineIsm;

/** A scene without its votes, and with its ISMs nested as in the paper. */
export interface SceneOutline extends Omit<Scene, 'isms' | 'variants'> {
  variants?: SceneOutline[];
  tree: OutlineNode;
}

export function outlineOf({ isms, variants, ...scene }: Scene): SceneOutline {
  const clusters: OutlineNode[] = scene.roles.map((label, role) => ({ role, ...label }));
  for (const { reference, relations, joinedBy } of isms) {
    const { role, joint, regions } = relations[0];
    clusters[reference] = {
      reference,
      ...(joinedBy && { joinedBy }),
      votes: relations.reduce((sum, { votes }) => sum + votes.length, 0),
      ...(joint && {
        joint: {
          roles: joint.roles,
          kind: joint.kind,
          axis: joint.axis,
          origin: joint.origin,
          range: joint.range,
        },
      }),
      ...(regions && { regions: { role, boxes: regions } }),
      children: [clusters[reference], ...relations.map(({ role }) => clusters[role])],
    };
  }
  return {
    ...scene,
    tree: clusters[isms.at(-1)?.reference ?? 0],
    ...(variants && { variants: variants.map(outlineOf) }),
  };
}
