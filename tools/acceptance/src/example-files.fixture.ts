// The files that the manual's examples name, as a user would have them.
import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { writeCameraYaml, writeDepthPng, writeMaskPng, writePcd } from '@scenewise/formats/frames';
import { compose } from '@scenewise/geometry';
import { createScenewise, formatSteps, formatSceneModel } from '@scenewise/sdk';
import {
  breakfastScript,
  createDepthSensor,
  demonstrate,
  mountCamera,
  Random,
} from '@scenewise/simulator';
import { project, repository } from './command.fixture.js';
import { baseAt, camera, drive, hall, writeBag } from './drive.fixture.js';
import { rosFixture } from './rosbridge.fixture.js';

const mount = mountCamera({ x: 0.2, height: 0.5, pitch: 0.3 });
const bases = [0, 0.1, 0.2].map(baseAt);
const sensor = createDepthSensor({ camera, noise: 0.001, maxRange: 8 });
const captures = bases.map((base) => sensor.capture(hall, compose(base, mount), new Random(1)));
const [{ frame }] = captures;
const { width, height, fx, fy, cx, cy } = camera;
const points = Float32Array.from(
  [...frame.values].flatMap((z, at) => [
    (z * ((at % width) - cx)) / fx,
    (z * (Math.floor(at / width) - cy)) / fy,
    z,
  ]),
);
const swissRanger = Object.entries({ Distance: 2, xVector: 0, yVector: 1 }).map(([name, axis]) => {
  const values = points.filter((_, at) => at % 3 === axis).map((one) => (axis < 2 ? -one : one));
  const rowAt = (_, row) => values.subarray(row * width, (row + 1) * width).join('\t');
  return `% Calibrated ${name}\n${Array.from({ length: height }, rowAt).join('\n')}\n`;
});
const rowsOf = (poses, separator) =>
  poses
    .map(({ position, orientation }, at) => [at / 5, ...position, ...orientation].join(separator))
    .join('\n');
const each = (names, content) => names.map((name) => [name, content]);

const recording = demonstrate('breakfast', breakfastScript, 100, new Random(1));
const seen = recording.slice(0, 2).map(({ objects }) => ({ objects }));
const files = Object.fromEntries([
  ...each(['recording.jsonl', 'demo-output/recording.jsonl'], formatSteps(recording)),
  ...each(
    ['observations', 'good', 'demo-output/observations', 'demo-output/tables'].map(
      (name) => `${name}.jsonl`,
    ),
    formatSteps(seen),
  ),
  ['bad.jsonl', formatSteps(seen.map(({ objects }) => ({ objects: objects.slice(1) })))],
  ['model.json', formatSceneModel(createScenewise().learn(recording))],
  ...each(
    ['a.png', 'b.png', 'frame.depth.png', '0042.depth.png', 'demo-output/yard.png'],
    writeDepthPng(frame),
  ),
  ...each(
    ['.', 'frames', 'labelled', 'held-out', 'demo-output'].map((name) => `${name}/camera.yaml`),
    writeCameraYaml(camera),
  ),
  ...captures.flatMap((one, at) => [
    [`frames/${at}.png`, writeDepthPng(one.frame)],
    [
      `confidence/${at}.png`,
      writeDepthPng({ ...frame, values: new Uint16Array(width * height).fill(2) }),
    ],
    ...each([`labelled/${at}.depth.png`, `held-out/${at}.depth.png`], writeDepthPng(one.frame)),
    ...each(
      [`labelled/${at}.labels.png`, `held-out/${at}.labels.png`],
      writeMaskPng(camera, one.labels),
    ),
  ]),
  ['cloud.pcd', writePcd({ width, height, points })],
  ['sr4000.dat', swissRanger.join('')],
  ...each(['base.csv', 'poses.csv'], `time,x,y,z,qx,qy,qz,qw\n${rowsOf(bases, ',')}`),
  [
    'camera.txt',
    rowsOf(
      bases.map((base) => compose(base, mount)),
      ' ',
    ),
  ],
  ['logs/.keep', ''],
]);

export async function exampleProject() {
  const user = project(files);
  const bags = { 'run.bag': 'lz4.bag', 'run.mcap': 'mcap/mcap.mcap', breakfast_bag: 'sqlite' };
  for (const [name, fixture] of Object.entries(bags))
    cpSync(rosFixture(`bags/${fixture}`), user.path(name), { recursive: true });
  for (const name of ['drive.mcap', 'logs/1.mcap'])
    await writeBag(user.path(name), drive().slice(0, 5));
  symlinkSync(join(repository, 'apps'), user.path('apps'), 'junction');
  symlinkSync(
    join(repository, 'tools/acceptance/node_modules'),
    user.path('node_modules'),
    'junction',
  );
  return user;
}
