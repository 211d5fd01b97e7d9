import { readdirSync, readFileSync } from 'node:fs';
import { openFile } from '@scenewise/formats/node';
import { readFrame, readPcd, readPgm, writeCameraYaml, writePcd } from '@scenewise/formats/frames';
import { distance, pixelRays, transformPoint } from '@scenewise/geometry';
import { decodeMessage, openBag } from '@scenewise/ros';
import { createScenewise } from '@scenewise/sdk';
import { openCamera } from '@scenewise/sdk/node';
import { describe, expect, it } from 'vitest';
import { project } from './command.fixture.js';
import { rosFixture } from './rosbridge.fixture.js';

const camera = await openCamera(rosFixture('run/camera.yaml'));
const pngs = [0, 1, 2, 3].map((step) => rosFixture(`run/${step}.depth.png`));
const rays = pixelRays(camera);

function cloudOf(png, turn = (point) => point) {
  const { values } = readFrame(readFileSync(png), { camera });
  const points = [...values].flatMap((count, i) =>
    turn([rays[2 * i], rays[2 * i + 1], 1].map((part) => (part * count) / 1000 || NaN)),
  );
  return { width: 80, height: 60, points: Float32Array.from(points) };
}

function expectSameObstacles(found, expected) {
  expect(found).toHaveLength(expected.length);
  found.forEach(({ status, obstacles }, step) => {
    expect([status, obstacles.length]).toEqual(['ok', 2]);
    obstacles.forEach((obstacle, i) => {
      const other = expected[step].obstacles[i];
      expect(distance(obstacle.position, other.position)).toBeLessThan(0.001);
      expect(distance(obstacle.size, other.size)).toBeLessThan(0.001);
      expect(obstacle.pixels).toBe(other.pixels);
    });
  });
}

async function detectIn(path, options?, detectOptions?) {
  const scenewise = createScenewise();
  const detector = scenewise.streamDetector(detectOptions);
  const detections = [];
  for await (const source of scenewise.readFrames(await openFile(path), options))
    detections.push(detector.detect(source));
  return detections;
}

const expected = (await Promise.all(pngs.map((png) => detectIn(png)))).flat();

describe('the same run', () => {
  it('shows the box and the pole where they stand', () => {
    const { obstacles, cameraFromLevel } = expected[0];
    const places = [
      [2.2, 0.45, 0.25],
      [2.6, -0.6, 0.4],
    ].map((place) => transformPoint(cameraFromLevel, place));
    obstacles.forEach(({ position }, i) => expect(distance(position, places[i])).toBeLessThan(0.2));
  });

  it.each(['plain.bag', 'bz2.bag', 'mcap-zstd', 'mcap-lz4/mcap-lz4.mcap', 'sqlite'])(
    'gives the same obstacles as %s',
    async (name) => {
      expectSameObstacles(await detectIn(rosFixture(`bags/${name}`)), expected);
    },
  );

  it.each(['big_endian', 'float', 'body_points', 'loose_points'])(
    'gives the same obstacles as the topic %s',
    async (form) => {
      // These topics come with an amplitude, which marks a time-of-flight camera.
      const frame = readFrame(readFileSync(pngs[0]), { camera });
      frame.amplitude = new Float32Array(80 * 60).fill(500);
      expectSameObstacles(
        await detectIn(rosFixture('bags/variants'), { topics: [`/camera/depth/${form}`] }),
        [createScenewise().detector().detect(frame)],
      );
    },
  );

  it('gives the same obstacles as PCD in any axes, organised or not, through the command', () => {
    const clouds = [
      cloudOf(pngs[0]),
      cloudOf(pngs[1], ([x, y, z]) => [z, -x, -y]),
      cloudOf(pngs[2], ([x, y, z]) => [-x, -y, z]),
      { ...cloudOf(pngs[3]), width: 4800, height: 1 },
    ];
    const files = Object.fromEntries(clouds.map((cloud, step) => [`${step}.pcd`, writePcd(cloud)]));
    const user = project({ ...files, 'lens.yaml': writeCameraYaml(camera) });
    expectSameObstacles(
      user.json('detect', ...Object.keys(files), '--camera', 'lens.yaml'),
      expected,
    );
    expect(user.fail('detect', '3.pcd')).toMatch(
      /3\.pcd: The cloud holds 4800 unorganised points.*--camera/,
    );
  });
});

