import { add } from '@scenewise/geometry';
import { Label } from '@scenewise/plugin-api';
import { seenFromBox } from './view.js';
import type { View, Viewpoint } from './view.js';
import { defaultReflectance, groundOf } from './world.js';
import type { Shape } from './world.js';

/** Each kind is the convex part of the cube from -1 to 1 where p (x² + y²) + q z² + m x + n z + c ≤ 0. */
const quadrics = {
  box: { p: 0, q: 0, m: 0, n: 0, c: -1 },
  cylinder: { p: 1, q: 0, m: 0, n: 0, c: -1 },
  ellipsoid: { p: 1, q: 1, m: 0, n: 0, c: -1 },
  ramp: { p: 0, q: 0, m: -1, n: 1, c: 0 },
  spike: { p: 1, q: 0, m: 0, n: 0.5, c: -0.5 },
};

export const shapeKinds = Object.keys(quadrics);

/** Draws a shape into the view, wherever it is nearer than what the view holds. */
export function castShape(view: View, viewpoint: Viewpoint, shape: Shape, index: number): void {
  const { kind, size, reflectance = defaultReflectance } = shape;
  const local = seenFromBox(viewpoint, add(shape.position, [0, 0, size[2] / 2]), size, shape.yaw);
  const [firstColumn, endColumn, firstRow, endRow] = view.windowOnCube(local);
  const ground = groundOf(shape);
  const topLabel = ground === 'none' ? Label.obstacle : Label.ground;
  const sideLabel = ground === 'all' ? Label.ground : Label.obstacle;
  const { p, q, m, n, c } = quadrics[kind];
  const { origin, right, down, ahead } = local;
  const [ox, oy, oz] = origin;
  const atOrigin = p * (ox * ox + oy * oy) + q * oz * oz + m * ox + n * oz + c;
  const { rays, depths, lengths, width } = view;

  for (let row = firstRow; row < endRow; row++) {
    for (let pixel = row * width + firstColumn; pixel < row * width + endColumn; pixel++) {
      const dx = rays[2 * pixel] * right[0] + rays[2 * pixel + 1] * down[0] + ahead[0];
      const dy = rays[2 * pixel] * right[1] + rays[2 * pixel + 1] * down[1] + ahead[1];
      const dz = rays[2 * pixel] * right[2] + rays[2 * pixel + 1] * down[2] + ahead[2];
      const enterX = entryOfSlab(ox, dx);
      const enterY = entryOfSlab(oy, dy);
      const enterZ = entryOfSlab(oz, dz);
      let enter = Math.max(enterX, enterY, enterZ);
      if (!(enter < depths[pixel])) continue;
      let exit = Math.min(exitOfSlab(ox, dx), exitOfSlab(oy, dy), exitOfSlab(oz, dz));

      // The roots of a t² + b t + atOrigin, in the form that also holds when a is 0.
      const a = p * (dx * dx + dy * dy) + q * dz * dz;
      const b = 2 * (p * (ox * dx + oy * dy) + q * oz * dz) + m * dx + n * dz;
      if (a > 0 || b !== 0) {
        const half = -(b + (b < 0 ? -1 : 1) * Math.sqrt(b * b - 4 * a * atOrigin)) / 2;
        enter = Math.max(enter, Math.min(half / a, atOrigin / half));
        exit = Math.min(exit, Math.max(half / a, atOrigin / half));
      } else if (atOrigin > 0) continue;
      if (!(enter > 0 && enter <= exit && enter < depths[pixel])) continue;

      const onCube = enter === enterX || enter === enterY || enter === enterZ;
      const nx = onCube ? Number(enter === enterX) : 2 * p * (ox + enter * dx) + m;
      const ny = onCube ? Number(enter === enterY && nx === 0) : 2 * p * (oy + enter * dy);
      const nz = onCube ? Number(nx + ny === 0) : 2 * q * (oz + enter * dz) + n;
      const normal = 2 * Math.sqrt((nx / size[0]) ** 2 + (ny / size[1]) ** 2 + (nz / size[2]) ** 2);
      const cosine = Math.abs(nx * dx + ny * dy + nz * dz) / (normal * lengths[pixel]);
      depths[pixel] = enter;
      view.shades[pixel] = reflectance * cosine;
      view.labels[pixel] = (onCube ? -nz * dz : nz) > 0 ? topLabel : sideLabel;
      view.shapes[pixel] = index;
    }
  }
}

/** How many steps it takes from `start` to enter the span from -1 to 1. */
export function entryOfSlab(start: number, step: number): number {
  return -exitOfSlab(start, -step);
}

/** How many steps it takes from `start` to leave the span from -1 to 1. */
export function exitOfSlab(start: number, step: number): number {
  if (step === 0) return Math.abs(start) <= 1 ? Infinity : -Infinity;
  return ((step > 0 ? 1 : -1) - start) / step;
}
