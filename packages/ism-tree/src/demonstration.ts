import { quote, ScenewiseError, within } from '@scenewise/errors';
import { unflatten } from '@scenewise/geometry';
import { checkObjects } from '@scenewise/ism';
import type { RecordedStep, Recording } from '@scenewise/plugin-api';
import type { Detection } from './following.js';

/** All that was recorded of one scene. */
export interface Demonstration {
  scene: string;
  steps: Detection[][];
  times: number[];
  /** The steps at which a recording starts, or its clock jumps back. */
  starts: number[];
}

/** Which detections count, and under what label. */
export interface DetectionRules {
  minScore: number;
  ignoresIds: (type: string, scene: string) => boolean;
}

/** Checks the recordings and sorts their steps by scene, in order of first appearance. */
export function gather(recordings: readonly Recording[], rules: DetectionRules): Demonstration[] {
  const demonstrations = new Map<string, Demonstration>();
  for (const recording of recordings) {
    const lastTimes = new Map<string, number>();
    for (const [index, step] of recording.entries()) {
      const detections = within(`step ${index + 1}`, () => detectionsOf(step, rules));
      const { scene } = step;
      const shown = demonstrations.get(scene) ?? { scene, steps: [], times: [], starts: [] };
      demonstrations.set(scene, shown);
      const time = step.time ?? shown.steps.length;
      if (step.newDemonstration || time < (lastTimes.get(scene) ?? Infinity))
        shown.starts.push(shown.steps.length);
      lastTimes.set(scene, time);
      shown.times.push(time);
      shown.steps.push(detections);
    }
  }
  if (demonstrations.size === 0) {
    throw new ScenewiseError('invalid-input', 'The recording has no steps to learn from.');
  }
  return [...demonstrations.values()];
}

/** Checks what a recorded step needs beyond an observation: a scene, types and orientations. */
export function checkRecorded({ scene, objects }: Partial<RecordedStep>): void {
  const refuse = (message: string): never => {
    throw new ScenewiseError('invalid-input', message);
  };
  if (typeof scene !== 'string' || scene === '') {
    refuse(
      `scene is ${scene === undefined ? 'missing' : quote(scene)}, but a recorded step needs its scene's name.`,
    );
  }
  for (const [index, { type, orientation }] of objects?.entries() ?? []) {
    if (!type) refuse(`objects[${index}] has no type, which learning needs.`);
    if (!orientation) refuse(`objects[${index}] has no orientation, which learning needs.`);
  }
}

function detectionsOf(step: RecordedStep, { minScore, ignoresIds }: DetectionRules): Detection[] {
  const objects = checkObjects(step.objects);
  checkRecorded(step);
  const detections: Detection[] = [];
  for (const { type, id, pose, index } of objects) {
    const { score, size, attributes } = step.objects[index];
    if (score !== undefined && score < minScore) continue;
    detections.push({
      type,
      id: ignoresIds(type, step.scene) ? '' : id,
      pose: unflatten(pose),
      score: score ?? 1,
      size,
      attributes,
    });
  }
  return detections;
}
