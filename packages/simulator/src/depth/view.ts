import { add, cross, dot, pixelRays, scale } from '@scenewise/geometry';
import type { Camera, Vec3 } from '@scenewise/geometry';

/** A camera's place in some frame: the ray (x, y, 1) is `origin + depth (x right + y down + ahead)`. */
export interface Viewpoint {
  origin: Vec3;
  right: Vec3;
  down: Vec3;
  ahead: Vec3;
}

/** Columns and rows, as half-open ranges. */
export type Window = [left: number, right: number, top: number, bottom: number];

/** A camera's rays, and the nearest surface that each has met so far. */
export class View {
  readonly width: number;
  readonly height: number;
  readonly rays: Float32Array;
  /** Range per unit of depth. */
  readonly lengths: Float32Array;
  /** Infinity where the ray has met nothing. */
  readonly depths: Float64Array;
  /** Reflectance times the cosine of incidence. */
  readonly shades: Float32Array;
  readonly labels: Uint8Array;
  /** The index of the shape, or -1. */
  readonly shapes: Int32Array;
  readonly #columns: Spans;
  readonly #rows: Spans;

  constructor(camera: Camera) {
    const { width, height } = camera;
    const rays = pixelRays(camera);
    this.width = width;
    this.height = height;
    this.rays = rays;
    this.lengths = new Float32Array(width * height).map((_, pixel) =>
      Math.sqrt(rays[2 * pixel] ** 2 + rays[2 * pixel + 1] ** 2 + 1),
    );
    this.depths = new Float64Array(width * height);
    this.shades = new Float32Array(width * height);
    this.labels = new Uint8Array(width * height);
    this.shapes = new Int32Array(width * height);
    this.#columns = new Spans(width);
    this.#rows = new Spans(height);
    for (let pixel = 0; pixel < width * height; pixel++) {
      this.#columns.include(pixel % width, rays[2 * pixel]);
      this.#rows.include(Math.floor(pixel / width), rays[2 * pixel + 1]);
    }
  }

  clear(): void {
    this.depths.fill(Infinity);
    this.shades.fill(0);
    this.labels.fill(0);
    this.shapes.fill(-1);
  }

  /** The pixels that may see the cube from -1 to 1 of the viewpoint's frame. */
  windowOnCube(viewpoint: Viewpoint): Window {
    const outline = visibleCorners(viewpoint);
    return [
      ...this.#columns.overlapping(outline.map(([x, , z]) => x / z)),
      ...this.#rows.overlapping(outline.map(([, y, z]) => y / z)),
    ];
  }
}

/** The least and greatest ray coordinate of each column or row, which differ under distortion. */
class Spans {
  readonly #lows: Float32Array;
  readonly #highs: Float32Array;

  constructor(count: number) {
    this.#lows = new Float32Array(count).fill(Infinity);
    this.#highs = new Float32Array(count).fill(-Infinity);
  }

  include(line: number, value: number): void {
    if (value < this.#lows[line]) this.#lows[line] = value;
    if (value > this.#highs[line]) this.#highs[line] = value;
  }

  overlapping(values: number[]): [first: number, end: number] {
    const [low, high] = [Math.min(...values), Math.max(...values)];
    let first = 0;
    let end = this.#lows.length;
    while (first < end && this.#highs[first] < low) first++;
    while (end > first && this.#lows[end - 1] > high) end--;
    return [first, end];
  }
}

const near = 1e-4;
const axisBits = [1, 2, 4];

/** The corners, in the optical frame, of the part of the cube that lies in front of the camera. */
function visibleCorners({ origin, right, down, ahead }: Viewpoint): Vec3[] {
  const inverse = [cross(down, ahead), cross(ahead, right), cross(right, down)];
  const determinant = dot(right, inverse[0]);
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((corner) => {
    const offset = axisBits.map((bit, axis) => (corner & bit ? 1 : -1) - origin[axis]) as Vec3;
    return inverse.map((row) => dot(row, offset) / determinant) as Vec3;
  });
  const visible = corners.filter((point) => point[2] >= near);
  corners.forEach((behind, corner) => {
    if (behind[2] >= near) return;
    for (const bit of axisBits) {
      const other = corners[corner ^ bit];
      const share = (near - behind[2]) / (other[2] - behind[2]);
      if (other[2] >= near) visible.push(add(scale(behind, 1 - share), scale(other, share)));
    }
  });
  return visible;
}

/** The viewpoint in the frame of an upright box, in which that box is the cube from -1 to 1. */
export function seenFromBox(viewpoint: Viewpoint, centre: Vec3, size: Vec3, yaw = 0): Viewpoint {
  const [cos, sin] = [Math.cos(yaw), Math.sin(yaw)];
  const turn = ([x, y, z]: Vec3): Vec3 => [
    (2 * (cos * x + sin * y)) / size[0],
    (2 * (cos * y - sin * x)) / size[1],
    (2 * z) / size[2],
  ];
  const { origin, right, down, ahead } = viewpoint;
  return {
    origin: turn(add(origin, scale(centre, -1))),
    right: turn(right),
    down: turn(down),
    ahead: turn(ahead),
  };
}
