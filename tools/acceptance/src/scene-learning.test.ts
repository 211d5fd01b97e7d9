import { compose, distance } from '@scenewise/geometry';
import { checkSceneModel, createScenewise, formatSceneModel } from '@scenewise/sdk';
import {
  breakfastScript,
  demonstrate,
  localise,
  moveAll,
  placed,
  Random,
  standing,
  workplaceScript,
} from '@scenewise/simulator';
import { describe, expect, test } from 'vitest';
import { indicesOf, learnScripts, nudge, shapeOf, withoutLabels } from './scenes.fixture.js';

const record = (script, steps = 60, seed = 1) =>
  demonstrate('scene', script, steps, new Random(seed));
const rolesOf = (recording, options) =>
  createScenewise()
    .learn(recording, options)
    .scenes[0].roles.map(({ type }) => type);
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
    const scenewise = createScenewise();
    const model = scenewise.learn(recording);
    const [{ tree }] = scenewise.inspect(model);
    expect(shapeOf(tree)).toBe('((Cup Plate) (Cup Smacks))');
    expect(
      scenewise.recognizer(model).recognize({ objects: twoCups(0.37) }).scenes[0].confidence,
    ).toBe(1);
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
    expect(rolesOf(record(forks), { onWarning: (text) => warnings.push(text) })).toEqual([
      'Fork',
      'Fork',
    ]);
    expect(warnings).toEqual([expect.stringContaining('"Fork" lie within the tolerance')]);
  });
});

test('an object with an id is a role however rarely it is seen, and counts by its belief', () => {
  const recording = plus(record(breakfastScript, 50), (_, t) =>
    t === 7 ? [{ ...placed('Egg', standing(0.3, 0.3), 'a'), score: 0.01 }] : [],
  );
  const confidence = (beliefs) => {
    const scenewise = createScenewise({ beliefs });
    return scenewise.recognizer(scenewise.learn(recording)).recognize(recording[0]).scenes[0]
      .confidence;
  };
  expect(confidence('equal')).toBe(3 / 4);
  expect(confidence('frequency')).toBeCloseTo(3 / 3.02, 12);
});

test('objects that are never seen together are an error, and a misspelt type gets a warning', () => {
  const apart = record(breakfastScript).map((step, t) => ({
    ...step,
    objects: [step.objects[t % 3]],
  }));
  expect(() => rolesOf(apart)).toThrow('no step shows two objects together');
  const warnings = [];
  createScenewise({ types: { cup: { ignoreIds: true } } }).learn(record(breakfastScript), {
    onWarning: (text) => warnings.push(text),
  });
  expect(warnings).toEqual([expect.stringContaining('the type "cup", which no recording shows')]);
});

test('types that differ only by a slip of typing get a warning, once', () => {
  const warnings = [];
  const onWarning = (text) => warnings.push(text);
  const scenewise = createScenewise();
  const cups = () => [placed('Cup', standing(0, 0)), placed('cup.', standing(0.4, 0))];
  const model = scenewise.learn(record(cups), { onWarning });
  const recognizer = scenewise.recognizer(model, { onWarning });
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
  const scenewise = createScenewise({ types: { Screen: { ignoreIds: true } } });
  const model = scenewise.learn([run(1), run(2)]);
  expect(model.scenes[0].roles).toHaveLength(4);
  expect(scenewise.recognizer(model).recognize(run(3)[9]).scenes[0].confidence).toBe(1);
  expect(createScenewise().learn(run(4), { extend: model }).scenes[0].roles).toHaveLength(4);
  expect(createScenewise().learn([run(1), run(2)]).scenes[0].roles).toHaveLength(6);
});

test("parts 2 cm apart are told apart with a scene's tolerance of 5 mm", () => {
  const gearbox = () => [
    placed('Case', standing(0, 0)),
    placed('Gear', standing(0.05, 0)),
    placed('Pin', standing(0.07, 0)),
  ];
  const recording = demonstrate('gearbox', gearbox, 30, new Random(1), {
    metres: 0.0003,
    radians: 0.002,
  });
  const [housing, gear, pin] = gearbox();
  const swapped = [housing, { ...gear, type: 'Pin' }, { ...pin, type: 'Gear' }];
  const accepts = (config, objects) => {
    const recognizer = createScenewise().recognizer(createScenewise(config).learn(recording));
    return recognizer.recognize({ objects }).scenes.some(({ confidence }) => confidence === 1);
  };
  const tight = { scenes: { gearbox: { tolerance: { metres: 0.005 } } } };
  expect([accepts({}, swapped), accepts(tight, swapped), accepts(tight, gearbox())]).toEqual([
    true,
    false,
    true,
  ]);
});

test('declared clusters and references override the heuristics', () => {
  const config = {
    heuristics: {
      'direction-continuity': {},
      'declared-clusters': { clusters: [['Smacks', 'Cup']] },
    },
    referenceSelector: { name: 'declared-references', options: { references: ['Cup'] } },
  };
  const { outlines, model } = learnScripts({ breakfast: breakfastScript }, { config });
  expect(shapeOf(outlines[0].tree)).toBe('((Cup Smacks) Plate)');
  expect(model.scenes[0].isms.map(({ reference }) => reference)).toEqual([2, 2]);
});

