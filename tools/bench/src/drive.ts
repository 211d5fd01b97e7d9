// What a robot with depth cameras and odometry publishes.
import { cameraWithFieldOfView, compose, fromRollPitchYaw } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import { tfMessage } from '@scenewise/ros';
import type { Batch } from '@scenewise/ros';
import { createScenewise } from '@scenewise/sdk';
import type { ImageFrame } from '@scenewise/sdk';
import { createDepthSensor, generateRoom, mountCamera, Random } from '@scenewise/simulator';
import { batchesOf } from './input-files.js';
import { median, processorNow } from './measure.js';

/** The robot turns to and fro in a furnished room, through this many headings. */
const headings = 6;

export interface Drive {
  /** Where the robot is after any number of frames of one camera. */
  baseAt(step: number): Pose;
  /** They look in different directions. Their frames repeat. */
  cameras: { name: string; mount: Pose; frames: ImageFrame[] }[];
}

export function simulateDrive([width, height]: readonly [number, number], count: number): Drive {
  const random = new Random(1);
  const { world, worldFromCamera } = generateRoom(random);
  const camera = cameraWithFieldOfView(width, height, 1.1);
  const sensor = createDepthSensor({ camera, noise: 0.0015 });
  const [x, y, z] = worldFromCamera.position;
  const baseAt = (step: number): Pose => ({
    position: [x, y, 0],
    orientation: fromRollPitchYaw(
      0,
      0,
      0.02 * Math.min(step % headings, headings - (step % headings)),
    ),
  });
  const cameras = Array.from({ length: count }, (_, at) => {
    const mount = mountCamera({ height: z, pitch: 0.35, yaw: at });
    const frames = Array.from(
      { length: headings },
      (_, step) => sensor.capture(world, compose(baseAt(step), mount), random).frame,
    );
    return { name: `camera${at}`, mount, frames };
  });
  return { baseAt, cameras };
}

/**
 * The processor milliseconds that the library takes to detect and fuse a frame, in a warm loop. It is
 * the median of several stretches, since the first ones also pay for compiling.
 */
export function timeFusing(drive: Drive): number {
  const scenewise = createScenewise();
  const map = scenewise.map();
  const cameras = drive.cameras.map(({ frames, ...camera }) => ({
    ...camera,
    detector: scenewise.detector({ sequence: true }),
    frames: frames.map((frame) => ({
      ...frame,
      values: Uint16Array.from(frame.values, (metres) => Math.round(1000 * metres)),
    })),
  }));
  const fuse = (index: number): void => {
    const { name, mount, frames, detector } = cameras[index % cameras.length];
    const step = Math.floor(index / cameras.length);
    const detection = detector.detect(frames[step % headings], {
      samples: true,
      baseFromCamera: mount,
    });
    const worldFromCamera = compose(drive.baseAt(step), mount);
    map.fuse(detection, { worldFromCamera, time: step / 30, camera: name });
  };
  const [stretches, count] = [9, 300];
  const times = Array.from({ length: stretches }, (_, stretch) => {
    const start = processorNow();
    for (let index = 0; index < count; index++) fuse(stretch * count + index);
    return (processorNow() - start) / count;
  });
  return median(times);
}

/** One batch for each of `count` frames, with the cameras in turn. */
export function* batchesOfDrive(drive: Drive, count: number): Generator<Batch> {
  const streams = drive.cameras.map((camera) => ({
    ...camera,
    batches: batchesOf(camera.frames, count),
  }));
  for (let index = 0; index < count; index++) {
    const { name, mount, batches } = streams[index % streams.length];
    const { stamp, messages } = batches.next().value as Batch;
    const base = drive.baseAt(Math.floor(index / streams.length));
    const header = { stamp, frame_id: name };
    const mounting = tfMessage({ stamp, frame_id: 'base_footprint' }, name, mount);
    yield {
      stamp,
      messages: [
        tfMessage({ stamp, frame_id: 'odom' }, 'base_footprint', base),
        { ...mounting, topic: '/tf_static' },
        ...messages.map(({ topic, type, message }) => ({
          topic: `/${name}${topic}`,
          type,
          message: { ...message, header },
        })),
      ],
    };
  }
}
