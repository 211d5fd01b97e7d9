// The simulated flat and the robot's hardware as a ROS 2 node, for a robot that runs as another.
import { setTimeout as sleep } from 'node:timers/promises';
import { printable } from '@scenewise/errors';
import { textType, toStamp } from '@scenewise/ros';
import { openNode } from '@scenewise/ros/node';
import type { Link } from '@scenewise/ros/node';
import { saveSceneModel } from '@scenewise/sdk/node';
import { generateFlat, Random } from '@scenewise/simulator';
import { stop } from '../platform.js';
import type { Velocity } from '../platform.js';
import type { SceneReport } from '../reporting.js';
import { learnTables, timeLimit } from '../simulation/run.js';
import { scoreRun } from '../simulation/score.js';
import type { Score } from '../simulation/score.js';
import { SimulatedPlatform } from '../simulation/simulated-platform.js';
import { interruption } from './interruption.js';
import { readingMessages } from './reading-messages.js';

/** Seconds on `/clock` at the start, since a stamp of zero means none. */
const epoch = 100;
/** Milliseconds that the robot gets to answer a reading. Without an answer, it stands for one period. */
const patience = 1000;
/** Milliseconds by which the clock and tf go out ahead of the sensors' messages. */
const lead = 5;

interface Twist {
  linear: { x: number };
  angular: { z: number };
}

/** Simulates until the robot reports, and scores that report. Time goes on as fast as the robot answers. */
export async function runSimulator(
  seed: number,
  modelPath: string,
  rosArgs: readonly string[],
): Promise<Score> {
  const signal = interruption();
  const random = new Random(seed);
  const flat = generateFlat(random);
  const platform = new SimulatedPlatform(flat, random);
  const link = await openNode({ name: 'scenewise_simulator', rosArgs });
  try {
    await saveSceneModel(modelPath, learnTables());
    console.error(printable(`Simulating flat ${seed}, whose scenes are in ${modelPath}.`));
    return scoreRun(flat, platform, await simulate(link, platform, signal));
  } finally {
    await link.close();
  }
}

async function simulate(
  link: Link,
  platform: SimulatedPlatform,
  signal: AbortSignal,
): Promise<SceneReport[]> {
  const heard: { scenes?: SceneReport[]; onVelocity?: (velocity: Velocity) => void } = {};
  link.subscribe('cmd_vel', { type: 'geometry_msgs/Twist' }, (read) => {
    const { linear, angular } = read() as Twist;
    heard.onVelocity?.({ linear: linear.x, angular: angular.z });
  });
  link.subscribe('scenewise_robot/report', { type: textType }, (read) => {
    const { data } = read() as { data: string };
    heard.scenes = (JSON.parse(data) as { scenes: SceneReport[] }).scenes;
  });

  while (!heard.scenes && !signal.aborted && platform.now() < timeLimit) {
    const stamp = toStamp(epoch + platform.now());
    const { poses, sensors } = readingMessages(platform.sense(), stamp);
    link.publish({ topic: '/clock', type: 'rosgraph_msgs/Clock', message: { clock: stamp } });
    for (const message of poses) link.publish(message);
    await sleep(lead);
    const answer = new Promise<Velocity>((resolve) => (heard.onVelocity = resolve));
    for (const message of sensors) link.publish(message);
    const velocity = await Promise.race([answer, sleep(patience, stop, { ref: false })]);
    if (link.isHeard('depth/image')) platform.drive(velocity);
  }
  return heard.scenes ?? [];
}
