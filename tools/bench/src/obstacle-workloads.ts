import { join } from 'node:path';
import { readLabelled, simulate, simulatedTof } from '@scenewise/acceptance';
import { scaleCamera } from '@scenewise/geometry';
import type { ImageFrame, LabelledFrame } from '@scenewise/plugin-api';
import type { DetectOptions } from '@scenewise/sdk';
import { createDepthSensor, generateOutdoors, generateRoom, Random } from '@scenewise/simulator';
import { dataFolder } from './measure.js';
import type { PclTuning } from './pcl.js';

export interface Workload {
  name: string;
  examples: LabelledFrame[];
  options: DetectOptions;
  tuning: PclTuning;
}

/** Simulated time-of-flight frames first. The real sets come at both sizes. */
export async function loadWorkloads(): Promise<Workload[]> {
  const tof = simulate([generateRoom, generateOutdoors], 20, 201);
  return [
    { name: 'simulated TOF', examples: tof, options: simulatedTof, tuning: 'room' },
    { name: 'simulated rooms', examples: depthRooms(12), options: {}, tuning: 'room' },
    ...(dataFolder === undefined ? [] : await realWorkloads(dataFolder)),
  ];
}

function depthRooms(count: number): LabelledFrame[] {
  const [sensor, random] = [createDepthSensor({ noise: 0.0015, step: 0.001 }), new Random(202)];
  return Array.from({ length: count }, () => {
    const { world, worldFromCamera } = generateRoom(random);
    return sensor.capture(world, worldFromCamera, random);
  });
}

async function realWorkloads(data: string): Promise<Workload[]> {
  const [nyu, mosd] = await Promise.all(
    ['nyu', 'mosd'].map((set) => readLabelled(join(data, 'depth', set, 'test'))),
  );
  const sets: Workload[] = [
    { name: 'NYU', examples: nyu, options: {}, tuning: 'room' },
    { name: 'mOSD', examples: mosd, options: { minHeight: 0.008 }, tuning: 'table' },
  ];
  return sets.flatMap((set) => [{ ...set, examples: set.examples.map(shrink) }, set]);
}

/** The frame sampled to 176x144. */
function shrink({ frame: given, labels }: LabelledFrame): LabelledFrame {
  const frame = given as ImageFrame;
  const [width, height] = [176, 144];
  const sourceOf = (at: number): number =>
    Math.floor(((Math.floor(at / width) + 0.5) * frame.height) / height) * frame.width +
    Math.floor((((at % width) + 0.5) * frame.width) / width);
  const values = new Uint16Array(width * height).map((_, at) => frame.values[sourceOf(at)]);
  return {
    frame: { ...frame, width, height, values, camera: scaleCamera(frame.camera, width, height) },
    labels: new Uint8Array(values.length).map((_, at) => labels[sourceOf(at)]),
  };
}
