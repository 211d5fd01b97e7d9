import { writeCameraYaml, writeDepthPng, writeMaskPng } from '@scenewise/formats/frames';
import { compose } from '@scenewise/geometry';
import { expect, it } from 'vitest';
import { project } from './command.fixture.js';
import { baseAt, camera, capture, cellsAt, hall, loadMap, mounts } from './drive.fixture.js';

const [free, occupied, unknown] = [0, 100, -1];
const start = 1305031102;
const steps = Array.from({ length: 13 }, (_, step) => step);
const frames = steps.map((step) => capture(hall, baseAt(step / 10), 'front', step));
/** The robot drives at half a metre a second. */
const rowAt = (seconds) => {
  const { position, orientation } = compose(baseAt(seconds / 2), mounts.front);
  return [(start + seconds).toFixed(4), ...position, ...orientation];
};
const csv = ['time,x,y,z,qx,qy,qz,qw', ...steps.map((step) => rowAt(step / 5))].join('\n');
/** At 7 Hz, so that hardly a pose has the time of a frame. */
const rows = Array.from({ length: 20 }, (_, n) => rowAt(n / 7 - 0.05));
const tumOf = (some) =>
  ['# timestamp tx ty tz qx qy qz qw', ...some.map((row) => row.join(' ')), ''].join('\r\n');
const inSeconds = (step) => (start + step / 5).toFixed(6);

function walk(nameOf = inSeconds, files = {}) {
  const user = project({
    ...Object.fromEntries(
      steps.map((step) => [`run/${nameOf(step)}.png`, writeDepthPng(frames[step])]),
    ),
    'run/camera.yaml': writeCameraYaml(camera),
    'poses.csv': csv,
    'poses.txt': tumOf(rows),
    ...files,
  });
  const map = (poses, ...args) => {
    const { status, stdout, stderr } = user.run([
      'map',
      'run',
      '--camera-poses',
      poses,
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

it.each([
  ['a table, by order', 'poses.csv', String],
  ['a TUM trajectory, by times in seconds', 'poses.txt', inSeconds],
  [
    'a TUM trajectory, by times in nanoseconds',
    'poses.txt',
    (step) => `depth_${inSeconds(step).replace('.', '')}000`,
  ],
])("a camera's own poses map its frames: %s", (_, poses, nameOf) => {
  const wrongMount = {
    'scenewise.config.json': JSON.stringify({ obstacles: { cameraHeight: 1.5 } }),
  };
  const { grid, frames, stderr } = walk(nameOf, wrongMount).map(poses);
  expect([frames, stderr]).toEqual([{ fused: 13 }, '']);
  expect(cellsAt(grid, 1, 3.75)).toEqual([occupied]);
  expect(cellsAt(grid, 1, 3.3, 0.2)).toEqual([free]);
  expect(cellsAt(grid, 3, 3, 0.3)).toEqual([unknown]);
});

it('frames in a gap of the trajectory, or after it, are left out and counted', () => {
  const { frames, stderr } = walk(inSeconds, {
    'poses.txt': tumOf([...rows.slice(0, 4), ...rows.slice(9, 16)]),
  }).map('poses.txt');
  expect(frames).toEqual({ fused: 6, 'no-pose': 7 });
  expect(stderr).toMatch(/lacks 7 frames/);
});

it('a pose that is 300 m off is named, and paints nothing there', () => {
  const { frames, stderr, width } = walk(String, {
    'poses.csv': csv.replace(/(?<=1305031103.0000,)[^,]*/, '300'),
  }).map('poses.csv');
  expect(frames).toEqual({ fused: 12, 'pose-jump': 1 });
  expect(stderr).toMatch(/pose at 1305031103 s .* left out/);
  expect(width).toBeLessThan(300);
});

it.each([
  [inSeconds, rows.map((row) => row.with(0, row[0] - 1000)), /no pose at the time of any frame/],
  [String, rows, /20 poses for 13 frames.* name is its time/],
  [inSeconds, rows.map((row) => row.with(3, 0)), /usually at z = 0.00 m/],
  [inSeconds, rows.with(4, rows[4].slice(1)), /poses.txt: Line 6: .*eight numbers/],
  [inSeconds, rows.with(4, rows[4].with(7, 2)), /Line 6: orientation/],
])('poses that do not fit are refused (%#)', (nameOf, some, message) => {
  const user = walk(nameOf, { 'poses.txt': tumOf(some) });
  expect(user.fail('map', 'run', '--camera-poses', 'poses.txt', '--out', 'hall')).toMatch(message);
});

it('a footprint frees the floor that the robot drove over and never saw', () => {
  const user = walk();
  const { position } = compose(baseAt(0.1), mounts.front);
  expect(cellsAt(user.map('poses.txt').grid, position[0], position[1])).toEqual([unknown]);
  expect(
    cellsAt(user.map('poses.txt', '--footprint', '0.3').grid, position[0], position[1]),
  ).toEqual([free]);
});

it('each frame takes the confidence image of its name, and must have one', () => {
  const { width, height } = camera;
  const leftOnly = new Uint16Array(width * height).map((_, at) => (at % width < width / 2 ? 2 : 1));
  const image = writeDepthPng({ ...frames[0], values: leftOnly });
  const user = walk(
    String,
    Object.fromEntries(steps.slice(0, -1).map((step) => [`sure/${step}.png`, image])),
  );
  const flags = ['--confidence', 'sure', '--min-confidence', '2'];
  const [plain, halved] = [[], flags].map(
    (more) => user.json('detect', 'run/0.png', ...more)[0].unknownShare,
  );
  expect(halved).toBeCloseTo((1 + plain) / 2, 1);
  expect(user.fail('detect', 'run/12.png', ...flags)).toMatch(/12.png has no confidence image/);
  user.write('sure/12.png', writeMaskPng(camera, new Uint8Array(width * height)));
  expect(user.fail('detect', 'run/12.png', ...flags)).toMatch(/but confidence must be grey/);
  expect(user.fail('detect', 'run/0.png', '--confidence', 'nowhere')).toMatch(
    /Cannot read nowhere/,
  );
  user.write('sure/12.png', image);
  const { grid } = user.map('poses.csv', ...flags);
  expect([cellsAt(grid, 0.6, 4.4), cellsAt(grid, 1.6, 5)]).toEqual([[free], [unknown]]);
});
