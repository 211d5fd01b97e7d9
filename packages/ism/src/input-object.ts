import { locate, quote, ScenewiseError } from '@scenewise/errors';
import {
  checkNumbers,
  checkOrientation,
  checkVector,
  flatten,
  eigenvaluesOf,
} from '@scenewise/geometry';
import type { PoseMatrix, Quat, SymmetricMatrix } from '@scenewise/geometry';
import type { ObjectLabel, ObservedObject } from '@scenewise/plugin-api';
import type { Measurement } from './vote-table.js';

/** A checked input object. An empty `type` or `id` is unknown. */
export interface InputObject extends Measurement, ObjectLabel {
  /** Its place in the observation. */
  index: number;
}

/** Limits far above what robots see, past which a search or its arithmetic would not be safe. */
const [mostObjects, mostMetres] = [5000, 1e9];

const unturned: Quat = [0, 0, 0, 1];

/** Checks the objects of one observation. An error names the object. */
export function checkObjects(objects: readonly ObservedObject[]): InputObject[] {
  const given: unknown = objects;
  if (!Array.isArray(given)) {
    throw new ScenewiseError('invalid-input', `objects is ${quote(given)}, but must be a list.`);
  }
  if (objects.length > mostObjects) {
    throw new ScenewiseError(
      'invalid-input',
      `There are ${objects.length} objects, but the limit for one moment is ${mostObjects}. Split them by place or by time.`,
    );
  }
  return objects.map((object, index) => {
    try {
      return checkObject(object, index);
    } catch (error) {
      throw locate(`objects[${index}]`, error);
    }
  });
}

function checkObject(
  object: Partial<ObservedObject> | null | undefined,
  index: number,
): InputObject {
  const position = checkVector('position', object?.position);
  if (Math.abs(position[0]) + Math.abs(position[1]) + Math.abs(position[2]) > mostMetres) {
    throw new ScenewiseError(
      'invalid-input',
      `position is ${quote(position)}, but must be in metres and within ${mostMetres} of the origin.`,
    );
  }
  const oriented = object?.orientation !== undefined;
  const orientation = oriented ? checkOrientation(object.orientation) : unturned;
  return {
    pose: flatten({ position, orientation }),
    oriented,
    type: checkText('type', object?.type ?? ''),
    id: checkText('id', object?.id ?? ''),
    index,
    covariance: object?.covariance && checkCovariance(object.covariance),
  };
}

/** The blocks of position and of orientation, or nothing for a matrix of zeros. */
export function checkCovariance(value: unknown): PoseMatrix | undefined {
  const m = checkNumbers('covariance', value, 36);
  const [shift, turn] = [0, 21].map(
    (at) => [0, 7, 14, 1, 2, 8].map((entry) => m[at + entry]) as SymmetricMatrix,
  );
  for (const [most, , least] of [shift, turn].map(eigenvaluesOf)) {
    if (least >= -1e-3 * most) continue;
    throw new ScenewiseError(
      'invalid-input',
      'covariance has a negative variance. Give the 36 numbers of a 6×6 matrix, or all zeros if it is unknown.',
    );
  }
  return m.some((entry) => entry !== 0) ? { shift, turn } : undefined;
}

function checkText(name: string, value: unknown): string {
  if (typeof value === 'string') return value;
  throw new ScenewiseError('invalid-input', `${name} is ${quote(value)}, but must be text.`);
}

/** Whether an object may fill a role. What is unknown of a label does not stand in the way. */
export function labelsAgree(role: ObjectLabel, object: ObjectLabel): boolean {
  return (
    (object.type === role.type || object.type === '') &&
    (object.id === role.id || object.id === '' || role.id === '')
  );
}
