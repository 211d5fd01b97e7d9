import { solid } from '@scenewise/simulator';
import { describe, expect, it } from 'vitest';
import {
  box,
  crate,
  empty,
  floor,
  free,
  hall,
  occupied,
  startCameras,
  streamDetector,
  unknown,
} from '../robot.fixture.js';
import { cameraJobs } from './camera-jobs.js';

const cameras = ['front', 'rear'];
const rearFloor = [0.8, 0.8, 0.05];

function mapping(options = {}) {
  const robot = startCameras(options);
  robot.watch(100);
  return robot;
}

describe('the map', () => {
  it('holds what all cameras see, with five grids a second and a scan for each frame', () => {
    const { on, cellsAt, warnings } = mapping({ cameras });
    expect(cellsAt(box)).toContain(occupied);
    expect([floor, rearFloor, [4, 3, 0.1]].map(cellsAt)).toEqual([[free], [free], [unknown]]);
    expect(on('map').map(({ header }) => header.stamp.nanosec / 1e8)).toEqual([0, 2, 4]);
    expect(on('map_scan').map(({ header }) => header.frame_id)).toEqual(
      Array(10).fill('base_footprint'),
    );
    expect(on('map_scan').at(-1).ranges[360]).toBeCloseTo(1.65, 0.8);
    expect(warnings).toEqual([]);
  });

  it('is shown at most 20 times a second, and soon after the last frame', () => {
    const { see, wait, on } = startCameras();
    for (let step = 0; step < 5; step++) see(100 + step / 100, { after: 0.02, world: empty });
    for (let step = 5; step < 9; step++) see(100 + step / 100, { after: 0.02 });
    const steps = (name) => on(name).map(({ header }) => Math.round(header.stamp.nanosec / 1e7));
    expect([steps('scan').length, steps('map_scan')]).toEqual([9, [0, 3, 6]]);
    for (let tick = 0; tick < 4; tick++) wait(0.025);
    expect([steps('map_scan'), on('tracks').length]).toEqual([[0, 3, 6, 8], 4]);
    expect(on('map_scan').at(-1).ranges[360]).toBeCloseTo(1.65, 0.8);
  });

  it('shows no scan of a frame after its floor has been withdrawn', () => {
    const { see, wait, on } = startCameras();
    for (const time of [100, 100.01]) see(time, { after: 0.01 });
    for (const seconds of [10, 0.1]) wait(seconds);
    expect(on('map_scan')).toHaveLength(1);
  });

  it('follows a walker under one id, with its velocity and outline', () => {
    const { see, on, jsonOn } = startCameras();
    for (let step = 0; step <= 20; step++) {
      const world = { shapes: [solid('cylinder', [0.35, 0.35, 1.6], [0.3 + 0.07 * step, 4.5, 0])] };
      see(1 + step / 10, { world });
    }
    const moving = jsonOn('tracks')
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

  it('is not cleared by a frozen camera, nor is a costmap', () => {
    const { see, on, wait, cellsAt } = mapping();
    for (let count = 0; count < 8; count++) see(100.4, { world: empty });
    wait(0);
    expect(on('clearing').map(({ width }) => width > 0)).toEqual([
      ...Array(5).fill(true),
      ...Array(8).fill(false),
    ]);
    expect(cellsAt(box)).toContain(occupied);
    expect(on('map_scan')).toHaveLength(5);
  });

  it('sends the last frames in a grid when no more come', () => {
    const { see, wait, on } = mapping();
    see(100.5);
    wait(0.3);
    wait(0.3);
    expect(on('map').map(({ header }) => header.stamp.nanosec / 1e8)).toEqual([0, 2, 4, 5]);
  });

  const repeat = (count, work) => Array.from({ length: count }, (_, step) => work(step));
  it.each([
    ['falls silent', ({ wait }) => wait(1.1)],
    ['is covered', ({ see }) => repeat(11, (n) => see(101 + n / 10, { isCovered: true }))],
    ['freezes', ({ see }) => repeat(11, () => see(100.4))],
    ['jumps about', ({ see }) => repeat(11, (n) => see(101 + n / 10, { shift: 300 * (n + 1) }))],
    ['loses odometry', ({ see }) => repeat(11, (n) => see(101 + n / 10, { fixed: null }))],
    ['is stopped', ({ jobs, post }) => post(jobs[0].end())],
  ])('keeps its hazards and loses its free floor when the camera %s', (_, fail) => {
    const robot = mapping();
    fail(robot);
    expect(robot.on('map').at(-1).data).not.toContain(free);
    expect(robot.cellsAt(box)).toContain(occupied);
    const grids = robot.on('map').length;
    robot.wait(5);
    expect(robot.on('map')).toHaveLength(grids);
    robot.watch(103);
    expect(robot.cellsAt(floor)).toEqual([free]);
  });

  it('starts again on the next link', () => {
    const { jobs, see, cellsAt } = mapping();
    jobs[0].end();
    see(100.5, { world: empty });
    expect(cellsAt(box)).not.toContain(occupied);
  });

  it('keeps two clocks apart, also where one camera is slow to follow', () => {
    const { see, watch, on, cellsAt, warnings } = mapping({ cameras });
    see(5, { world: empty });
    expect(see(100.5, { camera: 'rear' })).not.toBe('ok');
    watch(5.1, { world: empty });
    expect(on('map').at(-1).data).not.toContain(occupied);
    expect([box, rearFloor].map(cellsAt)).toEqual([[free], [free]]);
    expect(warnings).toEqual([expect.stringMatching(/jumped back by 95.4 s.* 10 earlier frames/)]);
  });

  it('takes a stamp that is under a second behind for a late frame', () => {
    const { see, warnings } = mapping();
    expect([see(99.5), warnings]).toEqual(['late', []]);
  });

  it('keeps two roots apart', () => {
    const { watch, on, cellsAt, warnings } = mapping({ cameras });
    watch(100.5, { fixed: 'map', shift: 6 });
    expect(on('map').at(-1).header.frame_id).toBe('map');
    expect(cellsAt([1, 3.5, 1])).toEqual([unknown]);
    expect(cellsAt([7, 3.7, 0.15])).toContain(occupied);
    expect(warnings).toEqual([expect.stringMatching(/root is now "map", not "odom"/)]);
  });

  it('leaves out a camera that is still in the earlier root', () => {
    const { see } = mapping({ cameras });
    see(100.5, { fixed: 'map', shift: 6 });
    expect(see(100.5, { camera: 'rear' })).toBe('no-pose');
  });

  it('frees the footprint round the base, and not round the camera', () => {
    const { cellsAt } = mapping({ map: { footprint: { radius: 0.25 } } });
    expect([cellsAt([1, 1.85, 0.05]), cellsAt([1, 2.35, 0.05])]).toEqual([[free], [unknown]]);
  });

  it('calls nothing free on a guessed ground, and warns once', () => {
    const { watch, on, cellsAt, warnings } = startCameras();
    const near = solid('box', [0.1, 0.1, 0.4], [1.1, 2.65, 0]);
    watch(100, { isMounted: false, world: { shapes: [...hall.shapes, near] } });
    expect(cellsAt(box)).toContain(occupied);
    expect(on('map').at(-1).data).not.toContain(free);
    expect(on('clearing').at(-1).width).toBe(0);
    for (const name of ['scan', 'map_scan'])
      expect(on(name).at(-1).ranges.every(Number.isNaN), name).toBe(true);
    expect(warnings).toEqual([expect.stringMatching(/only a guess/)]);
  });
});

describe('clearing on request', () => {
  const near = { shapes: [solid('box', [8, 0.1, 2], [1, 3.8, 0])] };
  const area = JSON.stringify({ min: [0.5, 3.4], max: [1.5, 4.4] });

  it('forgets an area, or everything', () => {
    const { jobs, post, on, cellsAt } = mapping();
    post(jobs[0].requests.clear_area(area));
    expect([box, floor].map(cellsAt)).toEqual([[unknown], [free]]);
    expect(cellsAt(crate)).toContain(occupied);
    post(jobs[0].services.clear_map());
    expect(new Set(on('map').at(-1).data)).toEqual(new Set([unknown]));
  });

  it('goes on covering what it has cleared for a while, so that a costmap forgets it too', () => {
    const { jobs, post, on, see } = mapping();
    const before = on('map').at(-1).info;
    const sizeOf = ({ width, height, origin }) => [
      width,
      height,
      origin.position.x,
      origin.position.y,
    ];
    post(jobs[0].services.clear_map());
    post(jobs[0].services.clear_map());
    expect(sizeOf(on('map').at(-1).info)).toEqual(sizeOf(before));
    for (let step = 5; step < 40; step++) see(100 + step / 10, { world: near });
    expect(on('map').at(-1).info.height).toBeLessThan(before.height);
  });

  it('does not bring back floor that was withdrawn', () => {
    const { jobs, post, wait, cellsAt } = mapping();
    wait(2);
    post(jobs[0].requests.clear_area(area));
    expect([box, floor].map(cellsAt)).toEqual([[unknown], [unknown]]);
  });

  it.each(['', 'null', '{"min": [0, 0]}', '{"min": [2, 2], "max": [0, 0]}'])(
    'refuses %j',
    (text) => {
      const [job] = startCameras().jobs;
      expect(() => job.requests.clear_area(text)).toThrow(/Nothing is cleared for/);
    },
  );
});

describe('the status and the heartbeat', () => {
  it.each([
    ['blind', { isCovered: true }],
    ['no-pose', { fixed: null }],
    ['pose-jump', { shift: 300 }],
    ['guessed-ground', { isMounted: false }],
    ['frozen', { fault: { status: 'frozen', cause: 'The feed says so.' } }],
  ])('a frame that is %s gives no beat', (status, options) => {
    const { see, on } = mapping();
    expect([see(100.5, options), on('heartbeat').length]).toEqual([status, 5]);
  });

  it('a wall that hides all the floor does not stop the robot from backing away', () => {
    const { see, on } = mapping();
    const world = { shapes: [solid('box', [4, 0.1, 2], [1, 2.65, 0])] };
    expect([see(100.5, { world }), on('heartbeat').length]).toEqual(['no-ground', 6]);
  });

  it('a beat needs every camera, and has the oldest of their stamps', () => {
    const { see, on } = startCameras({ cameras });
    for (const time of [1, 2]) see(time);
    expect(on('heartbeat')).toEqual([]);
    see(3, { camera: 'rear' });
    see(4, { camera: 'rear' });
    expect(on('heartbeat').map(({ header }) => header.stamp.sec)).toEqual([2]);
  });

  it('beats come at most 11 times a second, in the frame of the base', () => {
    const { see, on } = startCameras();
    for (let step = 0; step < 9; step++) see(1 + step / 30);
    expect(on('heartbeat').map(({ header }) => header.frame_id)).toEqual(
      Array(3).fill('base_footprint'),
    );
  });

  it('a camera that comes back gives no beat for one that has failed meanwhile', () => {
    const { see, wait, on } = startCameras({ cameras });
    see(1);
    wait(3);
    see(4, { camera: 'rear' });
    expect(on('heartbeat')).toEqual([]);
  });

  it('without a map, a frame needs no pose', () => {
    const { see, on, jobs } = startCameras({ map: false });
    expect([see(1, { fixed: null }), on('heartbeat').length, on('map')]).toEqual(['ok', 1, []]);
    expect(jobs[0].services).toBeUndefined();
  });
});

it.each(['marking', 'map_scan', 'tracks', 'track_markers'])(
  'makes %s only for a subscriber, or for onResult',
  (name) => {
    const countOf = (options) => mapping({ isHeard: () => false, ...options }).on(name).length;
    const settings = [{}, { isHeard: (output) => output === name }, { onResult: () => undefined }];
    expect(settings.map(countOf)).toEqual([0, 5, 5]);
  },
);

it('refuses one detector for two cameras', () => {
  expect(() => cameraJobs(streamDetector(), { topics: ['/a', '/b'] })).toThrow(/one topic/);
});
