import { compose, distance, toDegrees, toRadians } from '@scenewise/geometry';
import { door, localise, placed, Random, standing } from '@scenewise/simulator';
import { describe, expect, test } from 'vitest';
import { Checker, Recognizer, SceneTracker } from '../index.js';
import { byKinematics, learn, record } from '../scenes.fixture.js';

const at = (type, x, y, degrees = 0) => placed(type, standing(x, y, 0, degrees));
const requiring = (requires) => ({ rulesOf: () => ({ requires }) });

describe('a joint', () => {
  const fine = { metres: 0.0005, radians: toRadians(0.1) };
  const doorWithin = (...degrees) =>
    learn(
      record((share) => door(90 * share), 60, 1, fine),
      {
        heuristics: [byKinematics],
        ...requiring({ Door: { joint: { kind: 'revolute', range: degrees.map(toRadians) } } }),
      },
    );
  const closed = doorWithin(-5, 5);

  test.each([
    [-20, 'fail'],
    [-3, 'pass'],
    [4, 'pass'],
    [7, 'fail'],
    [95, 'fail'],
    [150, 'fail'],
  ])('at %i° is read as that, and gets a %s', (degrees, verdict) => {
    const check = new Checker(closed).check({ objects: door(degrees) });
    expect([check.verdict, toDegrees(check.joints[0].value)]).toEqual([
      verdict,
      expect.closeTo(degrees, 0),
    ]);
  });

  test('just beyond its taught range is not recognised as the end of that', () => {
    const [{ joints }] = new Recognizer(closed).recognize({ objects: door(94) }).scenes;
    expect(toDegrees(joints[0].value)).toBeCloseTo(94, 0);
  });

  test('that cannot be read, or is too near to its bound, does not pass', () => {
    const checker = new Checker(closed);
    const [frame, leaf] = door(0);
    const unread = [{ ...frame, orientation: undefined }, leaf];
    expect([unread, door(5)].map((objects) => checker.check({ objects }).verdict)).toEqual([
      'unsure',
      'unsure',
    ]);
  });

  test('may be a slider', () => {
    const drawer = (metres) => [at('chest', 0, 0), at('drawer', 0.2 + metres, 0.1)];
    const checker = new Checker(
      learn(
        record((share) => drawer(0.4 * share), 60, 1, fine),
        {
          heuristics: [byKinematics],
          ...requiring({ drawer: { joint: { kind: 'prismatic', range: [-0.01, 0.01] } } }),
        },
      ),
    );
    const observation = { objects: drawer(0.03) };
    expect(checker.check({ objects: drawer(0.005) }).verdict).toBe('pass');
    expect(checker.advise(checker.check(observation), observation)).toEqual([
      expect.stringMatching(
        /^slide drawer \[1\]: it is at (29|30).* needs its joint from -10 mm to 10 mm/,
      ),
    ]);
  });

  test.each([
    ['within its taught range', closed, [0, 30, 0]],
    ['in one jump beyond it', closed, [0, 150, 0]],
    ['where the bound lies beyond it', doorWithin(-5, 110), [80, 105, 115, 80]],
  ])('is tracked across its bound %s', (_, model, stops) => {
    const [tracker, random] = [new SceneTracker(new Recognizer(model)), new Random(1)];
    const crossings = stops
      .flatMap((degrees) => new Array(20).fill(degrees))
      .flatMap(
        (degrees, step) =>
          tracker.update({ time: step / 10, objects: localise(door(degrees), random, fine) })
            .events,
      )
      .flatMap(({ joint, instance }) =>
        joint ? [[instance, joint.type, joint.holds, Math.round(toDegrees(joint.value)) + 0]] : [],
      );
    expect(crossings).toEqual([
      [1, 'Door', false, stops.at(-2)],
      [1, 'Door', true, stops.at(-1)],
    ]);
  });
});

describe('a size or an attribute', () => {
  const [plate, motor, bolt] = [at('plate', 0, 0), at('motor', 0.1, 0), at('bolt', 0, 0.1)];
  const kit = [{ scene: 'kit', objects: [plate, motor, bolt] }];
  const model = learn(
    kit,
    requiring({
      motor: { attributes: { colour: 'red', volts: 12 } },
      bolt: { size: { metres: [0.006, 0.006, 0.03], within: 0.0005 } },
    }),
  );
  const [red, m6] = [{ colour: 'red', volts: 12 }, [0.006, 0.006, 0.03]];
  const look = (attributes, size) => ({
    objects: [plate, { ...motor, attributes }, { ...bolt, size }],
  });

  test.each([
    [red, m6, 'pass', []],
    [{ ...red, volts: '12.0' }, m6, 'pass', []],
    [{ ...red, colour: 'blue' }, m6, 'fail', ['attributes.colour']],
    [red, [0.008, 0.008, 0.03], 'fail', ['size']],
    [{ colour: 'red' }, m6, 'unsure', ['attributes.volts']],
    [red, [0, 0, 0], 'unsure', ['size']],
  ])('%j and %j give %s', (attributes, size, verdict, unmet) => {
    const check = new Checker(model).check(look(attributes, size));
    expect([check.verdict, check.roles.flatMap((role) => role.unmet ?? [])]).toEqual([
      verdict,
      unmet,
    ]);
  });

  test('is voted on by several looks, and keeps a wrong part out of a recognition', () => {
    const [right, wrong] = [look(red, m6), look({ ...red, colour: 'blue' }, m6)];
    const verdicts = [[right, wrong, right, right], [wrong, wrong, wrong, right]].map(
      (looks) => new Checker(model).check(looks).verdict,
    ); // prettier-ignore
    expect(verdicts).toEqual(['pass', 'fail']);
    expect(new Recognizer(model).recognize(wrong).scenes[0].missing).toMatchObject([
      { type: 'motor' },
    ]);
  });

  test('a rule that concerns nothing is an error', () => {
    expect(() => learn(kit, requiring({ Motor: { attributes: red } }))).toThrow('no part "Motor"');
    expect(() =>
      learn(kit, requiring({ motor: { joint: { kind: 'revolute', range: [0, 1] } } })),
    ).toThrow('no hinge at "motor"');
  });
});

test('a part may spin about an axis off its origin, and not about the origin', () => {
  const [plate, pin] = [at('plate', 0, 0), at('pin', 0.1, 0.1)];
  const wheelAt = (degrees) =>
    placed('wheel', compose(standing(0.2, 0, 0, degrees), standing(-0.05, 0)));
  const checker = new Checker(
    learn([{ scene: 'kit', objects: [plate, pin, wheelAt(0)] }], {
      tolerance: { metres: 0.005 },
      types: { wheel: { symmetry: { axis: [0, 0, 1], fold: 'continuous', origin: [0.05, 0, 0] } } },
    }),
  );
  const [spun, turned] = [wheelAt(100), at('wheel', 0.15, 0, 100)].map((wheel) =>
    checker.check({ objects: [plate, pin, wheel] }),
  );
  expect([spun.verdict, turned.verdict]).toEqual(['pass', 'fail']);
  expect(distance(turned.roles[2].target.position, wheelAt(100).position)).toBeLessThan(1e-6);
});
