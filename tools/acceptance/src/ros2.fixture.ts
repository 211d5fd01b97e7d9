// A robot on real ROS 2. It uses rclnodejs's own conversion of messages, which Scenewise does not.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { frameOutputs, mapOutputs, sceneOutputs } from '@scenewise/ros';
import { onTestFinished, vi } from 'vitest';
import { until } from './rosbridge.fixture.js';

const require = createRequire(import.meta.url);
const prefixes = process.env.AMENT_PREFIX_PATH?.split(delimiter) ?? [];
const program = (path) => prefixes.map((prefix) => join(prefix, 'lib', path)).find(existsSync);
const bridgePrograms = ['rosbridge_server/rosbridge_websocket', 'rosapi/rosapi_node'].map(program);

function hasRclnodejs() {
  try {
    return Boolean(require.resolve('rclnodejs'));
  } catch {
    return false;
  }
}

export const hasRos2 = prefixes.length > 0 && hasRclnodejs();
export const hasRealRosbridge = hasRos2 && bridgePrograms.every(Boolean);

const text = 'std_msgs/String';
const outputs = { ...frameOutputs, ...mapOutputs, ...sceneOutputs, status: text, check: text };
const ros2Type = (type) => type.replace(/\/(msg\/)?/, '/msg/');
let count = 0;

/** Keeps a test, and the commands that it starts, on this computer and away from any real robot's domain. */
export function isolate() {
  const domain = 41 + 20 * (Number(process.env.VITEST_POOL_ID ?? 0) % 3) + (count++ % 20);
  vi.stubEnv('ROS_DOMAIN_ID', String(domain));
  vi.stubEnv('ROS_LOCALHOST_ONLY', '1');
  vi.stubEnv('ROS_AUTOMATIC_DISCOVERY_RANGE', 'LOCALHOST');
  onTestFinished(() => void vi.unstubAllEnvs());
}

/** A message with its arrays as rosbridge gives them. */
function plain(value) {
  if (value instanceof Uint8Array) return Buffer.from(value).toString('base64');
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return Array.from(value as [], plain);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, plain(item)]));
}

/** `types` are those of the topics that it publishes from the start. */
export async function startRos2Robot(types = {}) {
  isolate();
  const rcl = require('rclnodejs');
  rcl.removeSignalHandlers();
  const context = new rcl.Context();
  await rcl.init(context, []);
  const node = new rcl.Node('robot', '', context, { enableRosout: false });
  node.spin();
  onTestFinished(() => context.shutdown());
  const qos = ({ reliable = true, latched = false }) =>
    new rcl.QoS(1, 100, reliable ? 1 : 2, latched ? 1 : 2);
  const [publishers, published] = [new Map(), new Array<{ topic; type; msg }>()];
  const on = (topic) => published.filter((entry) => entry.topic === topic);
  const others = (endpoints) => endpoints.filter(({ node_name }) => node_name !== 'robot');

  const robot = {
    node,
    published,
    on,
    jsonOn: (topic) => on(topic).map(({ msg }) => JSON.parse(msg.data)),
    /** As drivers do, it sends images at best effort and latches static transforms. */
    offer(topic, type, options = {}) {
      const usual = { reliable: !/Image|Cloud/.test(type), latched: topic.endsWith('_static') };
      const settings = { qos: qos({ ...usual, ...options }) };
      publishers.set(topic, node.createPublisher(ros2Type(type), topic, settings));
    },
    /** A new publisher latches a message. */
    latch(topic, message, type = 'tf2_msgs/TFMessage') {
      node.createPublisher(ros2Type(type), topic, { qos: qos({ latched: true }) }).publish(message);
    },
    listen(topic, type, options = {}) {
      node.createSubscription(ros2Type(type), topic, { qos: qos(options) }, (msg) => {
        published.push({ topic, type, msg: plain(msg) });
      });
    },
    send(topic, message) {
      // rclnodejs reads a view from the start of its buffer.
      const data = message.data instanceof Uint8Array && { data: new Uint8Array(message.data) };
      publishers.get(topic)?.publish({ ...message, ...data });
    },
    async subscribed(...topics) {
      await until(() => topics.every((name) => others(node.getSubscriptionsInfoByTopic(name))[0]));
      // The other side has to discover us too.
      await sleep(300);
    },
    async call(service) {
      const client = node.createClient('std_srvs/srv/Trigger', service);
      await until(() => client.isServiceServerAvailable());
      return new Promise((resolve) => client.sendRequest({}, resolve));
    },
    /** The endpoints of other nodes on a topic. */
    publishersOf: (topic) => others(node.getPublishersInfoByTopic(topic)),
    subscribersOf: (topic) => others(node.getSubscriptionsInfoByTopic(topic)),
  };
  for (const [topic, type] of Object.entries(types))
    if (topic.endsWith('cmd_vel')) robot.listen(topic, type);
    else robot.offer(topic, type);
  for (const [name, type] of Object.entries(outputs)) robot.listen(`/scenewise/${name}`, type);
  robot.listen('/diagnostics', 'diagnostic_msgs/DiagnosticArray');
  return robot;
}

/** Starts rosbridge_server and rosapi in the test's domain, and gives the URL. */
export async function startRealRosbridge() {
  const args = ['--ros-args', '-p', 'address:=127.0.0.1', '-p', 'port:=0'];
  const [server, rosapi] = [spawn(bridgePrograms[0]!, args), spawn(bridgePrograms[1]!)];
  onTestFinished(async () => {
    const ended = [server, rosapi].map((child) => child.kill('SIGKILL') && once(child, 'close'));
    await Promise.all(ended.filter((end) => end !== false));
  });
  let log = '';
  for (const { stdout, stderr } of [server, rosapi])
    for (const stream of [stdout, stderr]) stream.on('data', (data) => (log += String(data)));
  const [, port] = await until(() => /started on port (\d+)/.exec(log));
  return { url: `ws://127.0.0.1:${port}`, log: () => log };
}
