import { add, distance, normalizeRotation, scale } from '@scenewise/geometry';
import type { Quat, Vec3 } from '@scenewise/geometry';
import type { ObservedObject } from '@scenewise/sdk';

/** Sightings of one type within this many metres are of one object. */
const SAME_OBJECT = 0.2;
/** An object counts once it has been seen this often. */
const CONFIRMED = 2;

interface Track {
  object: ObservedObject;
  weight: number;
  count: number;
}

/** Remembers each object at the mean of its sightings, in which near ones count for more. */
export class Sightings {
  readonly #tracks: Track[] = [];

  get objects(): ObservedObject[] {
    return this.#tracks.filter(({ count }) => count >= CONFIRMED).map(({ object }) => object);
  }

  add(objects: readonly ObservedObject[], eye: Vec3): void {
    for (const seen of objects) {
      const weight = 1 / (1 + distance(eye, seen.position)) ** 2;
      const track = this.#tracks.find(
        ({ object }) =>
          object.type === seen.type && distance(object.position, seen.position) < SAME_OBJECT,
      );
      if (track) {
        track.weight += weight;
        track.count++;
        track.object = blend(track.object, seen, weight / track.weight);
      } else this.#tracks.push({ object: seen, weight, count: 1 });
    }
  }
}

function blend(old: ObservedObject, seen: ObservedObject, share: number): ObservedObject {
  const position = add(scale(old.position, 1 - share), scale(seen.position, share));
  const [a, b] = [old.orientation, seen.orientation];
  if (!a || !b) return { ...seen, position, orientation: a ?? b };
  const sign = a.reduce((sum, part, at) => sum + part * b[at], 0) < 0 ? -1 : 1;
  const mean = a.map((part, at) => (1 - share) * part + sign * share * b[at]) as Quat;
  return { ...seen, position, orientation: normalizeRotation(mean) };
}
