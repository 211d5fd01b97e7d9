import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { PosedFrame } from '@scenewise/acceptance';
import { compose, invert } from '@scenewise/geometry';
import type { ImageFrame } from '@scenewise/plugin-api';
import { createScenewise } from '@scenewise/sdk';
import type { Detector, DetectOptions } from '@scenewise/sdk';
import { openFrame } from '@scenewise/sdk/node';
import {
  createDepthSensor,
  createStereoSensor,
  generateFlat,
  mountCamera,
  person,
  place,
  Random,
  solid,
} from '@scenewise/simulator';
import type { Sensor } from '@scenewise/simulator';
import { dataFolder, heldMegabytes, median, report, timeOnce, verdict } from './measure.js';
import { octomap, timeOctomap } from './octomap.js';

const [resolution, range] = [0.05, 5];
const frameCount = 60;
/** The first pass only warms up. */
const passes = 20;
const rate = 30;
const height = 0.62;
const scenewise = createScenewise();
const options: DetectOptions = { cameraHeight: height };

/** A robot turns on the spot in a furnished flat, while a person walks. */
function simulate(sensor: Sensor): PosedFrame[] {
  const random = new Random(301);
  const { world, start } = generateFlat(random);
  return Array.from({ length: frameCount }, (_, index) => {
    const yaw = start.yaw + index / rate;
    const walker = place(place(person(), { x: 1.5, y: index / rate - 0.5 }), start);
    const worldFromCamera = mountCamera({ ...start, yaw, height: height, pitch: 0.25 });
    const shapes = [...world.shapes, ...walker];
    return {
      frame: sensor.capture({ ...world, shapes }, worldFromCamera, random).frame,
      worldFromCamera,
    };
  });
}

/** The aisle has no poses. Each frame is set on its own ground, a little farther ahead than the last. */
async function readAisle(data: string): Promise<PosedFrame[]> {
  const folder = join(data, 'depth', 'aisle');
  const names = readdirSync(folder).filter((name) => name.endsWith('.png'));
  const detector = scenewise.detector(options);
  const frames = await Promise.all(
    names
      .sort()
      .slice(0, frameCount)
      .map((name) => openFrame(join(folder, name))),
  );
  return frames.map((frame, index) => ({
    frame: frame as ImageFrame,
    worldFromCamera: compose(
      { position: [0.02 * index, 0, 0], orientation: [0, 0, 0, 1] },
      invert(detector.detect(frame).cameraFromLevel),
    ),
  }));
}

/** For each frame, the least milliseconds of the passes, which is what a busy machine changes least. */
function timeFrames(frames: readonly PosedFrame[]): Record<'detect' | 'both' | 'fuse', number[]> {
  const [detect, both, fuse] = [0, 1, 2].map(() => frames.map(() => Infinity));
  const [alone, feeding]: Detector[] = [0, 1].map(() => scenewise.detector(options));
  for (let pass = 0; pass < passes; pass++) {
    const map = scenewise.map({ resolution: resolution, range: range });
    const keep = (times: number[], index: number, milliseconds: number): void => {
      if (pass > 0) times[index] = Math.min(times[index], milliseconds);
    };
    frames.forEach(({ frame }, index) =>
      keep(
        detect,
        index,
        timeOnce(() => alone.detect(frame)),
      ),
    );
    frames.forEach(({ frame, worldFromCamera }, index) => {
      const detection = feeding.detect(frame, { samples: true });
      const fusing = timeOnce(() => map.fuse(detection, { worldFromCamera, time: index / rate }));
      keep(fuse, index, fusing);
      keep(both, index, detection.milliseconds + fusing);
    });
  }
  return { detect, both, fuse };
}

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export async function measureSpeed(): Promise<void> {
  const sets = Object.entries({
    'simulated depth': simulate(createDepthSensor({ noise: 0.0015, step: 0.001 })),
    'simulated stereo': simulate(createStereoSensor()),
    ...(dataFolder === undefined ? {} : { 'RealSense aisle': await readAisle(dataFolder) }),
  });
  const rows = sets.map(([name, frames]) => {
    const { detect, both, fuse } = timeFrames(frames);
    const peer = octomap.isInstalled ? median(timeOctomap(frames, resolution, range)) : NaN;
    return {
      frames: name,
      'detect ms': mean(detect),
      'fuse ms': mean(fuse),
      'both ms': mean(both),
      'both / detect': mean(both) / mean(detect),
      'OctoMap ms': peer,
      'OctoMap / fuse': peer / mean(fuse),
    };
  });
  report('Fusing 640x480 frames at 5 cm, out to 5 m', rows);
  const cost = Math.max(...rows.map((row) => row['both / detect']));
  const lead = Math.min(...rows.map((row) => row['OctoMap / fuse']));
  verdict('detecting and fusing cost at most 1.5 times detecting', cost, cost <= 1.5);
  if (octomap.isInstalled)
    verdict('fusing is at least 100 times as fast as OctoMap', lead, lead >= 100);
  else console.log('\nOctoMap is not installed: apt-get install g++ pkg-config liboctomap-dev');
}

/**
 * Drives a winding way down an aisle of crates, with a frame every `stride` metres. The views repeat.
 * Gives the megabytes that the map holds after 1, 5 and 10 km.
 */
export function driveTenKilometres(history: number, stride: number): number[] {
  const [sensor, detector] = [createDepthSensor({ noise: 0.0015 }), scenewise.detector(options)];
  const shapes = [2, 4, 6, 8].flatMap((x) =>
    [-1, 1].map((y) => solid('box', [0.5, 0.5, 0.8], [x, y, 0])),
  );
  const views = Array.from({ length: 2 / stride }, (_, index) => {
    const { frame } = sensor.capture(
      { shapes },
      mountCamera({ x: index * stride, height: height, pitch: 0.25 }),
    );
    return detector.detect(frame, { samples: true });
  });
  const before = heldMegabytes();
  const map = scenewise.map({ history });
  const held: number[] = [];
  for (let [step, x, y] = [1, 0, 0]; step * stride <= 10_000; step++) {
    const metres = step * stride;
    const yaw = 0.6 * Math.sin(metres / 50);
    [x, y] = [x + stride * Math.cos(yaw), y + stride * Math.sin(yaw)];
    const worldFromCamera = mountCamera({ x, y, yaw, height: height, pitch: 0.25 });
    map.fuse(views[step % views.length], { worldFromCamera, time: metres });
    if ([1000, 5000, 10_000].includes(metres)) held.push(heldMegabytes() - before);
    if (metres % 10 === 0) map.obstacles();
  }
  return held;
}

export function measureMemory(): void {
  const rows = [0, 200].map((history) => {
    const [first, middle, last] = driveTenKilometres(history, 0.5);
    return { 'history m': history, 'MB at 1 km': first, 'MB at 5 km': middle, 'MB at 10 km': last };
  });
  report('Memory held over a drive of 10 km', rows);
  const growth = Math.max(...rows.map((row) => row['MB at 10 km'] - row['MB at 1 km']));
  verdict('memory grows by under 1 MB from the first kilometre on', growth, growth < 1);
}
