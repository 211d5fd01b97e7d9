// What only a ROS 2 node does. All but the first tests need a sourced ROS 2, and rclnodejs.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { toStamp } from '@scenewise/ros';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { project, repository } from './command.fixture.js';
import { depthOf, moment } from './drive.fixture.js';
import { statusOf, typesOf } from './links.fixture.js';
import { startLiveRobot } from './live-robot.fixture.js';
import { hasRos2, isolate, startRos2Robot } from './ros2.fixture.js';
import { launch, until } from './rosbridge.fixture.js';

const front = depthOf('front');
const node = { start: async (types) => ({ ...(await startRos2Robot(types)), args: ['--ros2'] }) };
const [reliable, bestEffort, transientLocal, volatile] = [1, 2, 1, 2];
const text = 'std_msgs/String';

describe('without ROS 2', () => {
  it.each([
    ['', /none is sourced.*setup\.bash.*npm install rclnodejs/],
    ['/nowhere', /needs one more package.*npm install rclnodejs/],
  ])('--ros2 says what to install (prefix %j)', (prefix, message) => {
    // One that is installed beside Scenewise cannot be hidden.
    if (prefix !== '' && existsSync(join(repository, 'node_modules/rclnodejs'))) return;
    vi.stubEnv('AMENT_PREFIX_PATH', prefix).stubEnv('NODE_PATH', '');
    onTestFinished(() => void vi.unstubAllEnvs());
    const user = project();
    expect(user.fail('serve', '--ros2')).toMatch(message);
    expect(user.fail('record', '--ros2', '--scene', 's', '--out', 'r.jsonl')).toMatch(message);
  });

  it.each([
    [['serve', '--ros2', '--rosbridge', 'ws://127.0.0.1:1'], /cannot be used with/],
    [['plugins', '--ros-args', '-r', 'a:=b'], /--ros-args needs --ros2/],
    [['record', 'a.bag', '--ros2', '--scene', 's', '--out', 'r.jsonl'], /either a bag/],
  ])('%j is bad usage', (args, stderr) => {
    expect(project().run(args)).toMatchObject({ status: 2, stderr: expect.stringMatching(stderr) });
  });
});

describe.skipIf(!hasRos2)('a ROS 2 node', () => {
  it('takes images as sensor data, and latches the map for those who come later', async () => {
    const { robot, on } = await startLiveRobot(node);
    await until(() => on('map').length > 0);
    const qosOf = ([{ qos_profile: qos }]) => [qos.reliability, qos.durability];
    expect(qosOf(robot.subscribersOf(front))).toEqual([bestEffort, volatile]);
    expect(qosOf(robot.subscribersOf('/tf_static'))).toEqual([reliable, transientLocal]);
    expect(qosOf(robot.publishersOf('/scenewise/map'))).toEqual([reliable, transientLocal]);
    expect(qosOf(robot.publishersOf('/tf'))).toEqual([reliable, volatile]);
  });

  it('gets a calibration and static transforms that were latched before it started', async () => {
    const once = moment(1, 0).filter(({ topic }) => /info|static/.test(topic));
    const start = async (types) => {
      const robot = await node.start(types);
      for (const { topic, type, message } of once) robot.latch(topic, message, type);
      return robot;
    };
    const edit = (all) => all.filter(({ topic }) => !/info|static/.test(topic));
    await statusOf((await startLiveRobot({ start }, { edit })).robot, front, 'ok');
  });

  it('takes its name, its namespace and remappings from --ros-args', async () => {
    const edit = (all) => all.map((message) => ({ ...message, topic: `/r1${message.topic}` }));
    const rules = ['__ns:=/r1', '__node:=eyes', 'depth:=rear/depth/image_raw', '~/scan:=/laser'];
    const args = ['--ros-args', ...rules.flatMap((rule) => ['-r', rule]), '--', '--no-map'];
    const { robot, server } = await startLiveRobot(node, {
      cameras: ['front', 'rear'],
      topics: [],
      edit,
      args,
    });
    robot.listen('/r1/eyes/status', text);
    robot.listen('/laser', 'sensor_msgs/LaserScan');
    await statusOf(robot, `/r1${depthOf('rear')}`, 'ok', '/r1/eyes/status');
    expect((await until(() => robot.on('/laser').at(0))).msg.header.frame_id).toBe('rear_level');
    await until(() => robot.publishersOf('/r1/tf').some(({ node_name }) => node_name === 'eyes'));
    expect(robot.publishersOf('/r1/tf')).toMatchObject([
      { node_name: 'eyes', node_namespace: '/r1' },
    ]);
    expect(server.output.stderr).toMatch(/the ROS 2 node \/r1\/eyes/);
  });

  it('looks for relative topics in its namespace', async () => {
    const edit = (all) => all.map((message) => ({ ...message, topic: `/r1${message.topic}` }));
    const cameras = ['front', 'rear'];
    const topics = cameras.map((name) => depthOf(name).slice(1));
    const args = ['--ros-args', '-r', '__ns:=/r1'];
    const { robot } = await startLiveRobot(node, { cameras, topics, edit, args });
    robot.listen('/r1/scenewise/status', text);
    for (const topic of topics) await statusOf(robot, `/r1/${topic}`, 'ok', '/r1/scenewise/status');
  });

  it("takes no camera from another robot's namespace", async () => {
    const args = ['--ros-args', '-r', '__ns:=/r2'];
    const { server } = await startLiveRobot(node, { topics: [], args });
    await server.says(/Waiting for a topic with depth\. The topics are .*\/front\/depth/);
  });

  it('goes by the simulated clock with use_sim_time, and says when that stands still', async () => {
    const robot = await startRos2Robot(typesOf(moment(1, 0)));
    robot.offer('/clock', 'rosgraph_msgs/Clock', { reliable: false });
    launch(project().folder, 'serve', '--ros2', '--ros-args', '-p', 'use_sim_time:=true');
    await statusOf(robot, front, 'no-clock');
    // Frames come further apart than --stale-after on the wall's clock, but not on this one.
    let time = 50;
    const statuses = () => robot.jsonOn('/scenewise/status').map(({ status }) => status);
    for (let step = 0; step < 60; step++) {
      robot.send('/clock', { clock: toStamp((time += 0.03)) });
      await sleep(100);
      if (step % 15 === 0)
        for (const { topic, message } of moment(time, 0)) robot.send(topic, message);
    }
    expect(new Set(statuses().slice(statuses().indexOf('ok')))).toEqual(new Set(['ok']));
    expect(robot.on('/diagnostics').at(-1).msg.header.stamp.sec).toBeLessThan(53);
  });

  it('names a bad argument', () => {
    isolate();
    const { status, stderr } = project().run(['serve', '--ros2', '--ros-args', '-r', 'nonsense']);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/error: .*cannot start.*nonsense/)]);
  });
});
