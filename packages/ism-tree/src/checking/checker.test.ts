import { distance } from '@scenewise/geometry';
import { breakfastScript, localise, moveAll, placed, Random, standing } from '@scenewise/simulator';
import { describe, expect, test } from 'vitest';
import { Checker, Recognizer } from '../index.js';
import { confidenceOf, learn, nudge, record, withoutOrientations } from '../scenes.fixture.js';

const at = (type, x, y, degrees) => placed(type, standing(x, y, 0, degrees));
const kit = [
  at('bolt', 0, 0),
  at('nut', 0.06, 0),
  at('washer', 0.12, 0.05),
  at('spring', 0.03, 0.08),
  at('gear', 0.1, 0.11),
];
const kitModel = (rules) =>
  learn([{ scene: 'kit', objects: kit }], { tolerance: { metres: 0.005 }, rulesOf: () => rules });
const statusesOf = ({ roles }) => roles.map(({ status }) => status).join(' ');
const adviceOf = (checker, objects) => checker.advise(checker.check({ objects }), { objects });

describe('a kit', () => {
  const checker = new Checker(kitModel());

  test.each([
    [
      'misplaced',
      nudge(kit, 1, { x: 0.008 }),
      'move nut [1] 8 mm toward bolt [0], to (0.060, 0.000, 0.000)',
    ],
    ['turned', nudge(kit, 1, { degrees: 90 }), 'turn nut [1] 90° about (0.00, 0.00, -1.00)'],
    ['missing', kit.toSpliced(1, 1), 'add nut at (0.060, 0.000, 0.000)'],
    [
      'wrong-type',
      kit.with(1, at('rivet', 0.06, 0)),
      'replace rivet [1] with nut, at (0.060, 0.000, 0.000)',
    ],
  ])('with a %s nut fails, wherever it stands, and says what to do', (status, objects, advice) => {
    expect(adviceOf(checker, objects)).toEqual([advice]);
    const motion = new Random(3).pose(2);
    const check = checker.check({ objects: moveAll(objects, motion), time: 4, frameId: 'bench' });
    expect(check).toMatchObject({
      scene: 'kit',
      pass: false,
      extra: [],
      time: 4,
      frameId: 'bench',
    });
    expect(statusesOf(check)).toBe(`ok ${status} ok ok ok`);
    expect(check.roles[1].index).toBe(status === 'missing' ? undefined : 1);
    expect(distance(check.roles[1].target.position, moveAll(kit, motion)[1].position)).toBeLessThan(
      1e-6,
    );
  });

  test('a tool among the parts fails it, unless that is allowed, and one far away does not', () => {
    const objects = [...kit, at('screwdriver', 0.07, 0.05), at('mug', 1, 1)];
    expect(checker.check({ objects })).toMatchObject({ pass: false, extra: [5] });
    expect(checker.check({ objects: objects.toSpliced(5, 1) })).toMatchObject({
      pass: true,
      extra: [],
    });
    expect(new Checker(kitModel({ allowExtra: true })).check({ objects })).toMatchObject({
      pass: true,
      extra: [5],
    });
    const strict = new Checker(kitModel({ allowExtra: true }), {
      rulesOf: () => ({ allowExtra: false }),
    });
    expect(strict.check({ objects }).pass).toBe(false);
  });

  test('parts that are doubled are extra, however many, and so is a thing that reaches into it', () => {
    const doubled = moveAll(kit, standing(0, 0, 0.01));
    expect(checker.check({ objects: [...kit, ...doubled] }).extra).toEqual([5, 6, 7, 8, 9]);
    const bottle = placed('bottle', standing(0.07, 0.05, 0.1));
    const extraWith = (size) => checker.check({ objects: [...kit, { ...bottle, size }] }).extra;
    expect([extraWith([0.02, 0.02, 0.2]), extraWith([0.02, 0.02, 0.02])]).toEqual([[5], []]);
  });

  test('the extent covers the size of a tray', () => {
    const tray = { ...at('tray', 0.06, 0.05), size: [0.6, 0.6, 0.01] };
    const onTray = new Checker(learn([{ scene: 'kit', objects: [...kit, tray] }]));
    expect(
      onTray.check({ objects: [...kit, at('tray', 0.06, 0.05), at('tool', 0.33, 0.33)] }).extra,
    ).toEqual([6]);
  });

  test('swapped parts are misplaced, and a second part of a kind is extra', () => {
    const swapped = kit.with(1, at('washer', 0.06, 0)).with(2, at('nut', 0.12, 0.05));
    expect(statusesOf(checker.check({ objects: swapped }))).toBe('ok misplaced misplaced ok ok');
    expect(checker.check({ objects: [...kit, at('nut', 0.06, 0.04)] })).toMatchObject({
      pass: false,
      extra: [5],
    });
  });

  test('the next kit on the bench is neither extra nor the source of a missing part', () => {
    const next = moveAll(kit, standing(0.135, 0)).slice(0, 3);
    const check = checker.check({ objects: [...kit.toSpliced(1, 1), ...next] });
    expect([statusesOf(check), check.extra]).toEqual(['ok missing ok ok ok', []]);
  });

  test('one part places the others, and with none there are no targets', () => {
    expect(adviceOf(checker, [kit[2]])).toContain('add nut at (0.060, 0.000, 0.000)');
    const empty = checker.check({ objects: [at('mug', 0, 0)] });
    expect(empty.pass).toBe(false);
    expect(empty.roles).toEqual(
      kit.map(({ type }, role) => ({ role, type, id: '', status: 'missing' })),
    );
  });

  test('bare positions pass only where they were learnt so, and fail wherever they are off', () => {
    const off = withoutOrientations(nudge(kit, 1, { x: 0.01 }));
    const bare = learn([{ scene: 'kit', objects: withoutOrientations(kit) }], {
      tolerance: { metres: 0.005 },
    });
    const checkers = [checker, new Checker(bare)];
    const objects = withoutOrientations(kit);
    expect(checkers.map((own) => own.check({ objects }).verdict)).toEqual(['unsure', 'pass']);
    expect(adviceOf(checker, objects)[0]).toBe(
      'give the orientation of bolt [0], which the scene checks',
    );
    for (const own of checkers) {
      expect(own.check({ objects: off }).verdict).toBe('fail');
      expect(adviceOf(own, off)).toContain(
        'move nut [1] 10 mm toward bolt [0], to (0.060, 0.000, 0.000)',
      );
    }
  });

  test('a round part is not turned by its spin', () => {
    const types = { nut: { symmetry: { axis: [0, 0, 1], fold: 'continuous' } } };
    const round = new Checker(
      learn([{ scene: 'kit', objects: kit }], { tolerance: { metres: 0.005 }, types }),
    );
    const { off } = round.check({ objects: nudge(kit, 1, { x: 0.01, degrees: 90 }) }).roles[1];
    expect([off.metres, off.radians]).toEqual([expect.closeTo(0.01), expect.closeTo(0)]);
  });
});

