import { compose, fromAxisAngle, toRadians } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import type { ObjectLabel, ObservedObject, RecordedStep } from '@scenewise/plugin-api';
import type { Random } from '../random.js';

/** An object with all that a recording needs. */
export interface StagedObject
  extends ObjectLabel, Pose, Pick<ObservedObject, 'size' | 'attributes'> {}

export interface StagedStep extends RecordedStep {
  objects: StagedObject[];
}

/** Where the objects stand at each moment of a demonstration; `progress` runs from 0 to 1. */
export type Script = (progress: number) => StagedObject[];

/** The root mean square error of a localiser. */
export interface PoseNoise {
  metres: number;
  radians: number;
}

export const fineNoise: PoseNoise = { metres: 0.002, radians: toRadians(0.5) };

/** An upright pose. */
export function standing(x: number, y: number, z = 0, yawDegrees = 0): Pose {
  return { position: [x, y, z], orientation: fromAxisAngle([0, 0, 1], toRadians(yawDegrees)) };
}

export function placed(type: string, pose: Pose, id = ''): StagedObject {
  return { type, id, ...pose };
}

/** The objects as a localiser would measure them. */
export function localise<Item extends Pose>(
  objects: readonly Item[],
  random: Random,
  noise = fineNoise,
): Item[] {
  return objects.map((object) => ({
    ...object,
    ...compose(object, random.noise(noise.metres, noise.radians)),
  }));
}

/** The objects, moved as one. */
export function moveAll<Item extends Pose>(objects: readonly Item[], motion: Pose): Item[] {
  return objects.map((object) => ({ ...object, ...compose(motion, object) }));
}

/** Plays a script in front of a localiser, at ten steps a second. */
export function demonstrate(
  scene: string,
  script: Script,
  steps: number,
  random: Random,
  noise = fineNoise,
): StagedStep[] {
  return Array.from({ length: steps }, (_, step) => ({
    scene,
    time: step / 10,
    objects: localise(script(step / Math.max(1, steps - 1)), random, noise),
  }));
}
