import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { writeCameraYaml, writeDepthPng } from '@scenewise/formats/frames';
import { mapFiles } from '@scenewise/sdk/node';
import { describe, expect, it } from 'vitest';
import { project } from './command.fixture.js';
import { baseAt, camera, capture, cellsAt, depthOf, drive, hall, link } from './drive.fixture.js';
import { loadMap, readBag, writeBag } from './drive.fixture.js';

const [free, occupied, unknown] = [0, 100, -1];
const mount = ['--mount', '0.2,0,0.6,0,0.35,0'];
const twoCameras = drive(() => ({ cameras: ['front', 'rear'] }));

async function withBag(moments) {
  const user = project();
  await writeBag(user.path('drive.mcap'), moments);
  const map = (...args) => {
    const { status, stdout, stderr } = user.run([
      'map',
      'drive.mcap',
      '--out',
      'hall',
      '--json',
      ...args,
    ]);
    expect(status, stderr).toBe(0);
    return { ...JSON.parse(stdout), stderr, grid: loadMap(user.path('hall.yaml')) };
  };
  return { ...user, map };
}

/** What the front camera must have mapped of the hall. */
function expectHall(grid) {
  expect(cellsAt(grid, 1, 3.75)).toEqual([occupied]);
  expect(cellsAt(grid, 0, 5.25, 0.1)).toContain(occupied);
  expect(cellsAt(grid, 1, 3.3, 0.2)).toEqual([free]);
  expect(cellsAt(grid, 1.6, 5, 0.2)).toEqual([free]);
  // Behind the crate, and beside the view.
  expect(cellsAt(grid, -0.3, 6.2, 0.1)).toEqual([unknown]);
  expect(cellsAt(grid, 3, 3, 0.3)).toEqual([unknown]);
}

