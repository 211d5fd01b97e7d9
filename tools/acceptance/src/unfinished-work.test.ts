// A run that did not finish its work never ends with 0, and harms nothing on its way.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, utimesSync } from 'node:fs';
import { formatSteps } from '@scenewise/formats';
import { readCameraYaml, writeMaskPng } from '@scenewise/formats/frames';
import { saveRosMap } from '@scenewise/formats/frames/node';
import { describe, expect, it } from 'vitest';
import { command, project } from './command.fixture.js';
import { loadMap } from './drive.fixture.js';
import { rosFixture } from './rosbridge.fixture.js';

const part = (type, id, x) => ({ type, id, position: [x, 0, 0], orientation: [0, 0, 0, 1] });
const kit = { objects: [part('Plate', '', 0), part('Bolt', '1', 0.3), part('Bolt', '2', 0.6)] };
const frames = [0, 1, 2, 3].map((number) => rosFixture(`run/${number}.depth.png`));
const camera = readFileSync(rosFixture('run/camera.yaml'));
const size = readCameraYaml(camera);

function withKit(files = {}) {
  const user = project({ 'r.jsonl': formatSteps([{ scene: 'kit', ...kit }]), ...files });
  user.succeed('learn', 'r.jsonl', '--out', 'm.json');
  return user;
}

function withFrames(count) {
  const user = project({ 'run/camera.yaml': camera });
  for (let at = 0; at < count; at++) user.write(`run/${at}.depth.png`, readFileSync(frames[0]));
  return user;
}

const statusBeforeHead = (user, args) =>
  spawnSync(
    'bash',
    ['-c', `set -o pipefail; "$@" ${args} | head -1`, '-', process.execPath, command],
    {
      cwd: user.folder,
    },
  ).status;

describe('an output that is closed early', () => {
  it('does not pass a check whose fault comes later', () => {
    const seen = formatSteps([...Array(20_000).fill(kit), { objects: kit.objects.slice(1) }]);
    expect(statusBeforeHead(withKit({ 'seen.jsonl': seen }), 'check m.json seen.jsonl')).toBe(1);
  });

  it('does not pass for all masks written', () => {
    const user = withFrames(300);
    const status = statusBeforeHead(user, 'detect run --masks m');
    expect(readdirSync(user.path('m')).length).toBeLessThan(300);
    expect(status).toBe(1);
  });

  it('is no failure once all is done', () => {
    expect(statusBeforeHead(withKit(), 'inspect m.json')).toBe(0);
  });
});

it.each(['check', 'recognize'])(
  '%s answers a NaN on standard input in its place, and goes on',
  (name) => {
    const good = formatSteps([kit]);
    const input = good + good.replace('0.3', 'NaN') + good;
    const { status, stdout } = withKit().run([name, 'm.json', '-', '--json'], input);
    const [first, second, third, ...more] = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect([status, first.error, third.error, more]).toEqual([1, undefined, undefined, []]);
    expect(second).toEqual({
      line: 2,
      code: 'invalid-input',
      error: expect.stringMatching(/line 2/),
    });
  },
);

it.each([
  [',', '.0'],
  [';', ',00'],
])('takes ids that a table with %j saved as 1%s for the same', (separator, zeros) => {
  const rows = kit.objects.map(({ type, id, position }) => [
    0,
    type,
    id && id + zeros,
    ...position,
    0,
    0,
    0,
    1,
  ]);
  const table = [['time', 'type', 'id', 'x', 'y', 'z', 'qx', 'qy', 'qz', 'qw'], ...rows];
  const text = table.map((row) => row.join(separator)).join('\n');
  const user = withKit({ 'seen.csv': separator === ';' ? text.replaceAll('.', ',') : text });
  expect(user.json('check', 'm.json', 'seen.csv')).toMatchObject([{ pass: true }]);
});

