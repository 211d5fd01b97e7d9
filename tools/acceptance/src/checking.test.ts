import { createScenewise, formatSteps } from '@scenewise/sdk';
import {
  localise,
  moveAll,
  placed,
  Random,
  standing,
  trayScript,
  workplaceScript,
  demonstrate,
} from '@scenewise/simulator';
import { expect, test } from 'vitest';
import { passesWhenCorrected, scoreKits, scoreRealChecks } from './check-score.js';
import { project } from './command.fixture.js';
import { noRealData, realData } from './real-data.fixture.js';

const at = (type, x, y) => placed(type, standing(x, y));
const kit = [
  at('bolt', 0, 0),
  at('nut', 0.06, 0),
  at('washer', 0.12, 0.05),
  at('gear', 0.03, 0.08),
];
const lines = (...steps) => formatSteps(steps.map((objects) => ({ objects })));
const off = kit.with(1, at('nut', 0.068, 0));
const shareOf = ({ right, of }) => right / of;

function setUp(scenes) {
  const user = project({
    'kit.jsonl': formatSteps([{ scene: 'kit', objects: kit }]),
    'scenewise.config.json': { tolerance: { metres: 0.005 }, scenes },
    'good.jsonl': lines(kit),
    'bad.jsonl': lines(off, [...kit, at('screwdriver', 0.06, 0.04)]),
  });
  user.succeed('learn', 'kit.jsonl', '--out', 'model.json');
  return user;
}

test('check ends with 3 on a fault, says what to do, and reads standard input alike', () => {
  const user = setUp();
  expect(user.succeed('check', 'model.json', 'good.jsonl', '--scene', 'kit')).toBe(
    'Observation 1: kit passes\n',
  );
  const { status, stdout } = user.run(['check', 'model.json', '-'], lines(off, kit));
  expect([status, stdout]).toEqual([
    3,
    'Observation 1: kit fails\n  move nut [1] 8 mm toward bolt [0], to (0.060, 0.000, 0.000)\nObservation 2: kit passes\n',
  ]);
  const answer = JSON.parse(
    user.run(['check', 'model.json', 'bad.jsonl', '--json']).stdout.split('\n')[0],
  );
  expect(answer).toMatchObject({
    scene: 'kit',
    pass: false,
    extra: [],
    milliseconds: expect.any(Number),
  });
  const near = (...values) => values.map((value) => expect.closeTo(value, 6));
  expect(answer.roles[1]).toEqual({
    role: 1,
    type: 'nut',
    id: '',
    status: 'misplaced',
    index: 1,
    target: { position: near(0.06, 0, 0), orientation: near(0, 0, 0, 1) },
    off: { metres: expect.closeTo(0.008, 6), radians: expect.closeTo(0, 6) },
  });
});

test('an empty input, an unknown scene and a bad line are errors, never a pass', () => {
  const user = setUp();
  expect(user.fail('check', 'model.json', '-')).toContain('nothing was checked');
  expect(user.fail('check', 'model.json', 'good.jsonl', '--scene', 'Kit')).toContain(
    'It has "kit"',
  );
  expect(user.run(['check', 'model.json', '-'], `${lines(off)}{"objects": 3}\n`).status).toBe(1);
});

test('the model stores the rules, and a misspelt type gets a warning', () => {
  const user = setUp({
    kit: { optional: ['gear', 'Washer'], alternatives: [['nut', 'wing nut']], allowExtra: true },
  });
  expect(user.run(['learn', 'kit.jsonl', '--out', 'model.json']).stderr).toContain(
    '"Washer", which no step shows',
  );
  user.write('scenewise.config.json', {});
  user.write('seen.jsonl', lines([kit[0], at('wing nut', 0.06, 0), kit[2], at('pen', 0.06, 0.04)]));
  expect(user.succeed('check', 'model.json', 'seen.jsonl')).toContain(
    'passes, with 1 extra object',
  );
  expect(user.json('recognize', 'model.json', 'seen.jsonl')[0].scenes[0].confidence).toBe(1);
  expect(user.succeed('inspect', 'model.json')).toMatch(
    /optional[^]*one of nut \[1\] or wing nut \[4\] is enough/,
  );
});

test("compare rates one snapshot and the user's own observations, and prints trees on request", () => {
  const user = setUp();
  const compare = [
    'compare',
    'kit.jsonl',
    '--good',
    'good.jsonl',
    '--bad',
    'bad.jsonl',
    '--bad',
    'good.jsonl',
  ];
  expect(user.json(...compare)[0]).toMatchObject({
    good: { accepted: 1, trials: 1 },
    bad: { accepted: 1, trials: 3 },
    jittered: { accepted: 7, trials: 7 },
    nearMisses: { accepted: 0, trials: 28 },
  });
  expect(user.succeed(...compare)).not.toContain('└─');
  expect(user.succeed(...compare, '--trees')).toMatch(/near misses[^]*└─/);
});

test('a damaged region is refused', () => {
  const model = createScenewise().learn([{ scene: 'tray', objects: trayScript(0) }], {
    heuristics: ['inside'],
  });
  model.scenes[0].isms[0].relations[0].regions[0].min[0] = 5;
  expect(project({ 'model.json': model }).fail('inspect', 'model.json')).toContain(
    'min must not exceed max',
  );
});

test('generated kits get the right statuses, and pass once corrected', () => {
  const score = scoreKits([...Array(30).keys()]);
  expect(shareOf(score['statuses of faulty parts'])).toBeGreaterThanOrEqual(0.99);
  expect(shareOf(score.statuses)).toBeGreaterThanOrEqual(0.99);
  expect(shareOf(score['good kits passed'])).toBeGreaterThanOrEqual(0.995);
  for (const name of ['faulty kits failed', 'lists of extras', 'passed after the corrections'])
    expect(shareOf(score[name]), name).toBe(1);
});

test.each([
  ['moving objects', workplaceScript, undefined],
  ['regions', trayScript, ['supported-by', 'inside']],
  ['places between', trayScript, ['between']],
])(
  'a scene with %s passes once corrected, whichever two objects were off or gone',
  (_, script, heuristics) => {
    const [scenewise, random] = [createScenewise(), new Random(4)];
    const checker = scenewise.checker(
      scenewise.learn(demonstrate('scene', script, 60, random), { heuristics }),
    );
    const failed = [];
    for (let trial = 0; trial < 200; trial++) {
      const spoilt = [random.index(4), random.index(4)];
      const objects = script(random.uniform()).flatMap((object, index) =>
        !spoilt.includes(index)
          ? object
          : random.index(3)
            ? { ...object, ...random.pose(0.6) }
            : [],
      );
      if (!passesWhenCorrected(checker, localise(moveAll(objects, random.pose(2)), random)))
        failed.push(trial);
    }
    expect(failed).toEqual([]);
  },
);

test.skipIf(noRealData)(
  "the authors' displaced, turned and missing cases get those statuses",
  async () => {
    for (const [name, tally] of Object.entries(await scoreRealChecks(realData('scenes'))))
      expect(shareOf(tally), name).toBeGreaterThanOrEqual(0.98);
  },
);