test('no ordered pair is rated twice, and clusters come with their members', () => {
  const calls = [];
  const nameOf = (trajectory) =>
    (trajectory.members ?? [trajectory]).map(({ type, id }) => type + id).join('+');
  const counting = {
    create: () => ({ rate: (a, b) => calls.push(`${nameOf(a)} ${nameOf(b)}`) && 1 }),
  };
  createScenewise({ plugins: [{ name: 'test', apiVersion: 1, heuristics: { counting } }] }).learn(
    record(workplaceScript),
    { heuristics: ['counting'] },
  );
  expect(calls).toHaveLength(4 * 3 + 2 * 2 + 2 * 1);
  expect(new Set(calls).size).toBe(calls.length);
});

describe('recognition', () => {
  const { see, recognizer } = learnScripts({ workplace: workplaceScript });
  const desk = workplaceScript(0.4);

  test.each([0, 1, 2, 3])(
    'object %i, with a position and nothing else, gets its label from the others',
    (index) => {
      const boxed = desk.with(index, { position: desk[index].position });
      const { members } = recognizer.recognize({ objects: boxed }).scenes[0];
      expect(members.map(({ index: at, type, id }) => [at, type, id])).toEqual(
        desk.map(({ type, id }, at) => [at, type, id]),
      );
      const raised = boxed.with(index, { position: desk[index].position.with(2, 1) });
      expect(indicesOf(recognizer.recognize({ objects: raised }).scenes[0])).not.toContain(index);
    },
  );

  test('objects with no orientation cast no votes, and one object is no instance', () => {
    expect(
      recognizer.recognize({ objects: desk.map(({ type, position }) => ({ type, position })) })
        .scenes,
    ).toEqual([]);
    expect(learnScripts({ breakfast: breakfastScript }).see([breakfastScript(0)[0]])).toEqual([]);
    expect(learnScripts({ lone: () => [desk[2]] }).see([desk[2], desk[2]])).toHaveLength(2);
  });

  test('equal confidences are ranked by closeness of fit', () => {
    const loose = moveAll(nudge(desk, 1, { z: 0.05 }), standing(5, 0));
    expect(see([...loose, ...desk]).map(indicesOf)).toEqual([
      [4, 5, 6, 7],
      [0, 1, 2, 3],
    ]);
  });

  test('the soft rater lowers the confidence of a loose member', () => {
    const soft = learnScripts({ workplace: workplaceScript }, { config: { rater: 'soft' } });
    expect(soft.see(desk)[0].confidence).toBeGreaterThan(0.98);
    expect(soft.see(nudge(desk, 3, { z: 0.07 }))[0].confidence).toBeCloseTo(
      (3 + 0.5 ** ((0.07 / 0.0866) ** 2)) / 4,
      1,
    );
  });

  test('a search that would explode stops at its budget, answers, and says so', () => {
    const grid = () =>
      Array.from({ length: 25 }, (_, k) =>
        placed('Can', standing(0.07 * (k % 5), 0.07 * Math.floor(k / 5)), `${k}`),
      );
    const cans = learnScripts({ crate: grid }, { steps: 10, budget: 20_000 });
    const answer = cans.recognizer.recognize({
      objects: localise(withoutLabels(grid().slice(3)), new Random(1), {
        metres: 0.03,
        radians: 0.1,
      }),
    });
    expect(answer.incomplete).toBe(true);
    expect(answer.scenes[0].members.length).toBeGreaterThan(15);
  });

  test('a bad object is named', () => {
    expect(() =>
      recognizer.recognize({ objects: desk.with(2, { ...desk[2], position: [0, NaN, 0] }) }),
    ).toThrow(/objects\[2\]: position/);
  });
});

describe('extending a model', () => {
  const scenewise = createScenewise();
  const half = (from) => (progress) =>
    workplaceScript(from + progress / 3).map((object) => ({ ...object, id: '' }));
  const first = scenewise.learn(record(half(0)));
  const confidenceOf = (model, objects) =>
    scenewise.recognizer(model).recognize({ objects }).scenes[0].confidence;

  test('adds votes to the same tree, and loses none', () => {
    const before = formatSceneModel(first);
    const later = record(half(2 / 3), 60, 2).map((step) => ({
      ...step,
      objects: step.objects.toReversed(),
    }));
    const both = checkSceneModel(
      JSON.parse(formatSceneModel(scenewise.learn(later, { extend: first }))),
    );
    expect(formatSceneModel(first)).toBe(before);
    const [early, between, late] = [0, 1 / 3, 2 / 3].map((from) => half(from)(0.5));
    const accepted = (model) =>
      [early, between, late].map((objects) => confidenceOf(model, objects) === 1);
    expect([accepted(first), accepted(both)]).toEqual([
      [true, false, false],
      [true, false, true],
    ]);
    const screens = both.scenes[0].isms.find(
      ({ reference, relations }) => reference + relations[0].role === 1,
    ).relations[0];
    expect(
      Math.max(
        ...screens.votes.map((vote) => distance(vote.slice(0, 3), screens.votes[0].slice(0, 3))),
      ),
    ).toBeLessThan(0.05);
  });

  test('takes new objects and new scenes', () => {
    const lit = (progress) => [...half(0)(progress).slice(1), placed('Lamp', standing(0.8, 0.4))];
    const extended = checkSceneModel(
      scenewise.learn([record(lit), demonstrate('breakfast', breakfastScript, 20, new Random(1))], {
        extend: first,
      }),
    );
    expect(extended.scenes.map(({ name, roles, steps }) => [name, roles.length, steps])).toEqual([
      ['scene', 5, 120],
      ['breakfast', 3, 20],
    ]);
    expect(confidenceOf(extended, [half(0)(0.5)[0], ...lit(0.5)])).toBe(1);
  });
});
