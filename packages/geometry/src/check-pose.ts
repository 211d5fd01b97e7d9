import { quote, ScenewiseError } from '@scenewise/errors';
import type { Quat } from './rotation.js';
import type { Vec3 } from './vector.js';

/** Rounding to two digits changes a quaternion's length by less; a wrong column, by more. */
const lengthTolerance = 0.02;

/** Returns `value` if it is a list of so many finite numbers. */
export function checkNumbers(name: string, value: unknown, count: number): number[] {
  let valid = Array.isArray(value) && value.length === count;
  for (let index = 0; valid && index < count; index++) {
    valid = Number.isFinite((value as unknown[])[index]);
  }
  if (valid) return value as number[];
  const problem = value === undefined ? 'is missing' : `is ${quote(value)}`;
  throw new ScenewiseError(
    'invalid-input',
    `${name} ${problem}, but must be ${count} finite numbers.`,
  );
}

/** Returns `value` if it is three finite numbers. */
export function checkVector(name: string, value: unknown): Vec3 {
  return checkNumbers(name, value, 3) as Vec3;
}

/** Returns `value` as a unit quaternion, if it is one up to rounding. */
export function checkOrientation(value: unknown): Quat {
  const parts = checkNumbers('orientation', value, 4);
  const length = Math.sqrt(parts[0] ** 2 + parts[1] ** 2 + parts[2] ** 2 + parts[3] ** 2);
  if (Math.abs(length - 1) > lengthTolerance) {
    throw new ScenewiseError(
      'invalid-input',
      `orientation ${quote(value)} has length ${Number(length.toPrecision(3))}, but must be a unit quaternion (x, y, z, w).`,
    );
  }
  return [parts[0] / length, parts[1] / length, parts[2] / length, parts[3] / length];
}
