import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, truncateSync, watch } from 'node:fs';
import { formatSteps, readSceneModel } from '@scenewise/sdk';
import { demonstrate, placed, Random, randomScript, standing } from '@scenewise/simulator';
import { describe, expect, test } from 'vitest';
import { command, project } from './command.fixture.js';

/** Runs Node under caps on memory and time, so that a runaway fails the test instead of the machine. */
const capped = (cwd, ...args) =>
  spawnSync(process.execPath, ['--max-old-space-size=512', ...args], {
    cwd,
    encoding: 'utf8',
    timeout: 100_000,
    maxBuffer: 1 << 28,
  });
const at = (type, x, id = '') => placed(type, standing(x, 0), id);
const small = formatSteps([
  { scene: 'pair', objects: [at('Cup', 0), at('Cup', 0.3), at('Cup', 0.5)] },
]);
const learn = ['learn', 'recording.jsonl', '--out', 'model.json'];

describe('past a limit comes a clear refusal', () => {
  const deep = `${'{"a":'.repeat(100_000)}1${'}'.repeat(100_000)}`;
  const list = (length, item) => Array.from({ length }, (_, index) => item(index));
  test.each([
    [
      'objects at one moment',
      () => formatSteps([{ scene: 'a', objects: list(5001, (k) => at('Cup', k)) }]),
      /5001 objects, but the limit/,
    ],
    [
      'objects in a scene',
      () => formatSteps(list(20_000, (k) => ({ scene: 'a', objects: [at('Cup', 0, `${k}`)] }))),
      /more than 500 .*"ignoreIds"/,
      '{"types":{"Cup":{"ignoreIds":false}}}',
    ],
    ['distance', () => small.replace('0.3', '1e300'), /position is \[1e\+300/],
    [
      'nesting in a recording',
      () => small.replace('"type"', `"attributes":${deep},"type"`),
      /nested more than 64/,
    ],
    ['nesting in the configuration', () => small, /nested more than 64/, `{"heuristics":${deep}}`],
  ])('%s', (_, recording, message, config = '{}') => {
    const { folder } = project({ 'recording.jsonl': recording(), 'scenewise.config.json': config });
    expect(capped(folder, command, ...learn)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
  });

  test.each([
    ['recognize model.json huge', '', /6000 MB, but the limit for text/],
    ['inspect huge', '', /6000 MB, but the limit for text/],
    ['detect huge', 'P5 ', /6000 MB, but the limit for a frame/],
  ])('the size of a file, in %s', (line, start, message) => {
    const user = project({ 'recording.jsonl': small, huge: start });
    user.succeed(...learn);
    truncateSync(user.path('huge'), 6e9);
    expect(capped(user.folder, command, ...line.split(' '))).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
  });

  test('a line on standard input that does not end', () => {
    const user = project({ 'recording.jsonl': small });
    user.succeed(...learn);
    expect(user.run(['recognize', 'model.json', '-'], small + ' '.repeat(60e6))).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('pair'),
      stderr: expect.stringMatching(/^error: standard input: A line is longer than 50 MB/),
    });
  });

  test('and at the limit, a heap of unlabelled objects gets an answer that says it is incomplete', () => {
    const random = new Random(1);
    const recording = formatSteps(
      demonstrate('scene', randomScript(random, { objects: 12 }), 50, random),
    );
    const user = project({
      'recording.jsonl': recording,
      'heap.jsonl': formatSteps([{ objects: list(5000, () => random.pose(1)) }]),
    });
    user.succeed(...learn);
    const { status, stdout } = capped(
      user.folder,
      command,
      'recognize',
      'model.json',
      'heap.jsonl',
      '--json',
    );
    expect([status, JSON.parse(stdout).incomplete]).toEqual([0, true]);
  });
});

