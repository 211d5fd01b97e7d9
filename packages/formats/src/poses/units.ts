import { optionError } from '@scenewise/errors';
import { distance, scale } from '@scenewise/geometry';
import { sampleOf } from '@scenewise/ism-tree';
import type { Observation, PoseOptions } from '@scenewise/plugin-api';

export const metresPer = new Map([
  ['m', 1],
  ['cm', 0.01],
  ['mm', 0.001],
]);

/** Objects of one scene that usually stand further than this from their neighbours are not in metres. */
const mostMetresApart = 10;
const samples = 15;

export function metresIn(unit: PoseOptions['unit'] = 'm'): number {
  const factor = metresPer.get(unit);
  if (factor !== undefined) return factor;
  throw optionError('--unit', unit, `one of ${[...metresPer.keys()].join(', ')}`);
}

export function toMetres<Step extends Observation>(step: Step, unit: PoseOptions['unit']): Step {
  const factor = metresIn(unit);
  if (factor === 1) return step;
  const objects = step.objects.map((object) => ({
    ...object,
    position: scale(object.position, factor),
    ...(object.size && { size: scale(object.size, factor) }),
    ...(object.covariance && {
      covariance: object.covariance.map(
        (entry, at) => entry * factor ** (Number(at < 18) + Number(at % 6 < 3)),
      ),
    }),
  }));
  const view = step.view && {
    ...step.view,
    pose: { ...step.view.pose, position: scale(step.view.pose.position, factor) },
  };
  return { ...step, objects, ...(view && { view }) };
}

/** Why the steps cannot be in metres, if that is so. */
export function doubtOfUnit(steps: readonly Observation[]): string | undefined {
  const gaps = sampleOf(
    steps.filter(({ objects }) => objects.length > 1),
    samples,
  ).flatMap(({ objects }) =>
    sampleOf(objects, samples).map((object) =>
      objects.reduce(
        (least, other) =>
          other === object ? least : Math.min(least, distance(object.position, other.position)),
        Infinity,
      ),
    ),
  );
  const usual = gaps.sort((a, b) => a - b).at(gaps.length >> 1) ?? 0;
  if (!(usual > mostMetresApart)) return undefined;
  return `Neighbouring objects stand about ${Math.round(usual)} m apart, so the positions look like millimetres or centimetres. Give their unit with --unit mm or --unit cm, or confirm metres with --unit m.`;
}
