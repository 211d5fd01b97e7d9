import type { Pose, Quat, Vec3 } from '@scenewise/geometry';
import type { Extension } from './extension.js';
import type {
  DemonstrationContext,
  ObjectLabel,
  Residual,
  Tolerance,
  Trajectory,
} from './scene.js';

/** How `b` moves as `a` sees it. Axis and origin are in the frame of `a`. */
export interface Joint {
  /** `rigid`, `prismatic`, `revolute`, or a kind of your own. */
  kind: string;
  /** A unit vector. A positive value slides along it, or turns about it by the right hand. */
  axis: Vec3;
  /** A point on the axis. */
  origin: Vec3;
  /** The least and the greatest value, in metres or radians. The first demonstrated step has 0. */
  range: [least: number, greatest: number];
}

/** How `b` may be turned in a region. */
export interface OrientationLimit {
  /** An orientation of `b` in the frame of `a`. */
  near: Quat;
  /** How far `b` may be turned away from it. */
  radians: number;
  /** An axis in the frame of `b` about which it may turn freely, as a cup does about its upright. */
  freeAxis?: Vec3;
}

/** A box in the frame of `a`, in metres, for the origin of `b`. */
export interface Region {
  min: Vec3;
  max: Vec3;
  /** Without it, `b` may have any orientation. */
  orientation?: OrientationLimit;
}

/** What a relation means, in place of the votes: it holds exactly when `b` lies in one of these. */
export interface Regions {
  regions: readonly Region[];
}

/** Relations that hold between two objects although they were not shown. */
export interface Generalisation {
  /** Poses of `b` in the frame of `a`. With a joint, each has its joint value. */
  votes: readonly { pose: Pose; value?: number }[];
  joint?: Joint;
}

/** Decides which two objects belong together in an ISM of their own (section V-A). */
export interface Heuristic {
  /**
   * How strongly `b` is tied to `a`, from 0 to 1, or `undefined` for no opinion. An ordered pair
   * is rated at most once and the better direction counts. The rating is deterministic, leaves its
   * arguments unchanged, and stays the same when the world frame moves (with `context.up`).
   */
  rate(a: Trajectory, b: Trajectory, context: DemonstrationContext): number | undefined;
  /**
   * Adds to the demonstrated votes of a pair that merges, or replaces them with regions. It is
   * asked in the direction that was rated better.
   * Of the heuristics above their thresholds, only the best one that has this method is asked.
   */
  relate?(
    a: Trajectory,
    b: Trajectory,
    context: DemonstrationContext,
  ): Generalisation | Regions | undefined;
}

export const defaultThreshold = 0.7;

export interface HeuristicExtension<Options = unknown, Given = void> extends Extension<
  Heuristic,
  Options,
  Given
> {
  /** A pair merges only when rated above this. 0.7 by default. */
  threshold?: number;
  /** Its pairs merge before those of any heuristic that is not binding, whatever the ratings. */
  binding?: boolean;
}

/** Chooses the object that an ISM's relations are measured from (section IV-A). */
export interface ReferenceSelector {
  /**
   * The index of the reference among `candidates`, of which there is at least one. `undefined`
   * leaves the choice to the built-in rule. It is deterministic and changes no argument.
   */
  select(candidates: readonly Trajectory[], context: DemonstrationContext): number | undefined;
}

/** A role of a scene: its number and its label. */
export interface NumberedRole extends ObjectLabel {
  role: number;
}

/** Whose residual is rated, and which way it points. */
export interface RatedMember {
  role: NumberedRole;
  /** The roles that predicted it: its neighbour in the tree, or the rest of its rigid group. */
  against: readonly NumberedRole[];
  /** The predicted pose, in the observation's frame. */
  expected: Pose;
  /** From the predicted pose to the object, along the predicted pose's own axes, in metres. */
  shift: Vec3;
  /** The same for its orientation: an axis, times the radians about it. */
  turn: Vec3;
}

/** Turns how well a member fits into the share of its belief that it earns (section IV-B). */
export interface Rater {
  /** From 0 to 1: 1 for a zero residual, and never rising as the residual grows. */
  rate(residual: Residual, tolerance: Tolerance, member: RatedMember): number;
}
