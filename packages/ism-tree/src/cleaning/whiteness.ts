import { addOuter, distance, eigenvaluesOf, norm, zeroMatrix } from '@scenewise/geometry';
import type { Vec3 } from '@scenewise/geometry';
import { rootMeanSquare } from '../statistics.js';

/** It takes this many steps to tell noise from motion. */
export const fewestSteps = 8;
/** An estimator's errors may linger for this share of a demonstration, if they are this share of the tolerance. */
const [lingerShare, smallShare] = [1 / 50, 1 / 3];

/** Whether errors are drawn afresh again and again, as noise is and motion is not (Durbin and Watson). */
export function isNoise(errors: readonly Vec3[], tolerance: number): boolean {
  const size = rootMeanSquare(errors.map(norm));
  const renewsIn = (steps: number): boolean =>
    rootMeanSquare(errors.slice(steps).map((error, at) => distance(error, errors[at]))) >= size;
  if (errors.length < fewestSteps) return false;
  return (
    renewsIn(1) ||
    (size <= smallShare * tolerance && renewsIn(Math.ceil(lingerShare * errors.length)))
  );
}

/** The size that errors would have if they were in every direction as they are in their least. */
export function roundSizeOf(errors: readonly Vec3[]): number {
  const scatter = zeroMatrix();
  for (const error of errors) addOuter(scatter, error, 1 / errors.length);
  return Math.sqrt(3 * Math.max(0, eigenvaluesOf(scatter)[2]));
}
