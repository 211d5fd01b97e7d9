import { compose } from '@scenewise/geometry';
import { defaultTolerance } from '@scenewise/ism';
import {
  breakfastScript,
  moveAll,
  placed,
  Random,
  standing,
  workplaceScript,
} from '@scenewise/simulator';
import { describe, expect, test } from 'vitest';
import { outlineOf, Recognizer } from '../index.js';
import { byDirection, learn, record, shapeOf } from '../scenes.fixture.js';

const rolesOf = (recording, options) =>
  learn(recording, options).scenes[0].roles.map(({ type }) => type);
const plus = (recording, extra) =>
  recording.map((step, t) => ({ ...step, objects: [...step.objects, ...extra(step.objects, t)] }));

describe('detections with no ids', () => {
  const twoCups = (progress) => [...breakfastScript(progress), placed('Cup', standing(0.5, 0.3))];

  test('are separate objects when they keep separate places, in any order and under a moving camera', () => {
    const random = new Random(2);
    const recording = record(twoCups).map((step) => ({
      ...step,
      objects: random.shuffled(moveAll(step.objects, random.pose(1))),
    }));
    const model = learn(recording);
    const { tree } = outlineOf(model.scenes[0]);
    expect(shapeOf(tree)).toBe('((Cup Plate) (Cup Smacks))');
    expect(new Recognizer(model).recognize({ objects: twoCups(0.37) }).scenes[0].confidence).toBe(
      1,
    );
  });

  test.each([
    [
      'a duplicate on top of another',
      ([, , cup]) => [{ ...cup, ...compose(cup, standing(0.003, 0)) }],
    ],
    [
      'an occasional duplicate near another',
      ([, , cup], t) => (t % 3 ? [] : [{ ...cup, ...compose(cup, standing(0.04, 0)) }]),
    ],
    [
      'a low-scored one that keeps no place',
      (_, t) => [{ ...placed('Cup', new Random(t).pose(1)), score: 0.1 }],
    ],
    [
      'the same, of a type of its own',
      (_, t) => [{ ...placed('Ghost', new Random(t).pose(1)), score: 0.1 }],
    ],
  ])('%s is no role, and is reported', (_, extra) => {
    const warnings = [];
    expect(
      rolesOf(plus(record(breakfastScript), extra), { onWarning: (text) => warnings.push(text) }),
    ).toEqual(['Smacks', 'Plate', 'Cup']);
    expect(warnings).toEqual([expect.stringMatching(/left out \d+ duplicate or stray detections/)]);
  });

  test('a low-scored one that keeps its place is a role, unless the least score excludes it', () => {
    const recording = plus(record(breakfastScript), () => [
      { ...placed('Jam', standing(0.4, 0.4)), score: 0.1 },
    ]);
    expect(rolesOf(recording)).toContain('Jam');
    expect(rolesOf(recording, { minScore: 0.2 })).not.toContain('Jam');
  });

  test.each([
    [
      'is hidden half of the time',
      (t) => (t % 2 ? [] : [placed('Cup', standing(0.5, 0.3 + t / 200))]),
    ],
    ['scores low but keeps its place', () => [{ ...placed('Cup', standing(0, 0.3)), score: 0.2 }]],
  ])('a second cup that %s is a role', (_, extra) => {
    const still = record(() => breakfastScript(0));
    expect(rolesOf(plus(still, (_, t) => extra(t)))).toEqual(['Smacks', 'Plate', 'Cup', 'Cup']);
  });

  test('two within the tolerance of each other get a warning', () => {
    const warnings = [];
    const forks = () => [placed('Fork', standing(0, 0)), placed('Fork', standing(0.04, 0))];
    expect(
      rolesOf(record(forks), {
        tolerance: defaultTolerance,
        onWarning: (text) => warnings.push(text),
      }),
    ).toEqual(['Fork', 'Fork']);
    expect(warnings).toEqual([expect.stringContaining('"Fork" lie within the tolerance')]);
  });
});

test('an object with an id is a role however rarely it is seen, and counts by its belief', () => {
  const recording = plus(record(breakfastScript, 50), (_, t) =>
    t === 7 ? [{ ...placed('Egg', standing(0.3, 0.3), 'a'), score: 0.01 }] : [],
  );
  const confidence = (beliefs) => {
    return new Recognizer(learn(recording, { beliefs })).recognize(recording[0]).scenes[0]
      .confidence;
  };
  expect(confidence('equal')).toBe(3 / 4);
  expect(confidence('frequency')).toBeCloseTo(3 / 3.02, 12);
});

test('objects that are never seen together are an error', () => {
  const apart = record(breakfastScript).map((step, t) => ({
    ...step,
    objects: [step.objects[t % 3]],
  }));
  expect(() => rolesOf(apart)).toThrow('no step shows two objects together');
});

test('types that differ only by a slip of typing get a warning, once', () => {
  const warnings = [];
  const onWarning = (text) => warnings.push(text);
  const cups = () => [placed('Cup', standing(0, 0)), placed('cup.', standing(0.4, 0))];
  const model = learn(record(cups), { onWarning });
  const recognizer = new Recognizer(model, { onWarning });
  const objects = ['Cup', 'cup.', 'ＣＵＰ', 'Mug'].map((type) => placed(type, standing(0, 0)));
  recognizer.recognize({ objects });
  recognizer.recognize({ objects });
  expect(warnings).toEqual([
    expect.stringContaining('"cup." and "Cup" count as two types'),
    expect.stringContaining('"ＣＵＰ" and "Cup" count as two types'),
  ]);
});

test('ids that change between runs can be ignored', () => {
  const run = (seed) =>
    record(workplaceScript, 40, seed).map((step) => ({
      ...step,
      objects: step.objects.map((o) => ({ ...o, id: o.id && `${o.id}${seed}` })),
    }));
  const model = learn([run(1), run(2)], { types: { Screen: { ignoreIds: true } } });
  expect(model.scenes[0].roles).toHaveLength(4);
  expect(new Recognizer(model).recognize(run(3)[9]).scenes[0].confidence).toBe(1);
  expect(learn(run(4), { extend: model }).scenes[0].roles).toHaveLength(4);
  expect(learn([run(1), run(2)]).scenes[0].roles).toHaveLength(6);
});

test('no ordered pair is rated twice, and clusters come with their members', () => {
  const calls = [];
  const nameOf = (trajectory) =>
    (trajectory.members ?? [trajectory]).map(({ type, id }) => type + id).join('+');
  const product = { rate: (a, b) => calls.push(`${nameOf(a)} ${nameOf(b)}`) && 0.995 };
  learn(record(workplaceScript), { heuristics: [{ ...byDirection, product }] });
  expect(calls).toHaveLength(4 * 3 + 2 * 2 + 2 * 1);
  expect(new Set(calls).size).toBe(calls.length);
});