describe('a row of like parts', () => {
  const row = [0, 1, 2, 3, 4, 5].map((place) => at('bolt', 0.03 * place, 0));
  const checker = new Checker(
    learn([{ scene: 'row', objects: row }], { tolerance: { metres: 0.005 } }),
  );

  test.each([0, 5])(
    'has its fault at end %i explained there, and not by a shift of the whole row',
    (end) => {
      const faultsOf = (objects) =>
        checker.check({ objects }).roles.filter(({ status }) => status !== 'ok');
      expect(faultsOf(nudge(row, end, { degrees: 90 }))).toMatchObject([
        { status: 'turned', role: end },
      ]);
      expect(faultsOf(nudge(row, end, { y: 0.01 }))).toMatchObject([
        { status: 'misplaced', role: end },
      ]);
      expect(faultsOf(row.with(end, { ...row[end], type: 'pin' }))).toMatchObject([
        { status: 'wrong-type', role: end },
      ]);
    },
  );

  test('fails with one part too many at its end', () => {
    expect(checker.check({ objects: [...row, at('bolt', 0.18, 0)] }).extra).toHaveLength(1);
  });
});

test('three noisy snapshots of round parts make one rigid group', () => {
  const types = { bolt: { symmetry: { axis: [0, 0, 1], fold: 'continuous' } } };
  const parts = [at('bolt', 0, 0), at('bolt', 0.06, 0), at('bolt', 0, 0.08)];
  for (let seed = 0; seed < 20; seed++) {
    const shown = record(() => parts, 3, seed, { metres: 0.0005, radians: 0.017 });
    expect(
      learn(shown, { tolerance: { metres: 0.005 }, types }).scenes[0].groups[0].members,
    ).toHaveLength(3);
  }
});

