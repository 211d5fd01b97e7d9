import { multiply, normalize, rotate, rotationBetween } from '@scenewise/geometry';
import { describeLabel } from '@scenewise/plugin-api';
import type { Observation, ObservedObject, Quat, Vec3 } from '@scenewise/sdk';
import type { Piece } from '../../documents/scenes.js';

/** More lines than this add nothing to the picture but the time to draw it. */
const mostSegments = 10_000;

/** The pose in a frame that is turned by `rotation`. */
export function turned<Placed extends Pick<ObservedObject, 'position' | 'orientation'>>(
  placed: Placed,
  rotation: Quat,
): Placed {
  return {
    ...placed,
    position: rotate(rotation, placed.position),
    orientation: placed.orientation && multiply(rotation, placed.orientation),
  };
}

/** The picture has z up, whatever is up in the step, or else `usually`. */
export const levellingOf = ({ up }: Observation, usually: Vec3): Quat =>
  rotationBetween(normalize(up ?? usually), [0, 0, 1]);

/** A step's objects as the picture has them. */
export function shownObjects(step: Observation, up: Vec3): Piece[] {
  const levelling = levellingOf(step, up);
  return step.objects.map((object) => ({
    ...turned(object, levelling),
    label: describeLabel({ type: object.type ?? '', id: object.id ?? '' }),
  }));
}

/** The ends of line segments, x, y, z each, between an object's places in successive steps. */
export function trajectoriesOf(steps: readonly Observation[], up: Vec3): Float32Array {
  const stride = Math.ceil(
    steps.reduce((sum, { objects }) => sum + objects.length, 0) / mostSegments,
  );
  const ends: number[] = [];
  let before = new Map<string, Piece[]>();
  for (let step = 0; step < steps.length; step += stride || 1) {
    const now = new Map<string, Piece[]>();
    for (const object of shownObjects(steps[step], up)) {
      const alike = [...(now.get(object.label) ?? []), object];
      now.set(object.label, alike);
      const earlier = before.get(object.label);
      // Nothing says which of several objects with one label went where.
      const from = earlier?.length === 1 && alike.length === 1 ? earlier[0] : object;
      ends.push(...from.position, ...object.position);
    }
    before = now;
  }
  return new Float32Array(ends);
}
