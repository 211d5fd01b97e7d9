import type { Pose, Quat, Symmetry, Vec3 } from '@scenewise/geometry';

/** An object's class and the id that tells it from others of that class. Both are opaque text. */
export interface ObjectLabel {
  type: string;
  id: string;
}

/** One detection of an object localiser. */
export interface ObservedObject {
  /** In an observation, absent or empty matches any type. */
  type?: string;
  /** In an observation, absent or empty matches any id. In a recording, absent is `""`. */
  id?: string;
  position: Vec3;
  /** Without it, the object is learnt and verified by position, and casts no votes. */
  orientation?: Quat;
  /**
   * As in ROS: the 36 numbers of a matrix over x, y, z and the turns about the frame's fixed axes.
   * All zeros say that it is unknown.
   */
  covariance?: readonly number[];
  /** The detector's confidence. */
  score?: number;
  size?: Vec3;
  attributes?: Record<string, unknown>;
}

/** What a camera could see. */
export interface View {
  /** Of its optical frame: z forward, x right, y down. */
  pose: Pose;
  /** The whole angles of its field of view, in radians. */
  fov: [horizontal: number, vertical: number];
}

/** The objects seen at one moment, all in one frame of reference. */
export interface Observation {
  objects: readonly ObservedObject[];
  /** Seconds. An answer repeats it. */
  time?: number;
  /** A number for the moment, where a file gives no time. An answer repeats it. */
  step?: number;
  /** The frame of reference. An answer repeats it. */
  frameId?: string;
  /** Observations in a row with the same item are looks at one physical kit. An answer repeats it. */
  item?: string;
  /** Marks an item's last look, so that a stream is answered without waiting for the next item. */
  lastLook?: boolean;
  /** The direction against gravity, in this frame. */
  up?: Vec3;
  /** A part whose place is outside it was not looked for. */
  view?: View;
}

/** One step of a demonstration of `scene`. */
export interface RecordedStep extends Observation {
  scene: string;
  /** Marks the first step of another demonstration, as a time that jumps back also does. */
  newDemonstration?: boolean;
}

/** Demonstrated steps in order. Steps of several scenes may be mixed. */
export type Recording = readonly RecordedStep[];

/** How far a measured pose may lie from a predicted one. */
export interface Tolerance {
  metres: number;
  radians: number;
}

/** How far a measured pose does lie from a predicted one. */
export interface Residual {
  metres: number;
  radians: number;
}

/** An object, or the reference of a cluster of objects, through all steps of a scene. */
export interface Trajectory extends ObjectLabel {
  /** One entry per step; `undefined` where the object was not seen. */
  poses: readonly (Pose | undefined)[];
  size?: Vec3;
  /** As declared or learnt. The poses are already turned about its axis so as to hold steady. */
  symmetry?: Symmetry;
  /** The object has no orientation, or none to rely on. Its poses borrow that of its surroundings. */
  unoriented?: true;
  attributes?: Record<string, unknown>;
  /** For a cluster: the trajectories of all of its objects, the reference included. */
  members?: readonly Trajectory[];
}

/** What is known of the steps that trajectories run through. */
export interface DemonstrationContext {
  /** Seconds at each step; the step's number where the recording has no time. */
  times: readonly number[];
  /** The world's unit up direction. */
  up: Vec3;
  /** The step at which each demonstration starts. The first is 0. */
  starts: readonly number[];
  /** The tolerance with which the scene will be recognised. */
  tolerance: Tolerance;
}
