import type { Extension } from './extension.js';
import type { DemonstrationContext, Residual, Tolerance, Trajectory } from './scene.js';

/** Decides which two objects belong together in an ISM of their own (section V-A). */
export interface Heuristic {
  /**
   * How strongly `b` is tied to `a`, from 0 to 1, or `undefined` for no opinion. Each ordered pair
   * is rated once and the better direction counts. The rating is deterministic, leaves its
   * arguments unchanged, and stays the same when the world frame moves (with `context.up`).
   */
  rate(a: Trajectory, b: Trajectory, context: DemonstrationContext): number | undefined;
}

export interface HeuristicExtension<Options = unknown> extends Extension<Heuristic, Options> {
  /** A pair merges only when rated above this. 0.7 by default. */
  threshold?: number;
}

/** Chooses the object that an ISM's relations are measured from (section IV-A). */
export interface ReferenceSelector {
  /** The index of the reference among `candidates`, of which there is at least one. */
  select(candidates: readonly Trajectory[], context: DemonstrationContext): number;
}

/** Turns how well a member fits into the share of its belief that it earns (section IV-B). */
export interface Rater {
  /** From 0 to 1: 1 for a zero residual, and never rising as the residual grows. */
  rate(residual: Residual, tolerance: Tolerance): number;
}
