// What a live robot does to `serve`: parts that fail, and topics that come late.
import { toStamp } from '@scenewise/ros';
import { expect, it } from 'vitest';
import { project } from './command.fixture.js';
import { cellsAt, depthOf, moment } from './drive.fixture.js';
import { keepPublishing, onEachLink, statusOf } from './links.fixture.js';
import { faults, startLiveRobot } from './live-robot.fixture.js';
import { launch, rosFixture, until } from './rosbridge.fixture.js';

const [front, rear] = ['front', 'rear'].map(depthOf);
const infoOf = (camera) => `/${camera}/depth/camera_info`;
const cameras = ['front', 'rear'];
const [free, occupied] = [0, 100];

onEachLink((link) => {
  it('names each fault in the status and the diagnostics, and stops the heartbeat meanwhile', async () => {
    const live = await startLiveRobot(link, { cameras, args: ['--stale-after', '0.6'] });
    const { robot, on } = live;
    const diagnosis = () =>
      robot
        .on('/diagnostics')
        .flatMap(({ msg }) => msg.status)
        .findLast(({ name }) => name === `scenewise: ${rear}`);
    const frozenAt = Date.now() / 1000;
    for (const [fault, status, cause] of [
      [faults.covered(rear), 'blind', /lens covered/],
      [faults.stamped(rear, () => frozenAt), 'frozen', /stamps .* are frozen/],
      [faults.stamped(rear, (now) => now - 1.5), 'late', /behind those of tf/],
      [faults.silent('/tf'), 'no-pose', /link from "odom" to "base_footprint"/],
      [faults.silent(rear), 'stale', /nothing has come from \/rear/],
    ]) {
      live.break(faults.none);
      for (const input of [front, rear]) await statusOf(robot, input, 'ok');
      const before = on('heartbeat').length;
      await until(
        () =>
          on('heartbeat').length > before + 1 && diagnosis()?.level <= (robot.mayBeSlow ? 1 : 0),
      );

      live.break(fault);
      expect((await statusOf(robot, rear, status)).cause).toMatch(cause);
      await until(() => diagnosis().level === 2 && cause.test(diagnosis().message));
      const [beats, scans] = [on('heartbeat').length, on('scan').length];
      await until(() => on('scan').length > scans + 3);
      expect(on('heartbeat'), status).toHaveLength(beats);
    }
    await statusOf(robot, front, 'ok');
    const { header, ranges, range_min } = on('heartbeat').at(-1);
    expect(header.frame_id).toBe('base_footprint');
    expect(ranges.filter((range) => range >= range_min)).toEqual([]);
  });

  it('is not ok while a detector repeats its stamp, or tf does not place its objects', async () => {
    const user = project();
    user.succeed('learn', rosFixture('bags/mcap'), '--scene', 'tea', '--out', 'm.json');
    const robot = await link.start({ '/objects': 'geometry_msgs/PoseArray' });
    const args = ['--no-obstacles', '--scenes', 'm.json', '--stale-after', '0.5'];
    launch(user.folder, 'serve', ...robot.args, ...args, '--fixed-frame', 'table');
    let headerAt = (now) => ({ stamp: toStamp(now), frame_id: 'table' });
    const poses = [{ position: { x: 0, y: 0, z: 0 }, orientation: { x: 0, y: 0, z: 0, w: 1 } }];
    keepPublishing(robot, (now) => [
      { topic: '/objects', message: { header: headerAt(now), poses } },
    ]);
    await statusOf(robot, '/objects', 'ok');
    headerAt = () => ({ stamp: toStamp(7), frame_id: 'table' });
    await statusOf(robot, '/objects', 'frozen');
    headerAt = (now) => ({ stamp: toStamp(now), frame_id: 'camera' });
    expect((await statusOf(robot, '/objects', 'no-pose')).cause).toMatch(/"table" to "camera"/);
  });

  it.each(['SIGINT', 'SIGTERM'])(
    'leaves no free floor in its last grid after %s',
    async (signal) => {
      const { robot, server, on } = await startLiveRobot(link);
      await until(() => on('map').filter(({ data }) => data.includes(free)).length > 2);
      expect(await server.stop(signal)).toBe(0);
      await statusOf(robot, front, 'stopped');
      await until(() => !on('map').at(-1).data.includes(free));
      expect(cellsAt(on('map').at(-1), 1, 3.7, 0.1)).toContain(occupied);
    },
  );

  it("waits for a camera's own calibration, and does not take another's", async () => {
    const live = await startLiveRobot(link, { cameras, topics: [front], late: [infoOf('front')] });
    expect((await statusOf(live.robot, front, 'unusable')).cause).toMatch(
      /No CameraInfo has come on \/front\/depth\/camera_info/,
    );
    expect(live.on('scan')).toEqual([]);
    live.offerLate(infoOf('front'));
    await statusOf(live.robot, front, 'ok');
  });

  it('takes a calibration from an unusual place by its frame', async () => {
    const names = new Map([
      [infoOf('front'), '/calibration/b'],
      [infoOf('rear'), '/calibration/a'],
    ]);
    // With the rear camera's, the floor would not lie where tf says.
    const wrong = { k: [60, 0, 20, 0, 60, 20, 0, 0, 1] };
    const edit = (messages) =>
      messages.map(({ topic, type, message }) => ({
        topic: names.get(topic) ?? topic,
        type,
        message: { ...message, ...(topic === infoOf('rear') && wrong) },
      }));
    const live = await startLiveRobot(link, {
      cameras,
      topics: [front],
      edit,
      late: ['/calibration/b'],
    });
    await statusOf(live.robot, front, 'unusable');
    live.offerLate('/calibration/b');
    await statusOf(live.robot, front, 'ok');
    await until(() => live.on('map').some((grid) => cellsAt(grid, 1, 3.7, 0.1).includes(occupied)));
  });

  it('waits for every topic, in whatever order they appear', async () => {
    const late = ['/tf', infoOf('rear'), '/tf_static', rear, front, infoOf('front')];
    const live = await startLiveRobot(link, { cameras, late });
    const { robot, on } = live;
    expect((await statusOf(robot, rear, 'waiting')).cause).toBe(`Waiting for ${rear}.`);
    live.offerLate(front);
    await statusOf(robot, front, 'unusable');
    live.offerLate(infoOf('front'));
    expect((await statusOf(robot, front, 'no-pose')).cause).toMatch(/no link leads to "front"/);
    live.offerLate('/tf_static');
    await until(async () => /no odometry/.test((await statusOf(robot, front, 'no-pose')).cause));
    live.offerLate('/tf');
    await statusOf(robot, front, 'ok');
    expect(on('heartbeat')).toEqual([]);
    for (const topic of [infoOf('rear'), rear]) live.offerLate(topic);
    await statusOf(robot, rear, 'ok');
    await until(() => on('heartbeat').length > 0);
  });

  it('keeps its camera when another appears, and says so', async () => {
    const live = await startLiveRobot(link, { cameras, topics: [], late: [rear] });
    await statusOf(live.robot, front, 'ok');
    live.offerLate(rear);
    await live.server.says(/Several topics hold depth.*Meanwhile \/front\S+ is still read/);
    const scans = live.on('scan').length;
    await until(() => live.on('scan').length > scans + 2);
  });

  it('gets the whole tree from static publishers that start later', async () => {
    const messages = moment(1, 0, { cameras });
    const statics = messages.filter(({ topic }) => topic === '/tf_static');
    const edit = (all) => all.filter(({ topic }) => topic !== '/tf_static');
    const { robot } = await startLiveRobot(link, { cameras, edit });
    await statusOf(robot, front, 'no-pose');
    for (const [at, { topic, message }] of statics.entries()) {
      robot.latch(topic, message);
      await statusOf(robot, [front, rear][at], 'ok');
    }
  });

  it('corrects late stamps by the offset that is given for each camera', async () => {
    const args = ['--time-offset', '0', '--time-offset', '-1.5'];
    const live = await startLiveRobot(link, { cameras, args });
    live.break(faults.stamped(rear, (now) => now + 1.5));
    for (const input of [front, rear]) await statusOf(live.robot, input, 'ok');
    const scans = live.on('scan').length;
    await until(() => live.on('scan').length > scans + 4);
    const [a, b] = cameras.map(
      (name) =>
        live.on('scan').findLast(({ header }) => header.frame_id.startsWith(name)).header.stamp,
    );
    expect(Math.abs(a.sec - b.sec + (a.nanosec - b.nanosec) / 1e9)).toBeLessThan(0.7);
  });

  it('believes only the pixels that the confidence topic is sure of', async () => {
    const [image] = moment(1, 0).filter(({ topic }) => topic === front);
    const { width, height } = image.message;
    const sure = { encoding: 'mono8', step: width, data: new Uint8Array(width * height).fill(200) };
    const topic = '/front/confidence';
    const edit = (all) => [{ ...image, topic, message: { ...image.message, ...sure } }, ...all];
    const args = ['--confidence-topic', topic, '--min-confidence', '100', '--stale-after', '0.5'];
    const live = await startLiveRobot(link, { edit, args });
    await statusOf(live.robot, front, 'ok');
    live.break(faults.covered(topic));
    await statusOf(live.robot, front, 'blind');
    live.break(faults.silent(topic));
    expect((await statusOf(live.robot, front, 'unusable')).cause).toMatch(/front\/confidence/);
  });
});
