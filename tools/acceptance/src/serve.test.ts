import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { distance, rotate, transformPoint } from '@scenewise/geometry';
import { createScenewise } from '@scenewise/sdk';
import { openFile } from '@scenewise/sdk/node';
import { describe, expect, it } from 'vitest';
import { project } from './command.fixture.js';
import { onEachLink } from './links.fixture.js';
import { launch, loadBag, rosFixture, startRosbridge, toWire, until } from './rosbridge.fixture.js';

const [ros1, ros2] = await Promise.all(['plain.bag', 'mcap'].map(loadBag));
const [depth, info, scanTopic] = [
  '/camera/depth/image_raw',
  '/camera/depth/camera_info',
  '/scenewise/scan',
];
const frameAt = (sec) => ({
  ...ros2.first(depth),
  header: { frame_id: 'camera_optical', stamp: { sec, nanosec: 7 } },
});
const pointsOf = (msg) => {
  const values = new Float32Array(new Uint8Array(Buffer.from(msg.data, 'base64')).buffer);
  return Array.from({ length: msg.width }, (_, i) => [...values.subarray(3 * i, 3 * i + 3)]);
};

const answersOf = (bridge) =>
  Math.min(
    ...['marking', 'clearing', 'scan'].map((name) => bridge.on(`/scenewise/${name}`).length),
  );
const only = (...topics) => Object.fromEntries(topics.map((topic) => [topic, ros2.types[topic]]));
const cameraTypes = only(depth, info, '/tf', '/tf_static');

async function serveOn(bridge, bag, args = [], files = {}) {
  const server = launch(project(files).folder, 'serve', ...bridge.args, ...args);
  const greet = async () => {
    await bridge.subscribed(depth, info, '/tf_static');
    for (const topic of [info, '/tf_static']) bridge.send(topic, bag.first(topic));
  };
  await greet();
  return { bridge, server, greet };
}

