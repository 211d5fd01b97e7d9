import {
  add,
  addOuter,
  bilinear,
  distance,
  dot,
  isotropic,
  scale,
  subtract,
} from '@scenewise/geometry';
import type { Vec3 } from '@scenewise/geometry';
import { boundsOf, mainAxis } from './sightings.js';

const mostSplits = 9;
const steps = [-2, -1, 0, 1, 2];
/** A hull is known by its farthest points in these directions, plain and stretched to its shape. */
const directions = steps.flatMap((x) => steps.flatMap((y) => steps.map((z): Vec3 => [x, y, z])));

/**
 * Boxes that cover the convex hull of some points, grown by `margin`. A box is halved until each
 * of its corners is within `margin` of the hull, so that a slanted hull takes in no far corner.
 */
export function coverHull(
  points: readonly Vec3[],
  margin: number,
  splits = mostSplits,
): { min: Vec3; max: Vec3 }[] {
  const corners = cornersOf(points, margin);
  const { min, max } = boundsOf(corners);
  const isFilled = [0, 1, 2, 3, 4, 5, 6, 7].every((corner) => {
    const point = min.map((least, axis) => ((corner >> axis) & 1 ? max[axis] : least)) as Vec3;
    return corners.some((other) => distance(point, other) <= margin);
  });
  if (isFilled || splits === 0) return [boundsOf(corners, margin)];

  // Edges that are equal but for rounding are halved in one order, whatever the world frame.
  const axis = mainAxis(subtract(max, min).map((edge, at) => edge - at * 1e-9) as Vec3);
  const middle = (min[axis] + max[axis]) / 2;
  const below = corners.filter((point) => point[axis] < middle);
  const above = corners.filter((point) => point[axis] >= middle);
  const cut = below.flatMap((from) =>
    above.map((to) =>
      add(from, scale(subtract(to, from), (middle - from[axis]) / (to[axis] - from[axis]))),
    ),
  );
  return [below, above].flatMap((half) => coverHull([...half, ...cut], margin, splits - 1));
}

function cornersOf(points: readonly Vec3[], margin: number): Vec3[] {
  const farthest = (direction: Vec3): Vec3 =>
    points.reduce((best, point) =>
      dot(point, direction) > dot(best, direction) + 1e-9 ? point : best,
    );
  const plain = [...new Set(directions.map(farthest))];
  // The blunt corner of a thin hull is the farthest point in hardly any plain direction.
  const [u, v, w] = whiteningOf(plain, margin);
  const stretched = directions.map(([x, y, z]) => add(add(scale(u, x), scale(v, y)), scale(w, z)));
  return [...new Set([...plain, ...stretched.map(farthest)])];
}

/** Axes along which the points scatter equally and independently, by Gram and Schmidt's process. */
function whiteningOf(points: readonly Vec3[], margin: number): Vec3[] {
  const mean = scale(points.reduce(add), 1 / points.length);
  const scatter = isotropic(margin ** 2);
  for (const point of points) addOuter(scatter, subtract(point, mean), 1);
  const axes: Vec3[] = [];
  for (let axis of [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ] as Vec3[]) {
    for (const known of axes) axis = subtract(axis, scale(known, bilinear(scatter, axis, known)));
    axes.push(scale(axis, 1 / Math.sqrt(bilinear(scatter, axis, axis))));
  }
  return axes;
}