describe('a bag', () => {
  it('is mapped from all its cameras, or from the chosen ones, as by the library', async () => {
    const user = await withBag(twoCameras);
    const both = user.map();
    expect(both).toMatchObject({ frameId: 'odom', frames: { fused: 50 }, stderr: '' });
    expectHall(both.grid);
    expect(cellsAt(both.grid, 1.5, 0.15, 0.1)).toContain(occupied);
    expect(cellsAt(both.grid, 0.8, 0.8, 0.2)).toEqual([free]);
    expect([...(await mapFiles([user.path('drive.mcap')])).grid.cells]).toEqual(both.grid.data);

    const front = user.map('--topic', depthOf('front'));
    expectHall(front.grid);
    expect(cellsAt(front.grid, 1, 0.5, 1)).toEqual([unknown]);
    expect(user.fail('map', 'drive.mcap', '--out', 'hall', ...mount)).toMatch(/one topic.*--mount/);
  });

  it('gives the same fused topics in the MCAP of map and of detect', async () => {
    const user = await withBag(drive());
    user.map('--mcap', 'map.mcap');
    expect(user.json('detect', 'drive.mcap', '--mcap', 'detect.mcap')).toHaveLength(25);
    expect(readFileSync(user.path('detect.mcap')).equals(readFileSync(user.path('map.mcap')))).toBe(
      true,
    );
    const on = await readBag(user.path('map.mcap'));
    const grid = on('/scenewise/map').at(-1);
    expect(grid.header).toEqual({ frame_id: 'odom', stamp: { sec: 102, nanosec: 4e8 } });
    expectHall(grid);
    const { header, ranges, angle_min, angle_increment } = on('/scenewise/map_scan').at(-1);
    expect(header.frame_id).toBe('base_footprint');
    expect(ranges[Math.round(-angle_min / angle_increment)]).toBeCloseTo(3.65 - 3.2, 0.8);
    expect(ranges[0]).toBeNaN();
    const boxIds = on('/scenewise/tracks').map(
      ({ data }) =>
        JSON.parse(data).obstacles.find(({ position: [x, y] }) => Math.hypot(x - 1, y - 3.8) < 0.25)
          ?.id,
    );
    expect(boxIds.slice(5)).toEqual(Array(20).fill(boxIds[5] ?? 'an id'));
    const links = on('/tf').flatMap(({ transforms }) => transforms);
    const { x, y } = links.findLast((one) => one.header.frame_id === 'odom').transform.translation;
    expect(Math.hypot(x - 1, y - 3.2)).toBeLessThan(1e-6);
  });

  it('leaves the choice between two topics of one camera to the user', async () => {
    const twin = (one) => ({ ...one, topic: one.topic.replace('image_raw', 'filtered') });
    const user = await withBag(
      drive()
        .slice(0, 2)
        .map((all) => [...all, twin(all.at(-1))]),
    );
    const { status, stderr } = user.run(['map', 'drive.mcap', '--out', 'hall']);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/image_raw, .*filtered.*--topic/)]);
  });

  it('has no map without odometry, and loses the frames of a gap in it', async () => {
    const still = await withBag(drive(() => ({ fixed: null })));
    expect(still.fail('map', 'drive.mcap', '--out', 'hall')).toMatch(/No frame has a pose.*tf/);
    expect(readdirSync(still.folder)).toEqual(['drive.mcap']);
    // The box is taken away while the robot does not know where it is.
    const lost = drive((step) => (step < 5 ? {} : { fixed: null, world: { shapes: [] } }));
    const { grid, stderr } = (await withBag(lost)).map();
    expect(stderr).toMatch(/lacks (19|20) frames with no pose/);
    expect(cellsAt(grid, 1, 3.7, 0.1)).toContain(occupied);
  });

  it('starts a new map when the clock jumps back', async () => {
    const cameras = ['front', 'rear'];
    const user = await withBag([
      ...twoCameras,
      ...drive(() => ({ cameras, world: { shapes: [] } }), 50).slice(0, 12),
    ]);
    const { grid, frames, stderr } = user.map();
    expect(stderr.match(/clock jumped back by 52.4 s/g)).toHaveLength(1);
    expect(frames).toEqual({ fused: 24 });
    expect(grid.data).not.toContain(occupied);
  });

  it('starts a new map when tf gains a root long after the start, unless the frame is held', async () => {
    const shift = { position: [8, 0, 0], orientation: [0, 0, 0, 1] };
    const more = (time) => [link(time, 'map', 'odom', shift)];
    const moments = drive((step) => (step < 15 ? {} : { more }));
    const user = await withBag(moments.toSpliced(10, 0, ...Array(110).fill([])));
    const { grid, frameId, stderr } = user.map();
    expect([frameId, stderr]).toEqual(['map', expect.stringMatching(/root is now "map"/)]);
    expect(cellsAt(grid, 1, 4, 3)).toEqual([unknown]);
    expect(cellsAt(grid, 8, 5.25, 0.1)).toContain(occupied);
    expectHall(user.map('--fixed-frame', 'odom').grid);
  });
});

describe('a ground that only the depth tells', () => {
  const clearingIn = async (path) => {
    const on = await readBag(path);
    const grids = [...on('/scenewise/grid'), ...on('/scenewise/map')];
    expect(on('/scenewise/marking').at(-1).width).toBeGreaterThan(0);
    return [
      on('/scenewise/clearing').some(({ width }) => width > 0),
      [...on('/scenewise/scan'), ...on('/scenewise/map_scan')].some(
        ({ ranges }) => !ranges.every(Number.isNaN),
      ),
      grids.some(({ data }) => data.includes(free)),
    ];
  };

  it.each([
    ['base_link above the ground', 0.15, [], false],
    ['the same with a given height', 0.15, ['--camera-height', '0.6'], true],
    ['base_link on the ground', 0, [], true],
  ])('%s', async (_, raised, args, clears) => {
    const user = await withBag(drive(() => ({ base: 'base_link', raised })));
    const { grid, stderr } = user.map('--mcap', 'out.mcap', ...args);
    expect(await clearingIn(user.path('out.mcap'))).toEqual([clears, clears, clears]);
    expect(grid.data.includes(free)).toBe(clears);
    expect(cellsAt(grid, 1, 3.75)).toEqual([occupied]);
    expect(stderr.match(/only a guess/g)?.length).toBe(clears ? undefined : 1);
  });

  it('clears nothing in the MCAP of a single frame', async () => {
    const user = project({
      'camera.yaml': writeCameraYaml(camera),
      'a.png': writeDepthPng(capture(hall, baseAt(0))),
    });
    expect(user.run(['detect', 'a.png', '--mcap', 'out.mcap']).stderr).toMatch(/only a guess/);
    expect(await clearingIn(user.path('out.mcap'))).toEqual([false, false, false]);
    user.succeed('detect', 'a.png', '--mcap', 'out.mcap', ...mount);
    expect(await clearingIn(user.path('out.mcap'))).toEqual([true, true, true]);
  });
});

