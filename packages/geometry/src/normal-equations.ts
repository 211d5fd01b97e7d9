import type { PoseMatrix } from './covariance.js';
import type { SymmetricMatrix } from './symmetric-matrix.js';
import type { Vec3 } from './vector.js';

/** A small motion, or the difference of two poses: metres, and an axis times radians. */
export interface Twist {
  shift: Vec3;
  turn: Vec3;
}

/** A rotation that is measured with under this share of the greatest weight is left as it is. */
const leastShare = 1e-12;
/** After Levenberg: of the motions that fit alike, this picks the one that turns least. */
const damping = 1e-11;
const nothing = Array.from({ length: 42 }, () => Number.MIN_VALUE);

/**
 * Weighted least squares for a small motion of a rigid body (Gauss and Newton). Each measurement is
 * a pose at the end of an arm from the body's centre, with an information matrix.
 */
export class NormalEquations {
  /** The lower triangle of Jᵀ W J by rows of six, and then Jᵀ W r. */
  readonly #sums: number[];
  #strongest: number;

  constructor(from?: NormalEquations) {
    this.#sums = (from ? from.#sums : nothing).slice();
    this.#strongest = from ? from.#strongest : 0;
  }

  /** `error` leads from the expected pose to the measured one. A negative weight takes back what was added. */
  // prettier-ignore
  add(arm: Readonly<Vec3>, { shift: p, turn: q }: PoseMatrix, error: Twist, weight = 1): this {
    const s = this.#sums, x = arm[0], y = arm[1], z = arm[2];
    const xx = weight * p[0], yy = weight * p[1], zz = weight * p[2];
    const xy = weight * p[3], xz = weight * p[4], yz = weight * p[5];
    // The rows of [arm]× W.
    const a0 = y * xz - z * xy, a1 = y * yz - z * yy, a2 = y * zz - z * yz;
    const b0 = z * xx - x * xz, b1 = z * xy - x * yz, b2 = z * xz - x * zz;
    const c0 = x * xy - y * xx, c1 = x * yy - y * xy, c2 = x * yz - y * xz;
    s[0] += xx; s[6] += xy; s[7] += yy; s[12] += xz; s[13] += yz; s[14] += zz;
    s[18] += a0; s[19] += a1; s[20] += a2; s[21] += y * a2 - z * a1 + weight * q[0];
    s[24] += b0; s[25] += b1; s[26] += b2; s[27] += y * b2 - z * b1 + weight * q[3];
    s[30] += c0; s[31] += c1; s[32] += c2; s[33] += y * c2 - z * c1 + weight * q[4];
    s[28] += z * b0 - x * b2 + weight * q[1];
    s[34] += z * c0 - x * c2 + weight * q[5];
    s[35] += x * c1 - y * c0 + weight * q[2];
    const e = error.shift, t = error.turn;
    s[36] += xx * e[0] + xy * e[1] + xz * e[2];
    s[37] += xy * e[0] + yy * e[1] + yz * e[2];
    s[38] += xz * e[0] + yz * e[1] + zz * e[2];
    s[39] += a0 * e[0] + a1 * e[1] + a2 * e[2] + weight * (q[0] * t[0] + q[3] * t[1] + q[4] * t[2]);
    s[40] += b0 * e[0] + b1 * e[1] + b2 * e[2] + weight * (q[3] * t[0] + q[1] * t[1] + q[5] * t[2]);
    s[41] += c0 * e[0] + c1 * e[1] + c2 * e[2] + weight * (q[4] * t[0] + q[5] * t[1] + q[2] * t[2]);
    this.#strongest = Math.max(this.#strongest, s[21] + s[28] + s[35]);
    return this;
  }

  /** The best motion, about the centre, and by how much it lessens the weighted sum of squares. */
  solve(): Twist & { gain: number } {
    const s = this.#sums;
    this.#factor(damping * this.#strongest);
    const x = substitute([s[36], s[37], s[38], s[39], s[40], s[41]]);
    let gain = 0;
    for (let at = 0; at < 6; at++) gain += x[at] * s[36 + at];
    return { shift: [x[0], x[1], x[2]], turn: [x[3], x[4], x[5]], gain };
  }

