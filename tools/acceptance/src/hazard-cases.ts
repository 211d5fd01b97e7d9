import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { createScenewise } from '@scenewise/sdk';
import type { DetectOptions, Mount, RangeFrame, Scan } from '@scenewise/sdk';
import { openFrame } from '@scenewise/sdk/node';
import { readLines } from './scene-cases.js';

/** What the beams around a bearing must say, in metres. */
export interface Expectation {
  bearing: number;
  /** Some beam has about this range. */
  marked?: number;
  /** No beam is free, or has a range, much beyond this. */
  blocked?: number;
  /** Every beam is free this far. */
  clear?: number;
}

/** A frame with one hazard, or none. */
export interface HazardCase {
  name: string;
  kind: string;
  frame: RangeFrame;
  mount: Mount;
  /** Whether the frame alone cannot tell. */
  needsMount: boolean;
  expect: Expectation;
}

/** Radians to each side of the bearing, and metres by which a distance may be off. */
const [spread, slack] = [0.03, 0.25];

export function meetsExpectation(
  scan: Scan,
  { bearing, marked, blocked, clear }: Expectation,
): boolean {
  const beams = Array.from(scan.ranges, (range, beam) => ({ range, free: scan.free[beam] })).filter(
    (_, beam) => Math.abs(scan.angleMin + beam * scan.angleIncrement - bearing) <= spread,
  );
  if (marked !== undefined) return beams.some(({ range }) => Math.abs(range - marked) <= slack);
  if (clear !== undefined)
    return beams.length > 0 && beams.every(({ range, free }) => free >= clear && !(range < clear));
  const limit = (blocked ?? NaN) + slack;
  return beams.every(({ range, free }) => free <= limit && !(range > limit && range < Infinity));
}

/** One run of a case. */
export interface HazardRun {
  name: string;
  kind: string;
  isRight: boolean;
}

/** Runs each case with its mount, and without one too unless it needs it. */
export function runHazards(cases: Iterable<HazardCase>, options: DetectOptions = {}): HazardRun[] {
  const scenewise = createScenewise();
  const unmounted = scenewise.detector(options);
  const runs: HazardRun[] = [];
  for (const { name, kind, frame, mount, needsMount, expect } of cases) {
    for (const isMounted of needsMount ? [true] : [true, false]) {
      const detector = isMounted ? scenewise.detector({ ...options, mount }) : unmounted;
      const { scan } = detector.detect(frame, { scan: true });
      const label = isMounted ? name : `${name}, with no mount`;
      runs.push({
        name: label,
        kind,
        isRight: scan !== undefined && meetsExpectation(scan, expect),
      });
    }
  }
  return runs;
}

/** A folder of depth images, with `camera.yaml` and `cases.jsonl`. */
export async function readHazards(folder: string): Promise<HazardCase[]> {
  return Promise.all(
    readLines(join(folder, 'cases.jsonl')).map(async (line) => {
      const stored = line as Omit<HazardCase, 'frame' | 'needsMount'> & { frame: string };
      const frame = await openFrame(join(folder, stored.frame));
      return { needsMount: true, ...stored, name: stored.frame, frame };
    }),
  );
}

/** The frames of a folder that end so, in the order of their names. */
export async function readFrames(folder: string, ending: string): Promise<RangeFrame[]> {
  const names = (await readdir(folder)).filter((name) => name.endsWith(ending)).sort();
  return Promise.all(names.map((name) => openFrame(join(folder, name))));
}
