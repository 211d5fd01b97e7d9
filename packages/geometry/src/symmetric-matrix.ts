import type { Vec3 } from './vector.js';

/** A symmetric 3×3 matrix, such as a covariance or an inertia. */
export type SymmetricMatrix = [
  xx: number,
  yy: number,
  zz: number,
  xy: number,
  xz: number,
  yz: number,
];

export function zeroMatrix(): SymmetricMatrix {
  return [0, 0, 0, 0, 0, 0];
}

/** Adds `weight` times the outer product of a vector with itself. */
export function addOuter(matrix: SymmetricMatrix, v: Readonly<Vec3>, weight: number): void {
  const x = v[0], y = v[1], z = v[2]; // prettier-ignore
  matrix[0] += weight * x * x;
  matrix[1] += weight * y * y;
  matrix[2] += weight * z * z;
  matrix[3] += weight * x * y;
  matrix[4] += weight * x * z;
  matrix[5] += weight * y * z;
}

export function traceOf(matrix: Readonly<SymmetricMatrix>): number {
  return matrix[0] + matrix[1] + matrix[2];
}

function adjugateOf(m: Readonly<SymmetricMatrix>): SymmetricMatrix {
  const xx = m[0], yy = m[1], zz = m[2], xy = m[3], xz = m[4], yz = m[5]; // prettier-ignore
  return [
    yy * zz - yz * yz,
    xx * zz - xz * xz,
    xx * yy - xy * xy,
    xz * yz - xy * zz,
    xy * yz - xz * yy,
    xy * xz - xx * yz,
  ];
}

function determinantOf(matrix: Readonly<SymmetricMatrix>, adjugate = adjugateOf(matrix)): number {
  return matrix[0] * adjugate[0] + matrix[3] * adjugate[3] + matrix[4] * adjugate[4];
}

/** Of a matrix that is positive definite. */
export function inverseOf(matrix: Readonly<SymmetricMatrix>): SymmetricMatrix {
  const adjugate = adjugateOf(matrix);
  const determinant = determinantOf(matrix, adjugate);
  for (let at = 0; at < 6; at++) adjugate[at] /= determinant;
  return adjugate;
}

/** aᵀ M b. */
export function bilinear(
  m: Readonly<SymmetricMatrix>,
  a: Readonly<Vec3>,
  b: Readonly<Vec3>,
): number {
  return (
    a[0] * (m[0] * b[0] + m[3] * b[1] + m[4] * b[2]) +
    a[1] * (m[3] * b[0] + m[1] * b[1] + m[5] * b[2]) +
    a[2] * (m[4] * b[0] + m[5] * b[1] + m[2] * b[2])
  );
}

/** Largest first, by the trigonometric solution of the characteristic cubic. */
export function eigenvaluesOf(matrix: Readonly<SymmetricMatrix>): Vec3 {
  const mean = traceOf(matrix) / 3;
  const [xx, yy, zz, xy, xz, yz] = matrix;
  const centred: SymmetricMatrix = [xx - mean, yy - mean, zz - mean, xy, xz, yz];
  const size = Math.sqrt(
    centred.reduce((sum, entry, at) => sum + (at < 3 ? 1 : 2) * entry ** 2, 0) / 6,
  );
  if (size === 0) return [mean, mean, mean];
  const angle = Math.acos(Math.max(-1, Math.min(1, determinantOf(centred) / (2 * size ** 3)))) / 3;
  const root = (third: number): number =>
    mean + 2 * size * Math.cos(angle - (2 * Math.PI * third) / 3);
  return [root(0), root(1), root(2)];
}

/** The direction in which a positive semidefinite matrix is largest, by power iteration. */
export function mainAxisOf(matrix: Readonly<SymmetricMatrix>): Vec3 {
  let [xx, yy, zz, xy, xz, yz] = matrix;
  if (!(xx + yy + zz > 0)) return [0, 0, 1];
  for (let round = 0; round < 16; round++) {
    const scale = 1 / (xx + yy + zz) ** 2;
    [xx, yy, zz, xy, xz, yz] = [
      xx * xx + xy * xy + xz * xz,
      xy * xy + yy * yy + yz * yz,
      xz * xz + yz * yz + zz * zz,
      xx * xy + xy * yy + xz * yz,
      xx * xz + xy * yz + xz * zz,
      xy * xz + yy * yz + yz * zz,
    ].map((entry) => entry * scale);
  }
  const [x, y, z] = xx >= yy && xx >= zz ? [xx, xy, xz] : yy >= zz ? [xy, yy, yz] : [xz, yz, zz];
  const length = Math.hypot(x, y, z);
  return [x / length, y / length, z / length];
}
