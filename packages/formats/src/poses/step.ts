import { isRecord, locate, quote, ScenewiseError } from '@scenewise/errors';
import { checkOrientation, checkVector } from '@scenewise/geometry';
import type { Observation, ObservedObject } from '@scenewise/plugin-api';
import { checkNesting } from '../json.js';

/** An observation or a recorded step, as a file gives it. */
export interface Step extends Observation {
  scene?: string;
  newDemonstration?: boolean;
}

/** A step with the place that an error about it should name, such as "line 3". */
export interface PlacedStep {
  step: Step;
  place: string;
}

function refuse(name: string, value: unknown, expected: string): never {
  const state = value === undefined ? 'is missing' : `is ${quote(value)}`;
  throw new ScenewiseError('invalid-input', `${name} ${state}, but must be ${expected}.`);
}

/** Checks one step of JSON. Unknown keys are ignored, and `null` is taken for absent. */
export function toStep(value: unknown): Step {
  if (!isRecord(value)) refuse('The entry', value, 'an object with a list of "objects"');
  const { scene, time, step, frameId, objects } = value;
  if (!Array.isArray(objects)) refuse('objects', objects, 'a list');
  return {
    ...(scene != null && { scene: toText('scene', scene) }),
    ...(time != null && { time: toNumber('time', time) }),
    ...(step != null && { step: toNumber('step', step) }),
    ...(frameId != null && { frameId: toText('frameId', frameId) }),
    ...(value.newDemonstration === true && { newDemonstration: true }),
    objects: objects.map((object: unknown, index) => {
      if (scene != null) checkOrientationKey(object, index);
      try {
        return toObject(object);
      } catch (error) {
        throw locate(`objects[${index}]`, error);
      }
    }),
  };
}

/** Learning would take such an object for one that has only a position, and say nothing. */
function checkOrientationKey(object: unknown, index: number): void {
  if (!isRecord(object) || object.orientation != null) return;
  const misnamed = ['rotation', 'quaternion', 'quat'].find((key) => object[key] != null);
  if (misnamed === undefined) return;
  throw new ScenewiseError(
    'invalid-input',
    `objects[${index}] has no orientation, but has ${quote(misnamed)}. Name that "orientation", as x, y, z, w, or remove it.`,
  );
}

/** Checks one object. A position or an orientation may be a list, or have the keys x, y, z, w. */
export function toObject(value: unknown): ObservedObject {
  if (!isRecord(value)) refuse('The entry', value, 'an object with a "position"');
  const { type, id, position, orientation, score, size, attributes } = value;
  const object: ObservedObject = {
    type: toText('type', type ?? ''),
    id: toText('id', id ?? ''),
    position: checkVector('position', toList(position, 'xyz')),
  };
  if (orientation != null) object.orientation = checkOrientation(toList(orientation, 'xyzw'));
  if (score != null) object.score = toNumber('score', score);
  if (size != null) object.size = checkVector('size', toList(size, 'xyz'));
  if (attributes != null) {
    checkNesting(attributes, 'invalid-input');
    object.attributes = isRecord(attributes)
      ? attributes
      : refuse('attributes', attributes, 'an object');
  }
  return object;
}

function toList(value: unknown, keys: string): unknown {
  return isRecord(value) ? Array.from(keys, (key) => value[key]) : value;
}

/** Detectors often number their classes and tracks. */
function toText(name: string, value: unknown): string {
  if (typeof value === 'string' || Number.isSafeInteger(value)) return String(value);
  return refuse(name, value, 'text');
}

function toNumber(name: string, value: unknown): number {
  return Number.isFinite(value) ? (value as number) : refuse(name, value, 'a finite number');
}

/** A role needs a type, so a source that gives none, as a PoseArray, is recorded with one for all. */
export function withTypes(step: Observation): Observation {
  if (step.objects.some(({ type }) => type)) return step;
  return { ...step, objects: step.objects.map((object) => ({ ...object, type: 'object' })) };
}
