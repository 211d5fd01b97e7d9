import { compose, dot, fromAxisAngle } from '@scenewise/geometry';
import { breakfastScript, localise, moveAll, placed, Random, standing } from '@scenewise/simulator';
import { describe, expect, test } from 'vitest';
import { confidenceOf, learn, nudge, record } from '../scenes.fixture.js';

// What a demonstration says of its estimator.

const table = () => [...breakfastScript(0.5), placed('Jug', standing(0.4, 0.2, 0.1))];
const changed = (recording, change) =>
  recording.map((step, t) => ({ ...step, objects: change(step.objects, t) }));
const turned = (object, axis, radians) => ({
  ...object,
  ...compose(object, { position: [0, 0, 0], orientation: fromAxisAngle(axis, radians) }),
});

describe('a pose that the cup jumps to', () => {
  const away = nudge(table(), 2, { y: 0.3 });
  const isLearnt = (steps, change = (recording) => recording) =>
    confidenceOf(
      learn(
        change(changed(record(table, 300), (objects, t) => (steps.includes(t) ? away : objects))),
      ),
      away,
    ) === 1;

  test('and straight back from is not learnt, and is reported', () => {
    const warnings = [];
    const recording = changed(record(table), (objects, t) => (t === 20 ? away : objects));
    expect(confidenceOf(learn(recording, { onWarning: (text) => warnings.push(text) }), away)).toBe(
      3 / 4,
    );
    expect(warnings).toEqual([expect.stringContaining('left out 1 pose that "Cup" jumped to')]);
  });

  test('is learnt if it stays there, if it is the last that was shown, or if it keeps coming back', () => {
    const often = Array.from({ length: 10 }, (_, k) => 5 + 30 * k);
    expect([[20, 21, 22], [299], often].map((steps) => isLearnt(steps))).toEqual([
      true,
      true,
      true,
    ]);
  });

  test('is not, twice in a row or at the end, where the estimator glitches elsewhere too', () => {
    const glitchy = (recording) =>
      changed(recording, (objects, t) =>
        t % 40 === 7 ? nudge(objects, 0, { x: t / 100 + 0.2 }) : objects,
      );
    expect([undefined, glitchy].map((change) => isLearnt([100, 101, 299], change))).toEqual([
      true,
      false,
    ]);
  });

  test('counts in a snapshot, unless that alone contradicts many', () => {
    const marked = (recording) => recording.map((step) => ({ ...step, newDemonstration: true }));
    const slow = (recording) => recording.map((step, t) => ({ ...step, time: 60 * t }));
    const changes = [undefined, marked, slow];
    expect(changes.map((change) => isLearnt([20, 90], change))).toEqual([false, true, true]);
    expect(changes.map((change) => isLearnt([20], change))).toEqual([false, false, false]);
  });

  test('is told from the jumps of a camera', () => {
    const random = new Random(1);
    expect(
      isLearnt([20], (recording) =>
        changed(recording, (objects) => moveAll(objects, random.pose(1))),
      ),
    ).toBe(false);
  });
});

describe("a tracker's ids", () => {
  const idsOf = (idAt, options, script = table) =>
    learn(
      changed(record(script), (objects, t) =>
        objects.map((object) => ({ ...object, id: idAt(object.type, t) })),
      ),
      options,
    ).scenes[0].roles.map(({ id }) => id);
  const renewing = (type, t) =>
    ({ Cup: `${10 + Math.floor(t / 25)}`, Plate: '2', Jug: 'blue' })[type] ?? '';

  test('are ignored, with those that are written like them, but not a name', () => {
    expect(idsOf(renewing)).toEqual(['', '', '', 'blue']);
    expect(idsOf(renewing, {}, breakfastScript)).toEqual(['', '', '']);
  });

  test('are kept where that is declared', () => {
    expect(idsOf(renewing, { types: { Cup: { ignoreIds: false } } })).toEqual(
      expect.arrayContaining(['10', '11', '12']),
    );
  });

  test('are not those that come back', () => {
    expect(idsOf((type, t) => (type === 'Cup' ? `${Math.floor(t / 10) % 2}` : '')).sort()).toEqual([
      '',
      '',
      '',
      '0',
      '1',
    ]);
  });
});

