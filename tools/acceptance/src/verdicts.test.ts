import { formatSteps } from '@scenewise/sdk';
import { kitParts, Random } from '@scenewise/simulator';
import { describe, expect, test } from 'vitest';
import { project } from './command.fixture.js';
import { noRealData, realData } from './real-data.fixture.js';
import {
  noiseLevels,
  rightShare,
  scoreInspections,
  scoreMarkers,
  scoreNoisyKits,
} from './verdict-score.js';

const kit = kitParts(new Random(1), 4);
const bare = kit.map(({ type, position }) => ({ type, position }));
const lines = (...steps) => formatSteps(steps);

function learnt() {
  const user = project({
    'kit.jsonl': { scene: 'kit', objects: kit },
    'scenewise.config.json': { tolerance: { metres: 0.005 } },
  });
  user.succeed('learn', 'kit.jsonl', '--out', 'model.json');
  return user;
}

test('check ends with 4 when it cannot tell, and with 3 if anything fails as well', () => {
  const user = learnt();
  const check = (input, ...flags) => user.run(['check', 'model.json', '-', ...flags], input);
  expect(check(lines({ objects: kit }, { objects: bare }))).toMatchObject({
    status: 4,
    stdout: expect.stringContaining(
      'Observation 2: kit is unsure\n  give the orientation of part-0 [0]',
    ),
  });
  expect(check(lines({ objects: bare }, { objects: kit.slice(1) })).status).toBe(3);
  expect(check(lines({ objects: kit }), '--budget', '1').status).toBe(4);
});

test('the looks at an item get one answer, on standard input and from a table', () => {
  const user = learnt();
  const looks = [['a', kit], ['a', kit.slice(1)], ['a', kit], ['b', kit.slice(1)], ['b', kit.slice(1)]]; // prettier-ignore
  const { stdout } = user.run(
    ['check', 'model.json', '-'],
    lines(...looks.map(([item, objects]) => ({ item, objects }))),
  );
  expect(stdout).toMatch(
    /^Item a, from 3 looks: kit passes\nItem b, from 2 looks: kit fails\n {2}add part-0/,
  );
  const rows = looks.flatMap(([item, objects], at) =>
    objects.map(({ type, position, orientation }) =>
      [item, at % 3, type, ...position, ...orientation].join(),
    ),
  );
  user.write('seen.csv', ['item,step,type,x,y,z,qx,qy,qz,qw', ...rows].join('\n'));
  expect(user.run(['check', 'model.json', 'seen.csv']).stdout).toBe(stdout);
});

test('learn says what it decided, and which example would fail', () => {
  const snapshots = [kit, kit, kit.slice(1)].map((objects) => ({
    scene: 'kit',
    newDemonstration: true,
    objects,
  }));
  const user = project({
    'kit.jsonl': lines(...snapshots),
    'scenewise.config.json': {
      tolerance: { metres: 0.005 },
      types: { 'part-2': { ignoreOrientation: true } },
    },
  });
  const text = user.succeed('learn', 'kit.jsonl', '--out', 'model.json');
  expect(text).toMatch(/part-2 +0.005 m and 30° .* orientation\n/);
  expect(text).toContain('step 3 fails: part-0 is missing');
  expect(user.json('learn', 'kit.jsonl', '--out', 'model.json')[0]).toMatchObject({
    unchecked: ['stance'],
    examples: {
      checked: 3,
      failing: [{ step: 3, faults: [{ type: 'part-0', status: 'missing' }] }],
    },
  });
});

test.each(noiseLevels)('no faulty kit passes under noise of %f of the tolerance', (share) => {
  const { good, faulty } = scoreNoisyKits([0, 1, 2, 3, 4, 5], share);
  expect(faulty.pass).toBe(0);
  if (share <= 1 / 10) expect(good.pass).toBeGreaterThanOrEqual(118);
});

describe.skipIf(noRealData)('the stored inspections', () => {
  test.each([
    'plugs',
    'pins',
    'odd-snapshot',
    'two-kits',
    'upside-down',
    'mirrored',
    'misnamed-keys',
    'repeated-tags',
    'vials',
  ])('%s: every right kit passes, and no other', async (kind) => {
    const { good, faulty } = await scoreInspections(realData('inspections', kind));
    expect([good.pass, faulty.pass]).toEqual([6, 0]);
  });

  test.each([
    ['near', 'drawing', 0.97],
    ['near', 'recording', 0.97],
    ['far', 'drawing', 0.85],
    ['far', 'recording', 0.85],
  ])('markers from %s, taught from the %s', async (range, teaching, least) => {
    const { items, looks } = await scoreMarkers(realData('markers'), range, teaching);
    expect([items.faulty.pass, looks.faulty.pass]).toEqual([0, 0]);
    expect(items.good.fail).toBeLessThanOrEqual(1);
    expect(rightShare(items)).toBeGreaterThanOrEqual(least);
  });
});
