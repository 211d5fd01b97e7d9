import { compose, fromAxes, fromRollPitchYaw } from '@scenewise/geometry';
import type { Pose, Vec3 } from '@scenewise/geometry';

/** An upright solid that fills a box. */
export interface Shape {
  /** A `ramp` rises along its own x axis; a `spike` narrows to a round tip. */
  kind: 'box' | 'cylinder' | 'ellipsoid' | 'ramp' | 'spike';
  /** The middle of the box's underside. */
  position: Vec3;
  size: Vec3;
  yaw?: number;
  /** From 0 to 1; 0.5 by default. */
  reflectance?: number;
  /** What of it is labelled ground, and not obstacle: by default a ramp's top and nothing else. */
  ground?: 'none' | 'top' | 'all';
}

export function groundOf({ kind, ground }: Shape): NonNullable<Shape['ground']> {
  return ground ?? (kind === 'ramp' ? 'top' : 'none');
}

/** A rectangular hole in the ground. With `steps`, it is stairs going down along its own x axis. */
export interface Drop {
  /** The middle of the opening. */
  position: [x: number, y: number];
  size: [x: number, y: number];
  yaw?: number;
  /** Of the lowest step. */
  depth: number;
  steps?: number;
}

/** Shapes on endless ground at z = 0, with z up. Plain data, in metres and radians. */
export interface World {
  shapes: Shape[];
  drops?: Drop[];
  /** Of the ground and its drops, from 0 to 1; 0.5 by default. */
  reflectance?: number;
  /** The share of grazing light that the ground mirrors, from 0 (the default) to 1. */
  gloss?: number;
}

export const defaultReflectance = 0.5;

/** The sine of the angle up to which a floor shows all of its gloss. */
const grazing = 0.15;

/** The share of its gloss that a floor shows to a ray of that sine, by Schlick's approximation. */
export function mirroredShare(sine: number): number {
  return Math.min((1 - sine) / (1 - grazing), 1) ** 5;
}

/** Where a camera stands. With no angles it looks level along x; positive pitch looks down. */
export interface Mount {
  x?: number;
  y?: number;
  height: number;
  roll?: number;
  pitch?: number;
  yaw?: number;
}

/** Gives `worldFromCamera`, for the camera's optical frame. */
export function mountCamera({ x = 0, y = 0, height, roll = 0, pitch = 0, yaw = 0 }: Mount): Pose {
  return compose(
    { position: [x, y, height], orientation: fromRollPitchYaw(roll, pitch, yaw) },
    { position: [0, 0, 0], orientation: fromAxes([0, -1, 0], [0, 0, -1], [1, 0, 0]) },
  );
}
