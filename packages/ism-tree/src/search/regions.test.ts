import { compose, distance, fromAxisAngle, relative } from '@scenewise/geometry';
import { between, inside, supportedBy } from '@scenewise/heuristics';
import { localise, moveAll, placed, Random, standing } from '@scenewise/simulator';
import { describe, expect, test } from 'vitest';
import { Checker, Recognizer } from '../index.js';
import { byDirection, confidenceOf, learn, withoutOrientations } from '../scenes.fixture.js';

const linkage = (product, threshold = 0.1) => ({ name: 'own', options: {}, threshold, product });
const sized =
  (type, size, z) =>
  (x = 0, y = 0, degrees = 0, lift = 0) => ({
    ...placed(type, standing(x, y, z + lift, degrees)),
    size,
  });
const tray = sized('tray', [1, 0.4, 0.02], 0);
const cup = sized('cup', [0.08, 0.08, 0.1], 0.06);
const glass = sized('glass', [0.06, 0.06, 0.1], 0.06);
const snapshots = (...steps) =>
  steps.map((objects) => ({ scene: 'tea', newDemonstration: true, objects }));
const carrying = { heuristics: [linkage(supportedBy(0.02), 0.9)] };
const passing = (model) => {
  const [checker, random] = [new Checker(model), new Random(1)];
  return (...objects) => checker.check({ objects: moveAll(objects, random.pose(2)) }).pass;
};
const flipped = (object) => ({ ...object, orientation: fromAxisAngle([1, 0, 0], Math.PI) });

test('a relation holds exactly in its regions, and like objects find theirs', () => {
  const regions = [
    { min: [-0.3, -0.1, 0.05], max: [0, 0.1, 0.07] },
    { min: [0.2, 0, 0], max: [0.3, 0.2, 0.3] },
  ];
  const own = { rate: (a) => (a.type === 'tray' ? 1 : 0), relate: () => ({ regions }) };
  const model = learn(snapshots([cup(-0.1), cup(-0.2), tray()]), { heuristics: [linkage(own)] });
  const [passes, random] = [passing(model), new Random(2)];
  let inRegion = 0;
  for (let trial = 0; trial < 400; trial++) {
    const position = [
      random.uniform(-0.35, 0.35),
      random.uniform(-0.12, 0.22),
      random.uniform(0.04, 0.08),
    ];
    const holds = regions.some(({ min, max }) =>
      position.every((part, axis) => part >= min[axis] && part <= max[axis]),
    );
    const objects = [tray(), cup(-0.15), { ...cup(), position, orientation: random.rotation() }];
    expect([passes(...objects), confidenceOf(model, objects) === 1]).toEqual([holds, holds]);
    inRegion += Number(holds);
  }
  expect(inRegion).toBeGreaterThan(50);
});

test('regions win a tie with a heuristic that has none, and may come from either direction', () => {
  const regions = [{ min: [-0.45, -0.2, 0.05], max: [0.45, 0.2, 0.07] }];
  const own = {
    rate: (a, b) => Number(a.type === 'tray' || b.type === 'tray'),
    relate: (a) => (a.type === 'tray' ? { regions } : undefined),
  };
  const shown = snapshots([cup(-0.4), glass(-0.4, 0.1), tray()]);
  const passes = passing(
    learn(shown, { heuristics: [byDirection, linkage(own)], references: ['tray'] }),
  );
  expect([
    passes(tray(), cup(0.3), glass()),
    passes(tray(), cup(-0.4), glass(-0.4, 0.1, 0, 0.03)),
  ]).toEqual([true, false]);
  expect(
    passing(learn(snapshots([cup(), tray()]), { heuristics: [linkage(own)] }))(tray(), cup(0.3)),
  ).toBe(true);
});