onEachLink((link) => {
  const start = async (...rest) => serveOn(await link.start(cameraTypes), ros2, ...rest);

  describe('obstacles', () => {
    it("are published for a costmap, with the sensor's stamp", async () => {
      const { bridge, server } = await start(['--json']);
      bridge.listen(link.levelTopic, 'tf2_msgs/TFMessage');
      const topics = ['/scenewise/marking', '/scenewise/clearing', scanTopic];
      const level = () =>
        bridge.on(link.levelTopic).find(({ msg }) => /_level/.test(JSON.stringify(msg)));
      // A new publisher's first messages may be out before it has been discovered.
      do {
        bridge.send(depth, frameAt(50));
        await sleep(500);
      } while (!level());
      await until(() => topics.every((topic) => bridge.on(topic).length > 0));
      const [marking, clearing, scan, tf] = [
        ...topics.map((topic) => bridge.on(topic)[0]),
        level(),
      ];
      expect([marking.type, scan.type]).toEqual([
        'sensor_msgs/PointCloud2',
        'sensor_msgs/LaserScan',
      ]);
      expect(marking.msg.header).toEqual(frameAt(50).header);
      expect(scan.msg.header).toEqual({
        ...frameAt(50).header,
        frame_id: tf.msg.transforms[0].child_frame_id,
      });

      const height = (point) => 0.6 - point[1] * Math.cos(0.3) - point[2] * Math.sin(0.3);
      expect(Math.max(...pointsOf(clearing.msg).map(height))).toBeLessThan(0.05);
      expect(Math.max(...pointsOf(marking.msg).map(height))).toBeGreaterThan(0.5);
      const { x, y, z, w } = tf.msg.transforms[0].transform.rotation;
      expect(
        distance(rotate([x, y, z, w], [1, 0, 0]), [0, -Math.sin(0.3), Math.cos(0.3)]),
      ).toBeLessThan(0.01);
      const bearing = Math.round(
        (Math.atan2(0.45, 2) - scan.msg.angle_min) / scan.msg.angle_increment,
      );
      expect(scan.msg.ranges[bearing]).toBeCloseTo(Math.hypot(2, 0.45), 1);

      expect(await server.stop()).toBe(0);
      expect(JSON.parse(server.output.stdout.split('\n')[0])).toMatchObject({
        frameId: 'camera_optical',
        status: 'ok',
      });
    });

    it('clear only as far as the floor was seen', async () => {
      const { bridge, server } = await start([]);
      bridge.send(depth, frameAt(1));
      await until(() => bridge.on(scanTopic).length > 0);
      const { ranges, range_max } = bridge.on(scanTopic)[0].msg;
      const scenewise = createScenewise();
      const { value: source } = await scenewise
        .readFrames(await openFile(rosFixture('bags/mcap')))
        .next();
      const { free } = scenewise.streamDetector().detect(source, { scan: true }).scan;
      const open = [...free].filter((_, beam) => ranges[beam] === Infinity);
      expect(open.length).toBeGreaterThan(0);
      expect(Math.min(...open)).toBeGreaterThanOrEqual(range_max - 1e-6);
      expect(Math.max(...ranges.filter(Number.isFinite))).toBeLessThan(range_max);
      expect(server.output.stderr).not.toMatch(/only a guess/);
    });

    it('are marked, but nothing is cleared, while the ground is only a guess', async () => {
      const bridge = await link.start(cameraTypes);
      const server = launch(project().folder, 'serve', ...bridge.args);
      await bridge.subscribed(depth, info);
      bridge.send(info, ros2.first(info));
      for (const count of [1, 2]) {
        bridge.send(depth, frameAt(count));
        await until(() => answersOf(bridge) === count);
      }
      const widths = (name) => bridge.on(`/scenewise/${name}`).map(({ msg }) => msg.width > 0);
      expect([widths('marking'), widths('clearing')]).toEqual([
        [true, true],
        [false, false],
      ]);
      const { ranges, range_min } = bridge.on(scanTopic)[1].msg;
      expect(ranges.filter((range) => range >= range_min)).toEqual([]);
      await server.stop();
      expect(server.output.stderr.match(/only a guess.*--mount/g)).toHaveLength(1);
    });

    it('stay in the frame that a cloud in body axes names', async () => {
      const variants = await loadBag('variants');
      const bridge = await link.start(variants.types);
      const topic = '/camera/depth/body_points';
      launch(project().folder, 'serve', ...bridge.args, '--topic', topic);
      await bridge.subscribed(topic);
      bridge.send(topic, variants.first(topic));
      await until(() => answersOf(bridge) > 0);
      const baseFromLink = {
        position: [0, 0, 0.6],
        orientation: [0, Math.sin(0.15), 0, Math.cos(0.15)],
      };
      const [clearing] = bridge.on('/scenewise/clearing');
      expect(clearing.msg.header.frame_id).toBe('camera_link');
      expect(
        Math.max(
          ...pointsOf(clearing.msg).map((point) =>
            Math.abs(transformPoint(baseFromLink, point)[2]),
          ),
        ),
      ).toBeLessThan(0.05);
    });

    it('come from the newest frame when frames come ten times too fast', async () => {
      const slow = `export default { name: 'acme', apiVersion: 1, filters: { slow: { description: 'Takes 50 ms.',
      create: () => ({ apply() { Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50); } }) } } };`;
      const config = { plugins: ['./slow.mjs'], obstacles: { filters: ['slow'] } };
      const { bridge } = await start([], {
        'slow.mjs': slow,
        'scenewise.config.json': config,
      });
      for (let sec = 1; sec <= 400; sec++) {
        bridge.send(depth, frameAt(sec));
        await sleep(4);
      }
      const answered = () => bridge.on(scanTopic).map(({ msg }) => msg.header.stamp.sec);
      const byTheEnd = answered().length;
      await until(() => answered().includes(400));
      expect(byTheEnd).toBeGreaterThan(1);
      expect(answered().length - byTheEnd).toBeLessThanOrEqual(3);
      expect(answered()).toEqual(answered().toSorted((a, b) => a - b));
      // ROS 2 itself drops frames from its queues, and does not say how many.
      if (link.name !== 'the test server') return;
      await until(
        () => bridge.jsonOn('/scenewise/status').at(-1).dropped + answered().length >= 400,
      );
      expect(bridge.jsonOn('/scenewise/status').at(-1).dropped).toBeLessThanOrEqual(
        400 - answered().length,
      );
    });
  });

  describe('starting', () => {
    it('waits for a topic, and refuses to choose between two', async () => {
      const bridge = await link.start({ '/sonar': 'sensor_msgs/msg/LaserScan' });
      const server = launch(project().folder, 'serve', ...bridge.args);
      await server.says(/Waiting for a topic with depth\./);
      for (const topic of ['/a/points', '/b/points'])
        bridge.offer(topic, 'sensor_msgs/msg/PointCloud2');
      expect(await server.status()).toBe(1);
      expect(server.output.stderr).toMatch(
        /error: Several topics hold depth: \/a\/points, \/b\/points/,
      );
    });
  });

  describe('scenes', () => {
    it('appear from two detectors, in the fixed frame, and are lost when those fall silent', async () => {
      const user = project();
      user.succeed('learn', rosFixture('bags/mcap'), '--scene', 'thé', '--out', 'm.json');
      const detectors = ['/cups', '/plates'];
      const bridge = await link.start({
        ...only('/tf', '/tf_static'),
        ...Object.fromEntries(detectors.map((topic) => [topic, ros2.types['/detections']])),
      });
      const args = [
        '--scenes',
        'm.json',
        '--no-obstacles',
        ...detectors.flatMap((topic) => ['--detections', topic]),
      ];
      const server = launch(user.folder, 'serve', ...bridge.args, ...args);
      await bridge.subscribed(...detectors, '/tf', '/tf_static');
      for (const [topic, message] of ros2.messages.filter(([name]) => name.startsWith('/tf')))
        bridge.send(topic, message);
      const { header, detections } = ros2.first('/detections');
      while (bridge.on('/scenewise/events').length === 0) {
        for (const [i, topic] of detectors.entries()) {
          const message = { header, detections: [detections[i]] };
          // rosbridge writes a bare NaN in a covariance.
          const text = toWire(topic, message).replace('"covariance":[0', '"covariance":[NaN');
          bridge.send(topic, bridge.url ? text : message);
        }
        await sleep(50);
      }
      await until(() => bridge.on('/scenewise/events').length > 1);
      expect(bridge.jsonOn('/scenewise/events')).toMatchObject(
        ['appeared', 'lost'].map((kind) => ({ kind, scene: 'thé', instance: 1 })),
      );
      const answers = bridge.jsonOn('/scenewise/scenes');
      expect(answers.find(({ scenes }) => scenes.length > 0)).toMatchObject({
        frameId: 'map',
        scenes: [{ confidence: 1 }],
      });
      expect(answers.at(-1).scenes).toEqual([]);
      await server.says(/objects input is stale.*\/plates/);
      await server.stop();
      expect(server.output.stdout).toBe('thé 1 appeared at 1.00\nthé 1 was lost\n');
    });
  });

  it('records the objects that a robot publishes', async () => {
    const bridge = await link.start(only('/detections'));
    const user = project();
    const recorder = launch(
      user.folder,
      'record',
      ...bridge.args,
      '--scene',
      'tea',
      '--out',
      'r.jsonl',
    );
    await bridge.subscribed('/detections');
    const messages = ros2.messages.filter(([topic]) => topic === '/detections');
    for (const [topic, message] of messages) bridge.send(topic, message);
    const steps = () =>
      existsSync(user.path('r.jsonl')) ? user.read('r.jsonl').split('\n').slice(0, -1) : [];
    await until(() => steps().length === messages.length);
    expect(await recorder.stop('SIGTERM')).toBe(0);
    expect(JSON.parse(steps()[0]).objects.map(({ type }) => type)).toEqual(
      messages[0][1].detections.map(
        ({ results }) =>
          results.toSorted((a, b) => b.hypothesis.score - a.hypothesis.score)[0].hypothesis
            .class_id,
      ),
    );
  });
});

