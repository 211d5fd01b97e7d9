import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { cameraWithFieldOfView } from '@scenewise/geometry';
import { learnTables } from '@scenewise/robot';
import { toStamp } from '@scenewise/ros';
import { formatSceneModel } from '@scenewise/sdk';
import { createDepthSensor, layTable, mountCamera, walls } from '@scenewise/simulator';
import type { StagedObject } from '@scenewise/simulator';
import { describe, expect, it, onTestFinished } from 'vitest';
import { project, repository } from './command.fixture.js';
import { onEachLink } from './links.fixture.js';
import { hasRos2, isolate } from './ros2.fixture.js';
import { launchScript, until } from './rosbridge.fixture.js';

const script = join(repository, 'apps/robot/bin/robot.js');
const run = (...args) => spawnSync(process.execPath, [script, ...args], { encoding: 'utf8' });

describe('the headless robot', () => {
  it('prints its score as one line of JSON', () => {
    const { status, stdout, stderr } = run('--headless', '--seed', '4', '--json');
    expect([status, stderr]).toEqual([0, '']);
    const score = JSON.parse(stdout);
    expect(score).toMatchObject({ collisions: 0, found: 15, total: 15, toldApart: true });
    expect(score.metres / score.seconds).toBeLessThan(0.6);
  });

  it.each([
    [[], /--headless/],
    [['--headless', '--seed', '1.5'], /whole number/],
    [['--headless', '--drive'], /cannot be used with/],
    [['--model', 'model.json', '--drive'], /--rosbridge/],
  ])('refuses %j', (args, message) => {
    const { status, stdout, stderr } = run(...args);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(message);
  });
});

it.skipIf(!hasRos2)(
  'finishes a flat as a ROS 2 node, with its simulator in another process',
  async () => {
    isolate();
    const { folder } = project();
    const simulator = launchScript(
      script,
      folder,
      '--simulator',
      'm.json',
      '--seed',
      '4',
      '--json',
    );
    await simulator.says(/Simulating flat 4/);
    const args = ['--model', 'm.json', '--drive', '--non-ambiguity-range', '15', '--json'];
    const robot = launchScript(
      script,
      folder,
      '--ros2',
      ...args,
      '--ros-args',
      '-p',
      'use_sim_time:=true',
    );
    expect([await robot.status(), await simulator.status()]).toEqual([0, 0]);
    expect(JSON.parse(robot.output.stdout).state).toBe('done');
    expect(JSON.parse(simulator.output.stdout)).toMatchObject({
      collisions: 0,
      found: 15,
      total: 15,
      toldApart: true,
    });
  },
  300_000,
);

