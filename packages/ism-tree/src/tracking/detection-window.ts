import { distance } from '@scenewise/geometry';
import type { ObservedObject } from '@scenewise/plugin-api';

/** Two detections within this are of one object; from one source, plus what it can have moved. */
const sameObjectMetres = 0.1;
const metresPerSecond = 0.5;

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
    const pairs = report.objects
      .flatMap((object, index) =>
        this.sightings.map((sighting) => ({
          index,
          sighting,
          gap: this.#gap(sighting.object, object),
        })),
      )
      .filter(({ sighting, gap }) => gap < (reaches.get(sighting.report) ?? 0));

    const [matched, renewed] = [new Set<number>(), new Set<Sighting>()];
    for (const { index, sighting } of pairs.sort((a, b) => a.gap - b.gap)) {
      if (matched.has(index) || renewed.has(sighting)) continue;
      matched.add(index);
      renewed.add(sighting);
      if (report.time >= sighting.report.time)
        Object.assign(sighting, { object: report.objects[index], report });
    }
    for (const [index, object] of report.objects.entries()) {
      if (!matched.has(index)) this.sightings.push({ object, report });
    }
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

/** One detector's new report overrides its old one, however far things have moved. */
function reachBetween(before: Report, now: Report): number {
  if (before.source !== now.source) return sameObjectMetres;
  // Unnamed reports are taken for one detector's when they have two objects' types in common.
  const shared = ({ objects }: Report, other: Report): number =>
    objects.filter(({ type }) => other.objects.some((object) => object.type === type)).length;
  if (now.source !== undefined || Math.min(shared(before, now), shared(now, before)) > 1)
    return Infinity;
  return sameObjectMetres + metresPerSecond * Math.abs(now.time - before.time);
}
