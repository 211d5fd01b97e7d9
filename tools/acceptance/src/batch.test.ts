import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { writeCameraYaml, writeDepthPng, writeMaskPng, writePcd } from '@scenewise/formats/frames';
import { cameraWithFieldOfView, transformPoint } from '@scenewise/geometry';
import { detectFiles, evaluateFolder, trainOnFolder } from '@scenewise/sdk/node';
import { createDepthSensor, createTofSensor, generateRoom, Random } from '@scenewise/simulator';
import { mountCamera, solid } from '@scenewise/simulator';
import { expect, test } from 'vitest';
import { project } from './command.fixture.js';
import { rosFixture } from './rosbridge.fixture.js';

const sensor = createTofSensor();
const files = { 'set/camera.yaml': writeCameraYaml(sensor.camera) };
for (let seed = 0; seed < 6; seed++) {
  const random = new Random(seed);
  const { world, worldFromCamera } = generateRoom(random);
  const { frame, labels } = sensor.capture(world, worldFromCamera, random);
  files[`set/${seed}.depth.png`] = writeDepthPng(frame);
  files[`set/${seed}.labels.png`] = writeMaskPng(frame, labels);
}
const frames = Object.keys(files).filter((name) => name.endsWith('.depth.png'));
const inputs = [...frames.slice(0, 2), rosFixture('bags/lz4.bag'), ...frames.slice(2)];
const untimed = (answers) => answers.map((answer) => ({ ...answer, milliseconds: 0 }));

test("workers give one worker's answers in input order, and shards divide them without splitting a stream", () => {
  const user = project(files);
  const detect = (...flags) => untimed(user.json('detect', ...inputs, ...flags));
  const alone = detect('--workers', '1');
  expect(alone.map(({ frame }) => frame[0]).join('')).toBe('01llll2345');
  expect(detect('--workers', '3')).toEqual(alone);
  expect(detect('--shard', '1/2')).toEqual(alone.filter(({ frame }) => '0l35'.includes(frame[0])));
  expect(detect('--shard', '2/2')).toEqual(alone.filter(({ frame }) => '124'.includes(frame[0])));
  expect(
    [
      ['--shard', '0/2'],
      ['--shard', '1/2', '--sequence'],
    ].map((flags) => user.run(['detect', ...inputs, ...flags]).status),
  ).toEqual([2, 2]);
});

test("workers give one worker's score and model", () => {
  const user = project(files);
  const [alone, shared] = ['1', '2'].map((workers) => {
    user.succeed('train', 'set', '--radial', '--out', 'model.json', '--workers', workers);
    return [
      user.read('model.json'),
      user.json('evaluate', 'set', '--radial', '--workers', workers),
    ];
  });
  expect(shared).toEqual(alone);
});

test('a bad input is reported by a pool as by one worker: after the answers before it', () => {
  const user = project({
    ...files,
    'set/cut.bag': readFileSync(rosFixture('bags/plain.bag')).subarray(0, -9000),
  });
  const [alone, shared] = ['1', '2'].map((workers) => {
    const { status, stdout, stderr } = user.run([
      'detect',
      frames[0],
      'set/cut.bag',
      frames[1],
      '--workers',
      workers,
    ]);
    return { status, stdout, stderr };
  });
  expect(alone).toEqual({
    status: 1,
    stdout: expect.stringContaining('cut.bag, frame 0'),
    stderr: expect.stringContaining('cut.bag'),
  });
  expect(shared).toEqual(alone);
});

test("workers give one worker's whole results for frames and streams", async () => {
  const user = project(files);
  const paths = inputs.map((input) => resolve(user.folder, input));
  const [alone, shared] = [[], []];
  for (const [workers, results] of [
    [1, alone],
    [2, shared],
  ]) {
    for await (const { result } of detectFiles(paths, { workers, results: true }))
      results.push({ ...result, detection: { ...result.detection, milliseconds: 0 } });
  }
  expect(alone).toHaveLength(10);
  expect(isDeepStrictEqual(shared, alone)).toBe(true);
});