onEachLink((way) => {
  const [depthTopic, infoTopic, objectsTopic] = [
    '/depth/image',
    '/depth/camera_info',
    '/detections',
  ];
  const camera = cameraWithFieldOfView(80, 60, 1.5);
  const mount = mountCamera({ height: 1.25, pitch: 0.6 });
  const { frame } = createDepthSensor({ camera }).capture({ shapes: walls([6, 6, 2.5]) }, mount);
  const { width, height, fx, fy, cx, cy } = camera;
  const image = {
    width,
    height,
    encoding: '32FC1',
    is_bigendian: 0,
    step: 4 * width,
    data: new Uint8Array(frame.values.buffer),
  };
  const info = {
    width,
    height,
    distortion_model: 'plumb_bob',
    d: [],
    k: [fx, 0, cx, 0, fy, cy, 0, 0, 1],
  };
  const named = ([x, y, z, w]) => ({ x, y, z, w });
  const link = (header, child, { position, orientation }) => ({
    transforms: [
      {
        header,
        child_frame_id: child,
        transform: { translation: named(position), rotation: named(orientation) },
      },
    ],
  });

  /** A robot that stands in an empty room. `feed` says what it publishes. */
  async function start(flag, velocityType = 'geometry_msgs/Twist') {
    const bridge = await way.start({
      '/cmd_vel': velocityType,
      '/tf': 'tf2_msgs/TFMessage',
      '/tf_static': 'tf2_msgs/TFMessage',
      [depthTopic]: 'sensor_msgs/msg/Image',
      [infoTopic]: 'sensor_msgs/msg/CameraInfo',
      [objectsTopic]: 'vision_msgs/msg/Detection3DArray',
    });
    const { folder } = project({ 'model.json': formatSceneModel(learnTables()) });
    const robot = launchScript(script, folder, ...bridge.args, '--model', 'model.json', flag);
    await bridge.subscribed(depthTopic, infoTopic, objectsTopic, '/tf', '/tf_static');
    const objects: StagedObject[] = [];
    const feed = { depth: true, detections: true, tf: true, delay: 0, objects };
    const timer = setInterval(() => {
      const header = (frame_id) => ({ frame_id, stamp: toStamp(Date.now() / 1000 - feed.delay) });
      const detections = feed.objects.map(({ type, position, orientation }) => ({
        results: [
          {
            hypothesis: { class_id: type, score: 1 },
            pose: { pose: { position: named(position), orientation: named(orientation) } },
          },
        ],
      }));
      bridge.send('/tf_static', link(header('base_footprint'), 'optical', mount));
      bridge.send(infoTopic, { header: header('optical'), ...info });
      if (feed.tf)
        bridge.send(
          '/tf',
          link(header('odom'), 'base_footprint', {
            position: [0, 0, 0],
            orientation: [0, 0, 0, 1],
          }),
        );
      if (feed.detections) bridge.send(objectsTopic, { header: header('odom'), detections });
      if (feed.depth) bridge.send(depthTopic, { header: header('optical'), ...image });
    }, 100);
    onTestFinished(() => clearInterval(timer));
    const moves = () =>
      bridge.on('/cmd_vel').map(({ msg }) => msg.linear.x !== 0 || msg.angular.z !== 0);
    return { bridge, robot, feed, moves };
  }

  it('reports scenes, and sends no motion unless asked', async () => {
    const { bridge, robot, feed } = await start('--json');
    feed.objects = layTable('breakfast', 0.3);
    await robot.says(/Searching/);
    await sleep(2000);
    expect(await robot.stop()).toBe(0);
    expect(JSON.parse(robot.output.stdout).scenes).toContainEqual(
      expect.objectContaining({ scene: 'breakfast', verdict: 'right' }),
    );
    expect(bridge.on('/cmd_vel')).toEqual([]);
    expect(bridge.texts?.join() ?? '').not.toMatch(/cmd_vel|Twist/);
  });

  it('sends a TwistStamped to a base that takes one', async () => {
    const { bridge } = await start('--drive', 'geometry_msgs/TwistStamped');
    const isMoving = ({ msg }) => msg.twist.linear.x !== 0 || msg.twist.angular.z !== 0;
    const { header } = (await until(() => bridge.on('/cmd_vel').find(isMoving))).msg;
    expect([header.frame_id, header.stamp.sec > 1e9]).toEqual(['base_footprint', true]);
  });

  it('drives when asked, and stops at each kind of stale input and at the end', async () => {
    const { bridge, robot, feed, moves } = await start('--drive');
    const good = { ...feed };
    for (const fault of [{ depth: false }, { detections: false }, { tf: false }, { delay: 2 }]) {
      await until(() => moves().at(-1));
      Object.assign(feed, fault);
      await sleep(1000);
      const count = moves().length;
      await until(() => moves().length > count + 2);
      expect(moves().slice(count + 1), JSON.stringify(fault)).not.toContain(true);
      Object.assign(feed, good);
    }
    await until(() => moves().at(-1));
    expect(await robot.stop()).toBe(0);
    await until(() => !moves().at(-1));
    expect(bridge.on('/cmd_vel')[0].type).toBe('geometry_msgs/Twist');
  });
});
