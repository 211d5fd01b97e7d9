import { createSceneTools, formatSceneModel } from '@scenewise/sdk';
import type { Observation, Recognizer, Recording } from '@scenewise/sdk';
import {
  demonstrate,
  localise,
  moveAll,
  placed,
  Random,
  randomScript,
  standing,
} from '@scenewise/simulator';
import type { Script, StagedObject } from '@scenewise/simulator';
import { heldMegabytes, report, timeMedian, verdict } from './measure.js';

interface Job {
  recording: Recording;
  observe: () => StagedObject[];
}

const random = new Random(10);
const unlabelled = (objects: StagedObject[]): StagedObject[] =>
  objects.map((object) => ({ ...object, type: '', id: '' }));
const scriptOf = (objects: number, name = ''): Script =>
  randomScript(new Random(objects + name.length), {
    objects,
    typeOf: (index) => `${name}object${index}`,
  });
/** A new layout of the motion, with about a tenth of its objects gone. */
const seeing = (script: Script) => (): StagedObject[] =>
  moveAll(
    script(random.uniform()).filter(() => random.uniform() > 0.1),
    random.pose(5),
  );
const oneScene = (objects: number, steps: number): Job => ({
  recording: demonstrate('scene', scriptOf(objects), steps, random),
  observe: seeing(scriptOf(objects)),
});
const crate = (count: number): StagedObject[] =>
  Array.from({ length: count }, (_, k) =>
    placed('Can', standing(0.12 * (k % 7), 0.12 * Math.floor(k / 7))),
  );

/** Each kind of size, with the values to try. */
const growths: Record<string, [sizes: number[], job: (size: number) => Job]> = {
  steps: [[100, 1000, 10_000], (steps) => oneScene(10, steps)],
  'objects in the scene': [[10, 100], (objects) => oneScene(objects, 200)],
  'scenes, of other labels': [
    [1, 100, 1000],
    (length) => ({
      recording: Array.from({ length }, (_, k) =>
        demonstrate(`scene${k}`, scriptOf(6, `${k}`), 50, random),
      ).flat(),
      observe: seeing(scriptOf(6, '0')),
    }),
  ],
  'objects observed, as instances of 10': [
    [50, 500],
    (objects) => ({
      ...oneScene(10, 200),
      observe: () =>
        Array.from({ length: objects / 10 }, () =>
          moveAll(scriptOf(10)(random.uniform()), random.pose(5)),
        ).flat(),
    }),
  ],
  'objects observed, as clutter of the same types': [
    [50, 500],
    (length) => ({
      ...oneScene(10, 200),
      observe: () => [
        ...scriptOf(10)(random.uniform()),
        ...Array.from({ length: length - 10 }, (_, k) =>
          placed(`object${k % 10}`, random.pose(Math.cbrt(length / 20))),
        ),
      ],
    }),
  ],
  'identical unlabelled objects, in a crate of as many': [
    [5, 50],
    (count) => ({
      recording: demonstrate('crate', () => crate(count), 50, random),
      observe: () => unlabelled(random.shuffled(crate(count))),
    }),
  ],
  'identical unlabelled objects, against a scene of 10': [
    [5, 50],
    (count) => ({ ...oneScene(10, 200), observe: () => unlabelled(crate(count)) }),
  ],
};

/** Time and memory at ten times the usual sizes. */
export async function run(): Promise<void> {
  await measure(oneScene(10, 100));
  const results = [];
  for (const [growing, [sizes, jobOf]] of Object.entries(growths)) {
    for (const size of sizes) results.push({ growing, size, ...(await measure(jobOf(size))) });
  }
  // Memory comes last, because collecting garbage also throws compiled code away.
  const rows = results.map(({ growing, size, figures, use }) => ({
    growing,
    size,
    ...figures,
    'recogniser kB': kilobytesOf(use),
  }));
  report('Scenes at ten times the usual size', rows);
  const [hundred, thousand, tenThousand] = rows.map((row) => row['recognise ms']);
  const worst = Math.max(thousand / hundred, tenThousand / thousand);
  verdict('ten times the steps costs recognition under 1.5 times', worst, worst < 1.5);
}

function kilobytesOf(make: () => unknown): number {
  const held = [make()];
  const before = heldMegabytes();
  held.pop();
  return 1000 * (before - heldMegabytes());
}

type Column = 'learn ms' | 'recognise ms' | 'track ms' | 'confidence' | 'incomplete' | 'model kB';

/** `use` gives a recogniser that has seen the job's observations. */
async function measure({ recording, observe }: Job): Promise<{
  figures: Record<Column, number>;
  use: () => Recognizer;
}> {
  const tools = createSceneTools();
  const start = performance.now();
  const model = tools.learn(recording);
  const learnMs = performance.now() - start;
  const recognizer = tools.recognizer(model);
  const next = (objects = observe()): Observation => ({ objects: localise(objects, random) });
  const once = await timeMedian(() => recognizer.recognize(next()));
  const length = Math.min(2000, Math.ceil(300 / once));
  const observations = Array.from({ length }, () => next());
  const answers = observations.map((observation) => recognizer.recognize(observation));
  const use = (used = tools.recognizer(model)): Recognizer => {
    for (const observation of observations) used.recognize(observation);
    return used;
  };
  const recogniseMs = await timeMedian(() => use(recognizer), 7);

  const [tracker, still] = [tools.tracker(model), observe()];
  const stream = observations.map(() => next(still));
  let time = 0;
  const trackMs = await timeMedian(() => {
    for (const observation of stream) tracker.update(observation, { time: (time += 0.1) });
  });
  const figures = {
    'learn ms': learnMs,
    'recognise ms': recogniseMs / length,
    'track ms': trackMs / length,
    confidence:
      answers.reduce((sum, { scenes }) => sum + (scenes.at(0)?.confidence ?? 0), 0) / length,
    incomplete: answers.filter(({ incomplete }) => incomplete).length / length,
    'model kB': formatSceneModel(model).length / 1000,
  };
  return { figures, use };
}
