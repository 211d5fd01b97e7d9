// What rosbridge_server does beyond the protocol's happy path, as the test server copies it.
import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { project } from './command.fixture.js';
import { depthOf, moment } from './drive.fixture.js';
import { statusOf } from './links.fixture.js';
import { faults, startLiveRobot } from './live-robot.fixture.js';
import { launch, loadBag, startRosbridge, until } from './rosbridge.fixture.js';

const bag = await loadBag('mcap');
const [depth, info] = ['/camera/depth/image_raw', '/camera/depth/camera_info'];
const scan = '/scenewise/scan';
const header = (sec, frame_id) => ({ frame_id, stamp: { sec, nanosec: 0 } });
const frameAt = (sec) => ({ ...bag.first(depth), header: header(sec, 'camera_optical') });

/** Serves a robot that publishes a frame every `period` milliseconds. */
async function serveStream({
  types = bag.types,
  hasRosapi = true,
  behaviour = {},
  args = [],
  period = 50,
}) {
  const bridge = await startRosbridge(hasRosapi ? types : undefined, behaviour);
  const server = launch(project().folder, 'serve', '--rosbridge', bridge.url, ...args);
  let sec = 0;
  const timer = setInterval(() => {
    for (const topic of [info, '/tf_static']) bridge.send(topic, bag.first(topic));
    bridge.send(depth, frameAt(++sec));
  }, period);
  onTestFinished(() => clearInterval(timer));
  return {
    bridge,
    server,
    scans: (count, topic = scan) => until(() => bridge.on(topic).length >= count),
  };
}

describe('frames', () => {
  it('come as CBOR, also above the size at which the server gives up', async () => {
    const { bridge, scans } = await serveStream({ behaviour: { maxMessageSize: 2000 } });
    await scans(1);
    expect(bridge.subscriptions.get(depth).compression).toBe('cbor');
  });

  it.each([{ failsOnCbor: true }, { maxMessageSize: 2000, capsFragments: true }])(
    'come as JSON, whole or in fragments, from a server with %o',
    async (behaviour) => {
      const { bridge, scans } = await serveStream({ behaviour });
      await scans(5);
      expect(bridge.subscriptions.get(depth).compression).toBe('none');
    },
  );

  it('come as CBOR from a camera that starts late', async () => {
    const bridge = await startRosbridge(bag.types);
    launch(project().folder, 'serve', '--rosbridge', bridge.url);
    const asks = (name) => until(() => bridge.subscriptions.get(depth)?.compression === name);
    await asks('none');
    bridge.send(depth, frameAt(1));
    await asks('cbor');
  });
});

describe('results', () => {
  it.each([
    ['rosapi', { types: { ...bag.types, '/client_count': 'std_msgs/msg/Int32' } }],
    ['no rosapi', { hasRosapi: false, args: ['--topic', depth] }],
    ['a slow rosapi', { behaviour: { rosapiDelay: 2000 } }],
  ])('with unknown bearings pass a strict server with %s', async (_, setting) => {
    const { bridge, scans } = await serveStream(setting);
    await scans(1);
    const blank = { ...frameAt(1e6), data: new Uint8Array(frameAt(1).data.length) };
    const unknown = () => bridge.on(scan).find(({ msg }) => msg.header.stamp.sec === 1e6);
    await until(() => (bridge.send(depth, blank), unknown()));
    const { ranges, range_min } = unknown().msg;
    expect(Math.max(...ranges)).toBeLessThan(range_min);
    await scans(bridge.on(scan).length + 2);
  });

  it('never go to /tf, so the robot keeps its own after a reconnect', async () => {
    const { bridge, scans } = await serveStream({});
    await scans(1);
    const [{ transforms }] = bridge.on('/tf_static').map(({ msg }) => msg);
    expect(transforms[0].child_frame_id).toBe(bridge.on(scan)[0].msg.header.frame_id);
    expect(bridge.on('/tf')).toEqual([]);
    bridge.drop();
    await bridge.subscribed('/tf');
  });

  it('go to the namespace that is given', async () => {
    const types = { ...bag.types, '/r1/rear/marking': 'sensor_msgs/msg/PointCloud2' };
    const { bridge, scans } = await serveStream({ types, args: ['--namespace', 'r1/front'] });
    await scans(1, '/r1/front/obstacles');
    expect(new Set(bridge.published.map(({ topic }) => topic.replace('/r1/front/', '~')))).toEqual(
      new Set([
        '/tf_static',
        '/diagnostics',
        '~marking',
        '~clearing',
        '~scan',
        '~obstacles',
        '~status',
        '~receipts',
      ]),
    );
    expect(project().fail('serve', '--rosbridge', bridge.url, '--namespace', 'a b')).toMatch(
      /namespace must be a ROS name/,
    );
  });

  it('do not pile up in a slow server, and the status says so', async () => {
    const behaviour = { requestDelay: 40 };
    const { bridge, server, scans } = await serveStream({
      behaviour,
      period: 20,
      args: ['--no-map'],
    });
    await scans(8);
    bridge.queue.longest = 0;
    await scans(20);
    // Four batches of seven messages, and a few repeated receipts and statuses.
    expect(bridge.queue.longest).toBeLessThan(40);
    await server.says(/server is too slow/);
    const status = bridge.jsonOn('/scenewise/status').at(-1);
    expect([status.status, status.withheld > 0]).toEqual(['slow', true]);
  });
});