  /**
   * The covariance of the fitted pose at the end of an arm. Where the weights W are not the inverses
   * of the measurements' covariances C, `noise` must hold the same measurements, weighted by W C W.
   */
  covarianceAt([x, y, z]: Readonly<Vec3>, noise: NormalEquations = this): PoseMatrix {
    this.#factor(0);
    const blockOf = (rows: number[][]): SymmetricMatrix => {
      const [a, b, c] = rows.map(substitute);
      const m = noise.#sums;
      return [form(m, a, a), form(m, b, b), form(m, c, c), form(m, a, b), form(m, a, c), form(m, b, c)]; // prettier-ignore
    };
    return {
      shift: blockOf([[1, 0, 0, 0, z, -y], [0, 1, 0, -z, 0, x], [0, 0, 1, y, -x, 0]]), // prettier-ignore
      turn: blockOf([[0, 0, 0, 1, 0, 0], [0, 0, 0, 0, 1, 0], [0, 0, 0, 0, 0, 1]]), // prettier-ignore
    };
  }

  /** Writes Cholesky's factor to `l`, with the inverses of its diagonal. `added` damps the rotation. */
  // prettier-ignore
  #factor(added: number): void {
    const s = this.#sums, least = leastShare * this.#strongest;
    const a = l[0] = pivot(s[0], 0);
    const b0 = l[1] = s[6] * a, b = l[2] = pivot(s[7] - b0 * b0, 0);
    const c0 = l[3] = s[12] * a, c1 = l[4] = (s[13] - c0 * b0) * b, c = l[5] = pivot(s[14] - c0 * c0 - c1 * c1, 0);
    const d0 = l[6] = s[18] * a, d1 = l[7] = (s[19] - d0 * b0) * b, d2 = l[8] = (s[20] - d0 * c0 - d1 * c1) * c;
    const d = l[9] = pivot(s[21] + added - d0 * d0 - d1 * d1 - d2 * d2, least);
    const e0 = l[10] = s[24] * a, e1 = l[11] = (s[25] - e0 * b0) * b, e2 = l[12] = (s[26] - e0 * c0 - e1 * c1) * c;
    const e3 = l[13] = (s[27] - e0 * d0 - e1 * d1 - e2 * d2) * d;
    const e = l[14] = pivot(s[28] + added - e0 * e0 - e1 * e1 - e2 * e2 - e3 * e3, least);
    const f0 = l[15] = s[30] * a, f1 = l[16] = (s[31] - f0 * b0) * b, f2 = l[17] = (s[32] - f0 * c0 - f1 * c1) * c;
    const f3 = l[18] = (s[33] - f0 * d0 - f1 * d1 - f2 * d2) * d;
    const f4 = l[19] = (s[34] - f0 * e0 - f1 * e1 - f2 * e2 - f3 * e3) * e;
    l[20] = pivot(s[35] + added - f0 * f0 - f1 * f1 - f2 * f2 - f3 * f3 - f4 * f4, least);
  }
}

/** The lower triangle of the factor, by rows. It holds nothing from one call to the next. */
const l = new Float64Array(21);

function pivot(square: number, least: number): number {
  return square > least + 1e-30 ? 1 / Math.sqrt(square) : 0;
}

/** Solves L Lᵀ x = b. */
// prettier-ignore
function substitute(b: readonly number[]): number[] {
  const y0 = b[0] * l[0], y1 = (b[1] - l[1] * y0) * l[2], y2 = (b[2] - l[3] * y0 - l[4] * y1) * l[5];
  const y3 = (b[3] - l[6] * y0 - l[7] * y1 - l[8] * y2) * l[9];
  const y4 = (b[4] - l[10] * y0 - l[11] * y1 - l[12] * y2 - l[13] * y3) * l[14];
  const x5 = (b[5] - l[15] * y0 - l[16] * y1 - l[17] * y2 - l[18] * y3 - l[19] * y4) * l[20] * l[20];
  const x4 = (y4 - l[19] * x5) * l[14], x3 = (y3 - l[13] * x4 - l[18] * x5) * l[9];
  const x2 = (y2 - l[8] * x3 - l[12] * x4 - l[17] * x5) * l[5];
  const x1 = (y1 - l[4] * x2 - l[7] * x3 - l[11] * x4 - l[16] * x5) * l[2];
  return [(y0 - l[1] * x1 - l[3] * x2 - l[6] * x3 - l[10] * x4 - l[15] * x5) * l[0], x1, x2, x3, x4, x5];
}

/** aᵀ M b, from the lower triangle of M. */
function form(m: readonly number[], a: readonly number[], b: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < 6; i++) {
    sum += m[7 * i] * a[i] * b[i];
    for (let k = 0; k < i; k++) sum += m[6 * i + k] * (a[i] * b[k] + a[k] * b[i]);
  }
  return sum;
}
