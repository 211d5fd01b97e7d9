import type { Vec3 } from './vector.js';

/** The points p with `normal · p + offset = 0`. The normal has length 1. */
export interface Plane {
  normal: Vec3;
  /** The signed distance of the origin. */
  offset: number;
}

/** Positive on the side that the normal points to. */
export function signedDistance({ normal, offset }: Plane, point: Readonly<Vec3>): number {
  return normal[0] * point[0] + normal[1] * point[1] + normal[2] * point[2] + offset;
}

/**
 * Least squares for a plane that is seen from the origin. On a plane, inverse range is linear in
 * the ray, so the fit is linear too, and noise along the rays does not tilt it towards them as it
 * tilts a principal-axis fit.
 */
export class PlaneFit {
  count = 0;
  // Sums of products of the ray (x, y, z) and the inverse range w.
  private xx = 0;
  private xy = 0;
  private xz = 0;
  private yy = 0;
  private yz = 0;
  private zz = 0;
  private xw = 0;
  private yw = 0;
  private zw = 0;
  private ww = 0;

  /** Adds the point at `range` along the unit ray (x, y, z). */
  add(x: number, y: number, z: number, range: number): void {
    const w = 1 / range;
    this.count++;
    this.xx += x * x;
    this.xy += x * y;
    this.xz += x * z;
    this.yy += y * y;
    this.yz += y * z;
    this.zz += z * z;
    this.xw += x * w;
    this.yw += y * w;
    this.zw += z * w;
    this.ww += w * w;
  }

  /** Adds all the points of another fit. */
  merge(other: PlaneFit): void {
    this.count += other.count;
    this.xx += other.xx;
    this.xy += other.xy;
    this.xz += other.xz;
    this.yy += other.yy;
    this.yz += other.yz;
    this.zz += other.zz;
    this.xw += other.xw;
    this.yw += other.yw;
    this.zw += other.zw;
    this.ww += other.ww;
  }

  /** The root mean square of the errors in inverse range, for the plane that `solve` gave. */
  residual({ normal, offset }: Plane): number {
    const explained = -(normal[0] * this.xw + normal[1] * this.yw + normal[2] * this.zw) / offset;
    return Math.sqrt(Math.max(this.ww - explained, 0) / this.count);
  }

  /** The plane, facing the origin; undefined while the rays lie in one plane themselves. */
  solve(): Plane | undefined {
    const { xx, xy, xz, yy, yz, zz, xw, yw, zw } = this;
    const cxx = yy * zz - yz * yz;
    const cxy = xz * yz - xy * zz;
    const cxz = xy * yz - xz * yy;
    const cyz = xy * xz - xx * yz;
    const determinant = xx * cxx + xy * cxy + xz * cxz;
    if (!(determinant > 1e-13 * this.count * this.count * this.count)) return undefined;
    const a = cxx * xw + cxy * yw + cxz * zw;
    const b = cxy * xw + (xx * zz - xz * xz) * yw + cyz * zw;
    const c = cxz * xw + cyz * yw + (xx * yy - xy * xy) * zw;
    const unit = 1 / Math.sqrt(a * a + b * b + c * c);
    return { normal: [-a * unit, -b * unit, -c * unit], offset: determinant * unit };
  }
}
