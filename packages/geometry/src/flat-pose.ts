import type { Pose } from './pose.js';

/** A pose as x, y, z, qx, qy, qz, qw: the form of stored models and of loops that must not allocate. */
export type FlatPose = number[];

/** Room for a pose. Its fractions keep every flat pose an array of doubles, and its users monomorphic. */
export function blankPose(): FlatPose {
  return [0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5];
}

export function flatten({ position, orientation }: Pose): FlatPose {
  const flat = blankPose();
  for (let axis = 0; axis < 3; axis++) flat[axis] = position[axis];
  for (let part = 0; part < 4; part++) flat[3 + part] = orientation[part];
  return flat;
}

export function unflatten(flat: Readonly<FlatPose>): Pose {
  return {
    position: [flat[0], flat[1], flat[2]],
    orientation: [flat[3], flat[4], flat[5], flat[6]],
  };
}

/** Between the positions of two flat poses. */
export function flatDistance(a: Readonly<FlatPose>, b: Readonly<FlatPose>): number {
  const x = a[0] - b[0], y = a[1] - b[1], z = a[2] - b[2]; // prettier-ignore
  return Math.sqrt(x * x + y * y + z * z);
}

const origin = flatten({ position: [0, 0, 0], orientation: [0, 0, 0, 1] });
const scratch = new Float64Array(3);

/** `invert` for flat poses. */
export function invertFlat(aFromB: Readonly<FlatPose>): FlatPose {
  const bFromA = [0.5, 0.5, 0.5, -aFromB[3], -aFromB[4], -aFromB[5], aFromB[6]];
  relativePositionInto(scratch, 0, aFromB, origin);
  for (let axis = 0; axis < 3; axis++) bFromA[axis] = scratch[axis];
  return bFromA;
}

/** `compose` in place. `bFromC` is the seven numbers of `poses` that start at `at`. */
export function composeInto(
  aFromC: FlatPose,
  aFromB: Readonly<FlatPose>,
  poses: Float64Array,
  at: number,
): void {
  const x = aFromB[3], y = aFromB[4], z = aFromB[5], w = aFromB[6]; // prettier-ignore
  const px = poses[at], py = poses[at + 1], pz = poses[at + 2]; // prettier-ignore
  const qx = poses[at + 3], qy = poses[at + 4], qz = poses[at + 5], qw = poses[at + 6]; // prettier-ignore
  const tx = 2 * (y * pz - z * py);
  const ty = 2 * (z * px - x * pz);
  const tz = 2 * (x * py - y * px);
  aFromC[0] = aFromB[0] + px + w * tx + y * tz - z * ty;
  aFromC[1] = aFromB[1] + py + w * ty + z * tx - x * tz;
  aFromC[2] = aFromB[2] + pz + w * tz + x * ty - y * tx;
  aFromC[3] = w * qx + x * qw + y * qz - z * qy;
  aFromC[4] = w * qy + y * qw + z * qx - x * qz;
  aFromC[5] = w * qz + z * qw + x * qy - y * qx;
  aFromC[6] = w * qw - x * qx - y * qy - z * qz;
}

/** Writes the origin of b, as a sees it, to `out` at `at`. */
export function relativePositionInto(
  out: Float64Array,
  at: number,
  worldFromA: Readonly<FlatPose>,
  worldFromB: Readonly<FlatPose>,
): void {
  const x = worldFromA[3], y = worldFromA[4], z = worldFromA[5], w = worldFromA[6]; // prettier-ignore
  const px = worldFromB[0] - worldFromA[0];
  const py = worldFromB[1] - worldFromA[1];
  const pz = worldFromB[2] - worldFromA[2];
  const tx = 2 * (z * py - y * pz);
  const ty = 2 * (x * pz - z * px);
  const tz = 2 * (y * px - x * py);
  out[at] = px + w * tx + z * ty - y * tz;
  out[at + 1] = py + w * ty + x * tz - z * tx;
  out[at + 2] = pz + w * tz + y * tx - x * ty;
}

/** Writes the orientation of b, as a sees it, to `out` at `at`. */
export function relativeOrientationInto(
  out: Float64Array,
  at: number,
  worldFromA: Readonly<FlatPose>,
  worldFromB: Readonly<FlatPose>,
): void {
  const x = worldFromA[3], y = worldFromA[4], z = worldFromA[5], w = worldFromA[6]; // prettier-ignore
  const qx = worldFromB[3], qy = worldFromB[4], qz = worldFromB[5], qw = worldFromB[6]; // prettier-ignore
  out[at] = w * qx - x * qw - y * qz + z * qy;
  out[at + 1] = w * qy - y * qw - z * qx + x * qz;
  out[at + 2] = w * qz - z * qw - x * qy + y * qx;
  out[at + 3] = w * qw + x * qx + y * qy + z * qz;
}
