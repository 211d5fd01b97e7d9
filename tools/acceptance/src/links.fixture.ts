// The ways to a robot. A test of what all must do is written once, and runs on each that is installed.
import { describe, onTestFinished } from 'vitest';
import { hasRealRosbridge, hasRos2, startRealRosbridge, startRos2Robot } from './ros2.fixture.js';
import { startRosbridge, until } from './rosbridge.fixture.js';

/** `start` gives a robot that publishes topics of these types, with the `args` that lead to it. */
const links = [
  {
    name: 'the test server',
    isInstalled: true,
    levelTopic: '/tf_static',
    async start(types) {
      const bridge = await startRosbridge({ ...types });
      return Object.assign(bridge, { args: ['--rosbridge', bridge.url], listen: () => undefined });
    },
  },
  {
    name: 'ROS 2',
    isInstalled: hasRos2,
    levelTopic: '/tf',
    start: async (types) => ({ ...(await startRos2Robot(types)), args: ['--ros2'] }),
  },
  {
    name: 'rosbridge_server on ROS 2',
    isInstalled: hasRealRosbridge,
    levelTopic: '/tf_static',
    async start(types) {
      const robot = await startRos2Robot(types);
      return { ...robot, mayBeSlow: true, args: ['--rosbridge', (await startRealRosbridge()).url] };
    },
  },
];

export function onEachLink(tests) {
  for (const link of links)
    describe.skipIf(!link.isInstalled)(`over ${link.name}`, () => tests(link));
}

export const typesOf = (messages) =>
  Object.fromEntries(messages.map(({ topic, type }) => [topic, type]));

/** Has the robot publish what `messagesAt` gives for the present time, ten times a second. */
export function keepPublishing(robot, messagesAt) {
  const timer = setInterval(() => {
    for (const { topic, message } of messagesAt(Date.now() / 1000)) robot.send(topic, message);
  }, 100);
  onTestFinished(() => clearInterval(timer));
}

/** Waits until the latest status of an input is `status`, and gives that report. */
export function statusOf(robot, input, status, topic = '/scenewise/status') {
  const latest = () => robot.jsonOn(topic).findLast((one) => one.input === input);
  // The real server's Python does not keep up with two cameras on a busy computer.
  const fitting = status === 'ok' && robot.mayBeSlow ? ['ok', 'slow'] : [status];
  return until(() => fitting.includes(latest()?.status) && latest()).catch((cause: unknown) => {
    throw new Error(`The status is not ${status}, but ${JSON.stringify(latest())}.`, { cause });
  });
}