test("the library's batches give the command's answers, and check their options", async () => {
  const user = project(files);
  const [set, kind] = [user.path('set'), 'range'];
  const done = [];
  const evaluation = await evaluateFolder(set, {
    kind,
    workers: 2,
    onProgress: (n) => done.push(n),
  });
  expect([evaluation]).toEqual(user.json('evaluate', 'set', '--radial'));
  expect(done).toEqual([0, 1, 2, 3, 4, 5]);
  expect(await evaluateFolder(set, { shard: [7, 7] })).toBeUndefined();

  user.succeed('train', 'set', '--radial', '--out', 'model.json');
  const { model, frames } = await trainOnFolder(set, { kind });
  expect([JSON.stringify(model), frames]).toEqual([user.read('model.json').trim(), 6]);

  await expect(evaluateFolder(set, { shard: [0, 2] })).rejects.toThrow(/shard must be/);
  await expect(evaluateFolder(set, { workers: 0 })).rejects.toThrow(/workers must be/);
});

test("a reader's warnings reach the caller from a worker, in order", async () => {
  const user = project({
    ...files,
    'loud.mjs': `export default { name: 'loud', apiVersion: 1, readers: { all: { description: '', create: () => ({
      accepts: () => true,
      async *frames(file, { onWarning }) { onWarning(file.name); },
    }) } } };`,
  });
  const [paths, warnings] = [frames.map(user.path), []];
  const onWarning = (warning) => warnings.push(warning);
  await detectFiles(paths, { plugins: [user.path('loud.mjs')], workers: 2, onWarning }).next();
  expect(warnings).toEqual(paths);
});

test('what a plugin logs in a worker stays out of the answers', () => {
  const user = project({
    ...files,
    'chatty.mjs': `console.log('hello');
      export default { name: 'chatty', apiVersion: 1, filters: { none: { description: '', create: () => ({ apply() {} }) } } };`,
  });
  expect(user.json('detect', ...frames, '--plugin', 'chatty.mjs', '--workers', '2')).toHaveLength(
    6,
  );
});

test("a plugin's learner is handed each frame's own view, also from workers", () => {
  const many = Array.from({ length: 90 }, (_, k) =>
    ['depth', 'labels'].map((part) => [`set/${k}.${part}.png`, files[`set/${k % 6}.${part}.png`]]),
  );
  const user = project({
    ...files,
    ...Object.fromEntries(many.flat()),
    'scenewise.config.json': { plugins: ['./sums.mjs'], obstacles: { classifier: 'sums' } },
    'sums.mjs': `const create = (sums = []) => ({ classify: () => [], load() {}, learner: () => ({
        add: (view) => sums.push(view.range.reduce((sum, metres) => sum + (metres || 0), 0)),
        finish: () => sums,
      }) });
      export default { name: 'acme', apiVersion: 1, classifiers: { sums: { description: '', create: () => create() } } };`,
  });
  const [alone, shared] = ['1', '2'].map((workers) => {
    user.succeed('train', 'set', '--radial', '--out', 'model.json', '--workers', workers);
    return JSON.parse(user.read('model.json')).learnt;
  });
  expect([alone.length, new Set(alone).size]).toEqual([90, 6]);
  expect(shared).toEqual(alone);
});

test.each(['1', '2'])(
  'bad frames of a folder get error lines in their places, on %s threads',
  (workers) => {
    const user = project({
      ...files,
      'set/1.depth.png': files['set/1.depth.png'].subarray(0, 500),
      'set/10.depth.png': '',
      'set/notes.txt': 'Recorded in the yard.',
    });
    const { status, stdout, stderr } = user.run(['detect', 'set', '--json', '--workers', workers]);
    const lines = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines.map(({ frame, error }) => parseInt(frame) + (error ? '!' : '')).join(' ')).toBe(
      '0 1! 2 3 4 5 10!',
    );
    expect(lines[1]).toEqual({
      frame: '1.depth.png',
      code: 'invalid-input',
      error: expect.stringMatching(/1\.depth\.png: /),
    });
    expect([status, stderr.match(/^error: /gm).length]).toEqual([1, 2]);
  },
);

