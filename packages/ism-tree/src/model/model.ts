import type { FlatPose, Symmetry, Vec3 } from '@scenewise/geometry';
import type { Relation } from '@scenewise/ism';
import { describeLabel } from '@scenewise/plugin-api';
import type { Joint, ObjectLabel, Tolerance } from '@scenewise/plugin-api';

export const modelFormat = 'scenewise-scenes';
export const modelVersion = 3;
/** Learning rates every pair of a scene's objects. */
export const mostRoles = 500;

/** A type's own tolerance. Three numbers are limits along, or about, the object's own axes. */
export interface TypeTolerance {
  metres?: number | Vec3;
  radians?: number | Vec3;
}

/** With an `origin`, the scene's poses of the part are those of that point, and not of the part's own origin. */
export interface PartSymmetry extends Symmetry {
  /** A point on the axis, in the part's own frame. */
  origin?: Vec3;
}

/** What a part has to be, beyond its label and its pose. */
export interface Requirement {
  attributes?: Record<string, string | number | boolean>;
  /** Its edges along its own axes, and how far each may be off. */
  size?: { metres: Vec3; within: number };
  /** The values that its hinge or slider may have. */
  joint?: { kind: 'revolute' | 'prismatic'; range: [least: number, greatest: number] };
}

/** One of a scene's objects. An empty `id` matches any. */
export interface Role extends ObjectLabel {
  belief: number;
  symmetry?: PartSymmetry;
  /** Only its position counts: it was shown with no orientation, or with none to rely on. */
  unoriented?: true;
  tolerance?: TypeTolerance;
  /** As it was recorded. A check inspects the space that it takes up. */
  size?: Vec3;
  /** The scene is whole without it. */
  optional?: true;
  requires?: Requirement;
}

export function roleOf(
  { type, id, symmetry, unoriented, tolerance, size, optional, requires }: Omit<Role, 'belief'>,
  belief: number,
): Role {
  return {
    type,
    id,
    belief,
    ...(symmetry && { symmetry }),
    ...(unoriented && { unoriented }),
    ...(tolerance && { tolerance }),
    ...(size && { size }),
    ...(optional && { optional }),
    ...(requires && { requires }),
  };
}

/** How the second of `roles` moves in the frame of the first. */
export interface TreeJoint extends Joint {
  roles: [number, number];
  /** By vote. */
  values: number[];
  /** The standard deviations of its ends, if steps showed them. */
  noise?: Tolerance;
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

/**
 * An estimator's standard deviations, along and about three axes: two across the line of sight, and
 * then that line.
 */
export interface Noise {
  metres: Vec3;
  radians: Vec3;
  /** How many degrees of freedom showed it. */
  samples: number;
  /** The distance from the camera at which it holds, where it has a camera's shape. */
  range?: number;
  /** Whether the estimator took a tilt for its mirror image about the line of sight. */
  flips?: true;
}

export interface GroupMember {
  role: number;
  /** Its mean pose in the group's frame. */
  pose: FlatPose;
  /** How far it may lie from where the other members put it. */
  tolerance: Tolerance;
  /** That tolerance was not given, but fitted to clear the noise, so a check needs no band of doubt around it. */
  fitted?: true;
  /** Of one measurement, where the demonstration showed it. */
  noise?: Noise;
  /** The standard deviation of `pose` itself, in its worst direction. */
  uncertainty?: Tolerance;
}

/** Objects that never moved against each other, beyond noise. */
export interface RigidGroup {
  members: GroupMember[];
}

/** Gives a test of whether two roles are in the same one of these groups. */
export function inOneGroup(groups: readonly RigidGroup[]): (a: number, b: number) => boolean {
  const groupOf: RigidGroup[] = [];
  for (const group of groups) for (const { role } of group.members) groupOf[role] = group;
  return (a, b) => a in groupOf && groupOf[a] === groupOf[b];
}

/** A relation beyond the tree: the distances at which two objects were shown. */
export interface DistanceRanges {
  roles: [number, number];
  /** In ascending order. */
  ranges: [least: number, greatest: number][];
}

/** Roles of which one is enough, such as a mug or a glass. */
export interface Choice {
  roles: number[];
  /** Whether several may stand at once, as they did in a demonstration. */
  together?: true;
}

/** How a scene stood. */
export interface Stance {
  /** The configured up direction, for observations that give none. */
  world?: Vec3;
  /** The mean up direction in the frame of the root's reference. */
  direction: Vec3;
  /** The widest angle from it that was shown. */
  radians: number;
}

/** Putting one role's part in its place. */
export interface StepOrder {
  role: number;
  /** The steps that have to come directly before it. */
  after: number[];
}

/** The scene is the goal. Roles that are no step are its base, which is there from the start. */
export interface Assembly {
  /** In an order that is right. */
  steps: StepOrder[];
}

/** The scene is made of another, so many times. Its roles and its tree are those of one unit. */
export interface Repeats {
  unit: string;
  least: number;
  most: number;
}

export interface Scene {
  name: string;
  tolerance: Tolerance;
  /** The number of demonstrated steps. */
  steps: number;
  roles: Role[];
  /** Children before parents; the root is last. A scene of one object has none. */
  isms: TreeIsm[];
  groups: RigidGroup[];
  /** The distance constraints. */
  ties: DistanceRanges[];
  choices?: Choice[];
  /** Whether a check lets objects pass that no role accounts for. */
  allowExtra?: true;
  /** The types or labels of the parts from which a check measures the others. */
  datum?: string[];
  up?: Stance;
  /** Under a given tolerance: the standard deviations of the objects that are in no group, if steps showed them. */
  noise?: Tolerance;
  /** It comes from a definition, so the general tolerance and the traits of a configuration leave it alone. */
  defined?: true;
  assembly?: Assembly;
  repeats?: Repeats;
  /** The smaller layouts that its examples showed, such as a table for two beside one for four. */
  variants?: Scene[];
}

/** The scene's own layout, and then its smaller ones. An answer's `variant` is a place in this list. */
export function variantsOf({ variants = [], ...scene }: Scene): Scene[] {
  return [scene, ...variants];
}

/** Undoes `variantsOf`, in any order. */
export function withVariants(layouts: readonly Scene[]): Scene {
  const [largest, ...variants] = layouts.toSorted((a, b) => b.roles.length - a.roles.length);
  return variants.length > 0 ? { ...largest, variants } : largest;
}

/** A relation with the role that it starts from. */
export interface TreeEdge {
  reference: number;
  relation: TreeRelation;
}

/** The role that the whole tree is measured from. */
export function rootOf({ isms }: Pick<Scene, 'isms'>): number {
  return isms.at(-1)?.reference ?? 0;
}

/** The root of a scene that is stated: the first role whose pose says most. */
export function usualRootOf(roles: readonly Role[]): number {
  return Math.max(
    0,
    roles.findIndex(({ unoriented, symmetry, optional }) => !(unoriented ?? symmetry ?? optional)),
  );
}

/** Whether a rule that names a type, or a `type#id`, concerns the role. */
export function isNamedBy(role: ObjectLabel, label: string): boolean {
  return role.type === label || describeLabel(role) === label;
}

/** Children before parents. */
export function edgesOf(isms: readonly TreeIsm[]): TreeEdge[] {
  return isms.flatMap(({ reference, relations }) =>
    relations.map((relation) => ({ reference, relation })),
  );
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
