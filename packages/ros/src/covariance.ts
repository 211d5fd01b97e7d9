// The covariance of a pose, as the 36 numbers of a ROS message.
import { isScenewiseError } from '@scenewise/errors';
import { rotate } from '@scenewise/geometry';
import type { Quat, Vec3 } from '@scenewise/geometry';
import { checkCovariance } from '@scenewise/ism-tree';
import type { ObservedObject } from '@scenewise/plugin-api';

/** Detectors say that they know none by zeros, by NaN, or by a variance of -1. */
export function covarianceOf(
  terms: ArrayLike<number | null> = [],
): Pick<ObservedObject, 'covariance'> {
  const covariance = Array.from(terms, (term) => term ?? NaN);
  if (covariance.every((term) => term === 0)) return {};
  try {
    checkCovariance(covariance);
    return { covariance };
  } catch (error) {
    if (isScenewiseError(error)) return {};
    throw error;
  }
}

/** A covariance of frame b, in frame a. Shifts and turns are both about the frame's own axes. */
export function rotateCovariance(aFromB: Readonly<Quat>, covariance: readonly number[]): number[] {
  const rotateRowsAndTranspose = (matrix: readonly number[]): number[] => {
    const rotated: number[] = [];
    for (let at = 0; at < 36; at += 3)
      rotated.push(...rotate(aFromB, matrix.slice(at, at + 3) as Vec3));
    return Array.from(rotated, (_, at) => rotated[6 * (at % 6) + Math.floor(at / 6)]);
  };
  return rotateRowsAndTranspose(rotateRowsAndTranspose(covariance));
}
