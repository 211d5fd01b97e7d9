import { Label } from '@scenewise/plugin-api';
import type { GroundView, LabelledFrame } from '@scenewise/plugin-api';
import { defaultMaxHeight } from '../options.js';
import { createRegionFinder } from '../outputs/regions.js';
import type { Region } from '../outputs/regions.js';
import type { Scan } from '../outputs/scan.js';
import { emptySafety, freeSlack, heightBands, rangeBands } from './tally.js';
import type { FrameSafety, Safety } from './tally.js';
import { atSamples, createTruthReader } from './truth.js';
import type { Truth } from './truth.js';

type FreeSpace = Pick<Scan, 'angleMin' | 'angleIncrement' | 'free'>;

/** Any method's answer. One with no scan clears each bearing up to its first mark, as a costmap does. */
export interface Answer {
  mask: Uint8Array;
  scan?: FreeSpace;
}

/** Judges answers to one frame, until the referee is given the next. */
export interface FrameReferee {
  judge(answer: Answer): FrameSafety;
  /** Judges a costmap's usual rule: what stands 5 cm or more above the true ground is an obstacle. */
  judgeHeightRule(): FrameSafety;
}

/** An object is found when this share of it is called a hazard. */
const found = 0.3;
/** A reported hazard is a phantom when this share of it is labelled ground. */
const phantom = 0.8;
/** Metres to each side. A beam that only grazes a hazard, which the beams beside it stop at, is harmless. */
const graze = 0.1;
const ruleHeight = 0.05;
/** The beams that are made for an answer with none, and on which flicker is measured. */
const beams = { angleMin: -Math.PI, angleIncrement: Math.PI / 200, count: 401 };

/** Counts objects instead of pixels. It gives undefined for a frame with no labelled ground. */
export function createReferee(
  maxHeight = defaultMaxHeight,
): (example: LabelledFrame) => FrameReferee | undefined {
  const readTruth = createTruthReader();
  const [findObjects, findReported] = [0, 1].map(() => createRegionFinder(maxHeight));

  /** `called` has one label for each sample. */
  function judge(
    truth: Truth,
    objects: Region[],
    called: Uint8Array,
    scan?: FreeSpace,
  ): FrameSafety {
    const { view, labels, scene } = truth;
    const safety = { ...emptySafety(), frames: 1 };
    for (const object of objects) countObject(safety, truth, object, called);
    const reported = findReported(view, whereKnown(view, called), () => true).list;
    for (const { label, pixels } of reported) {
      if (shareOf(pixels, labels, Label.ground, Label.ground) < phantom) continue;
      safety[label === Label.drop ? 'phantomDrops' : 'phantomObstacles']++;
    }
    const space = scan ?? clearUpToMarks(truth, called, reported);
    safety.falseFreeMetres = overshoot(truth, space, maxHeight);
    safety.falseFreeFrames = +(safety.falseFreeMetres > freeSlack);
    const free = new Float32Array(beams.count).map(
      (_, beam) => space.free[beamOf(space, beams.angleMin + beam * beams.angleIncrement)],
    );
    return { safety, scene, free };
  }

  return (example) => {
    const truth = readTruth(example);
    if (!truth) return undefined;
    const { view, labels, sources } = truth;
    const objects = findObjects(view, whereKnown(view, labels), () => true).list;
    return {
      judge: ({ mask, scan }) => judge(truth, objects, atSamples(mask, sources), scan),
      judgeHeightRule: () => judge(truth, objects, byHeight(view)),
    };
  };
}

/** A copy, which is unknown where there is no depth. */
function whereKnown({ range }: GroundView, labels: Uint8Array): Uint8Array {
  const known = new Uint8Array(labels.length);
  const { drop } = Label;
  for (let at = 0; at < known.length; at++)
    if (range[at] > 0 && labels[at] <= drop) known[at] = labels[at];
  return known;
}

function byHeight({ z }: GroundView): Uint8Array {
  const labels = new Uint8Array(z.length);
  const { ground, obstacle, unknown } = Label;
  for (let at = 0; at < z.length; at++)
    labels[at] = z[at] < ruleHeight ? ground : z[at] >= ruleHeight ? obstacle : unknown;
  return labels;
}

/** The share of the pixels whose label lies from `least` to `most`. */
function shareOf(pixels: Int32Array, labels: Uint8Array, least: Label, most: Label): number {
  let count = 0;
  for (let n = 0; n < pixels.length; n++)
    count += +(labels[pixels[n]] >= least && labels[pixels[n]] <= most);
  return count / pixels.length;
}

function leastOf(values: Float32Array, pixels: Int32Array, sign = 1): number {
  let least = Infinity;
  for (let n = 0; n < pixels.length; n++) least = Math.min(least, sign * values[pixels[n]]);
  return least;
}

function countObject(
  safety: Safety,
  { view: { z }, distances }: Truth,
  { label, pixels }: Region,
  called: Uint8Array,
): void {
  const [top, nearest] = [-leastOf(z, pixels, -1), leastOf(distances, pixels)];
  const bandOf = (bands: number[], value: number): number => bands.findIndex((end) => value <= end);
  const counts = label === Label.drop ? safety.drops : safety.objects[bandOf(heightBands, top)];
  const isFound = shareOf(pixels, called, Label.obstacle, Label.drop) >= found;
  counts[bandOf(rangeBands, nearest)][isFound ? 'found' : 'missed']++;
}

// Math.round gives -0 at the first beam, on which V8 throws its compiled code away.
const beamOf = ({ angleMin, angleIncrement }: Omit<FreeSpace, 'free'>, bearing: number): number =>
  Math.floor((bearing - angleMin) / angleIncrement + 0.5);

function clearUpToMarks(
  { bearings, distances }: Truth,
  called: Uint8Array,
  marks: Region[],
): FreeSpace {
  const free = new Float32Array(beams.count);
  const { ground } = Label;
  for (let at = 0; at < called.length; at++) {
    const beam = beamOf(beams, bearings[at]);
    if (called[at] === ground && distances[at] > free[beam]) free[beam] = distances[at];
  }
  const ranges = new Float32Array(beams.count).fill(Infinity);
  for (const { pixels } of marks) {
    for (let n = 0; n < pixels.length; n++) {
      const beam = beamOf(beams, bearings[pixels[n]]);
      if (distances[pixels[n]] < ranges[beam]) free[beam] = ranges[beam] = distances[pixels[n]];
    }
  }
  return { ...beams, free };
}

/** The farthest that a labelled hazard is passed by all the beams within `graze` of it. */
function overshoot(
  { view, labels, bearings, distances }: Truth,
  space: FreeSpace,
  maxHeight: number,
): number {
  const { free, angleIncrement } = space;
  const { obstacle, drop } = Label;
  const nearest = new Float32Array(free.length).fill(Infinity);
  for (let at = 0; at < labels.length; at++) {
    if ((labels[at] !== obstacle && labels[at] !== drop) || view.z[at] > maxHeight) continue;
    const beam = beamOf(space, bearings[at]);
    if (beam >= 0 && beam < nearest.length && distances[at] < nearest[beam])
      nearest[beam] = distances[at];
  }
  return nearest.reduce((most, metres, beam) => {
    if (!(free[beam] - metres > most)) return most;
    const reach = Math.ceil(graze / metres / angleIncrement);
    const passing = free.subarray(Math.max(beam - reach, 0), beam + reach + 1);
    return Math.max(most, Math.min(...passing) - metres);
  }, 0);
}