test('of a pair, the one that is turned in place is blamed, although it is the reference', () => {
  const pair = [at('plate', 0, 0), at('cup', 0.4, 0)];
  const checker = new Checker(learn([{ scene: 'pair', objects: pair }]));
  expect(statusesOf(checker.check({ objects: nudge(pair, 0, { degrees: 90 }) }))).toBe('turned ok');
  expect(statusesOf(checker.check({ objects: nudge(pair, 1, { degrees: 90 }) }))).toBe('ok turned');
});

test('in a scene that moves, the target is the nearest place that suits all others', () => {
  const checker = new Checker(learn(record(breakfastScript, 100)));
  for (const progress of [0.1, 0.5, 0.9]) {
    const right = breakfastScript(progress);
    for (const role of right.keys()) {
      const check = checker.check({
        objects: localise(nudge(right, role, { z: 0.3 }), new Random(role)),
      });
      const faults = check.roles.filter(({ status }) => status !== 'ok');
      expect(faults).toMatchObject([{ status: 'misplaced', index: role }]);
      expect(distance(faults[0].target.position, right[role].position)).toBeLessThan(0.0866 / 2);
    }
  }
});

describe.each([
  ['shown in turn', (step) => (step < 10 ? 'mug' : 'glass')],
  ['of which one was never shown', () => 'mug'],
])('a table with alternatives %s', (_, drinkAt) => {
  const table = [
    at('plate', 0, 0),
    at('fork', -0.2, 0),
    at('knife', 0.2, 0),
    at('napkin', -0.2, 0.25),
  ];
  const [mug, glass] = [at('mug', 0.2, 0.25), at('glass', 0.2, 0.25)];
  const recording = Array.from({ length: 20 }, (__, time) => ({
    scene: 'table',
    time,
    objects: [...table, at(drinkAt(time), 0.2, 0.25)],
  }));
  const model = learn(recording, {
    rulesOf: () => ({ optional: ['napkin'], alternatives: [['mug', 'glass']] }),
  });
  const checker = new Checker(model);

  test.each([
    ['a mug', [...table, mug], 'ok ok ok ok ok skipped', true, 1],
    [
      'a glass and no napkin',
      [...table.slice(0, 3), glass],
      'ok ok ok skipped skipped ok',
      true,
      1,
    ],
    ['no knife', [...table.toSpliced(2, 1), mug], 'ok ok missing ok ok skipped', false, 0.8],
    ['nothing to drink from', table, 'ok ok ok ok missing skipped', false, 0.8],
    [
      'a glass out of place',
      [...table, at('glass', 0.05, 0.25)],
      'ok ok ok ok skipped misplaced',
      false,
      0.8,
    ],
    [
      'a napkin out of place',
      [...nudge(table, 3, { x: 0.2 }), mug],
      'ok ok ok misplaced ok skipped',
      false,
      1,
    ],
    ['both', [...table, mug, glass], 'ok ok ok ok ok skipped', false, 1],
  ])('with %s', (__, objects, statuses, pass, confidence) => {
    const check = checker.check({ objects });
    expect([statusesOf(check), check.pass]).toEqual([statuses, pass]);
    expect(confidenceOf(model, objects)).toBeCloseTo(confidence, 9);
  });

  test('what is not needed is not missing, and the rules outlast an extension', () => {
    const extended = learn(recording.slice(0, 2), { extend: model });
    const [found] = new Recognizer(extended).recognize({
      objects: [...table.slice(0, 3), glass],
    }).scenes;
    expect(found).toMatchObject({ confidence: 1, missing: [] });
    expect(extended.scenes[0].roles).toHaveLength(6);
    expect(adviceOf(new Checker(extended), table)).toEqual([
      'add mug or glass at (0.20, 0.25, 0.00)',
    ]);
  });
});

