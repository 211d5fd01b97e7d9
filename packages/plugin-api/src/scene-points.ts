import type { Pose, Vec3 } from '@scenewise/geometry';
import type { Extension } from './extension.js';
import type { DemonstrationContext, Residual, Tolerance, Trajectory } from './scene.js';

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

/** Relations that hold between two objects although they were not shown. */
export interface Generalisation {
  /** Poses of `b` in the frame of `a`. With a joint, each has its joint value. */
  votes: readonly { pose: Pose; value?: number }[];
  joint?: Joint;
}

/** Decides which two objects belong together in an ISM of their own (section V-A). */
export interface Heuristic {
  /**
   * How strongly `b` is tied to `a`, from 0 to 1, or `undefined` for no opinion. Each ordered pair
   * is rated once and the better direction counts. The rating is deterministic, leaves its
   * arguments unchanged, and stays the same when the world frame moves (with `context.up`).
   */
  rate(a: Trajectory, b: Trajectory, context: DemonstrationContext): number | undefined;
  /**
   * Adds to the demonstrated votes of a pair that merges, in the direction that was rated better.
   * Of the heuristics above their thresholds, only the best one that has this method is asked.
   */
  relate?(a: Trajectory, b: Trajectory, context: DemonstrationContext): Generalisation | undefined;
}

export const defaultThreshold = 0.7;

export interface HeuristicExtension<Options = unknown> extends Extension<Heuristic, Options> {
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

/** Turns how well a member fits into the share of its belief that it earns (section IV-B). */
export interface Rater {
  /** From 0 to 1: 1 for a zero residual, and never rising as the residual grows. */
  rate(residual: Residual, tolerance: Tolerance): number;
}
