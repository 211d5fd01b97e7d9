import { chromiumPath, launchChromium, noChromium, settled } from '@scenewise/acceptance/browser';
import { cameraWithFieldOfView } from '@scenewise/geometry';
import { createScenewise } from '@scenewise/sdk';
import type { RangeFrame, Recording, Scenewise } from '@scenewise/sdk';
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

const rounds = 60;
const mostTimesNode = 1.5;

interface Inputs {
  recording: Recording;
  small: RangeFrame[];
  large: RangeFrame[];
}

/** Runs a job once. `answer` is a count that must be the same on both sides. */
type Timer = (job: string) => { ms: number; answer: number };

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
    for (const job of ['learn', 'recognise', 'detect 176x144', 'detect 640x480']) {
      let [node, chromium] = [Infinity, Infinity];
      for (let round = 0; round < rounds; round++) {
        const here = inNode(job);
        const there = await inWorker.evaluate((timer, name) => timer(name), job);
        if (here.answer !== there.answer)
          throw new Error(`${job} gives ${here.answer} in Node, but ${there.answer} in Chromium.`);
        [node, chromium] = [Math.min(node, here.ms), Math.min(chromium, there.ms)];
      }
      rows.push({ job, 'Node ms': node, 'Chromium ms': chromium, 'times Node': chromium / node });
    }
    report(`In the worker of Chromium ${browser.version()}`, rows);
    const worst = Math.max(...rows.map((row) => row['times Node']));
    verdict(`every job within ${mostTimesNode} times Node`, worst, worst <= mostTimesNode);
  } finally {
    await Promise.all([browser.close(), studio.close()]);
  }
}

function generateInputs(): Inputs {
  const random = new Random(6);
  const scripts = Object.entries({ workplace: workplaceScript, ...householdScripts });
  const film = (sensor: Sensor, length: number): RangeFrame[] =>
    Array.from({ length }, () => {
      const { world, worldFromCamera } = generateRoom(random);
      return sensor.capture(world, worldFromCamera, random).frame;
    });
  return {
    recording: scripts.flatMap(([scene, script]) => demonstrate(scene, script, 300, random)),
    small: film(createTofSensor(), 6),
    large: film(createDepthSensor({ camera: cameraWithFieldOfView(640, 480, 1.1) }), 3),
  };
}

/** Its text is sent to the worker, so it uses nothing of this module. Times are per item. */
function createTimer(
  { recording, small, large }: Inputs,
  scenewise = (globalThis as unknown as { scenewise: Scenewise }).scenewise,
): Timer {
  const recognizer = scenewise.recognizer(scenewise.learn(recording), { predict: true });
  // One object is missing from each, so that prediction has work to do.
  const observations = recording.map(({ objects }) => ({ objects: objects.slice(1) }));
  const detecting = (frames: RangeFrame[]): (() => number[]) => {
    const detector = scenewise.detector();
    return () => frames.map((frame) => detector.detect(frame).obstacles.length);
  };
  const jobs: Record<string, () => number[]> = {
    learn: () => [scenewise.learn(recording).scenes.flatMap(({ isms }) => isms).length],
    recognise: () => observations.map((seen) => recognizer.recognize(seen).scenes.length),
    'detect 176x144': detecting(small),
    'detect 640x480': detecting(large),
  };
  return (job) => {
    const start = performance.now();
    const counts = jobs[job]();
    const ms = (performance.now() - start) / counts.length;
    return { ms, answer: counts.reduce((sum, count) => sum + count) };
  };
}
