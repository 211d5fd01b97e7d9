// What a robot with depth cameras and odometry publishes.
import { cameraWithFieldOfView, compose, fromRollPitchYaw } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import { tfMessage } from '@scenewise/ros';
import type { Batch } from '@scenewise/ros';
import { createDepthSensor, generateRoom, mountCamera, Random } from '@scenewise/simulator';
import { batchesOf } from './input-files.js';

/** The robot turns to and fro in a furnished room, through this many headings. */
const headings = 6;

/** One batch for each of `count` frames, with the cameras in turn. They look in different directions. */
export function* driveOf(
  [width, height]: readonly [number, number],
  count: number,
  cameras: number,
): Generator<Batch> {
  const random = new Random(1);
  const { world, worldFromCamera } = generateRoom(random);
  const camera = cameraWithFieldOfView(width, height, 1.1);
  const sensor = createDepthSensor({ camera, noise: 0.0015 });
  const [x, y, z] = worldFromCamera.position;
  const turned = (yaw: number): Pose => ({
    position: [x, y, 0],
    orientation: fromRollPitchYaw(0, 0, yaw),
  });
  const bases = Array.from({ length: headings }, (_, at) =>
    turned(0.02 * Math.min(at, headings - at)),
  );
  const streams = Array.from({ length: cameras }, (_, at) => {
    const mount = mountCamera({ height: z, pitch: 0.35, yaw: at });
    const frames = bases.map((base) => sensor.capture(world, compose(base, mount), random).frame);
    return { name: `camera${at}`, mount, batches: batchesOf(frames, count) };
  });
  for (let index = 0; index < count; index++) {
    const { name, mount, batches } = streams[index % cameras];
    const { stamp, messages } = batches.next().value as Batch;
    const base = bases[Math.floor(index / cameras) % headings];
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
