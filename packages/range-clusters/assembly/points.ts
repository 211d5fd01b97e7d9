import { add, all, allocate, filled, Floats, square, sub } from '@scenewise/simd/assembly';

@unmanaged
export class Points {
  x: Floats;
  y: Floats;
  z: Floats;
  count: i32;

  static of(x: Floats, y: Floats, z: Floats): Points {
    const points = changetype<Points>(allocate(1, offsetof<Points>()));
    points.x = x;
    points.y = y;
    points.z = z;
    points.count = x.length;
    return points;
  }

  static zeros(count: i32): Points {
    return Points.of(filled<f32>(count, 0), filled<f32>(count, 0), filled<f32>(count, 0));
  }

  @inline copy(at: i32, other: Points, from: i32): void {
    this.x[at] = other.x[from];
    this.y[at] = other.y[from];
    this.z[at] = other.z[from];
  }

  /**
   * Writes the plane (x, y, z, offset) halfway between two of the points. Its value at any place is half
   * of the squared distance from `to` less that from `from`.
   */
  @inline bisector(from: i32, to: i32, plane: Floats): void {
    const x = this.x[from] - this.x[to];
    const y = this.y[from] - this.y[to];
    const z = this.z[from] - this.z[to];
    const twice =
      x * (this.x[from] + this.x[to]) +
      y * (this.y[from] + this.y[to]) +
      z * (this.z[from] + this.z[to]);
    plane[0] = x;
    plane[1] = y;
    plane[2] = z;
    plane[3] = -twice / 2;
  }

  /** The squared distances of four points, given by their axes, from the point at `at`. */
  @inline distances(at: i32, x: v128, y: v128, z: v128): v128 {
    const across = add(square(sub(x, all(this.x[at]))), square(sub(y, all(this.y[at]))));
    return add(across, square(sub(z, all(this.z[at]))));
  }
}
