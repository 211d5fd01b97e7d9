import { distance } from '@scenewise/geometry';
import { sampleOf } from '@scenewise/ism-tree';
import type { Observation, ObservedObject } from '@scenewise/plugin-api';
import { refuse } from '../refuse.js';

/** Metres within which two objects with one label are the same object. */
const samePlace = 0.01;
const sampledSteps = 20;

/** Refuses a table in which most rows of several moments have fallen into one step. */
export function checkTimesDiffer(recording: readonly Observation[]): void {
  const sampled = sampleOf(recording, sampledSteps);
  const merged = sampled.filter(holdsSeveralMoments);
  const rowsOf = (steps: readonly Observation[]): number =>
    steps.reduce((sum, { objects }) => sum + objects.length, 0);
  if (2 * rowsOf(merged) <= rowsOf(sampled)) return;
  const [{ time, objects }] = merged;
  refuse(
    `${objects.length} rows share the time ${time}, and show the same objects again and again. The times were rounded, as a spreadsheet does with long numbers. Export them with all their digits, or add a column "step".`,
  );
}

/** Like objects may stand side by side, but not with one id, nor on one spot. */
function holdsSeveralMoments({ time, step, objects }: Observation): boolean {
  if (time === undefined || step !== undefined) return false;
  const latest = new Map<string, ObservedObject>();
  let [repeats, certain] = [0, 0];
  for (const object of objects) {
    const label = JSON.stringify([object.type, object.id]);
    const earlier = latest.get(label);
    latest.set(label, object);
    if (!earlier) continue;
    repeats++;
    if (object.id || distance(object.position, earlier.position) < samePlace) certain++;
  }
  // As 1.7E+09 or 1.70123E+09: a clock's stamp that has lost its last digits.
  const isCoarse = time >= 1e8 && time % 1000 === 0;
  return repeats >= latest.size && (isCoarse || certain >= latest.size);
}
