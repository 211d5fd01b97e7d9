import { optionError } from '@scenewise/errors';
import { checkObjects } from '@scenewise/ism';
import type { InputObject } from '@scenewise/ism';
import type { Observation, Tolerance } from '@scenewise/plugin-api';
import type { Scene, TypeTolerance } from '../model.js';
import { withRules } from '../needs.js';
import type { SceneRules } from '../needs.js';
import { withTolerances } from '../tolerances.js';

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
  toleranceOfType?: (type: string) => TypeTolerance | undefined;
  /** Replaces the learnt `optional` and `allowExtra`. Alternatives have to be learnt. */
  rulesOf?: (scene: string) => SceneRules | undefined;
  /** Told once of each observed type that is nearly another, as `cup` is `Cup`. */
  onWarning?: (message: string) => void;
}

/** What every answer has. It repeats the observation's `time`, `step` and `frameId`. */
export interface Answer extends Omit<Observation, 'objects'> {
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
      withTolerances(scene, toleranceOf?.(scene.name), toleranceOfType),
      rulesOf?.(scene.name),
    ),
  );
}

/** The checked objects that count, and the work that they may take. */
export function intakeOf(
  { objects }: Observation,
  { minScore, budget }: SearchOptions,
): { inputs: InputObject[]; budget: number } {
  let inputs = checkObjects(objects);
  budget ??= Math.max(defaultBudget, budgetPerObject * inputs.length);
  if (minScore !== undefined)
    inputs = inputs.filter(({ index }) => (objects[index].score ?? minScore) >= minScore);
  return { inputs: centralFirst(inputs), budget };
}

/** Completes an answer that was begun at `start`. */
export function stamped<Kind extends Answer>(
  answer: Kind,
  { time, step, frameId }: Observation,
  start: number,
): Kind {
  if (time !== undefined) answer.time = time;
  if (step !== undefined) answer.step = step;
  if (frameId !== undefined) answer.frameId = frameId;
  answer.milliseconds = performance.now() - start;
  return answer;
}

/** An order that depends on neither the input's order nor its frame, so that ties do not either. */
function centralFirst(objects: InputObject[]): InputObject[] {
  let [x, y, z] = [0, 0, 0];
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