test.each([
  ['mug mug'],
  ['mug mug', 'mug glass'],
  ['mug glass', 'glass mug'],
  ['mug mug', 'glass glass'],
])('a table for two needs one alternative at each place, when shown as %s and %s', (...shown) => {
  const assignments = (drinks) => [
    at('vase', 0.1, 0.3),
    at('bread', 0, 0),
    ...drinks.split(' ').map((type, assignment) => at(type, 0.8 * assignment - 0.4, 0)),
  ];
  const recording = shown.map((drinks) => ({
    scene: 'two',
    newDemonstration: true,
    objects: assignments(drinks),
  }));
  const checker = new Checker(
    learn(recording, { rulesOf: () => ({ alternatives: [['mug', 'glass']] }) }),
  );
  const passes = (drinks) => checker.check({ objects: assignments(drinks) }).pass;
  expect(['mug glass', 'glass glass', 'mug mug', 'glass', 'mug'].map(passes)).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});

test('alternatives that were shown together may stand together', () => {
  const objects = [at('plate', 0, 0), at('mug', 0.3, 0), at('glass', 0, 0.3)];
  const checker = new Checker(
    learn([{ scene: 'table', objects }], { rulesOf: () => ({ alternatives: [['mug', 'glass']] }) }),
  );
  expect(
    [3, 2, 1].map((count) => checker.check({ objects: objects.slice(0, count) }).pass),
  ).toEqual([true, true, false]);
});

test('errors name the scenes that there are, and a type that is listed twice', () => {
  const model = learn(['a', 'b'].map((scene) => ({ scene, objects: kit })));
  expect(() => new Checker(model)).toThrow('name the one to check: "a", "b"');
  expect(() => new Checker(model, { scene: 'c' })).toThrow('no scene named "c". It has "a", "b".');
  expect(() =>
    kitModel({
      alternatives: [
        ['nut', 'bolt'],
        ['nut', 'gear'],
      ],
    }),
  ).toThrow('name "nut" twice');
});

test('a rater is told the role, what predicted it, and which way it is off', () => {
  const pair = [at('plate', 0, 0, 90), at('cup', 0.4, 0, 90)];
  for (const recording of [
    [{ scene: 'rigid', objects: [...pair, at('fork', 0, 0.4, 90), at('jar', 0.4, 0.4, 90)] }],
    record((progress) => [pair[0], at('cup', 0.4 + progress, 0, 90)], 5, 1, {
      metres: 0,
      radians: 0,
    }),
  ]) {
    const told = [];
    const rater = {
      name: 'spy',
      options: {},
      product: {
        rate: (_, __, member) => (
          told.push(member),
          member.role.type === 'cup' && member.shift[2] > 0.02 ? 0 : 1
        ),
      },
    };
    const { objects } = recording[0];
    const confidence = (z) => confidenceOf(learn(recording), nudge(objects, 1, { z }), { rater });
    expect([confidence(-0.03), confidence(0.03)]).toEqual([1, 1 - 1 / objects.length]);
    const cup = told.findLast(({ role }) => role.type === 'cup');
    expect(cup.against.map(({ type }) => type)).toContain('plate');
    expect(distance(cup.shift, [0, 0, 0.03])).toBeLessThan(1e-3);
    expect(distance(cup.expected.position, [0.4, 0, 0])).toBeLessThan(1e-3);
  }
});

test('two close parts that moved together do not take the frame with them', () => {
  const forks = (x) => [at('fork', x, 0), at('fork', x - 0.07, 0)];
  const others = [at('plate', 0, 0), at('knife', 0.17, 0), at('glass', 0.19, 0.19), at('spoon', 0, 0.18)]; // prettier-ignore
  const checker = new Checker(learn([{ scene: 'setting', objects: [...forks(-0.17), ...others] }]));
  // Each fork may be off by 45% of the 7 cm between them.
  const verdicts = [0.02, 0.05, 0.06].map(
    (shift) => checker.check({ objects: [...forks(-0.17 - shift), ...others] }).verdict,
  );
  expect(verdicts).toEqual(['pass', 'fail', 'fail']);
});
