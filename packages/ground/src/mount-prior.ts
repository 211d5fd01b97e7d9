// A mount as a prior on the whole plane: on its tilt as well as its height.
import {
  add,
  cross,
  dot,
  norm,
  scale,
  signedDistance,
  subtract,
  toRadians,
} from '@scenewise/geometry';
import type { Plane, Vec3 } from '@scenewise/geometry';
import type { Ground } from '@scenewise/plugin-api';
import type { Cell } from './cells.js';
import { cellTolerance } from './facets.js';

type Matrix = [Vec3, Vec3, Vec3];

/** The deviations of a mount's plane from the true floor, in metres and radians. */
const mountError = { height: 0.025, tilt: toRadians(1.2) };
/** Neighbouring cells share their errors, so each counts as if it strayed by this many tolerances. */
const cellError = 2;

/**
 * The likeliest plane, given the mount's and the cells that show floor. Much floor decides it, and a
 * small patch only shifts it. With no cells it is the mount's own.
 */
export function weighAgainstMount(
  mount: Plane,
  cells: readonly Cell[],
): Required<Pick<Ground, 'plane' | 'covariance'>> {
  // A change d of the normal moves the plane by d · p at p: along the normal it shifts it, and across it tilts it.
  const [across, along] = [mountError.tilt ** -2, (mount.offset / mountError.height) ** 2];
  const information: Matrix = [
    [across, 0, 0],
    [0, across, 0],
    [0, 0, across],
  ];
  addOuter(information, mount.normal, along - across);
  let pull: Vec3 = [0, 0, 0];
  for (const cell of cells) {
    const weight = (cellError * cellTolerance(cell, mount)) ** -2;
    addOuter(information, cell.centre, weight);
    pull = add(pull, scale(cell.centre, weight * signedDistance(mount, cell.centre)));
  }
  const covariance = invert(information);
  const normal = subtract(mount.normal, covariance.map((row) => dot(row, pull)) as Vec3);
  const length = norm(normal);
  const plane = { normal: scale(normal, 1 / length), offset: mount.offset / length };
  return { plane: cells.length > 0 ? plane : mount, covariance };
}

/** The ground by the mount alone, with the errors that mounts have. */
export function mountedGround(mount: Plane): Ground {
  return weighAgainstMount(mount, []);
}

function addOuter(matrix: Matrix, vector: Vec3, weight: number): void {
  for (let row = 0; row < 3; row++) {
    for (let column = 0; column < 3; column++)
      matrix[row][column] += weight * vector[row] * vector[column];
  }
}

/** Of a symmetric matrix. */
function invert([a, b, c]: Matrix): Matrix {
  const determinant = dot(a, cross(b, c));
  return [cross(b, c), cross(c, a), cross(a, b)].map((row) =>
    scale(row, 1 / determinant),
  ) as Matrix;
}
