import { angleBetweenVectors, distance, toDegrees } from '@scenewise/geometry';
import { createScenewise } from '@scenewise/sdk';
import {
  demonstrate,
  door,
  localise,
  placed,
  Random,
  randomMechanism,
  standing,
} from '@scenewise/simulator';
import { describe, expect, test } from 'vitest';
import { nudge, shapeOf } from './scenes.fixture.js';

const scenewise = createScenewise({
  heuristics: { kinematic: {} },
  referenceSelector: { name: 'declared-references', options: { references: ['base', 'Frame'] } },
});
const jointOf = (recording) => scenewise.inspect(scenewise.learn(recording))[0].tree.joint;

test('of 600 noisy mechanisms, 98% get the right kind, with axes within 3 degrees at the median', () => {
  const random = new Random(2011);
  for (const kind of ['rigid', 'prismatic', 'revolute']) {
    const found = Array.from({ length: 200 }, () => randomMechanism(random, kind))
      .map(({ recording, axis }) => ({ axis, joint: jointOf(recording) }))
      .filter(({ joint }) => joint?.kind === kind);
    expect(found.length).toBeGreaterThanOrEqual(196);
    const errors = found
      .map(({ axis, joint }) => toDegrees(angleBetweenVectors(axis, joint.axis)))
      .sort((a, b) => a - b);
    if (kind !== 'rigid') expect(errors[errors.length >> 1]).toBeLessThan(3);
  }
});

test.each(['planar', 'free'])('%s motion is not taken for a joint', (kind) => {
  const random = new Random(2012);
  const joints = Array.from({ length: 200 }, () =>
    jointOf(randomMechanism(random, kind).recording),
  );
  expect(joints.filter(Boolean).length).toBeLessThanOrEqual(2);
});

describe.each([1, 25])(
  'a door shown at 0, 40, 80 and 120 degrees, for %i steps each',
  (repeats) => {
    const random = new Random(repeats);
    const recording = [0, 40, 80, 120].flatMap((degrees) =>
      Array.from({ length: repeats }, () => ({
        scene: 'door',
        objects: localise(door(degrees), random),
      })),
    );
    const see = (objects, model = scenewise.learn(recording)) =>
      scenewise.recognizer(model).recognize({ objects: localise(objects, random) }).scenes;

    test.each([0, 20, 60, 100, 120])('is recognised at %i, with its value', (degrees) => {
      const [{ joints }] = see(door(degrees));
      expect(joints).toMatchObject([{ roles: [0, 1], kind: 'revolute' }]);
      expect(Math.abs(toDegrees(joints[0].value) - degrees)).toBeLessThan(3);
    });

    test('is rejected at 175, and off its hinge', () => {
      expect(
        [door(175), nudge(door(60), 1, { x: 0.2 }), nudge(door(60), 1, { z: 0.15 })].map(
          (objects) => see(objects),
        ),
      ).toEqual([[], [], []]);
    });

    test('has its hinge where it is', () => {
      const { axis, origin, range } = jointOf(recording);
      expect(toDegrees(angleBetweenVectors(axis, [0, 0, 1]))).toBeLessThan(1);
      expect(distance(origin, [0.1, 0, 0])).toBeLessThan(0.02);
      expect(range.map((radians) => Math.round(toDegrees(radians) / 5) * 5 + 0)).toEqual([0, 120]);
    });
  },
);

test('a door that is shut most of the time is still a door, and one that swings past 180 degrees keeps its range', () => {
  const rangeOf = (degreesAt) =>
    jointOf(
      demonstrate('door', (progress) => door(degreesAt(progress)), 100, new Random(1)),
    ).range.map(toDegrees);
  expect(rangeOf((progress) => Math.max(0, progress - 0.85) * 600)[1]).toBeCloseTo(90, -1);
  expect(rangeOf((progress) => -250 * progress)[1]).toBeCloseTo(250, -1);
});

test('a handle joins its drawer before the drawer joins its chest, which gives the travel', () => {
  const chest = (metres) => [
    placed('Frame', standing(0, 0)),
    placed('Drawer', standing(0.1 + metres, 0.1)),
    placed('Handle', standing(0.4 + metres, 0.1)),
  ];
  const model = scenewise.learn(
    demonstrate('chest', (progress) => chest(0.15 * Math.round(2 * progress)), 30, new Random(1)),
  );
  expect(shapeOf(scenewise.inspect(model)[0].tree)).toBe('((Drawer Handle) Frame)');
  const { joints } = scenewise.recognizer(model).recognize({ objects: chest(0.22) }).scenes[0];
  expect(joints.find(({ kind }) => kind === 'prismatic').value).toBeCloseTo(0.22, 1.7);
});

describe("a hinge's value", () => {
  const shownAt = (...angles) =>
    angles.map((degrees) => ({ scene: 'door', objects: door(degrees) }));
  const valueAt = (model, objects) => {
    const joint = scenewise
      .recognizer(model)
      .recognize({ objects })
      .scenes[0]?.joints.find(({ kind }) => kind === 'revolute');
    return joint && Math.round(toDegrees(joint.value) / 5) * 5;
  };

  test('follows the order of the steps', () => {
    const model = scenewise.learn(shownAt(0, 90, 180, 270));
    expect([135, 315].map((degrees) => valueAt(model, door(degrees)))).toEqual([135, undefined]);
  });

  test('is right at angles that a later demonstration added', () => {
    const model = scenewise.learn(shownAt(150, 180), {
      extend: scenewise.learn(shownAt(0, 40, 80, 120)),
    });
    expect([100, 150, 180].map((degrees) => valueAt(model, door(degrees)))).toEqual([
      100, 150, 180,
    ]);
  });

  test('survives a two-fold symmetry of the door', () => {
    const symmetric = createScenewise({
      heuristics: { kinematic: {} },
      types: { Door: { symmetry: { axis: [0, 0, 1], fold: 2 } } },
    });
    expect(valueAt(symmetric.learn(shownAt(0, 40, 80, 120)), door(100))).toBe(100);
  });

  test('is known from any part that is fixed to the door', () => {
    const withKnob = (degrees) => [
      ...door(degrees),
      { ...nudge(door(degrees), 1, { x: -0.3 })[1], type: 'Knob' },
    ];
    const model = scenewise.learn(
      [0, 40, 80, 120].map((degrees) => ({ scene: 'door', objects: withKnob(degrees) })),
    );
    expect([1, 2].map((hidden) => valueAt(model, withKnob(60).toSpliced(hidden, 1)))).toEqual([
      60, 60,
    ]);
  });
});
