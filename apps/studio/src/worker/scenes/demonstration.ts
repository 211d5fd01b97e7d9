import { multiply, rotate, rotationBetween } from '@scenewise/geometry';
import { describeLabel } from '@scenewise/sdk';
import type { ObservedObject, Recording, Vec3 } from '@scenewise/sdk';

/** An object of one step, with its name as people read it. */
export interface ShownObject extends ObservedObject {
  label: string;
}

/** The objects at each step of one scene, turned so that z is up. Recognition is blind to that. */
export function stepsOf(recording: Recording, scene: string, up: Vec3): ShownObject[][] {
  const levelling = rotationBetween(up, [0, 0, 1]);
  return recording
    .filter((step) => step.scene === scene)
    .map(({ objects }) =>
      objects.map((object) => ({
        ...object,
        label: describeLabel({ type: object.type ?? '', id: object.id ?? '' }),
        position: rotate(levelling, object.position),
        orientation: object.orientation && multiply(levelling, object.orientation),
      })),
    );
}

/** The ends of line segments, x, y, z each, between an object's places in successive steps. */
export function trajectoriesOf(steps: readonly ShownObject[][]): Float32Array {
  const ends: number[] = [];
  let before = new Map<string, ShownObject[]>();
  for (const objects of steps) {
    const now = new Map<string, ShownObject[]>();
    for (const object of objects) {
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
