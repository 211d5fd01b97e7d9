import type { Symmetry } from '@scenewise/geometry';
import type { Relation } from '@scenewise/ism';
import type { Joint, ObjectLabel, Tolerance } from '@scenewise/plugin-api';

export const modelFormat = 'scenewise-scenes';
export const modelVersion = 1;
/** Learning rates every pair of a scene's objects. */
export const mostRoles = 500;

/** One of a scene's objects. An empty `id` matches any. */
export interface Role extends ObjectLabel {
  belief: number;
  symmetry?: Symmetry;
}

export function roleOf({ type, id, symmetry }: Omit<Role, 'belief'>, belief: number): Role {
  return { type, id, belief, ...(symmetry && { symmetry }) };
}

/** How the second of `roles` moves in the frame of the first. */
export interface TreeJoint extends Joint {
  roles: [number, number];
  /** By vote. */
  values: number[];
}

/** The relation from an ISM's reference to `role`, which stands for the cluster that it leads. */
export interface TreeRelation extends Relation {
  role: number;
  joint?: TreeJoint;
}

/** One vertex of the tree. Its children are the clusters led by `reference` and by each relation. */
export interface TreeIsm {
  reference: number;
  relations: TreeRelation[];
  /** What made this pair a cluster. The root, which takes what is left, has none. */
  joinedBy?: { heuristic: string; rating: number };
}

export interface Scene {
  name: string;
  tolerance: Tolerance;
  /** The number of demonstrated steps. */
  steps: number;
  roles: Role[];
  /** Children before parents; the root is last. A scene of one object has none. */
  isms: TreeIsm[];
}

/** An extension that took part in learning. It is a record only: no code is loaded for it. */
export interface Provenance {
  name: string;
  options: unknown;
}

/** Learnt scenes, as plain data that JSON holds without loss. */
export interface SceneModel {
  format: typeof modelFormat;
  version: typeof modelVersion;
  learntWith: { heuristics: (Provenance & { threshold: number })[]; referenceSelector: Provenance };
  scenes: Scene[];
}