describe('one guard treats every extension point alike', () => {
  const learn = ['learn', 'r.jsonl', '--out', 'new.json'];
  const detect = ['detect', ...frames, '--camera-height', '0.6'];
  const obstacles = (config) => ({ obstacles: config });
  /** Where the faulty function goes, the configuration that uses it, and a command that calls it. */
  const calls = {
    accepts: ['readers', '{ create: () => ({ accepts: FAULT }) }', {}, detect],
    frames: ['readers', '{ create: () => ({ accepts: () => true, frames: FAULT }) }', {}, detect],
    observations: [
      'readers',
      '{ create: () => ({ accepts: () => true, observations: FAULT }) }',
      {},
      learn,
    ],
    rate: ['heuristics', '{ create: () => ({ rate: FAULT }) }', { heuristics: { it: {} } }, learn],
    relate: [
      'heuristics',
      '{ create: () => ({ rate: () => 1, relate: FAULT }) }',
      { heuristics: { it: {} } },
      learn,
    ],
    select: [
      'referenceSelectors',
      '{ create: () => ({ select: FAULT }) }',
      { referenceSelector: 'it' },
      learn,
    ],
    rater: [
      'raters',
      '{ create: () => ({ rate: FAULT }) }',
      { rater: 'it' },
      ['recognize', 'm.json', 'r.jsonl'],
    ],
    apply: [
      'filters',
      '{ create: () => ({ apply: FAULT }) }',
      obstacles({ filters: ['it'] }),
      detect,
    ],
    fit: [
      'groundFitters',
      '{ create: () => ({ fit: FAULT }) }',
      obstacles({ groundFitter: 'it' }),
      detect,
    ],
    segment: [
      'segmenters',
      '{ create: () => ({ segment: FAULT }) }',
      obstacles({ segmenter: 'it' }),
      detect,
    ],
    classify: [
      'classifiers',
      '{ create: () => ({ classify: FAULT }) }',
      obstacles({ classifier: 'it' }),
      detect,
    ],
    learner: [
      'classifiers',
      '{ create: () => ({ classify() {}, learner: FAULT }) }',
      obstacles({ classifier: 'it' }),
      ['train', 'run', '--out', 'new.json'],
    ],
    add: [
      'classifiers',
      '{ create: () => ({ classify() {}, load() {}, learner: () => ({ add: FAULT }) }) }',
      obstacles({ classifier: 'it' }),
      ['train', 'run', '--out', 'new.json'],
    ],
    create: ['filters', '{ create: FAULT }', obstacles({ filters: ['it'] }), detect],
    needs: [
      'filters',
      '{ needs: FAULT, create: () => ({ apply() {} }) }',
      obstacles({ filters: ['it'] }),
      detect,
    ],
    options: [
      'filters',
      "{ options: { '~standard': { version: 1, vendor: 'a', validate: FAULT } }, create: () => ({ apply() {} }) }",
      obstacles({ filters: ['it'] }),
      detect,
    ],
  };
  const faults = [
    ['async () => { throw Error("late"); }', /"acme\/it" returned a promise/],
    ['() => { throw Error("broken"); }', /"acme\/it" failed on .*: broken/],
    ['() => process.exit(0)', /"acme\/it" failed on .*: it called process\.exit\(0\)/],
  ];

  it.each(Object.entries(calls))('%s', (_, [point, entry, config, args]) => {
    const user = withKit({
      'c.json': config,
      'run/camera.yaml': camera,
      'run/0.depth.png': readFileSync(frames[0]),
      'run/0.labels.png': writeMaskPng(size, new Uint8Array(size.width * size.height).fill(1)),
    });
    for (const [fault, message] of faults) {
      const extension = `{ description: '', ...${entry.replace('FAULT', fault)} }`;
      user.write(
        'p.mjs',
        `export default { name: 'acme', apiVersion: 1, ${point as string}: { it: ${extension} } };`,
      );
      expect(user.fail(...(args as string[]), '--plugin', 'p.mjs', '--config', 'c.json')).toMatch(
        message,
      );
    }
  });

  it.each([
    ['async recording', learn],
    ['async *observations', ['check', 'm.json', 'r.jsonl']],
    ['async *frames', detect],
  ])('%s, which may wait', (method, args) => {
    const user = withKit();
    for (const [body, message] of [
      ['await new Promise(() => {});', /"acme\/it" failed on .*: it waits for something/],
      ['throw Error("broken");', faults[1][1]],
      ['process.exit(0);', faults[2][1]],
    ]) {
      const reader = `{ description: '', create: () => ({ accepts: () => true, ${method}() { ${body} } }) }`;
      user.write(
        'p.mjs',
        `export default { name: 'acme', apiVersion: 1, readers: { it: ${reader} } };`,
      );
      expect(user.fail(...args, '--plugin', 'p.mjs')).toMatch(message);
    }
  });
});