describe('through rosbridge, obstacles', () => {
  async function start(types, bag, args = []) {
    const bridge = await startRosbridge(types);
    return serveOn(Object.assign(bridge, { args: ['--rosbridge', bridge.url] }), bag, args);
  }

  it("speak ROS 1's stamps, and send unknown as a range below range_min", async () => {
    const { bridge } = await start({ ...ros1.types, '/client_count': 'std_msgs/Int32' }, ros1);
    const image = ros1.first(depth);
    bridge.send(depth, { ...image, data: new Uint8Array(image.data.length) });
    await until(() => bridge.on(scanTopic).length > 0);
    expect(bridge.on(scanTopic)[0].msg.header.stamp).toEqual({
      secs: 1_700_000_000,
      nsecs: 123_456_789,
    });
    const { ranges, range_min } = bridge.on(scanTopic)[0].msg;
    expect(ranges.length).toBeGreaterThan(10);
    expect(ranges.filter((range) => !(range < range_min))).toEqual([]);
    expect(bridge.on('/scenewise/clearing')[0].msg.width).toBe(0);
  });

  it('outlast bad messages, stale input and a dropped connection', async () => {
    const { bridge, server, greet } = await start(undefined, ros2, [
      '--topic',
      depth,
      '--no-map',
      '--stale-after',
      '0.3',
    ]);
    expect(bridge.subscriptions.get(depth).queue_length).toBe(1);
    for (const junk of ['{', '7', toWire(depth, null), toWire('/tf', {})]) bridge.send(depth, junk);
    await server.says(/does not have the fields/);
    bridge.send(depth, { ...frameAt(1), height: 61 });
    await server.says(/cut short/);
    bridge.send(depth, frameAt(2));
    await until(() =>
      /ok.*stale/.test(
        bridge
          .jsonOn('/scenewise/status')
          .map(({ status }) => status)
          .join(),
      ),
    );
    await server.says(/depth input is stale/);
    expect(bridge.on('/scenewise/clearing')).toHaveLength(1);

    bridge.drop();
    await greet();
    bridge.send(depth, frameAt(3));
    await until(() => bridge.on(scanTopic).length > 1);
    expect(bridge.on(scanTopic).map(({ type, msg }) => [type, msg.header.stamp.sec])).toEqual(
      [2, 3].map((sec) => ['sensor_msgs/LaserScan', sec]),
    );
    await server.says(/Lost 127\.0\.0\.1.*reconnect/);
  });
});

it('serve has no default address', () => {
  expect(project().run(['serve'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/--rosbridge/),
  });
});
