import { readdirSync } from 'node:fs';
import { createScenewise, formatSteps } from '@scenewise/sdk';
import { breakfastScript, demonstrate, door, Random } from '@scenewise/simulator';
import { describe, expect, test } from 'vitest';
import { project } from './command.fixture.js';

const recording = demonstrate('breakfast', breakfastScript, 100, new Random(1));
const model = createScenewise().learn(recording);
const recorded = formatSteps(recording);
const [box, plate] = breakfastScript(0.5);
const seen = formatSteps([{ time: 12.5, frameId: 'map', objects: [plate, box] }, { objects: [] }]);
const learn = ['learn', 'recording.jsonl', '--out', 'model.json'];
const setUp = (files = {}) =>
  project({ 'recording.jsonl': recorded, 'model.json': model, 'seen.jsonl': seen, ...files });

test('learn and recognize answer in the documented shape, from a file and from standard input', () => {
  const user = setUp({ 'model.json': '{"format": "scenewise-scenes"}' });
  expect(user.succeed(...learn)).toMatch(/breakfast +3 +100/);
  const [first, second] = user.json('recognize', 'model.json', 'seen.jsonl', '--predict');
  const numbers = (count) => Array(count).fill(expect.any(Number));
  const pose = { position: numbers(3), orientation: numbers(4) };
  const residual = { metres: expect.any(Number), radians: expect.any(Number) };
  expect(first).toEqual({
    time: 12.5,
    frameId: 'map',
    incomplete: false,
    milliseconds: expect.any(Number),
    scenes: [
      {
        scene: 'breakfast',
        confidence: 2 / 3,
        pose,
        members: [
          { index: 1, role: 0, type: 'Smacks', id: '', residual },
          { index: 0, role: 1, type: 'Plate', id: '', residual },
        ],
        missing: [
          { role: 2, type: 'Cup', id: '', poses: [{ ...pose, weight: expect.closeTo(1, 6) }] },
        ],
        joints: [],
      },
    ],
  });
  expect(second.scenes).toEqual([]);
  expect(user.run(['recognize', 'model.json', '-'], seen).stdout).toBe(
    user.succeed('recognize', 'model.json', 'seen.jsonl'),
  );
});

test('flags win over the configuration', () => {
  const user = setUp({ 'scenewise.config.json': { minConfidence: 0.9 } });
  const count = (...flags) =>
    user.json('recognize', 'model.json', 'seen.jsonl', ...flags)[0].scenes.length;
  expect([count(), count('--min-confidence', '0.5')]).toEqual([0, 1]);
});

test("inspect shows what joined what, and a joint's axis and range; users' text stays text", () => {
  const hostile = '<script>\u001b[2J&';
  const steps = demonstrate(hostile, (progress) => door(90 * progress), 30, new Random(1), {
    metres: 0,
    radians: 0,
  });
  const user = setUp({ 'recording.jsonl': formatSteps(steps) });
  user.succeed(...learn, '--heuristic', 'kinematic');
  const text = user.succeed('inspect', 'model.json', '--svg', 'tree.svg');
  expect(text).toMatch(
    /kinematic 0\.850.*revolute, range 0° to 90°, axis \(0, 0, 1\) through \(0\.1, 0, 0\) in Frame/,
  );
  expect(text).toContain('<script>\\x1b[2J&');
  expect(user.read('tree.svg')).toContain('&#60;script&#62;\uFFFD[2J&#38;');
});

test('compare shows that the tree rejects recombinations that the star accepts', () => {
  const [tree, star] = setUp().json(
    'compare',
    'recording.jsonl',
    '--heuristic',
    'direction-continuity',
  );
  expect([tree.heuristic, star.heuristic]).toEqual(['direction-continuity', 'star']);
  expect(tree.heldOut).toEqual({ accepted: 25, trials: 25 });
  expect(tree.recombined.accepted).toBe(0);
  expect(star.recombined.accepted).toBeGreaterThan(20);
});