describe('a plugin is named', () => {
  const filter = (apply) => ({
    'scenewise.config.json': { plugins: ['./p.mjs'], obstacles: { filters: ['it'] } },
    'p.mjs': `import { isMainThread } from 'node:worker_threads';
      export default { name: 'acme', apiVersion: 1, filters: { it: { description: '', create: () => ({ apply() { ${apply} } }) } } };`,
  });

  it('that never loads and holds a timer', () => {
    const user = project({ 'p.mjs': 'setInterval(() => {}, 100); await new Promise(() => {});' });
    expect(user.fail('plugins', '--plugin', 'p.mjs')).toMatch(
      /"p\.mjs": it has not finished loading/,
    );
  });

  it('that exits as it loads', () => {
    const user = project({ 'p.mjs': 'process.exit(0);' });
    expect(user.fail('plugins', '--plugin', 'p.mjs')).toMatch(/"p\.mjs": it called process\.exit/);
  });

  it('that exits its worker', () => {
    const user = project(filter('if (!isMainThread) process.exit(0);'));
    expect(user.fail('detect', ...frames, '--workers', '2')).toMatch(
      /"acme\/it" failed .*process\.exit/,
    );
  });

  it.each(['1', '2'])('that fails in the background, on %s threads', (workers) => {
    const user = project(filter('Promise.reject(Error("stray"));'));
    const { status, stderr } = user.run(['detect', ...frames, '--workers', workers]);
    expect(status).toBe(1);
    expect(stderr).toMatch(/^(error: The plugin "\.\/p\.mjs" failed in the background: stray\n)+$/);
  });
});

it('replaces its own drawing, but no other picture', () => {
  const logo = '<svg xmlns="http://www.w3.org/2000/svg"><title>Logo</title></svg>';
  const user = withKit({ 'logo.svg': logo });
  expect(user.fail('inspect', 'm.json', '--svg', 'logo.svg')).toMatch(/logo\.svg already exists/);
  expect(user.read('logo.svg')).toBe(logo);
  for (let run = 0; run < 2; run++) user.succeed('inspect', 'm.json', '--svg', 'tree.svg');
});

it("leaves one writer's pair where several save one map", async () => {
  const user = project();
  const gridOf = (width) => ({
    resolution: 1,
    width,
    height: 300,
    origin: [width, 0],
    cells: new Int8Array(300 * width),
  });
  for (let round = 0; round < 5; round++) {
    await Promise.all(
      [3000, 1, 1000, 2].map((width) => saveRosMap(user.path('hall'), gridOf(width))),
    );
    const { info } = loadMap(user.path('hall.yaml'));
    expect(info.origin.position.x).toBe(info.width);
  }
});

it('names a lock that is dated an hour ahead', () => {
  const user = withKit();
  const ahead = new Date(Date.now() + 3600e3);
  mkdirSync(user.path('.m.json.lock'));
  utimesSync(user.path('.m.json.lock'), ahead, ahead);
  expect(user.fail('learn', 'r.jsonl', '--extend', 'm.json', '--out', 'm.json')).toMatch(
    /remove its lock, .*\.m\.json\.lock/,
  );
});

it('passes over pipes in a folder', async () => {
  const user = withFrames(2);
  execFileSync('mkfifo', ['run/x.png', 'run/0.amplitude.png'], { cwd: user.folder });
  const child = spawn(process.execPath, [command, 'detect', 'run'], {
    cwd: user.folder,
    timeout: 60_000,
  });
  expect(await once(child, 'close')).toEqual([0, null]);
});
