import {
  alongAxes,
  cross,
  eigenvaluesOf,
  isotropic,
  norm,
  normalize,
  perpendicular,
} from '@scenewise/geometry';
import type { Axes, PoseMatrix, Vec3 } from '@scenewise/geometry';
import type { Noise } from '../model/model.js';

export const origin: Vec3 = [0, 0, 0];

/** From a camera to a pose. */
export function rayTo(pose: ArrayLike<number>, camera: Vec3 = origin): Vec3 {
  return [pose[0] - camera[0], pose[1] - camera[1], pose[2] - camera[2]];
}

/** The axes that `Noise` is given in: two across the line of sight, and then that line. */
export function sightAxes(ray: Vec3): Axes {
  const along = norm(ray) > 0 ? normalize(ray) : ([0, 0, 1] as Vec3);
  const level = cross([0, 0, 1], along);
  const across = norm(level) > 1e-6 ? normalize(level) : perpendicular(along);
  return [across, cross(along, across), along];
}

/** The variance to reckon with, where so few samples showed it: Student's t at three deviations, nearly. */
export function doubtOf(samples: number): number {
  return (1 + 2.5 / samples + 11 / samples ** 2) ** 2;
}

/**
 * Of one measurement. A camera's errors grow with the square of the distance. Any other shape may have
 * turned with the scene since it was shown, so its worst direction stands for all.
 */
export function covarianceOf({ metres, radians, range, samples }: Noise, ray: Vec3): PoseMatrix {
  const factor = doubtOf(samples) * (range ? Math.max(1, norm(ray) / range) ** 4 : 1);
  const [shift, turn] = [metres, radians].map(([x, y, z]) =>
    range
      ? alongAxes(sightAxes(ray), [factor * x * x, factor * y * y, factor * z * z])
      : isotropic(factor * Math.max(x, y, z) ** 2),
  );
  return { shift, turn };
}

export function evenly(metres: number, radians: number): PoseMatrix {
  return { shift: isotropic(metres ** 2), turn: isotropic(radians ** 2) };
}

/** In the worst direction. */
export function deviationOf(covariance: PoseMatrix['shift']): number {
  return Math.sqrt(Math.max(0, eigenvaluesOf(covariance)[0]));
}
