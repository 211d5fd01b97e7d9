// `serve --ros2` as a whole process, on real ROS 2. This process is the robot.
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { frameOutputs, mapOutputs, tfMessage, toStamp } from '@scenewise/ros';
import type { Batch, Outgoing } from '@scenewise/ros';
import { openNode } from '@scenewise/ros/node';
import type { Link } from '@scenewise/ros/node';
import { simulateDrive, timeFusing } from './drive.js';
import type { Drive } from './drive.js';
import { batchesOf } from './input-files.js';
import { median, report, verdict } from './measure.js';
import { whileRunning } from './running-command.js';
import type { Usage } from './running-command.js';

const seconds = Number(process.env.SCENEWISE_BENCH_SECONDS ?? 300);
const warmUpSeconds = 10;
const [frameRate, odometryRate] = [30, 50];
/** Megabytes by which memory may differ between the second and the last fifth of the run. */
const flat = 10;

export async function run(): Promise<void> {
  if (!process.env.AMENT_PREFIX_PATH) {
    console.log('\nskipped: the suite ros2 needs a sourced ROS 2, and rclnodejs');
    return;
  }
  // It must not reach a real robot.
  Object.assign(process.env, {
    ROS_DOMAIN_ID: '40',
    ROS_LOCALHOST_ONLY: '1',
    ROS_AUTOMATIC_DISCOVERY_RANGE: 'LOCALHOST',
  });
  // Else this process may collect its whole heap every few frames, and its pauses would count as the node's.
  setFlagsFromString('--heap-growing-percent=600');
  const drive = simulateDrive([640, 480], 2);
  const before = timeFusing(drive);
  const { sent, latencies, usages } = await measure(drive);
  const fusing = (before + timeFusing(drive)) / 2;

  const answered = (100 * latencies.length) / sent;
  const sorted = latencies.toSorted((a, b) => a - b);
  const late = sorted[Math.floor(0.95 * sorted.length)];
  const processor =
    (usages[usages.length - 1].milliseconds - usages[0].milliseconds) / latencies.length;
  const memoryIn = (fifth: number): number =>
    median(
      usages
        .slice((fifth * usages.length) / 5, ((fifth + 1) * usages.length) / 5)
        .map(({ residentMegabytes }) => residentMegabytes),
    );
  const growth = memoryIn(4) - memoryIn(1);
  const middleware = process.env.RMW_IMPLEMENTATION ?? 'the default middleware';
  report(`serve --ros2 on ${middleware}: two 640x480 cameras at ${frameRate} Hz for ${seconds} s`, [
    {
      frames: `${latencies.length} of ${sent}`,
      'median ms': median(latencies),
      '95th percentile ms': late,
      'processor ms': processor,
      'detect and fuse ms': fusing,
      'MB in each fifth': [0, 1, 2, 3, 4].map((fifth) => memoryIn(fifth).toFixed(0)).join(' '),
    },
  ]);
  verdict('at least 99% of frames are answered', answered, answered >= 99);
  verdict('under 20 ms from a frame to its scan, at the 95th percentile', late, late < 20);
  verdict(`memory grows by under ${flat} MB`, growth, growth < flat);
  const ratio = processor / fusing;
  verdict('the node takes at most 3 times as long as detecting and fusing', ratio, ratio <= 3);
}

/** Every topic of the node has a subscriber, so none of its work is spared. */
async function measure(
  drive: Drive,
): Promise<{ sent: number; latencies: number[]; usages: Usage[] }> {
  const link = await openNode({ name: 'bench' });
  const [sentAt, latencies] = [new Map<string, number>(), new Array<number>()];
  for (const [name, type] of Object.entries({ ...frameOutputs, ...mapOutputs })) {
    link.subscribe(`/scenewise/${name}`, { type }, (read) => {
      if (name !== 'scan') return;
      const { header } = read() as { header: { stamp: Batch['stamp']; frame_id: string } };
      const start = sentAt.get(keyOf(header.frame_id.replace(/_level$/, ''), header.stamp));
      if (start !== undefined) latencies.push(performance.now() - start);
    });
  }
  const streams = drive.cameras.map(({ name, frames }) => ({
    name,
    batches: [...batchesOf(frames, frames.length)].map(({ messages }) =>
      messages.map((message) => ({ ...message, topic: `/${name}${message.topic}` })),
    ),
  }));
  const isImage = ({ type }: Outgoing): boolean => type === 'sensor_msgs/Image';
  const images = streams.flatMap(({ batches }) => batches[0].filter(isImage));
  const args = ['serve', '--ros2', ...images.flatMap(({ topic }) => ['--topic', topic])];

  const usages: Usage[] = [];
  try {
    await whileRunning(args, async (usage) => {
      const start = performance.now();
      const odometry = publishPoses(link, drive, start);
      for (let step = 0; step < frameRate * (warmUpSeconds + seconds); step++) {
        await sleep(start + (1000 * step) / frameRate - performance.now());
        const isTimed = step >= frameRate * warmUpSeconds;
        if (isTimed && step % frameRate === 0) void usage().then((used) => usages.push(used));
        const stamp = toStamp(link.now());
        for (const { name, batches } of streams) {
          if (isTimed) sentAt.set(keyOf(name, stamp), performance.now());
          for (const { message, ...rest } of batches[step % batches.length])
            link.publish({ ...rest, message: { ...message, header: { stamp, frame_id: name } } });
        }
      }
      await sleep(100);
      usages.push(await usage());
      clearInterval(odometry);
    });
  } finally {
    await link.close();
  }
  return { sent: sentAt.size, latencies, usages };
}

const keyOf = (camera: string, { sec, nanosec }: Batch['stamp']): string =>
  `${camera} ${sec} ${nanosec}`;

/** The mounts go out once, and odometry on a timer of its own. */
function publishPoses(link: Link, drive: Drive, start: number): NodeJS.Timeout {
  const header = (frameId: string): { stamp: Batch['stamp']; frame_id: string } => ({
    stamp: toStamp(link.now()),
    frame_id: frameId,
  });
  const mounts = drive.cameras.map(({ name, mount }) =>
    tfMessage(header('base_footprint'), name, mount),
  );
  const transforms = mounts.flatMap(
    ({ message }) => (message as { transforms: object[] }).transforms,
  );
  link.publish({ ...mounts[0], topic: '/tf_static', message: { transforms } });
  return setInterval(() => {
    const base = drive.baseAt((frameRate * (performance.now() - start)) / 1000);
    link.publish(tfMessage(header('odom'), 'base_footprint', base));
  }, 1000 / odometryRate).unref();
}
