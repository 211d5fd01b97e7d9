// The manual's nav2 settings, applied to what `serve` publishes by the rules in nav2's source.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { solid } from '@scenewise/simulator';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { repository } from './command.fixture.js';
import { depthOf } from './drive.fixture.js';
import { onEachLink, statusOf } from './links.fixture.js';
import { faults, startLiveRobot } from './live-robot.fixture.js';
import { until } from './rosbridge.fixture.js';

const nav2 = parse(readFileSync(join(repository, 'docs/nav2.yaml'), 'utf8'));
const costmap = nav2.local_costmap.local_costmap.ros__parameters;
const monitor = nav2.collision_monitor.ros__parameters;
const [freeSpace, lethal, noInformation] = [0, 254, 255];

/** The cost at a point of a rolling costmap, once the static layer has followed one that left `before`. */
function costAt(settings, { info, data }, [x, y], before = freeSpace) {
  const centre = (metres) => (Math.floor(metres / settings.resolution) + 0.5) * settings.resolution;
  const column = Math.floor((centre(x) - info.origin.position.x) / info.resolution);
  const row = Math.floor((centre(y) - info.origin.position.y) / info.resolution);
  if (column < 0 || row < 0 || column >= info.width || row >= info.height) return before;
  const value = data[row * info.width + column];
  const unknown = settings.track_unknown_space ? noInformation : freeSpace;
  const cost = value === -1 ? unknown : value >= 100 ? lethal : freeSpace;
  return settings.use_maximum ? Math.max(cost, before) : cost;
}

const legs = Array.from({ length: 8 }, (_, at) => [0.375 + 0.2 * at, 3.525 + 0.05 * (at % 4)]);
const world = { shapes: legs.map((leg) => solid('box', [0.03, 0.03, 0.5], [...leg, 0])) };
const [underRobot, unseenWall] = [
  [1, 2.01],
  [0.1, 2.1],
];

onEachLink((link) => {
  it("keeps thin legs and a lidar's walls, and leaves the robot a cell to start on", async () => {
    const { robot } = await startLiveRobot(link, { world });
    const grids = () => robot.on(costmap.depth_layer.map_topic);
    await until(() => grids().length > 3);
    const grid = grids().at(-1).msg;
    expect(grid.header.frame_id).toBe(costmap.global_frame);
    const outcome = (settings) => ({
      legs: legs.filter((leg) => costAt(settings, grid, leg) === lethal).length,
      wall: costAt(settings, grid, unseenWall, lethal),
      start: costAt(settings, grid, underRobot),
    });
    expect(outcome(costmap)).toEqual({ legs: 8, wall: lethal, start: freeSpace });
    // Each setting is needed.
    expect(outcome({ ...costmap, resolution: 0.1 }).legs).toBeLessThan(8);
    expect(outcome({ ...costmap, use_maximum: false }).wall).toBe(freeSpace);
    expect(outcome({ ...costmap, track_unknown_space: true }).start).toBe(noInformation);
  });

  it('lets the robot drive only while each camera, odometry and Scenewise live', async () => {
    const { depth_watchdog: watchdog, plugins } = costmap;
    const source = watchdog[watchdog.observation_sources];
    expect(plugins).toContain('depth_watchdog');
    expect(monitor[monitor.observation_sources[0]].topic).toBe(source.topic);
    const live = await startLiveRobot(link, { cameras: ['front', 'rear'] });
    const beats = () => live.robot.on(source.topic);
    const isCurrent = async () => {
      const before = beats().length;
      await sleep(1000 * source.expected_update_rate);
      return beats().length > before;
    };
    const expectStop = async () => {
      await until(async () => !(await isCurrent()));
      expect([await isCurrent(), await isCurrent()]).toEqual([false, false]);
    };
    const rear = depthOf('rear');
    for (const fault of [faults.silent(rear), faults.covered(rear), faults.silent('/tf')]) {
      await until(isCurrent);
      live.break(fault);
      await expectStop();
      live.break(faults.none);
      await statusOf(live.robot, rear, 'ok');
    }
    await until(isCurrent);
    expect(beats()[0].type).toContain(source.data_type);
    await live.server.stop('SIGKILL');
    await expectStop();
  });
});