describe('a live robot', () => {
  const front = depthOf('front');
  const over = (behaviour, hasRosapi = true) => ({
    async start(types) {
      const bridge = await startRosbridge(hasRosapi ? types : undefined, behaviour);
      return Object.assign(bridge, { args: ['--rosbridge', bridge.url] });
    },
  });
  const hasFreeFloor = (grid) => grid?.data.includes(0);

  it('has its free floor withdrawn over a link of 1.2 MB/s when odometry stops', async () => {
    const live = await startLiveRobot(over({ bytesPerSecond: 1.2e6 }), {
      cameras: ['front', 'rear'],
    });
    for (let trial = 0; trial < 3; trial++) {
      live.break(faults.none);
      await statusOf(live.robot, front, 'slow');
      await until(() => hasFreeFloor(live.on('map').at(-1)));
      live.break(faults.silent('/tf'));
      await until(() => !hasFreeFloor(live.on('map').at(-1)));
      await statusOf(live.robot, front, 'no-pose');
    }
  });

  it('has it withdrawn by the time that serve has stopped, though the server is behind', async () => {
    const live = await startLiveRobot(over({ bytesPerSecond: 1.2e6 }), {
      cameras: ['front', 'rear'],
    });
    await statusOf(live.robot, front, 'slow');
    await until(() => hasFreeFloor(live.on('map').at(-1)));
    expect(await live.server.stop()).toBe(0);
    expect(hasFreeFloor(live.on('map').at(-1))).toBe(false);
  });

  it('is waited for where no rosapi tells when its camera appears', async () => {
    const start = async () => {
      const bridge = await over({}, false).start({});
      bridge.unpublished.add(front);
      return bridge;
    };
    const { robot } = await startLiveRobot({ start });
    await statusOf(robot, front, 'stale');
    robot.unpublished.clear();
    await statusOf(robot, front, 'ok');
  });

  it('is told which link is missing, where another client leaves us one latched message', async () => {
    const cameras = ['front', 'rear'];
    const isStatic = ({ topic }) => topic === '/tf_static';
    const start = async (types) => {
      const bridge = await over({ shared: ['/tf_static'] }).start(types);
      for (const { topic, message } of moment(1, 0, { cameras }).filter(isStatic))
        bridge.latch(topic, message);
      return bridge;
    };
    const edit = (all) => all.filter((message) => !isStatic(message));
    const { server, on } = await startLiveRobot({ start }, { cameras, edit });
    await server.says(/tf does not lead from "base_footprint" to "rear": no link leads to "rear"/);
    expect(on('heartbeat')).toEqual([]);
  });
});

describe('a recording whose root frame comes late', () => {
  const detections = '/r1/detections';
  const xyz = (x, y, z) => ({ x, y, z });
  const unturned = { ...xyz(0, 0, 0), w: 1 };
  const link = (sec, x) => ({
    transforms: [
      {
        header: header(sec, 'map'),
        child_frame_id: 'camera',
        transform: { translation: xyz(x, 0, 0), rotation: unturned },
      },
    ],
  });

  async function record(tfTopic) {
    const tf = 'tf2_msgs/msg/TFMessage';
    const types = { [detections]: 'geometry_msgs/msg/PoseArray', '/r1/tf': tf, '/r2/tf': tf };
    const bridge = await startRosbridge(types);
    const user = project();
    const args = ['--rosbridge', bridge.url, '--scene', 's', '--out', 'r.jsonl'];
    const recorder = launch(user.folder, 'record', ...args);
    await bridge.subscribed(detections, tfTopic);
    expect(bridge.subscriptions.has('/r2/tf')).toBe(false);
    const steps = (name) =>
      (existsSync(user.path(name)) ? user.read(name).split('\n').slice(0, -1) : [])
        .map((line) => JSON.parse(line))
        .map(({ time, frameId, objects }) => [time, frameId, objects[0].position[0]]);
    const see = async (sec) => {
      const poses = [{ position: xyz(1, 0, 0), orientation: unturned }];
      bridge.send(detections, { header: header(sec, 'camera'), poses });
      await until(() => steps('r.jsonl').at(-1)?.[0] === sec);
    };
    await see(1);
    bridge.send(tfTopic, link(5, 10));
    await sleep(50);
    await see(5);
    expect(await recorder.stop()).toBe(0);
    return { steps, stderr: recorder.output.stderr };
  }

  it('is carried into it by a static transform', async () => {
    const { steps } = await record('/r1/tf_static');
    expect(steps('r.jsonl')).toEqual([1, 5].map((time) => [time, 'map', 11]));
  });

  it('has the steps that a moving one cannot place set aside', async () => {
    const { steps, stderr } = await record('/r1/tf');
    expect([steps('r.jsonl'), steps('r.jsonl.unplaced')]).toEqual([
      [[5, 'map', 11]],
      [[1, 'camera', 1]],
    ]);
    expect(stderr).toMatch(/first 1 step.*r\.jsonl\.unplaced/);
  });
});