test('a bad frame in a bag does not end its stream', () => {
  const bytes = readFileSync(rosFixture('bags/plain.bag'));
  bytes.write('16UC9', bytes.indexOf('16UC1', bytes.indexOf('16UC1') + 1));
  const { status, stdout } = project({ 'run.bag': bytes }).run(['detect', 'run.bag', '--json']);
  const lines = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect([status, ...lines.map(({ index, error }) => [index, error])]).toEqual([
    1,
    [0, undefined],
    [1, expect.stringMatching(/^run\.bag: .*message 2: .*16UC9/)],
    [2, undefined],
    [3, undefined],
  ]);
});

test('a failed batch writes its results, but not over older ones', () => {
  const user = project({ ...files, 'bad.png': '' });
  expect(user.run(['detect', 'bad.png', frames[0], '--mcap', 'r.mcap']).status).toBe(1);
  const written = user.read('r.mcap');
  expect(user.run(['detect', 'bad.png', ...frames, '--mcap', 'r.mcap']).stderr).toMatch(
    /older r\.mcap is kept/,
  );
  expect(user.read('r.mcap')).toBe(written);
});

test('--intrinsics serves in place of a calibration', () => {
  const user = project({ ...files, 'alone.png': files[frames[0]] });
  const { fx, fy, cx, cy } = sensor.camera;
  const [answer] = user.json('detect', 'alone.png', '--intrinsics', [fx, fy, cx, cy].join());
  expect(answer.obstacles).toEqual(user.json('detect', frames[0])[0].obstacles);
  expect(user.fail('detect', 'alone.png', '--intrinsics', '385,385,319.5,239.5')).toMatch(
    /for another size/,
  );
});

test('train and evaluate take a folder of folders, each with its own calibration', () => {
  const moved = Object.entries(files).flatMap(([path, content]) =>
    (path.endsWith('.yaml') ? ['a', 'b'] : [path < 'set/3' ? 'a' : 'b']).map((folder) => [
      path.replace('set', `parts/${folder}`),
      content,
    ]),
  );
  const user = project({ ...files, ...Object.fromEntries(moved), 'parts/LICENSE': 'MIT' });
  const [whole, parts] = ['set', 'parts'].map((folder) => {
    user.succeed('train', folder, '--radial', '--out', 'model.json');
    return [user.read('model.json'), user.json('evaluate', folder, '--radial')];
  });
  expect(parts).toEqual(whole);
});

test("train and evaluate read clouds in the base's frame by the configured mount", () => {
  const camera = cameraWithFieldOfView(160, 120, 1);
  const baseFromCamera = mountCamera({ height: 0.8, pitch: 0.3 });
  const world = { shapes: [solid('box', [0.5, 0.6, 1], [2.25, 0, 0])] };
  const { frame, labels } = createDepthSensor({ camera }).capture(world, baseFromCamera);
  const points = Float32Array.from(
    Array.from(frame.values, (metres, at) => {
      const z = metres || NaN;
      const [u, v] = [(at % 160) - camera.cx, Math.floor(at / 160) - camera.cy];
      return transformPoint(baseFromCamera, [(u * z) / camera.fx, (v * z) / camera.fy, z]);
    }).flat(),
  );
  const user = project({
    'set/a.pcd': writePcd({ width: 160, height: 120, points }),
    'set/a.labels.png': writeMaskPng(frame, labels),
    'images/a.depth.png': writeDepthPng(frame),
    'images/a.labels.png': writeMaskPng(frame, labels),
    'images/camera.yaml': writeCameraYaml(camera),
  });
  expect(user.fail('evaluate', 'set')).toContain('--mount');
  user.write('scenewise.config.json', { obstacles: { mount: [0, 0, 0.8, 0, 0.3, 0] } });
  const [clouds, images] = ['set', 'images'].map((set) => user.json('evaluate', set)[0].wrongShare);
  expect(clouds).toBeCloseTo(images, 2);
  expect(user.json('train', 'set', '--out', 'model.json')[0].frames).toBe(1);
});