describe('a bag', () => {
  const bag = rosFixture('bags/plain.bag');

  it("takes its mount from tf, unless the user's own is given", async () => {
    const [fromTf] = await detectIn(bag);
    expect(distance(fromTf.baseFromLevel.position, [0, 0, 0])).toBeLessThan(0.005);
    const [own] = await detectIn(bag, {}, { mount: [5, 0, 0.6, 0, 0.3, 0] });
    expect(own.baseFromLevel.position[0]).toBeCloseTo(5);
  });

  it('takes no table top for the ground under base_link, which may itself be raised', async () => {
    const scenewise = createScenewise();
    const { value: source } = await scenewise.readFrames(await openFile(bag)).next();
    const statusAt = (height) => {
      const baseFromCamera = { ...source.baseFromCamera, position: [0, 0, height] };
      return scenewise.streamDetector().detect({ ...source, baseFromCamera }).status;
    };
    expect([0.35, 0.6, 1.3].map(statusAt)).toEqual(['ok', 'ok', 'no-ground']);
  });

  it('is answered up to where it is cut short, and leaves older results whole', () => {
    const user = project({ 'cut.bag': readFileSync(bag).subarray(0, 45_000) });
    user.succeed('detect', bag, '--mcap', 'old.mcap');
    const old = user.read('old.mcap');
    const { status, stdout, stderr } = user.run([
      'detect',
      'cut.bag',
      '--json',
      '--mcap',
      'old.mcap',
    ]);
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { frame: 'cut.bag', index: 0, frameId: 'camera_optical', status: 'ok' },
      { index: 1 },
    ]);
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^error: cut\.bag: The bag is cut short/),
    ]);
    expect([user.read('old.mcap'), readdirSync(user.folder).length]).toEqual([old, 2]);
  });

  it('is never written over', () => {
    const parts = ['metadata.yaml', 'mcap.mcap'].map((name) => [
      `run/${name}`,
      readFileSync(rosFixture(`bags/mcap/${name}`)),
    ]);
    expect(
      project(Object.fromEntries(parts)).fail('detect', 'run', '--mcap', 'run/mcap.mcap'),
    ).toMatch(/also an input/);
  });

  it('has its results written as PCD, ROS maps and MCAP', async () => {
    const user = project();
    user.succeed(
      'detect',
      bag,
      '--points',
      'out',
      '--maps',
      'out',
      '--masks',
      'out',
      '--mcap',
      'out.mcap',
    );
    expect(readdirSync(user.path('out'))).toHaveLength(16);
    const { points } = readPcd(readFileSync(user.path('out/plain.000000.obstacles.pcd')));
    expect(points.length / 3).toBe(
      expected[0].obstacles[0].pixels + expected[0].obstacles[1].pixels,
    );

    const map = readPgm(readFileSync(user.path('out/plain.000000.map.pgm')));
    const grey = (x, y) =>
      map.values[Math.floor((5 - y) / 0.05) * map.width + Math.floor((5 + x) / 0.05)];
    expect([Math.min(grey(1.98, 0.45), grey(2.02, 0.45)), grey(1.98, -0.3), grey(-1, 0)]).toEqual([
      0, 254, 205,
    ]);

    const results = await openBag(await openFile(user.path('out.mcap')));
    const first = {};
    for await (const raw of results.messages(new Set(results.channels.map(({ name }) => name))))
      first[raw.channel.name] ??= decodeMessage(raw);
    expect(Object.keys(first).join()).toBe(
      '/tf,/scenewise/marking,/scenewise/clearing,/scenewise/scan,/scenewise/grid,/scenewise/obstacles,/scenewise/map,/scenewise/map_scan,/scenewise/tracks,/scenewise/track_markers',
    );
    expect(new Float32Array(first['/scenewise/marking'].data.slice().buffer)).toEqual(points);
    expect(first['/scenewise/obstacles'].markers.map(({ action }) => action)).toEqual([3, 0, 0]);
  });
});
