// Simulated frames in each format, and what the suites that read them share.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { concatenate, writeDepthPng, writePcd } from '@scenewise/formats/frames';
import { cameraWithFieldOfView } from '@scenewise/geometry';
import type { ImageFrame } from '@scenewise/plugin-api';
import { toStamp } from '@scenewise/ros';
import type { Batch } from '@scenewise/ros';
import { createDepthSensor, generateRoom, Random } from '@scenewise/simulator';
import { median, processorNow } from './measure.js';
import { toPclCloud } from './pcl.js';

export const commandPath = fileURLToPath(
  new URL('../../../apps/cli/bin/scenewise.js', import.meta.url),
);

export async function inScratchFolder<Result>(
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(`${tmpdir()}${sep}scenewise-bench-`);
  return work(folder).finally(() => rm(folder, { recursive: true }));
}

/** The median milliseconds of processor time, which other work on the machine disturbs little. */
export async function cpuTime(work: () => unknown, runs = 60): Promise<number> {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const start = processorNow();
    await work();
    times.push(processorNow() - start);
  }
  return median(times);
}

export function simulate(width: number, height: number, seed: number): ImageFrame {
  const random = new Random(seed);
  const { world, worldFromCamera } = generateRoom(random);
  const sensor = createDepthSensor({
    camera: cameraWithFieldOfView(width, height, 1.1),
    noise: 0.0015,
  });
  return sensor.capture(world, worldFromCamera, random).frame;
}

const join = (header: string, body: ArrayBufferView): Uint8Array =>
  concatenate([Buffer.from(header, 'latin1'), new Uint8Array(body.buffer)], Uint8Array);

function millimetresOf({ values }: ImageFrame): Uint16Array {
  return Uint16Array.from(values, (metres) => Math.round(1000 * metres));
}

function plyHeader({ width, height }: ImageFrame, format: string): string {
  const vertices = `element vertex ${width * height}\nproperty float x\nproperty float y\nproperty float z`;
  const grid = `obj_info num_cols ${width}\nobj_info num_rows ${height}`;
  return `ply\nformat ${format} 1.0\n${grid}\n${vertices}\nend_header\n`;
}

/** The binary formats that hold a grid. */
export function filesOf(frame: ImageFrame): Record<string, Uint8Array> {
  const { width, height } = frame;
  const cloud = toPclCloud(frame);
  const npy = `{'descr': '<f4', 'fortran_order': False, 'shape': (${height}, ${width}), }`.padEnd(
    117,
  );
  return {
    PNG: writeDepthPng(frame),
    PGM: join(`P5 ${width} ${height} 65535\n`, Buffer.from(millimetresOf(frame).buffer).swap16()),
    npy: join(`\x93NUMPY\x01\x00\x76\x00${npy}\n`, frame.values),
    PCD: writePcd(cloud),
    PLY: join(plyHeader(frame, 'binary_little_endian'), cloud.points),
  };
}

/** The formats that have to be parsed or projected. */
export function otherFilesOf(frame: ImageFrame): Record<string, Uint8Array> {
  const { width, height } = frame;
  const { points } = toPclCloud(frame);
  const table = (values: Float32Array | Uint16Array, columns: number): string =>
    Array.from(
      values,
      (value, at) => `${Number(value.toFixed(5))}${(at + 1) % columns ? ' ' : '\n'}`,
    ).join('');
  const blocks = Object.entries({ Distance: 2, xVector: 0, yVector: 1 }).map(
    ([name, axis]) =>
      `% Calibrated ${name}\n${table(
        points.filter((_, at) => at % 3 === axis),
        width,
      )}`,
  );
  const xyz = table(points, 3);
  return {
    'PGM, plain': Buffer.from(`P2 ${width} ${height} 65535\n${table(millimetresOf(frame), width)}`),
    'PCD, ascii': Buffer.from(`FIELDS x y z\nWIDTH ${width}\nHEIGHT ${height}\nDATA ascii\n${xyz}`),
    'PLY, ascii': Buffer.from(plyHeader(frame, 'ascii') + xyz),
    SwissRanger: Buffer.from(blocks.join('')),
    'PCD, unorganised': writePcd({ width: width * height, height: 1, points }),
  };
}

/** What a camera's driver publishes at 30 Hz, with the frames in turn. */
export function* batchesOf(frames: readonly ImageFrame[], count: number): Generator<Batch> {
  const { width, height, fx, fy, cx, cy } = frames[0].camera;
  const images = frames.map((frame) => new Uint8Array(millimetresOf(frame).buffer));
  for (let index = 0; index < count; index++) {
    const stamp = toStamp(1 + index / 30);
    const shared = { header: { stamp, frame_id: 'camera' }, width, height };
    const image = {
      ...shared,
      encoding: '16UC1',
      step: 2 * width,
      data: images[index % images.length],
    };
    const info = { ...shared, k: [fx, 0, cx, 0, fy, cy, 0, 0, 1] };
    const messages = [
      { topic: '/depth/camera_info', type: 'sensor_msgs/CameraInfo', message: info },
      { topic: '/depth/image', type: 'sensor_msgs/Image', message: image },
    ];
    yield { stamp, messages };
  }
}
