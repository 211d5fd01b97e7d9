import type { Plane, Vec3 } from '@scenewise/geometry';
import type { RangeImage } from './obstacle-points.js';

/** What is known of the ground before a frame is seen, in the optical frame. */
export interface GroundPrior {
  /** The upward unit vector, where the camera's mount is known. */
  up?: Vec3;
  /** The camera's height above what the robot stands on, where that is known. */
  height?: number;
  /** A level surface is the ground only if, as far as the frame tells, the camera's height lies between these. */
  heights: [least: number, most: number];
  /** Radians: the steepest ramp that is ground. */
  maxSlope: number;
}

/** Where the ground leaves its plane, by square cells of the image that are counted row by row. */
export interface GroundSurface {
  /** Of a cell, in pixels. The last cell of a row or column may reach past the image. */
  side: number;
  /** For each cell, the metres by which the ground there lies above the plane. */
  levels: Float32Array;
  /** Further planes that are ground, each within its own cells. */
  ramps: { plane: Plane; cells: number[] }[];
}

export interface Ground {
  /** In the optical frame. Its normal points up, so its offset is the camera's height. */
  plane: Plane;
  /** How far flat ground usually strays from the plane, as a share of range. 0 by default. */
  warp?: number;
  /**
   * How unsure the plane is, as the rows of a matrix C: its height at a point p has the variance p · C p.
   * What stands off it by too little for that is unknown. Without it, the plane counts as exact.
   */
  covariance?: [Vec3, Vec3, Vec3];
  surface?: GroundSurface;
}

/** Finds the ground in a filtered range image. */
export interface GroundFitter {
  /**
   * Undefined when no ground that suits the prior is in view. The image stays unchanged, and the
   * result depends on the arguments alone: a frame may be fitted under several priors.
   */
  fit(image: RangeImage, prior: GroundPrior): Ground | undefined;
}
