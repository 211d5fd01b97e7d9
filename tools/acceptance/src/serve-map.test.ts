import { setTimeout as sleep } from 'node:timers/promises';
import { solid } from '@scenewise/simulator';
import { expect, it } from 'vitest';
import { project } from './command.fixture.js';
import { cellsAt, depthOf, drive, link as transform, moment } from './drive.fixture.js';
import { onEachLink, typesOf } from './links.fixture.js';
import { launch, until } from './rosbridge.fixture.js';

const [free, occupied, unknown] = [0, 100, -1];
const empty = { shapes: [] };

async function startOn(link, cameras, ...args) {
  const types = typesOf(moment(1, 0, { cameras }));
  const bridge = await link.start(types);
  bridge.listen(link.levelTopic, 'tf2_msgs/TFMessage');
  const topics = cameras.flatMap((name) => ['--topic', depthOf(name)]);
  const server = launch(project().folder, 'serve', ...bridge.args, ...topics, ...args);
  await bridge.subscribed(...Object.keys(types));
  const on = (name) => bridge.on(`/scenewise/${name}`).map(({ msg }) => msg);
  /** Sends each message once the frames before it have been answered. */
  const play = async (...moments) => {
    for (const { topic, type, message } of moments.flat()) {
      const answered = on('obstacles').length;
      bridge.send(topic, message);
      if (type !== 'sensor_msgs/Image') continue;
      await until(() => on('obstacles').length > answered);
      // The map shows at most 20 frames a second, and the topics of one answer may come in any order.
      await sleep(60);
    }
  };
  const gridAt = async (time) => {
    const isThen = ({ header: { stamp } }) =>
      Math.abs(stamp.sec + stamp.nanosec / 1e9 - time) < 1e-3;
    await until(() => on('map').some(isThen));
    return on('map').findLast(isThen);
  };
  return { bridge, server, on, play, gridAt };
}

const patient = ['--stale-after', '30'];