describe('between', () => {
  const options = { heuristics: [linkage(between)] };

  test.each([[options], [{ heuristics: [byDirection, linkage(between)] }]])(
    'three snapshots teach a stretch',
    (given) => {
      const passes = passing(
        learn(snapshots(...[-0.15, 0.15, 0.4].map((x) => [cup(x), tray()])), given),
      );
      expect([-0.15, 0, 0.27, 0.4].map((x) => passes(tray(), cup(x)))).not.toContain(false);
      const wrong = [
        cup(0.51),
        cup(-0.25),
        cup(0.27, 0.1),
        cup(0.27, 0, 0, 0.05),
        cup(0.27, 0, 90),
        flipped(cup(0.27)),
      ];
      expect(wrong.map((object) => passes(tray(), object))).not.toContain(true);
    },
  );

  test('a slanted triangle takes in its middle, but no corner of the box around it', () => {
    const shown = [cup(-0.4, -0.15), cup(0.4, 0.15, 0, 0.3), cup(0.4, -0.15, 0, 0.3)];
    const passes = passing(learn(snapshots(...shown.map((object) => [tray(), object])), options));
    const tried = [
      cup(0.2, -0.05, 0, 0.225),
      cup(0, 0, 0, 0.15),
      cup(-0.3, 0.15, 0, 0.04),
      cup(0.3, 0, 0, 0),
    ];
    expect(tried.map((object) => passes(tray(), object))).toEqual([true, true, false, false]);
  });

  test('orientations between the shown ones pass, and after wide turns any about the upright', () => {
    const shownAt = (...angles) =>
      passing(
        learn(
          snapshots(...angles.map((degrees, at) => [tray(), cup(at / 10, 0, degrees)])),
          options,
        ),
      );
    const [narrow, wide] = [shownAt(0, 80), shownAt(0, 120, 240)];
    expect([narrow(tray(), cup(0, 0, 40)), narrow(tray(), cup(0, 0, 180))]).toEqual([true, false]);
    expect([wide(tray(), cup(0, 0, 180)), wide(tray(), flipped(cup()))]).toEqual([true, false]);
  });

  test('what never moved stays a rigid group', () => {
    const steps = [0, 0.3].map((x) => [tray(), glass(-0.4), cup(x)]);
    const [scene] = learn(snapshots(...steps), options).scenes;
    expect(scene.groups.map(({ members }) => members.map(({ role }) => role))).toEqual([[0, 1]]);
  });
});

