import { join } from 'node:path';
import {
  backdropOf,
  hazardsOn,
  readFrames,
  readHazards,
  runHazards,
  simulatedHazards,
  simulatedSites,
} from '@scenewise/acceptance';
import type { HazardRun } from '@scenewise/acceptance';
import { toRadians } from '@scenewise/geometry';
import type { Vec3 } from '@scenewise/geometry';
import type { ImageFrame } from '@scenewise/plugin-api';
import { createScenewise, Label } from '@scenewise/sdk';
import type { Detection } from '@scenewise/sdk';
import {
  createStereoSensor,
  createTofSensor,
  mountCamera,
  Random,
  solid,
} from '@scenewise/simulator';
import type { Capture, Sensor, World } from '@scenewise/simulator';
import { dataFolder, report, verdict } from './measure.js';

/** The detector was tuned on the seeds under 100. */
const [seed, cases] = [402, 50];
/** From this frame on, the aisle's floor is clear for some metres ahead. */
const firstClear = 62;

export async function run(): Promise<void> {
  const fresh = [simulatedHazards, simulatedSites].flatMap((of) => runHazards(of(cases, seed)));
  if (dataFolder !== undefined) {
    const stored = runHazards([
      ...(await readHazards(join(dataFolder, 'hazards'))),
      ...(await readHazards(join(dataFolder, 'sites'))),
    ]);
    verdict(
      `all ${stored.length} runs of the stored hazards right`,
      shareRight(stored),
      shareRight(stored) === 1,
    );
    const aisle = (await readFrames(join(dataFolder, 'depth/aisle'), '.png')) as ImageFrame[];
    fresh.push(...runHazards(hazardsOn(aisle.slice(firstClear).map(backdropOf), cases, seed)));
  }
  const rows = [...new Set(fresh.map(({ kind }) => kind))].map((kind) => {
    const runs = fresh.filter((each) => each.kind === kind);
    return { kind, runs: runs.length, right: shareRight(runs) };
  });
  report('Fresh hazards', rows);
  const worst = Math.min(...rows.map(({ right }) => right));
  verdict(`97% of ${fresh.length} fresh runs right`, shareRight(fresh), shareRight(fresh) >= 0.97);
  verdict('no kind under 90%', worst, worst >= 0.9);
  reportSmallest();
}

const shareRight = (runs: HazardRun[]): number =>
  runs.filter(({ isRight }) => isRight).length / runs.length;

const ranges = [1, 1.5, 2, 3, 4, 5];
const centimetres = [2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30];
const [trials, mostMisses] = [20, 1];

/** One trial at a thing of some size and range: its world, and whether a detection has found it. */
type Trial = (
  metres: number,
  range: number,
  random: Random,
) => { world: World; isFound: (detection: Detection, capture: Capture) => boolean };

const wall = solid('box', [0.1, 20, 3], [6, 0, 0]);

/** 30% of its pixels that give depth have to be called an obstacle. */
const standing =
  (sizeOf: (side: number) => Vec3): Trial =>
  (side, range, random) => ({
    world: {
      shapes: [
        solid('box', sizeOf(side), [range + side / 2, range * random.uniform(-0.1, 0.1), 0]),
        wall,
      ],
    },
    isFound: ({ mask }, { frame, shapes }) => {
      const calls = mask.filter((_, at) => shapes[at] === 0 && frame.values[at] > 0);
      return calls.filter((label) => label === Label.obstacle).length > 0.3 * calls.length;
    },
  });

const things: Record<string, Trial> = {
  cube: standing((side) => [side, side, side]),
  hose: standing((side) => [side, 1, side]),
  /** The seven middle beams have to stop within 25 cm of its edge. */
  'step down': (depth, range) => ({
    world: { shapes: [], drops: [{ position: [range + 10, 0], size: [20, 20], depth }] },
    isFound: ({ scan }) => {
      const free = scan?.free ?? [Infinity];
      const middle = free.length >> 1;
      return Math.max(...free.slice(middle - 3, middle + 4)) <= range + 0.25;
    },
  }),
};

/** Whether a thing is found in all but `mostMisses` trials. */
function isFound(sensor: Sensor, trialOf: Trial, metres: number, range: number): boolean {
  const [detector, random] = [createScenewise().detector(), new Random(seed)];
  let misses = 0;
  for (let count = 0; count < trials && misses <= mostMisses; count++) {
    const trial = trialOf(metres, range, random);
    const baseFromCamera = mountCamera({ height: 0.5, pitch: toRadians(random.uniform(13, 17)) });
    const capture = sensor.capture(trial.world, baseFromCamera, random);
    if (!trial.isFound(detector.detect(capture.frame, { baseFromCamera, scan: true }), capture))
      misses++;
  }
  return misses <= mostMisses;
}

function reportSmallest(): void {
  const sensors = { 'stereo 640x480': createStereoSensor(), 'TOF 176x144': createTofSensor() };
  const rows = Object.entries(sensors).flatMap(([camera, sensor]) =>
    Object.entries(things).map(([thing, trialOf]) => {
      const smallest = (range: number): number | string =>
        centimetres.find((side) => isFound(sensor, trialOf, side / 100, range)) ?? 'none';
      return {
        camera,
        thing,
        ...Object.fromEntries(ranges.map((range) => [`${range} m`, smallest(range)])),
      };
    }),
  );
  report('The smallest thing that is found, in centimetres', rows);
}
