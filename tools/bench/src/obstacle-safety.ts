import { join } from 'node:path';
import { readFrames, readLabelled, simulatedTof } from '@scenewise/acceptance';
import type { Pose } from '@scenewise/geometry';
import {
  createReferee,
  errorsOf,
  heightBands,
  rangeBands,
  SafetyTally,
} from '@scenewise/obstacles';
import type { Count, FrameReferee, FrameSafety, Safety } from '@scenewise/obstacles';
import type { ImageFrame, LabelledFrame } from '@scenewise/plugin-api';
import { createScenewise, Label } from '@scenewise/sdk';
import type { DetectOptions } from '@scenewise/sdk';
import { createStereoSensor, createTofSensor, generateHazards, Random } from '@scenewise/simulator';
import type { Sensor } from '@scenewise/simulator';
import { dataFolder, report, verdict } from './measure.js';
import { hasPcl, runPcl, toPclCloud } from './pcl.js';
import type { PclTuning } from './pcl.js';

/** A simulated frame comes with its camera's mount, which our detectors are given. */
type Example = LabelledFrame & { baseFromCamera?: Pose };

interface DataSet {
  name: string;
  examples: () => Iterable<Example>;
  options: DetectOptions;
  tuning: PclTuning;
}

/** The built-in model was trained with the seed 2014, and tuned on the seeds under 100. */
const [seed, scenes] = [401, 200];
/** Each scene is captured twice, for flicker. */
const repeats = 2;
const scenewise = createScenewise();

function* simulated(sensor: Sensor): Generator<Example> {
  const random = new Random(seed);
  for (let scene = 0; scene < scenes; scene++) {
    const { world, worldFromCamera } = generateHazards(random);
    for (let repeat = 0; repeat < repeats; repeat++)
      yield { ...sensor.capture(world, worldFromCamera, random), baseFromCamera: worldFromCamera };
  }
}

async function loadSets(): Promise<DataSet[]> {
  const sets: DataSet[] = [
    {
      name: 'simulated stereo',
      examples: () => simulated(createStereoSensor()),
      options: {},
      tuning: 'room',
    },
    {
      name: 'simulated TOF',
      examples: () => simulated(createTofSensor()),
      options: simulatedTof,
      tuning: 'room',
    },
  ];
  if (dataFolder === undefined) return sets;
  for (const [name, folder, options, tuning] of [
    ['NYU', 'nyu/test', {}, 'room'],
    ['mOSD', 'mosd/test', { minHeight: 0.008 }, 'table'],
    ['pavement', 'pavement', {}, 'room'],
  ] as const) {
    const examples = await readLabelled(join(dataFolder, 'depth', folder));
    sets.push({ name, examples: () => examples, options, tuning });
  }
  return sets;
}

type Method = (referee: FrameReferee, example: Example) => FrameSafety;

function methodsFor({ options, tuning }: DataSet): Record<string, Method> {
  const ours = (classifier: string): Method => {
    const detector = scenewise.detector({ ...options, classifier });
    return (referee, { frame, baseFromCamera }) =>
      referee.judge(detector.detect(frame, { scan: true, baseFromCamera }));
  };
  const pcl: Method = (referee, { frame }) => {
    const [{ ground }] = runPcl('organised', tuning, [toPclCloud(frame as ImageFrame)], 1);
    return referee.judge({
      mask: ground.map((isGround) => (isGround ? Label.ground : Label.obstacle)),
    });
  };
  return {
    manifold: ours('manifold'),
    geometric: ours('geometric'),
    'height rule': (referee) => referee.judgeHeightRule(),
    ...(hasPcl() && { PCL: pcl }),
  };
}

function measure(set: DataSet): [method: string, safety: Safety][] {
  const refereeOf = createReferee();
  const methods = Object.entries(methodsFor(set));
  const tallies = methods.map(() => new SafetyTally());
  for (const example of set.examples()) {
    const referee = refereeOf(example);
    methods.forEach(([, judge], n) => tallies[n].add(referee && judge(referee, example)));
  }
  return methods.map(([method], n) => [method, tallies[n].total]);
}

function foundOf(counts: Count[]): string {
  const sum = (key: keyof Count): number => counts.reduce((total, count) => total + count[key], 0);
  return `${sum('found')} of ${sum('found') + sum('missed')}`;
}

function summaryOf(safety: Safety): Record<string, string | number> {
  const { frames, objects, drops, flickeringBearings, repeatedBearings } = safety;
  return {
    'objects found': foundOf(objects.flat()),
    'drops found': foundOf(drops),
    'phantom obstacles per frame': safety.phantomObstacles / frames,
    'phantom drops per frame': safety.phantomDrops / frames,
    errors: String(errorsOf(safety)),
    'false free m per frame': safety.falseFreeMetres / frames,
    'flicker %': repeatedBearings > 0 ? (100 * flickeringBearings) / repeatedBearings : '',
  };
}

export async function run(): Promise<void> {
  const results = (await loadSets()).flatMap((set) =>
    measure(set).map(([method, safety]) => ({ set: set.name, method, safety })),
  );
  report(
    'Objects and free space',
    results.map(({ safety, ...row }) => ({ ...row, ...summaryOf(safety) })),
  );
  report(
    'Objects found, by the top of their band of height and of range',
    results.flatMap(({ safety, ...row }) =>
      heightBands.map((height, band) => ({
        ...row,
        height,
        ...Object.fromEntries(
          rangeBands.map((range, n) => [`to ${range} m`, foundOf([safety.objects[band][n]])]),
        ),
      })),
    ),
  );
  const [learnt, geometric] = ['manifold', 'geometric'].map((name) =>
    results.reduce((sum, { method, safety }) => sum + (method === name ? errorsOf(safety) : 0), 0),
  );
  const ratio = learnt / geometric;
  verdict("at most two thirds of the geometric classifier's errors", ratio, ratio <= 2 / 3);
  if (dataFolder !== undefined) await reportAisle(dataFolder);
}

async function reportAisle(data: string): Promise<void> {
  const frames = await readFrames(join(data, 'depth/aisle'), '.png');
  const rows = ['manifold', 'geometric'].map((classifier) => {
    const detector = scenewise.detector({ classifier });
    const count = frames.filter((frame) => detector.detect(frame).drops.length > 0).length;
    return { classifier, 'frames with a drop': count, of: frames.length };
  });
  report('A level aisle', rows);
  const count = rows[0]['frames with a drop'];
  verdict('a drop in at most 5 frames of the aisle', count, count <= 5);
}