describe('supported-by', () => {
  const model = learn(snapshots([cup(0.1), glass(-0.2, 0.1), tray()]), carrying);

  test('a cup may stand anywhere on the tray, but not float, hang over or lie upside down', () => {
    const passes = passing(model);
    expect(passes(tray(), cup(-0.45, 0.18, 130), glass(0.3))).toBe(true);
    const wrong = [cup(0.1, 0, 0, 0.04), cup(0.52), cup(0, 0.22), flipped(cup())];
    expect(wrong.map((object) => passes(tray(), object, glass(0.3)))).not.toContain(true);
    const { roles } = new Checker(model).check({ objects: [tray(), flipped(cup()), glass(0.6)] });
    expect(roles.map(({ status }) => status)).toEqual(['turned', 'misplaced', 'ok']);
  });

  test('a floating cup also fails on a tray that is seen without its orientation', () => {
    const [bare] = withoutOrientations([tray()]);
    const confidence = (lift) =>
      confidenceOf(model, [bare, cup(0.1, 0, 0, lift), glass(-0.2, 0.1, 0, lift)]);
    expect(confidence(0)).toBe(1);
    expect(confidence(0.05)).toBeLessThan(1);
  });

  test('with the tray hidden, its objects are recognised wherever one tray could carry them', () => {
    const [recognizer, random] = [new Recognizer(model, { predict: true }), new Random(5)];
    const anywhere = (object) =>
      object(random.uniform(-0.45, 0.45), random.uniform(-0.18, 0.18), random.uniform(0, 360));
    for (let trial = 0; trial < 100; trial++) {
      const objects = localise(moveAll([anywhere(cup), anywhere(glass)], random.pose(2)), random);
      const [{ members, missing }] = recognizer.recognize({ objects }).scenes;
      expect(members).toHaveLength(2);
      expect(confidenceOf(model, [...objects, { type: 'tray', ...missing[0].poses[0] }])).toBe(1);
    }
    expect(confidenceOf(model, [cup(-0.6), glass(0.6)])).toBe(0);
    expect(confidenceOf(model, [cup(0), glass(0.1, 0, 0, 0.3)])).toBe(0);
  });

  test('a missing cup is predicted on the tray, wherever the glass has gone', () => {
    const motion = new Random(1).pose(2);
    const [found] = new Recognizer(model, { predict: true }).recognize({
      objects: moveAll([tray(), glass(0.45, 0.15, 90)], motion),
    }).scenes;
    expect(
      distance(found.missing[0].poses[0].position, compose(motion, cup(0.1)).position),
    ).toBeLessThan(1e-5);
  });

  test('a cup on another tray, or on none, does not hide the one that is carried', () => {
    const pair = learn(snapshots([cup(0.1), tray()]), carrying);
    expect(confidenceOf(pair, [tray(), tray(0, 0.6), cup(0.3), cup(0.8, 0.3)])).toBe(1);
  });

  test('each of a stack is held by the one below it, in any order of the recording', () => {
    const box = (type, level, x) => sized(type, [0.3, 0.3, 0.1], level / 10)(x);
    const stack = (step) => [box('a', 0, 0), box('b', 1, step), box('c', 2, 2 * step)];
    for (const shown of [stack(0), stack(0).toReversed()]) {
      const passes = passing(learn(snapshots(shown), carrying));
      expect([passes(...stack(0.12)), passes(...stack(0.12).with(2, box('c', 2, -0.1)))]).toEqual([
        true,
        false,
      ]);
    }
  });

  test('a round tray carries up to its rim, however it is spun', () => {
    const round = sized('tray', [0.6, 0.6, 0.02], 0);
    const types = { tray: { symmetry: { axis: [0, 0, 1], fold: 'continuous' } } };
    const passes = passing(
      learn(snapshots([round(), cup(0.1), glass(-0.1)]), { ...carrying, types }),
    );
    for (const degrees of [0, 20, 45, 200]) {
      expect(passes(round(0, 0, degrees), cup(0.19, 0.19), glass(-0.26, 0.05))).toBe(true);
      expect(passes(round(0, 0, degrees), cup(0.23, 0.23), glass(-0.26, 0.05))).toBe(false);
    }
  });

  test('learning warns of steps outside the regions, and of a tray with no orientation', () => {
    const warnings = [];
    const onWarning = (message) => warnings.push(message);
    const extended = learn(snapshots([tray(), cup(0.7), glass()]), { extend: model, onWarning });
    expect(passing(extended)(tray(), cup(0.7), glass())).toBe(false);
    learn(snapshots([{ ...tray(), orientation: undefined }, cup()]), { ...carrying, onWarning });
    expect(warnings).toEqual([
      expect.stringContaining('"cup" lies outside its regions on "tray" in 1 step'),
      expect.stringContaining('"tray" has no orientation'),
    ]);
  });
});

test('inside lets a part lie any way in its box, and a target is back within it', () => {
  const [box, part] = [sized('box', [0.3, 0.2, 0.1], 0)(), sized('part', [0.02, 0.02, 0.02], 0)];
  const model = learn(snapshots([part(), box]), { heuristics: [linkage(inside, 0.9)] });
  const passes = passing(model);
  expect([
    passes(box, flipped(part(0.14, -0.09))),
    passes(box, part(0.17)),
    passes(box, part(0, 0, 0, 0.06)),
  ]).toEqual([true, false, false]);
  const { target } = new Checker(model).check({ objects: [box, part(0.5, 0.05)] }).roles[0];
  expect(relative(box, target).position).toEqual([
    expect.closeTo(0.15, 1),
    expect.closeTo(0.05),
    expect.closeTo(0),
  ]);
  expect(passes(box, { ...part(), ...target })).toBe(true);
});
