// The ways in which a live map loses a hazard that no camera can see through any more.
import { expect, it } from 'vitest';
import { baseAt, cellsAt, depthOf, link as transform } from './drive.fixture.js';
import { onEachLink, statusOf } from './links.fixture.js';
import { faults, startLiveRobot } from './live-robot.fixture.js';
import { until } from './rosbridge.fixture.js';

const front = depthOf('front');
const [unknown, free, occupied] = [-1, 0, 100];
const [box, crate] = [
  [1, 3.7, 0.2],
  [0, 5.25, 0.3],
];
const topic = '/scenewise/clear_area';

async function startMapping(link, options = {}) {
  const live = await startLiveRobot(link, options);
  const grid = () => live.on('map').at(-1);
  const shows = (place) => grid() && cellsAt(grid(), ...place).includes(occupied);
  await until(() => shows(box) && shows(crate));
  return { ...live, grid, shows };
}

const movedTo = (metres) => (one, now) =>
  one.topic === '/tf' ? transform(now, 'odom', 'base_footprint', baseAt(metres(now))) : one;

onEachLink((link) => {
  it('clears an area on request, and the whole map by its service', async () => {
    const { robot, server, grid, shows, ...live } = await startMapping(link);
    live.break(faults.silent(front));
    await until(() => !grid().data.includes(free));
    robot.offer(topic, 'std_msgs/String');
    await robot.subscribed(topic);

    robot.send(topic, { data: '{"min": [0.5, 3.4]}' });
    await server.says(/Nothing is cleared for .*An area is/);
    robot.send(topic, { data: JSON.stringify({ min: [0.5, 3.4], max: [1.5, 4.4] }) });
    await until(() => !shows(box));
    expect([shows(crate), grid().data.includes(free)]).toEqual([true, false]);

    expect(await robot.call('/scenewise/clear_map')).toMatchObject({ success: true });
    await until(() => grid().data.every((cell) => cell === unknown));
    live.break(faults.none);
    await until(() => shows(box) && shows(crate));
  });

  it.each([
    [[], [unknown]],
    [['--footprint', '0.25'], [free]],
  ])('with %j has %j under the robot', async (args, cells) => {
    const { grid } = await startMapping(link, { args });
    expect(cellsAt(grid(), 1, 2, 0.15)).toEqual(cells);
  });

  it('keeps its map, and says so, when a pose is far off', async () => {
    const { robot, server, shows, on, ...live } = await startMapping(link);
    let count = 0;
    // A busy server skips frames, so the fault comes again until it has met one.
    live.break(movedTo(() => (++count % 5 === 1 ? 300 * count : 0)));
    await server.says(/pose.*left out/);
    live.break(faults.none);
    const grids = on('map').length;
    await until(() => on('map').length > grids + 1);
    expect(on('map').filter(({ info }) => info.origin.position.y > 100)).toEqual([]);
    expect(shows(box)).toBe(true);
    await statusOf(robot, front, 'ok');
  });
});
