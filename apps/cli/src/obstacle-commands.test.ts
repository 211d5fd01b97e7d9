import { existsSync, readdirSync, readFileSync } from 'node:fs';
import {
  readLabelPng,
  writeCameraYaml,
  writeDepthPng,
  writeMaskPng,
  writeRgbPng,
} from '@scenewise/formats/frames';
import { cameraWithFieldOfView, toRadians } from '@scenewise/geometry';
import { createScenewise, Label } from '@scenewise/sdk';
import { createDepthSensor, mountCamera, solid } from '@scenewise/simulator';
import { expect, test } from 'vitest';
import { project } from './command.fixture.js';

const scenewise = createScenewise();
const camera = cameraWithFieldOfView(176, 144, toRadians(60));
const sensor = createDepthSensor({ camera, maxRange: 10 });
const wall = solid('box', [0.1, 20, 3], [6.05, 0, 0]);
const capture = (world) =>
  sensor.capture(world, mountCamera({ height: 0.5, pitch: toRadians(12) }));
const captures = [2, 3].map((x) =>
  capture({ shapes: [solid('box', [0.4, 0.4, 0.3], [x, 0, 0]), wall] }),
);
const pixels = camera.width * camera.height;

function labelledProject(files = {}) {
  const frames = captures.flatMap(({ frame, labels }, n) => [
    [`set/${n}.depth.png`, writeDepthPng(frame)],
    [`set/${n}.labels.png`, writeMaskPng(frame, labels)],
  ]);
  return project({
    ...Object.fromEntries(frames),
    'set/camera.yaml': writeCameraYaml(camera),
    ...files,
  });
}

test('detect answers each frame with one line, and writes masks and pictures', () => {
  const { json, path } = labelledProject();
  const answers = json(
    'detect',
    'set/0.depth.png',
    'set/1.depth.png',
    '--masks',
    'm',
    '--stages',
    's',
    '--scan',
  );
  expect(answers.map(({ frame, status }) => [frame, status])).toEqual([
    ['0.depth.png', 'ok'],
    ['1.depth.png', 'ok'],
  ]);
  expect(Object.keys(answers[0].obstacles[0])).toEqual([
    'position',
    'orientation',
    'size',
    'distance',
    'pixels',
  ]);
  expect(answers[1].obstacles[0].distance).toBeCloseTo(2.8, 1);
  expect(Math.min(...answers[1].scan.ranges.filter(Number.isFinite))).toBeCloseTo(2.8, 1);
  expect(answers[1].scan.free).toHaveLength(answers[1].scan.ranges.length);
  expect(Math.max(...answers[1].scan.free)).toBeGreaterThan(6);
  expect(answers[1].ground.source).toBe('frame');

  const { values } = readLabelPng(readFileSync(path('m/0.depth.mask.png')));
  const { mask } = scenewise.detector().detect(captures[0].frame);
  expect(values.filter((label, pixel) => label !== mask[pixel]).length).toBeLessThan(pixels / 200);
  expect(readdirSync(path('s'))).toEqual(
    expect.arrayContaining([
      '0.depth.01-range.png',
      '1.depth.08-noise-per-patch.svg',
      '1.depth.09-result.png',
    ]),
  );
});

test('train, then evaluate with the model; a mismatch names the file', () => {
  const user = labelledProject();
  const { json, succeed } = user;
  expect(succeed('train', 'set', '--out', 'm.json')).toContain('2 frames');
  const [{ frames, wrongShare }] = json('evaluate', 'set', '--model', 'm.json');
  expect(frames).toBe(2);
  expect(wrongShare).toBeLessThan(0.01);
  expect(user.fail('detect', 'set/0.depth.png', '--model', 'm.json', '--preset', 'paper')).toMatch(
    /m\.json: .*trained with/,
  );
  expect(user.fail('train', 'set', '--out', 'set/camera.yaml')).toMatch(/also an input/);
});

test('evaluate counts objects beside the height rule', () => {
  const { json, succeed } = labelledProject();
  const [{ safety, heightRule }] = json('evaluate', 'set', '--min-height', '0.5');
  // Both boxes are 30 cm high, and so pass for ground under that least height.
  const missed = ({ objects }) => objects.flat().reduce((sum, count) => sum + count.missed, 0);
  expect(missed(safety)).toBe(2);
  // The beams still end where the floor behind them is hidden.
  expect(safety.falseFreeMetres).toBeCloseTo(0.4, 1);
  expect([missed(heightRule), heightRule.falseFreeFrames]).toEqual([0, 0]);
  expect(succeed('evaluate', 'set')).toMatch(/frames called free past a hazard +0 \(0\)/);
});

test('the limits of range and the ground fitter reach the detector', () => {
  const user = labelledProject();
  const distances = (...flags) =>
    user
      .json('detect', 'set/0.depth.png', ...flags)[0]
      .obstacles.map(({ distance }) => Math.round(distance));
  expect([distances(), distances('--max-range', '4'), distances('--min-range', '2.6')]).toEqual([
    [2, 6],
    [2],
    [6],
  ]);
  expect(user.fail('detect', 'set/0.depth.png', '--ground-fitter', 'mount')).toMatch(/--mount/);
});

test('flags win over the configuration', () => {
  const { json } = labelledProject({ 'scenewise.config.json': { obstacles: { cameraHeight: 2 } } });
  expect(json('detect', 'set/0.depth.png')[0]).toMatchObject({ status: 'no-ground', ground: null });
  expect(json('detect', 'set/0.depth.png', '--mount', '0,0,0.5,0,0.21,0')[0].status).toBe('ok');
});

test('bad input gets a clear error, and no model is written', () => {
  const flat = writeMaskPng(camera, new Uint8Array(pixels).fill(Label.ground));
  const user = labelledProject({
    'lone.png': writeDepthPng(captures[0].frame),
    'big.yaml': writeCameraYaml({ ...camera, width: 640, height: 480 }),
    'set/colour.png': writeRgbPng(camera, new Uint8Array(3 * pixels)),
    'other/0.depth.png': writeDepthPng(captures[0].frame),
    'small.png': writeMaskPng({ width: 144, height: 176 }, new Uint8Array(pixels)),
    'set/0.labels.png': flat,
    'set/1.labels.png': flat,
  });
  expect(user.fail('detect', 'lone.png')).toMatch(/lone\.png: .*--camera/);
  expect(user.fail('detect', 'lone.png', '--camera', 'big.yaml')).toMatch(/176x144.*640x480/);
  expect(user.fail('detect', 'set/colour.png')).toMatch(/colour\.png: .*colour/);
  expect(user.fail('detect', 'set/0.labels.png')).toMatch(/labels\.png: .*16-bit/);
  expect(user.fail('detect', 'set/0.depth.png', '--depth-scale', '1')).toMatch(/--depth-scale/);
  expect(user.fail('detect', 'set/0.depth.png', '--ignore-mask', 'small.png')).toMatch(
    /ignore mask.*144x176/,
  );
  expect(user.fail('detect', 'set/0.depth.png', 'other/0.depth.png', '--masks', 'm')).toMatch(
    /write over/,
  );
  expect(user.fail('train', 'set', '--out', 'm.json')).toMatch(/only one class/);
  expect(existsSync(user.path('m.json'))).toBe(false);
  expect(user.run(['detect', 'lone.png', '--mount', '1,2,3']).status).toBe(2);
});
