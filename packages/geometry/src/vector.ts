import { vec3 } from 'gl-matrix';

/** x, y, z. Plain arrays hold doubles, whereas gl-matrix's own arrays are float32. */
export type Vec3 = [x: number, y: number, z: number];

export function add(a: Readonly<Vec3>, b: Readonly<Vec3>): Vec3 {
  return vec3.add([0, 0, 0], a, b) as Vec3;
}

export function subtract(a: Readonly<Vec3>, b: Readonly<Vec3>): Vec3 {
  return vec3.subtract([0, 0, 0], a, b) as Vec3;
}

export function scale(vector: Readonly<Vec3>, factor: number): Vec3 {
  return vec3.scale([0, 0, 0], vector, factor) as Vec3;
}

export function cross(a: Readonly<Vec3>, b: Readonly<Vec3>): Vec3 {
  return vec3.cross([0, 0, 0], a, b) as Vec3;
}

export function dot(a: Readonly<Vec3>, b: Readonly<Vec3>): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function norm(vector: Readonly<Vec3>): number {
  return Math.sqrt(vec3.squaredLength(vector));
}

export function distance(a: Readonly<Vec3>, b: Readonly<Vec3>): number {
  return Math.sqrt(vec3.squaredDistance(a, b));
}

/** The vector at length 1. The zero vector stays zero. */
export function normalize(vector: Readonly<Vec3>): Vec3 {
  return vec3.normalize([0, 0, 0], vector) as Vec3;
}

/** A unit vector at right angles to `vector`, which must not be zero. */
export function perpendicular(vector: Readonly<Vec3>): Vec3 {
  const other: Vec3 = Math.abs(vector[0]) < Math.abs(vector[2]) ? [1, 0, 0] : [0, 0, 1];
  return normalize(cross(vector, other));
}

/** The angle between two directions, from 0 to π; 0 when either is zero. */
export function angleBetweenVectors(a: Readonly<Vec3>, b: Readonly<Vec3>): number {
  return Math.atan2(norm(cross(a, b)), dot(a, b) || 0);
}
