import { isRecord, locate, quote, ScenewiseError, within } from '@scenewise/errors';
import {
  axesOf,
  checkOrientation,
  checkVector,
  distance,
  fromAxes,
  fromRotationVector,
} from '@scenewise/geometry';
import type { Quat, Vec3 } from '@scenewise/geometry';
import { checkCovariance, checkSetting } from '@scenewise/ism-tree';
import type { Observation, ObservedObject, View } from '@scenewise/plugin-api';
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
  const { scene, time, step, frameId, item, up, view, objects } = value;
  if (!Array.isArray(objects)) refuse('objects', objects, 'a list');
  const setting = {
    ...(up != null && { up: checkVector('up', toList(up, 'xyz')) }),
    ...(view != null && { view: toView(view) }),
  };
  checkSetting(setting);
  return {
    ...(scene != null && { scene: toText('scene', scene) }),
    ...(time != null && { time: toNumber('time', time) }),
    ...(step != null && { step: toNumber('step', step) }),
    ...(frameId != null && { frameId: toText('frameId', frameId) }),
    ...(item != null && { item: toText('item', item) }),
    ...(value.lastLook === true && { lastLook: true }),
    ...setting,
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
  if (!isRecord(object) || (object.orientation ?? object.rotation ?? object.rvec) != null) return;
  const misnamed = ['quaternion', 'quat'].find((key) => object[key] != null);
  if (misnamed === undefined) return;
  throw new ScenewiseError(
    'invalid-input',
    `objects[${index}] has no orientation, but has ${quote(misnamed)}. Name that "orientation", as x, y, z, w, or remove it.`,
  );
}

/** From a quaternion, a matrix by rows, or OpenCV's rotation vector, which may be a column. */
function orientationOf({ orientation, rotation, rvec }: Record<string, unknown>): Quat | undefined {
  if (orientation != null) return checkOrientation(toList(orientation, 'xyzw'));
  if (rotation == null)
    return rvec == null ? undefined : fromRotationVector(checkVector('rvec', flat(rvec)));
  const m = flat(rotation);
  const expected = 'a 3×3 rotation matrix, by rows. Name a quaternion "orientation"';
  if (!Array.isArray(m) || m.length !== 9 || !m.every(Number.isFinite))
    refuse('rotation', rotation, expected);
  const [x, y, z] = [0, 1, 2].map((column) => [m[column], m[3 + column], m[6 + column]] as Vec3);
  const turn = fromAxes(x, y, z);
  const isRotation = axesOf(turn).every((axis, at) => distance(axis, [x, y, z][at]) < 0.02);
  return isRotation ? turn : refuse('rotation', rotation, expected);
}

const flat = (value: unknown): unknown => (Array.isArray(value) ? value.flat() : value);

function toView(value: unknown): View {
  if (!isRecord(value) || !isRecord(value.pose))
    refuse('view', value, 'an object with a "pose" and a "fov"');
  const { pose, fov } = value;
  return within('view', () => ({
    pose: {
      position: checkVector('position', toList(pose.position, 'xyz')),
      orientation: orientationOf(pose) ?? checkOrientation(undefined),
    },
    fov: fov as View['fov'],
  }));
}

/** Checks one object. A position or an orientation may be a list, or have the keys x, y, z, w. */
export function toObject(value: unknown): ObservedObject {
  if (!isRecord(value)) refuse('The entry', value, 'an object with a "position"');
  const { type, id, position, covariance, score, size, attributes } = value;
  const object: ObservedObject = {
    type: toText('type', type ?? ''),
    id: toText('id', id ?? ''),
    position: checkVector('position', toList(position, 'xyz')),
  };
  const orientation = orientationOf(value);
  if (orientation) object.orientation = orientation;
  if (covariance != null && checkCovariance(flat(covariance)))
    object.covariance = flat(covariance) as number[];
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
