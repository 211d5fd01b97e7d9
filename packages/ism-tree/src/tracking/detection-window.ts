import { distance } from '@scenewise/geometry';
import { Accumulator, append } from '@scenewise/ism';
import type { ObservedObject } from '@scenewise/plugin-api';

/** Two detections within this are of one object; from one source, plus what it can have moved. */
const sameObjectMetres = 0.1;
const metresPerSecond = 0.5;
/** Trying this few sightings is as quick as indexing them. */
const few = 32;

/** What one detector saw at one moment. */
export interface Report {
  objects: readonly ObservedObject[];
  time: number;
  source: string | undefined;
}

/** One object, as it was last detected. */
export interface Sighting {
  object: ObservedObject;
  report: Report;
}

/** The latest detection of each object, from detectors that run at their own rates. */
export class DetectionWindow {
  /** An entry stays the same JavaScript object for as long as its object keeps being detected. */
  sightings: Sighting[] = [];

  constructor(readonly ignoresIds: (type: string) => boolean) {}

  /** Each detection replaces the earlier one of its object, one to one and nearest first. */
  add(report: Report): void {
    const earlier = new Set(this.sightings.map((sighting) => sighting.report));
    const reaches = new Map(
      Array.from(earlier, (before) => [before, reachBetween(before, report)]),
    );
    const [unmatched, stale] = [new Set(report.objects.keys()), new Set(this.sightings)];

    const renew = (
      most: number,
      rivalsOf: (object: ObservedObject) => Iterable<Sighting>,
    ): void => {
      const pairs = [];
      for (const index of unmatched) {
        for (const sighting of rivalsOf(report.objects[index])) {
          const gap = this.#gap(sighting.object, report.objects[index]);
          if (gap < most && gap < (reaches.get(sighting.report) ?? 0))
            pairs.push({ index, sighting, gap });
        }
      }
      for (const { index, sighting } of pairs.sort((a, b) => a.gap - b.gap)) {
        if (!unmatched.has(index) || !stale.delete(sighting)) continue;
        unmatched.delete(index);
        if (report.time >= sighting.report.time)
          Object.assign(sighting, { object: report.objects[index], report });
      }
    };
    // Most objects keep their ids or their places, which leaves few to try against all others.
    if (stale.size > few) renew(sameObjectMetres, likelyAmong(this.sightings));
    renew(Infinity, () => stale);
    for (const index of unmatched) this.sightings.push({ object: report.objects[index], report });
  }

  /** Forgets what was last seen before `time`. */
  expire(time: number): void {
    this.sightings = this.sightings.filter(({ report }) => report.time >= time);
  }

  /** Their distance; below zero where an id says that they are one object, Infinity where not. */
  #gap({ type = '', id = '', position }: ObservedObject, other: ObservedObject): number {
    if (type !== (other.type ?? '')) return Infinity;
    const metres = distance(position, other.position);
    if (id === '' || !other.id) return metres;
    if (id === other.id) return -1 / (1 + metres);
    return this.ignoresIds(type) ? metres : Infinity;
  }
}

/** Finds the sightings that have an object's id, or may lie within `sameObjectMetres` of it. */
function likelyAmong(sightings: readonly Sighting[]): (object: ObservedObject) => Sighting[] {
  const labelOf = ({ type = '', id = '' }: ObservedObject): string => id && `${type}#${id}`;
  const byLabel = new Map<string, Sighting[]>();
  const byPlace = new Accumulator<Sighting>(sameObjectMetres);
  for (const sighting of sightings) {
    if (sighting.object.id) append(byLabel, labelOf(sighting.object), sighting);
    byPlace.add(...sighting.object.position, sighting);
  }
  return (object) => [...(byLabel.get(labelOf(object)) ?? []), ...byPlace.near(...object.position)];
}

/** One detector's new report overrides its old one, however far things have moved. */
function reachBetween(before: Report, now: Report): number {
  if (before.source !== now.source) return sameObjectMetres;
  // Unnamed reports are taken for one detector's when they have two objects' types in common.
  const shared = ({ objects }: Report, other: Report): number => {
    const types = new Set(other.objects.map(({ type }) => type));
    return objects.filter(({ type }) => types.has(type)).length;
  };
  if (now.source !== undefined || Math.min(shared(before, now), shared(now, before)) > 1)
    return Infinity;
  return sameObjectMetres + metresPerSecond * Math.abs(now.time - before.time);
}