onEachLink((link) => {
  const start = (...args) => startOn(link, ...args);

  it("fuses two cameras into one grid and one scan, beside each camera's own topics", async () => {
    const cameras = ['front', 'rear'];
    const { bridge, server, on, play, gridAt } = await start(cameras, ...patient);
    await play(...drive(() => ({ cameras })));
    const grid = await gridAt(102.4);
    expect(grid.header.frame_id).toBe('odom');
    expect(cellsAt(grid, 1, 3.75)).toEqual([occupied]);
    expect(cellsAt(grid, 1.5, 0.15, 0.1)).toContain(occupied);
    expect([cellsAt(grid, 1.6, 5), cellsAt(grid, 0.8, 0.8), cellsAt(grid, 4, 3)]).toEqual([
      [free],
      [free],
      [unknown],
    ]);

    const [first, last] = [on('map_scan')[1], on('map_scan').at(-1)];
    const rangeAt = (scan, angle) =>
      scan.ranges[Math.round((angle - scan.angle_min) / scan.angle_increment)];
    expect(last.header.frame_id).toBe('base_footprint');
    expect(rangeAt(last, 0)).toBeCloseTo(0.45, 0.8);
    expect(rangeAt(first, Math.atan2(-0.5, -1.85))).toBeCloseTo(Math.hypot(0.5, 1.85), 0.8);
    expect(rangeAt(last, Math.PI / 2)).not.toBeGreaterThanOrEqual(last.range_min);

    const cleared = on('clearing').filter(({ width }) => width > 0);
    expect(cleared.map((cloud) => cloud.header.frame_id)).toEqual(Array(25).fill(cameras).flat());
    const children = bridge.on(link.levelTopic).map(({ msg }) => msg.transforms[0].child_frame_id);
    expect(new Set(children.filter((name) => name.endsWith('_level')))).toEqual(
      new Set(['front_level', 'rear_level']),
    );
    expect([await server.stop(), server.output.stderr]).toEqual([
      0,
      expect.not.stringMatching(/warning/),
    ]);
    await until(() => !on('map').at(-1).data.includes(free));
  });

  it('follows a walker under one id, with its velocity and outline', async () => {
    const { bridge, on, play } = await start(['front'], ...patient);
    for (let step = 0; step <= 20; step++) {
      const world = { shapes: [solid('cylinder', [0.35, 0.35, 1.6], [0.3 + 0.07 * step, 4.5, 0])] };
      await play(moment(1 + step / 10, 0, { world }));
    }
    const moving = bridge
      .jsonOn('/scenewise/tracks')
      .slice(-8)
      .flatMap(({ obstacles }) => obstacles.filter(({ velocity }) => Math.hypot(...velocity) > 0));
    expect(moving.map(({ id }) => id)).toEqual(Array(8).fill(moving[0].id));
    const { velocity, footprint, id } = moving.at(-1);
    expect(Math.hypot(velocity[0] - 0.7, velocity[1])).toBeLessThan(0.15);
    expect(Math.max(...footprint.map(([x, y]) => Math.hypot(x - 1.7, y - 4.5)))).toBeLessThan(0.6);
    const { markers } = on('track_markers').at(-1);
    expect(markers.map(({ ns, text }) => (ns === 'name' ? text : ns))).toEqual(
      expect.arrayContaining(['obstacle', `${id}`, 'velocity']),
    );
  });

  it('clears nothing by a frozen camera or without tf, and then calls no floor free', async () => {
    const { server, on, play } = await start(['front']);
    await play(...drive().slice(0, 5));
    const [scans, clouds] = [on('map_scan').length, on('clearing').length];
    for (let count = 0; count < 8; count++) await play(moment(100.4, 0.2, { world: empty }));
    expect(
      on('clearing')
        .slice(clouds)
        .map(({ width }) => width),
    ).toEqual(Array(8).fill(0));
    for (let step = 0; step < 8; step++)
      await play(moment(102 + step / 10, 0.2, { world: empty, fixed: null }));
    await server.says(/left out of the map/);
    await until(() => !on('map').at(-1).data.includes(free));
    expect(on('map').some(({ data }) => data.includes(free))).toBe(true);
    expect(cellsAt(on('map').at(-1), 1, 3.7, 0.1)).toContain(occupied);
    expect(on('map_scan')).toHaveLength(scans);
  });

  it('keeps the maps of two clocks and of two roots apart', async () => {
    const cameras = ['front', 'rear'];
    const { server, play, gridAt } = await start(cameras, ...patient);
    await play(...drive(() => ({ cameras })).slice(0, 4));
    expect((await gridAt(100.3)).data).toContain(occupied);

    // The rear camera's last frame on the old clock comes after the front one's first on the new.
    await play(moment(5, 0, { world: empty }), moment(100.4, 0.2, { cameras: ['rear'] }));
    for (const time of [5.1, 5.2, 5.3]) await play(moment(time, 0, { cameras, world: empty }));
    await sleep(300);
    const second = await gridAt(5.3);
    expect(second.data).not.toContain(occupied);
    expect([cellsAt(second, 1, 3.75), cellsAt(second, 0.8, 0.8)]).toEqual([[free], [free]]);

    const shift = { position: [6, 0, 0], orientation: [0, 0, 0, 1] };
    for (const time of [5.4, 5.5, 5.6])
      await play([transform(time, 'map', 'odom', shift)], moment(time, 0, { cameras }));
    const third = await gridAt(5.6);
    expect(third.header.frame_id).toBe('map');
    expect(cellsAt(third, 1, 3.5, 1)).toEqual([unknown]);
    expect(cellsAt(third, 7, 3.7, 0.1)).toContain(occupied);
    expect(server.output.stderr.match(/map starts again/g)).toHaveLength(2);
  });

  it.each([
    [[], false],
    [['--camera-height', '0.6'], true],
  ])('clears under a raised base_link only with a given height (%j)', async (args, clears) => {
    const { on, play, gridAt } = await start(['front'], ...patient, ...args);
    await play(...drive(() => ({ base: 'base_link', raised: 0.15 })).slice(0, 5));
    const grid = await gridAt(100.4);
    expect(cellsAt(grid, 1, 3.7, 0.1)).toContain(occupied);
    expect([grid.data.includes(free), on('clearing').some(({ width }) => width > 0)]).toEqual([
      clears,
      clears,
    ]);
  });

  it('forgets its hazards on request, in an area or everywhere', async () => {
    const { bridge, server, on, play, gridAt } = await start(['front'], ...patient);
    const area = '/scenewise/clear_area';
    bridge.offer(area, 'std_msgs/String');
    await play(...drive().slice(0, 5));
    const hazards = (grid) =>
      [cellsAt(grid, 1, 3.7, 0.15), cellsAt(grid, 0, 5.3, 0.3)].map((cells) =>
        cells.includes(occupied),
      );
    expect(hazards(await gridAt(100.4))).toEqual([true, true]);
    await bridge.subscribed(area);

    bridge.send(area, { data: '{"min": [2, 2], "max": [0, 0]}' });
    await server.says(/Nothing is cleared for/);
    bridge.send(area, { data: JSON.stringify({ min: [0.5, 3], max: [1.5, 4.5] }) });
    await until(() => !hazards(on('map').at(-1))[0]);
    expect(hazards(on('map').at(-1))).toEqual([false, true]);

    expect(await bridge.call('/scenewise/clear_map')).toMatchObject({ success: true });
    await until(() => !on('map').at(-1).data.includes(occupied));
  });
});