describe('an orientation that keeps jumping', () => {
  const axis = [0, 0.6, 0.8];
  const cupOf = (estimate, options) => {
    const random = new Random(4);
    const recording = changed(record(table, 80), (objects) =>
      moveAll(objects.with(2, estimate(objects[2], random)), random.pose(1)),
    );
    const model = learn(recording, options);
    return {
      role: model.scenes[0].roles[2],
      passes: (cup) => confidenceOf(model, table().with(2, cup)) === 1,
    };
  };
  const cup = table()[2];

  test.each([2, 3, 4, 'continuous'])('is learnt as a symmetry of fold %s', (fold) => {
    const spin = (random) =>
      2 * Math.PI * (fold === 'continuous' ? random.uniform() : random.index(fold) / fold);
    const { role, passes } = cupOf((object, random) => turned(object, axis, spin(random)));
    expect(role.symmetry.fold).toBe(fold);
    expect(Math.abs(dot(role.symmetry.axis, axis))).toBeCloseTo(1, 2);
    expect(
      [turned(cup, axis, spin(new Random(9))), turned(cup, [1, 0, 0], 1.5)].map(passes),
    ).toEqual([true, false]);
  });

  test('is learnt as that of a box, where it flips about three axes', () => {
    const axes = [[1, 0, 0], [0, 1, 0], [0, 0, 1]]; // prettier-ignore
    const { passes } = cupOf((object, random) =>
      random.index(4) ? turned(object, random.pick(axes), Math.PI) : object,
    );
    expect(
      axes.flatMap((about) =>
        [Math.PI, Math.PI / 2].map((radians) => passes(turned(cup, about, radians))),
      ),
    ).toEqual([true, false, true, false, true, false]);
  });

  test('is of no use where it is random, and the position still counts', () => {
    const tumbling = (object, random) => ({ ...object, orientation: random.rotation() });
    const { role, passes } = cupOf(tumbling);
    expect(role.unoriented).toBe(true);
    expect([turned(cup, [1, 0, 0], 2), nudge([cup], 0, { z: 0.15 })[0]].map(passes)).toEqual([
      true,
      false,
    ]);
    expect(cupOf(tumbling, { types: { Cup: { symmetry: [] } } }).role).toEqual({
      type: 'Cup',
      id: '',
      belief: 1,
    });
  });

  test('is no symmetry within a quarter of a circle', () => {
    const { role, passes } = cupOf((object, random) =>
      turned(object, axis, random.uniform(0, Math.PI / 2)),
    );
    expect([role.symmetry, passes(turned(cup, axis, -2))]).toEqual([undefined, false]);
  });
});

describe('an estimator that is wrong a third of the time, and doubts it', () => {
  const parts = () => [
    ...table(),
    placed('Cup', standing(-0.3, 0.1)),
    placed('Cup', standing(0.3, -0.1)),
  ];
  const erratic = (script) => {
    const random = new Random(6);
    const estimate = (object) =>
      random.uniform() < 1 / 3
        ? { ...object, ...random.pose(1), score: random.uniform(0, 0.8) }
        : { ...object, score: 1 };
    return changed(record(script), (objects) =>
      random.shuffled(moveAll(objects.map(estimate), random.pose(1))),
    );
  };

  test('still gives the objects as one rigid group, which holds no wrong pose', () => {
    const model = learn(erratic(parts));
    expect(model.scenes[0].roles.map(({ type }) => type).sort()).toEqual(
      parts()
        .map(({ type }) => type)
        .sort(),
    );
    expect(model.scenes[0].groups.map(({ members }) => members.length)).toEqual([6]);
    expect(
      [parts(), nudge(parts(), 4, { x: 0.15 })].map((objects) =>
        confidenceOf(model, localise(objects, new Random(1))),
      ),
    ).toEqual([1, 5 / 6]);
  });

  test('does not make an object that moves seem still', () => {
    const script = (progress) => [...parts(), placed('Spoon', standing(0.6 * progress, 0.5))];
    const model = learn(erratic(script));
    const spoon = model.scenes[0].roles.findIndex(({ type }) => type === 'Spoon');
    expect(spoon).toBeGreaterThanOrEqual(0);
    expect(
      model.scenes[0].groups.flatMap(({ members }) => members.map(({ role }) => role)),
    ).not.toContain(spoon);
  });
});

test('a declared count keeps like parts that would pass for duplicates, and must be shown', () => {
  const stacked = changed(record(table), (objects, t) =>
    t % 3 ? objects : [...objects, nudge(objects, 2, { z: 0.04 })[2]],
  );
  const cupsWith = (count) =>
    learn(stacked, {
      countOf: (type) => (type === 'Cup' ? count : undefined),
    }).scenes[0].roles.filter(({ type }) => type === 'Cup').length;
  expect([undefined, 2].map(cupsWith)).toEqual([1, 2]);
  expect(() => cupsWith(3)).toThrow('its count of "Cup" is 3, but no step shows more than 2');
});
