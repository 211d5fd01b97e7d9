import { conjugate, rotate } from './rotation.js';
import type { Quat } from './rotation.js';
import { addOuter, bilinear, zeroMatrix } from './symmetric-matrix.js';
import type { SymmetricMatrix } from './symmetric-matrix.js';
import type { Vec3 } from './vector.js';

/** The covariance of a pose, or its inverse. Turns are about the fixed axes of the pose's parent frame. */
export interface PoseMatrix {
  readonly shift: Readonly<SymmetricMatrix>;
  readonly turn: Readonly<SymmetricMatrix>;
}

/** Three vectors: the rows of a matrix. */
export type Axes = readonly [Vec3, Vec3, Vec3];

/** The axes of b, in a. */
export function axesOf(aFromB: Readonly<Quat>): Axes {
  return [rotate(aFromB, [1, 0, 0]), rotate(aFromB, [0, 1, 0]), rotate(aFromB, [0, 0, 1])];
}

export function isotropic(value: number): SymmetricMatrix {
  return [value, value, value, 0, 0, 0];
}

/** The matrix that has these values along these unit axes. */
export function alongAxes(axes: Axes, values: Readonly<Vec3>): SymmetricMatrix {
  const matrix = zeroMatrix();
  for (let axis = 0; axis < 3; axis++) addOuter(matrix, axes[axis], values[axis]);
  return matrix;
}

/** a + factor · b. */
export function sumOf(
  a: Readonly<SymmetricMatrix>,
  b: Readonly<SymmetricMatrix>,
  factor = 1,
): SymmetricMatrix {
  const sum = a.slice() as SymmetricMatrix;
  for (let at = 0; at < 6; at++) sum[at] += factor * b[at];
  return sum;
}

export function productOf(m: Readonly<SymmetricMatrix>, v: Readonly<Vec3>): Vec3 {
  return [
    m[0] * v[0] + m[3] * v[1] + m[4] * v[2],
    m[3] * v[0] + m[1] * v[1] + m[5] * v[2],
    m[4] * v[0] + m[5] * v[1] + m[2] * v[2],
  ];
}

/** A M Aᵀ: the covariance of the dot products with the rows of A. */
export function projected(m: Readonly<SymmetricMatrix>, rows: Axes): SymmetricMatrix {
  const x = rows[0], y = rows[1], z = rows[2]; // prettier-ignore
  return [
    bilinear(m, x, x),
    bilinear(m, y, y),
    bilinear(m, z, z),
    bilinear(m, x, y),
    bilinear(m, x, z),
    bilinear(m, y, z),
  ];
}

export function rowsOf(m: Readonly<SymmetricMatrix>): Axes {
  return [[m[0], m[3], m[4]], [m[3], m[1], m[5]], [m[4], m[5], m[2]]]; // prettier-ignore
}

export const exact: PoseMatrix = { shift: zeroMatrix(), turn: zeroMatrix() };

/** The covariance of the sum of two independent errors, the second with its variance times `factor`. */
export function combined(a: PoseMatrix, b: PoseMatrix, factor = 1): PoseMatrix {
  return { shift: sumOf(a.shift, b.shift, factor), turn: sumOf(a.turn, b.turn, factor) };
}

/** A matrix of frame b, in frame a. */
export function rotated(aFromB: Readonly<Quat>, { shift, turn }: PoseMatrix): PoseMatrix {
  const rows = axesOf(conjugate(aFromB));
  return { shift: projected(shift, rows), turn: projected(turn, rows) };
}

/** The covariance of a pose that is carried at the end of `arm` by one with this covariance. */
export function carried({ shift, turn }: PoseMatrix, [x, y, z]: Readonly<Vec3>): PoseMatrix {
  return { shift: sumOf(shift, projected(turn, [[0, z, -y], [-z, 0, x], [y, -x, 0]])), turn }; // prettier-ignore
}
