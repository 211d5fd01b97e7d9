import { optionError, quote, ScenewiseError, within } from '@scenewise/errors';
import { checkNumbers, checkOrientation, checkVector, norm } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import { checkObjects } from '@scenewise/ism';
import type { InputObject } from '@scenewise/ism';
import type { Observation, Tolerance } from '@scenewise/plugin-api';
import type { Scene, TypeTolerance } from '../model/model.js';
import { withRules } from '../model/needs.js';
import type { SceneRules } from '../model/needs.js';
import { withTolerances } from '../model/tolerances.js';

/** What recognising and checking both take. */
export interface SearchOptions {
  /** Detections that score less are left out. */
  minScore?: number;
  /**
   * The work that one observation may take, in units of about one verification. By default two
   * million, or 10,000 for each object if that is more.
   */
  budget?: number;
  /** Replace the learnt tolerances. One that is finer than the model can tell is refused. */
  toleranceOf?: (scene: string) => Partial<Tolerance> | undefined;
  toleranceOfType?: (type: string, scene: string) => TypeTolerance | undefined;
  /** Replaces the learnt `optional` and `allowExtra`. Alternatives have to be learnt. */
  rulesOf?: (scene: string) => SceneRules | undefined;
  /** Told once of each observed type that is nearly another, as `cup` is `Cup`. */
  onWarning?: (message: string) => void;
}

/** What every answer has. It repeats the observation's `time`, `step`, `frameId` and `item`. */
export interface Answer extends Pick<Observation, 'time' | 'step' | 'frameId' | 'item'> {
  /** Whether a search stopped at its budget, so that a better match may exist. */
  incomplete: boolean;
  /** The duration of the whole call. */
  milliseconds: number;
}

const [defaultBudget, budgetPerObject] = [2_000_000, 10_000];

/** Checks the options, and applies those that change what was learnt. */
export function scenesAsSearched(scenes: readonly Scene[], options: SearchOptions): Scene[] {
  const { minScore, budget = 1, toleranceOf, toleranceOfType, rulesOf } = options;
  if (Number.isNaN(minScore)) throw optionError('minScore', minScore, 'a number');
  if (!(budget >= 1)) throw optionError('budget', budget, 'at least 1');
  return scenes.map((scene) =>
    withRules(
      withTolerances(scene, toleranceOf?.(scene.name), (type) =>
        toleranceOfType?.(type, scene.name),
      ),
      rulesOf?.(scene.name),
    ),
  );
}

export function budgetFor(objects: number, { budget }: SearchOptions): number {
  return budget ?? Math.max(defaultBudget, budgetPerObject * objects);
}

/** Checks what an observation says of how it was taken. */
export function checkSetting({ up, view }: Pick<Observation, 'up' | 'view'>): void {
  const refuse = (message: string): never => {
    throw new ScenewiseError('invalid-input', message);
  };
  if (up !== undefined && norm(checkVector('up', up)) === 0)
    refuse('up is zero, but must be a direction.');
  if (view === undefined) return;
  const { pose, fov } = view as { pose?: Partial<Pose>; fov?: unknown };
  within('view', () => {
    checkVector('pose.position', pose?.position);
    checkOrientation(pose?.orientation);
    if (checkNumbers('fov', fov, 2).some((angle) => angle <= 0 || angle > 2 * Math.PI))
      refuse(`fov is ${quote(fov)}, but must be two angles in radians, above 0 and at most 2π.`);
  });
}

/** The checked objects that count, and the work that they may take. */
export function intakeOf(
  { objects }: Observation,
  options: SearchOptions,
): { inputs: InputObject[]; budget: number } {
  let inputs = checkObjects(objects);
  const { minScore } = options;
  const budget = budgetFor(inputs.length, options);
  if (minScore !== undefined)
    inputs = inputs.filter(({ index }) => (objects[index].score ?? minScore) >= minScore);
  return { inputs: centralFirst(inputs), budget };
}

/** Completes an answer that was begun at `start`. */
export function stamped<Kind extends Answer>(
  answer: Kind,
  { time, step, frameId, item }: Observation,
  start: number,
): Kind {
  if (time !== undefined) answer.time = time;
  if (step !== undefined) answer.step = step;
  if (frameId !== undefined) answer.frameId = frameId;
  if (item !== undefined) answer.item = item;
  answer.milliseconds = performance.now() - start;
  return answer;
}

/** An order that depends on neither the input's order nor its frame, so that ties do not either. */
function centralFirst(objects: InputObject[]): InputObject[] {
  let x = 0, y = 0, z = 0; // prettier-ignore
  for (const { pose } of objects) {
    x += pose[0] / objects.length;
    y += pose[1] / objects.length;
    z += pose[2] / objects.length;
  }
  const squares: number[] = [];
  for (const { pose, index } of objects)
    squares[index] = (pose[0] - x) ** 2 + (pose[1] - y) ** 2 + (pose[2] - z) ** 2;
  return objects.sort((a, b) => squares[a.index] - squares[b.index]);
}
