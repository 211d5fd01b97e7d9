import { add, distance, normalizeRotation, scale, subtract } from '@scenewise/geometry';
import type { Quat, Vec3 } from '@scenewise/geometry';
import type { ObservedObject } from '@scenewise/sdk';

/** Sightings of one type within this many metres are of one object. */
const sameObject = 0.2;
/** An object counts once it has been seen this often. */
const confirmed = 2;
/** Metres by which odometry may have drifted, for each second since an object was seen. */
const allowedDrift = { perSecond: 0.004, most: 0.4 };
/** Sightings more than these seconds apart are of two visits, and objects within these metres share a table. */
const visit = 20;
const table = 1.5;

interface Track {
  object: ObservedObject;
  weight: number;
  count: number;
  /** When its place was last brought up to date. */
  time: number;
}

/** Remembers each object at the mean of its sightings, in which near ones count for more. */
export class Sightings {
  readonly #tracks: Track[] = [];

  get objects(): ObservedObject[] {
    return this.#tracks.filter(({ count }) => count >= confirmed).map(({ object }) => object);
  }

  add(objects: readonly ObservedObject[], eye: Vec3, time: number): void {
    for (const seen of objects) {
      const weight = 1 / (1 + distance(eye, seen.position)) ** 2;
      const track = this.#trackOf(seen, time);
      if (!track) {
        this.#tracks.push({ object: seen, weight, count: 1, time });
        continue;
      }
      if (time - track.time > visit) this.#takeOutDrift(track, seen, time);
      track.weight += weight;
      track.count++;
      track.time = time;
      track.object = blend(track.object, seen, weight / track.weight);
    }
  }

  #trackOf({ type, position }: ObservedObject, time: number): Track | undefined {
    const metresTo = ({ object }: Track): number => distance(object.position, position);
    return this.#tracks
      .filter((track) => {
        const drift = Math.min(allowedDrift.most, allowedDrift.perSecond * (time - track.time));
        return track.object.type === type && metresTo(track) < sameObject + drift;
      })
      .sort((a, b) => metresTo(a) - metresTo(b))
      .at(0);
  }

  /** What was seen on an earlier visit to a table has all shifted alike, as far as one object shows. */
  #takeOutDrift({ object: { position } }: Track, seen: ObservedObject, time: number): void {
    const shift = subtract(seen.position, position);
    for (const track of this.#tracks) {
      const { object } = track;
      if (time - track.time <= visit || distance(object.position, position) > table) continue;
      track.object = { ...object, position: add(object.position, shift) };
      track.time = time;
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
