import { quote, ScenewiseError, within } from '@scenewise/errors';
import { unflatten } from '@scenewise/geometry';
import type { Pose, Vec3 } from '@scenewise/geometry';
import { checkObjects } from '@scenewise/ism';
import type { ObjectLabel, ObservedObject, RecordedStep, Recording } from '@scenewise/plugin-api';

/** A checked detection in a recording. `score` is 1 where the detector gave none. */
export interface Detection extends ObjectLabel, Pick<ObservedObject, 'size' | 'attributes'> {
  pose: Pose;
  /** Without it, the pose's orientation means nothing. */
  oriented: boolean;
  score: number;
}

/** All that was recorded of one scene. */
export interface Demonstration {
  scene: string;
  steps: Detection[][];
  times: number[];
  /** By step, as far as it was given: the up direction, and the place of the camera. */
  ups: (Vec3 | undefined)[];
  cameras: (Vec3 | undefined)[];
  /** The steps at which a recording starts, or its clock jumps back. */
  starts: number[];
}

/** After a pause of this many seconds, a step says nothing about the one before. */
const longestPause = 10;

/** By step: the number of the unbroken stretch that it is part of. A snapshot has one to itself. */
export function stretchesOf({ times, starts }: Pick<Demonstration, 'times' | 'starts'>): number[] {
  const breaks = new Set(starts);
  let stretch = 0;
  return times.map((time, t) =>
    breaks.has(t) || time - times[t - 1] > longestPause ? ++stretch : stretch,
  );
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
      const shown = demonstrations.get(scene) ?? {
        scene,
        steps: [],
        times: [],
        ups: [],
        cameras: [],
        starts: [],
      };
      demonstrations.set(scene, shown);
      const time = step.time ?? shown.steps.length;
      if (step.newDemonstration || time < (lastTimes.get(scene) ?? Infinity))
        shown.starts.push(shown.steps.length);
      lastTimes.set(scene, time);
      shown.times.push(time);
      shown.ups.push(step.up);
      shown.cameras.push(step.view?.pose.position);
      shown.steps.push(detections);
    }
  }
  if (demonstrations.size === 0) {
    throw new ScenewiseError('invalid-input', 'The recording has no steps to learn from.');
  }
  return [...demonstrations.values()];
}

/** Checks what a recorded step needs beyond an observation: a scene, and types. */
export function checkRecorded({ scene, objects }: Partial<RecordedStep>): void {
  const refuse = (message: string): never => {
    throw new ScenewiseError('invalid-input', message);
  };
  if (typeof scene !== 'string' || scene === '') {
    refuse(
      `scene is ${scene === undefined ? 'missing' : quote(scene)}, but a recorded step needs its scene's name.`,
    );
  }
  const untyped = objects?.findIndex(({ type }) => !type) ?? -1;
  if (untyped >= 0) refuse(`objects[${untyped}] has no type, which learning needs.`);
}

function detectionsOf(step: RecordedStep, { minScore, ignoresIds }: DetectionRules): Detection[] {
  const objects = checkObjects(step.objects);
  checkRecorded(step);
  const detections: Detection[] = [];
  for (const { type, id, pose, oriented, index } of objects) {
    const { score, size, attributes } = step.objects[index];
    if (score !== undefined && score < minScore) continue;
    detections.push({
      type,
      id: ignoresIds(type, step.scene) ? '' : id,
      pose: unflatten(pose),
      oriented,
      score: score ?? 1,
      size,
      attributes,
    });
  }
  return detections;
}

/** Text that is the same for two labels only if they are. */
export function labelKeyOf({ type, id }: ObjectLabel): string {
  return `${type.length}:${type}${id}`;
}

/** Only these steps, in their order. */
export function stepsAt(shown: Demonstration, kept: readonly number[]): Demonstration {
  const pick = <Item>(items: readonly Item[]): Item[] => kept.map((step) => items[step]);
  const starts = new Set(shown.starts);
  return {
    scene: shown.scene,
    steps: pick(shown.steps),
    times: pick(shown.times),
    ups: pick(shown.ups),
    cameras: pick(shown.cameras),
    starts: [...kept.keys()].filter((at) => at === 0 || starts.has(kept[at])),
  };
}