test('a bad line is answered while the input is still open, and the command goes on', async () => {
  const user = project({ 'recording.jsonl': small });
  user.succeed(...learn);
  const child = spawn(process.execPath, [command, 'recognize', 'model.json', '-', '--json'], {
    cwd: user.folder,
  });
  const answerTo = async (line) => {
    child.stdin.write(line);
    return JSON.parse((await once(child.stdout, 'data'))[0]);
  };
  expect(await answerTo('bad\n')).toMatchObject({ line: 1, code: 'invalid-input' });
  expect(await answerTo(small)).toMatchObject({ scenes: [{ confidence: 1 }] });
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([1, null]);
});

test('any text is a label, everywhere', () => {
  const labels = ['__proto__', 'constructor', 'a_sub0', '=1+1', 'чашка', '茶碗 🍵', '</text>&'];
  const objects = labels.map((label, index) => at(label, 0.3 * index, label));
  const config =
    '{"scenes":{"__proto__":{"tolerance":{"metres":0.01}}},"types":{"__proto__":{"ignoreIds":true}}}';
  const rows = objects.map(({ type, id, position }) =>
    ['__proto__', 0, type, id, ...position, 0, 0, 0, 1].join(),
  );
  const user = project({
    'poses.csv': `scene,time,type,id,x,y,z,qx,qy,qz,qw\n${rows.join('\n')}`,
    'scenewise.config.json': config,
    'seen.jsonl': formatSteps([{ objects }]),
  });
  user.succeed('learn', 'poses.csv', '--out', 'model.json');
  const [{ scene, members }] = user.json('recognize', 'model.json', 'seen.jsonl')[0].scenes;
  expect([scene, members.map(({ type, id }) => [type, id])]).toEqual([
    '__proto__',
    labels.map((label, index) => [label, index ? label : '']),
  ]);
  expect(user.succeed('inspect', 'model.json', '--svg', 'tree.svg')).toMatch(
    /^__proto__: 7 objects, 1 step, tolerance 0.01 m/,
  );
  expect(user.read('tree.svg')).toContain('&#60;/text&#62;&#38;');
});

describe.skipIf(process.platform === 'win32')('an old model stays whole', () => {
  function setUp() {
    const user = project({ 'recording.jsonl': small });
    user.succeed(...learn);
    const random = new Random(1);
    const scattered = () =>
      Array.from({ length: 20 }, (_, index) => placed(`thing${index}`, random.pose(1)));
    user.write('recording.jsonl', formatSteps(demonstrate('large', scattered, 1000, random)));
    return { user, old: user.read('model.json') };
  }
  const shell = (user, line) =>
    spawnSync('bash', ['-c', line, 'bash', process.execPath, command], {
      cwd: user.folder,
      encoding: 'utf8',
    });

  test('when the command is killed as it starts to write', async () => {
    const { user } = setUp();
    const child = spawn(process.execPath, [command, ...learn], {
      cwd: user.folder,
      stdio: 'ignore',
    });
    const watcher = watch(user.folder, () => child.kill('SIGKILL'));
    await once(child, 'exit');
    watcher.close();
    // On a busy machine the kill may come late, and then the new model is there whole.
    expect(readSceneModel(Buffer.from(user.read('model.json'))).scenes).toHaveLength(1);
  });

  test('when there is no room for the new one', () => {
    const { user, old } = setUp();
    expect(shell(user, `ulimit -f 100; "$@" ${learn.join(' ')}`)).toMatchObject({
      status: 1,
      stderr: 'error: Cannot write model.json: file too large.\n',
    });
    expect([user.read('model.json'), readdirSync(user.folder)]).toEqual([
      old,
      ['model.json', 'recording.jsonl'],
    ]);
  });

  test('and a closed pipe fails the command quietly, but a full one loudly', () => {
    const { user } = setUp();
    user.write('seen.jsonl', small.repeat(20_000));
    const recognize = '"$@" recognize model.json seen.jsonl --json';
    expect(shell(user, `set -o pipefail; ${recognize} | head -1`)).toMatchObject({
      status: 1,
      stderr: '',
    });
    for (const line of existsSync('/dev/full') ? [recognize, '"$@" inspect model.json'] : [])
      expect(shell(user, `${line} > /dev/full`)).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/^error: Cannot write .*\n$/),
      });
  });
});