describe('loose frames', () => {
  const steps = Array.from({ length: 13 }, (_, step) => step);
  const rows = steps.map((step) => {
    const { position, orientation } = baseAt(step / 10);
    return [step / 5, ...position, ...orientation];
  });
  const tableOf = (some, header = 'time,x,y,z,qx,qy,qz,qw') => [header, ...some].join('\n');
  const files = {
    ...Object.fromEntries(
      steps.map((step) => [
        `run/${step}.png`,
        writeDepthPng(capture(hall, baseAt(step / 10), 'front', step)),
      ]),
    ),
    'run/camera.yaml': writeCameraYaml(camera),
    'poses.csv': tableOf(rows),
  };
  const args = ['map', 'run', '--poses', 'poses.csv', ...mount];

  it('are mapped by their rows, in the order of their numbers', () => {
    const user = project(files);
    expect(user.succeed(...args, '--out', 'hall', '--masks', 'masks')).toMatch(
      /^hall.yaml: .* from 13 frames/,
    );
    expectHall(loadMap(user.path('hall.yaml')));
    expect(readdirSync(user.path('masks'))).toHaveLength(13);
    const byLetters = steps.map((step) => `run/${step}.png`).sort();
    expect(user.run(['map', ...byLetters, ...args.slice(2), '--out', 'hall']).stderr).toMatch(
      /12.png is given before run.2.png/,
    );
  });

  it.each([
    [tableOf(rows.slice(1)), /12 poses for 13 frames/],
    [tableOf([...rows, rows[0].with(0, 9)]), /14 poses for 13 frames/],
    [tableOf(rows.with(3, rows[2])), /2 poses have the time 0.4/],
    [tableOf(rows.toReversed()), /order of time/],
    [
      tableOf(
        rows.map((row) => row.slice(0, 4)),
        'time,x,y,z',
      ),
      /no orientation/,
    ],
    [tableOf(rows.map((row) => row.with(2, 1000 * row[2]))), /--unit mm/],
  ])('refuse poses that do not fit them (%#)', (table, message) => {
    const user = project({ ...files, 'poses.csv': table });
    expect(user.fail(...args, '--out', 'hall')).toMatch(message);
    expect(existsSync(user.path('hall.pgm'))).toBe(false);
  });

  it('need poses and a mount', () => {
    const user = project(files);
    expect(user.fail('map', 'run', ...mount, '--out', 'hall')).toMatch(/need --poses/);
    expect(user.fail(...args.slice(0, 4), '--out', 'hall')).toMatch(/Give --mount/);
  });

  it('never cost an input, a file of another kind, or an older map', () => {
    const user = project({ ...files, 'notes.yaml': 'robot: 7\n' });
    expect(user.fail(...args, '--out', 'notes')).toMatch(/notes.yaml already exists/);
    expect(user.fail(...args, '--out', 'run/camera')).toMatch(/camera.yaml is also an input/);
    expect(user.fail(...args, '--out', 'hall', '--mcap', 'poses.csv')).toMatch(/also an input/);
    expect(user.fail(...args, '--out', 'nowhere/hall')).toMatch(/Cannot write nowhere/);
    user.succeed(...args, '--out', 'hall');
    const older = user.read('hall.pgm');
    user.write('run/4.png', 'torn');
    const { status, stderr } = user.run([...args, '--out', 'hall', '--resolution', '0.1']);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/4.png[^]*older hall.pgm is kept/)]);
    expect(user.read('hall.pgm')).toBe(older);
    expect(readdirSync(user.folder).sort()).toEqual([
      'hall.pgm',
      'hall.yaml',
      'notes.yaml',
      'poses.csv',
      'run',
    ]);
  });
});
