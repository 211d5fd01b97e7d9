import { distance } from '@scenewise/geometry';
import type { ObservedObject } from '@scenewise/plugin-api';

/** An object with no id is the one seen before if it lies within this, plus what it can have moved. */
const sameObjectMetres = 0.1;
const metresPerSecond = 0.5;

/** One object, as it was last detected. */
export interface Sighting {
  object: ObservedObject;
  time: number;
  source: string | undefined;
}

/** The latest detection of each object, from detectors that run at their own rates. */
export class DetectionWindow {
  /** An entry stays the same JavaScript object for as long as its object keeps being detected. */
  sightings: Sighting[] = [];

  /** Each detection replaces the earlier one of its object, one to one and nearest first. */
  add(objects: readonly ObservedObject[], time: number, source: string | undefined): void {
    const pairs = objects.flatMap((object, index) =>
      this.sightings
        .filter((sighting) => mayBeSame(sighting, { object, time, source }))
        .map((sighting) => ({
          index,
          sighting,
          metres: distance(sighting.object.position, object.position),
        })),
    );
    const [matched, renewed] = [new Set<number>(), new Set<Sighting>()];
    for (const { index, sighting } of pairs.sort((a, b) => a.metres - b.metres)) {
      if (matched.has(index) || renewed.has(sighting)) continue;
      matched.add(index);
      renewed.add(sighting);
      if (time >= sighting.time) Object.assign(sighting, { object: objects[index], time, source });
    }
    for (const [index, object] of objects.entries()) {
      if (!matched.has(index)) this.sightings.push({ object, time, source });
    }
  }

  /** Forgets what was last seen before `time`. */
  expire(time: number): void {
    this.sightings = this.sightings.filter((sighting) => sighting.time >= time);
  }
}

function mayBeSame(earlier: Sighting, { object, time, source }: Sighting): boolean {
  const { type = '', id = '', position } = earlier.object;
  if (type !== (object.type ?? '')) return false;
  if (id !== '' && id === object.id) return true;
  const metres = distance(position, object.position);
  // A detector that lost an object and found it again gives it a new id, at the same place.
  if (id !== (object.id ?? '')) return source === earlier.source && metres <= sameObjectMetres / 5;
  const moved = source === earlier.source ? metresPerSecond * Math.abs(time - earlier.time) : 0;
  return metres <= sameObjectMetres + moved;
}
