import { locate, quote, ScenewiseError } from '@scenewise/errors';
import { checkOrientation, checkVector, flatten } from '@scenewise/geometry';
import type { Quat } from '@scenewise/geometry';
import type { ObjectLabel, ObservedObject } from '@scenewise/plugin-api';
import type { Measurement } from './vote-table.js';

/** A checked input object. An empty `type` or `id` is unknown. */
export interface InputObject extends Measurement, ObjectLabel {
  /** Its place in the observation. */
  index: number;
}

const unturned: Quat = [0, 0, 0, 1];

/** Checks the objects of one observation. An error names the object. */
export function checkObjects(objects: readonly ObservedObject[]): InputObject[] {
  const given: unknown = objects;
  if (!Array.isArray(given)) {
    throw new ScenewiseError('invalid-input', `objects is ${quote(given)}, but must be a list.`);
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
  const oriented = object?.orientation !== undefined;
  const orientation = oriented ? checkOrientation(object.orientation) : unturned;
  return {
    pose: flatten({ position, orientation }),
    oriented,
    type: checkText('type', object?.type ?? ''),
    id: checkText('id', object?.id ?? ''),
    index,
  };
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
