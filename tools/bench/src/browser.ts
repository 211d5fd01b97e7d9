import { chromiumPath, launchChromium, noChromium, settled } from '@scenewise/studio/driver';
import { writeDepthPng } from '@scenewise/formats/frames';
import { cameraWithFieldOfView } from '@scenewise/geometry';
import type { ImageFrame } from '@scenewise/plugin-api';
import { createScenewise, formatSteps } from '@scenewise/sdk';
import type { Example, InputFile, Pose, Recording, Scenewise } from '@scenewise/sdk';
import {
  createDepthSensor,
  createTofSensor,
  demonstrate,
  generateRoom,
} from '@scenewise/simulator';
import { householdScripts, Random, workplaceScript } from '@scenewise/simulator';
import type { Sensor } from '@scenewise/simulator';
import { serveStudio } from '@scenewise/studio';
import { report, verdict } from './measure.js';

/** The rounds of each job. Reading a PNG has no target: only Node can call zlib directly. */
const jobRounds = {
  learn: 60,
  recognise: 60,
  check: 60,
  'detect 176x144': 60,
  'detect 640x480': 60,
  'detect and fuse': 60,
  train: 8,
  'read JSON Lines': 20,
  'read PNG': 60,
};
const mostTimesNode = 1.5;

type Job = keyof typeof jobRounds;
type Shot = Example & { frame: ImageFrame };

interface Inputs {
  recording: Recording;
  small: Shot[];
  large: Shot[];
  jsonLines: Uint8Array;
  png: Uint8Array;
}

/** Runs a job once. `answer` is a count that must be the same on both sides. */
type Timer = (job: Job) => Promise<{ ms: number; answer: number }>;

/** Both jobs in the studio's own worker and in Node, by turns, on the same generated inputs. */
export async function run(): Promise<void> {
  if (!chromiumPath) {
    console.log(`\nbrowser: skipped, because ${noChromium}`);
    return;
  }
  const inputs = generateInputs();
  const [studio, browser] = await Promise.all([serveStudio({ port: 0 }), launchChromium()]);
  try {
    const page = await browser.newPage();
    await page.goto(studio.url);
    await settled(page);
    const inWorker = await page.workers()[0].evaluateHandle(createTimer, inputs);
    const inNode = createTimer(inputs, createScenewise());
    const rows = [];
    for (const job of Object.keys(jobRounds) as Job[]) {
      let [node, chromium] = [Infinity, Infinity];
      for (let round = 0; round < jobRounds[job]; round++) {
        const here = await inNode(job);
        const there = await inWorker.evaluate((timer, name) => timer(name), job);
        if (here.answer !== there.answer)
          throw new Error(`${job} gives ${here.answer} in Node, but ${there.answer} in Chromium.`);
        [node, chromium] = [Math.min(node, here.ms), Math.min(chromium, there.ms)];
      }
      rows.push({ job, 'Node ms': node, 'Chromium ms': chromium, 'times Node': chromium / node });
    }
    report(`In the worker of Chromium ${browser.version()}`, rows);
    const worst = Math.max(
      ...rows.filter(({ job }) => job !== 'read PNG').map((row) => row['times Node']),
    );
    verdict(
      `every job but reading a PNG within ${mostTimesNode} times Node`,
      worst,
      worst <= mostTimesNode,
    );
  } finally {
    await Promise.all([browser.close(), studio.close()]);
  }
}

function generateInputs(): Inputs {
  const random = new Random(6);
  const scripts = Object.entries({ workplace: workplaceScript, ...householdScripts });
  const film = (sensor: Sensor, length: number): Shot[] =>
    Array.from({ length }, () => {
      const { world, worldFromCamera } = generateRoom(random);
      const { frame, labels } = sensor.capture(world, worldFromCamera, random);
      return { frame, labels };
    });
  const recording = scripts.flatMap(([scene, script]) => demonstrate(scene, script, 300, random));
  const small = film(createTofSensor(), 6);
  const large = film(createDepthSensor({ camera: cameraWithFieldOfView(640, 480, 1.1) }), 3);
  const jsonLines = new TextEncoder().encode(formatSteps(recording));
  return { recording, small, large, jsonLines, png: writeDepthPng(large[0].frame) };
}

/** Its text is sent to the worker, so it uses nothing of this module. Times are per item. */
function createTimer(
  { recording, small, large, jsonLines, png }: Inputs,
  scenewise = (globalThis as unknown as { scenewise: Scenewise }).scenewise,
): Timer {
  const model = scenewise.learn(recording);
  const recognizer = scenewise.recognizer(model, { predict: true });
  const checker = scenewise.checker(model, { scene: 'workplace' });
  const [map, mapped] = [scenewise.map(), scenewise.detector()];
  const worldFromCamera: Pose = { position: [0, 0, 0.5], orientation: [-0.5, 0.5, -0.5, 0.5] };
  let time = 0;
  // One object is missing from each, so that prediction has work to do.
  const observations = recording.map(({ objects }) => ({ objects: objects.slice(1) }));
  const detecting = (shots: Shot[]): (() => number[]) => {
    const detector = scenewise.detector();
    return () => shots.map(({ frame }) => detector.detect(frame).obstacles.length);
  };
  const fileOf = (bytes: Uint8Array): InputFile => ({
    name: 'input',
    size: bytes.length,
    read: (offset = 0, length = bytes.length) =>
      Promise.resolve(bytes.subarray(offset, offset + length)),
    sibling: () => Promise.resolve(undefined),
  });
  const jobs: Record<Job, () => number[] | Promise<number[]>> = {
    learn: () => [scenewise.learn(recording).scenes.flatMap(({ isms }) => isms).length],
    recognise: () => observations.map((seen) => recognizer.recognize(seen).scenes.length),
    check: () => observations.map((seen) => checker.check(seen).roles.length),
    'detect 176x144': detecting(small),
    'detect 640x480': detecting(large),
    'detect and fuse': () =>
      large.map(({ frame }) => {
        map.fuse(mapped.detect(frame, { samples: true }), { worldFromCamera, time: (time += 0.1) });
        return map.obstacles().length;
      }),
    async train() {
      const trained = await scenewise.train(small);
      return [scenewise.detector({ model: trained }).detect(small[0].frame).obstacles.length];
    },
    'read JSON Lines': async () => [(await scenewise.readRecording(fileOf(jsonLines))).length],
    async 'read PNG'() {
      const widths = [];
      const { camera } = large[0].frame;
      for await (const { frame } of scenewise.readFrames(fileOf(png), { camera }))
        widths.push(frame.width);
      return widths;
    },
  };
  return async (job) => {
    const start = performance.now();
    const counts = await jobs[job]();
    const ms = (performance.now() - start) / counts.length;
    return { ms, answer: counts.reduce((sum, count) => sum + count) };
  };
}
