import type { ObservedObject, Pose, RangeFrame } from '@scenewise/sdk';

/** The sensors and the drive: all that the robot's code knows of its hardware. */
export interface Platform {
  /** Seconds, on the clock that stamps the readings. */
  now(): number;
  /** The newest reading, if one has come since the last call. */
  sense(): Reading | undefined;
  /** Holds until the next call. */
  drive(velocity: Velocity): void;
}

export interface Reading {
  /** When the oldest part of it was measured. */
  time: number;
  /** The base is on the floor in the robot's middle, with x forward. The world's z is up. */
  worldFromBase: Pose;
  /** The depth camera's optical frame. */
  baseFromCamera: Pose;
  frame: RangeFrame;
  /** What the localiser has seen since the last reading, in the world's frame. */
  objects: readonly ObservedObject[];
}

export interface Velocity {
  /** Metres per second, forward. */
  linear: number;
  /** Radians per second, anticlockwise. */
  angular: number;
}

export const stop: Velocity = { linear: 0, angular: 0 };

/** The robot's build. Change these for yours. */
export const chassis = {
  radius: 0.2,
  height: 1.3,
  maxLinear: 0.6,
  maxAngular: 1.5,
  /** Seconds from one step to the next. */
  period: 0.25,
  /** The depth camera sees no floor this near to the base, so the robot must start with it clear. */
  blindRadius: 0.45,
  /** Radians to each side within which the localiser, which faces forward, can be relied on. */
  halfView: 0.48,
} as const;