describe('bad input gets a clear error, and no file changes', () => {
  const relation = model.scenes[0].isms[0].relations[0];
  const damaged = JSON.stringify(model).replace(
    JSON.stringify(relation.votes[0]),
    '[0,0,0,0,0,0,0]',
  );
  const recognize = ['recognize', 'model.json', 'seen.jsonl'];
  test.each([
    [
      'a NaN pose',
      { 'recording.jsonl': recorded.replace(/"position":\[[^,]*/, '"position":[NaN') },
      learn,
      /recording.jsonl: line 1: .*NaN/,
    ],
    [
      'a zero quaternion',
      { 'seen.jsonl': seen.replace(/"orientation":\[[^\]]*/, '"orientation":[0,0,0,0') },
      recognize,
      /seen.jsonl: line 1: objects\[0\].*length 0/,
    ],
    ['an empty file', { 'recording.jsonl': '' }, learn, /recording.jsonl: The file is empty/],
    [
      'a truncated recording',
      { 'recording.jsonl': `${recorded.slice(0, -30)}\n${recorded}` },
      learn,
      /line 100: .*truncated/,
    ],
    [
      'a truncated model',
      { 'model.json': JSON.stringify(model).slice(0, 500) },
      recognize,
      /model.json: .*truncated/,
    ],
    [
      'a damaged model',
      { 'model.json': damaged },
      recognize,
      /model.json: The model is damaged: scene "breakfast"/,
    ],
    [
      'a newer model',
      { 'model.json': { ...model, version: 4 } },
      recognize,
      /model.json: .*version 4.*Upgrade/,
    ],
    [
      'swapped arguments',
      {},
      ['recognize', 'seen.jsonl', 'model.json'],
      /seen.jsonl: This is no readable model/,
    ],
    [
      'an unknown heuristic',
      {},
      [...learn, '--heuristic', 'nope'],
      /no heuristic named "nope". Known: .*direction-continuity/,
    ],
    [
      'a misspelt setting',
      { 'scenewise.config.json': { tolerence: {} } },
      learn,
      /scenewise.config.json: .*"tolerence"/,
    ],
    [
      'a missing file',
      {},
      ['learn', 'gone.jsonl', '--out', 'model.json'],
      /Cannot read gone.jsonl: no such file/,
    ],
    [
      'an output that is the input',
      {},
      ['learn', 'recording.jsonl', '--out', './recording.jsonl'],
      /also an input/,
    ],
  ])('%s', (_, files, args, message) => {
    const user = setUp(files);
    const contents = () => readdirSync(user.folder).map((name) => [name, user.read(name)]);
    const before = contents();
    expect(user.fail(...args)).toMatch(message);
    expect(contents()).toEqual(before);
  });

  test.each([
    ['learn', 'recording.jsonl'],
    ['recognize', 'model.json', 'seen.jsonl', '--min-confidence', '2'],
    ['recognise'],
  ])('bad usage exits with 2 (%#)', (...args) => {
    expect(setUp().run(args)).toMatchObject({ status: 2, stdout: '' });
  });
});

describe('plugins', () => {
  const source = (rate, more = '') =>
    `export default { name: 'acme', apiVersion: 1, heuristics: { mine: { description: 'Mine.', create: () => ({ rate: ${rate} }) } }, ${more} };`;
  const boxAndCup = source("(a, b) => (a.type === 'Smacks' && b.type === 'Cup' ? 0.8 : undefined)");

  test("one from a path, or from the project's packages, shapes the tree; the model then needs neither", () => {
    const manifest = { name: 'acme-heuristics', type: 'module', exports: { import: './main.js' } };
    const user = setUp({
      'acme.mjs': boxAndCup,
      'node_modules/acme-heuristics/main.js': boxAndCup,
      'node_modules/acme-heuristics/package.json': manifest,
    });
    for (const plugin of ['acme.mjs', 'acme-heuristics']) {
      user.succeed(...learn, '--plugin', plugin, '--heuristic', 'mine');
      expect(user.succeed('inspect', 'model.json')).toMatch(
        /acme\/mine 0\.800: reference Smacks.*\n.*Smacks.*\n.*Cup/,
      );
    }
    expect(user.json('recognize', 'model.json', 'seen.jsonl')[0].scenes).toHaveLength(1);
    expect(user.succeed('plugins', '--plugin', 'acme.mjs')).toMatch(
      /breakDegrees = 45[^]*acme\/mine \(threshold 0.7\): Mine\./,
    );
  });

  test.each([
    [
      'throws',
      source("() => { throw new Error('boom'); }"),
      /"acme\/mine" failed on "Smacks" and "Plate": boom/,
    ],
    ['returns NaN', source('() => NaN'), /"acme\/mine" returned NaN/],
    ['returns 7', source('() => 7'), /"acme\/mine" returned 7/],
    [
      'relates by a NaN pose',
      source(
        '() => 1, relate: () => ({ votes: [{ pose: { position: [NaN, 0, 0], orientation: [0, 0, 0, 1] } }] })',
      ),
      /"acme\/mine" returned .* relate\(\).*finite/,
    ],
    ['has a wrong apiVersion', source('() => 1', 'apiVersion: 2'), /"acme" has apiVersion 2/],
    [
      'repeats a name',
      source('() => 1', "name: 'heuristics'"),
      /Two plugins are named "heuristics"/,
    ],
    ['does not parse', 'export default {', /Cannot load the plugin "acme.mjs": Unexpected end/],
    [
      'gets a bad option',
      source('() => 1'),
      /"acme\/mine" takes no options/,
      { mine: { metres: 1 } },
    ],
  ])(
    'one that %s is named, and no model is written',
    (_, code, message, heuristics = { mine: {} }) => {
      const user = setUp({
        'acme.mjs': code,
        'scenewise.config.json': { plugins: ['acme.mjs'], heuristics },
      });
      expect(user.fail('learn', 'recording.jsonl', '--out', 'new.json')).toMatch(message);
      expect(readdirSync(user.folder)).not.toContain('new.json');
    },
  );
});
