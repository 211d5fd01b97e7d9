import { compose, distance, fromAxisAngle, identity, toRadians } from '@scenewise/geometry';
import { kitParts, localise, moveAll, placed, rack, Random, standing } from '@scenewise/simulator';
import { describe, expect, test } from 'vitest';
import { mirrored } from '../cleaning/flips.js';
import { Checker, itemsOf } from '../index.js';
import { learn, nudge, withoutLabels } from '../scenes.fixture.js';

const tolerance = { metres: 0.005, radians: toRadians(10) };
const kit = kitParts(new Random(1), 6);
const snapshot = (objects) => ({ scene: 'kit', newDemonstration: true, objects });
const checkerOf = (objects = kit, options = {}, more = {}) =>
  new Checker(learn([snapshot(objects)], { tolerance, ...options }), more);
const statusesOf = ({ roles }) => roles.map(({ status }) => status).join(' ');
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const noiseOf = (share) => ({
  metres: share * tolerance.metres,
  radians: share * tolerance.radians,
});

/** Looks from a camera that moves, about a metre away. */
function camera(seed, share = 0.05) {
  const random = new Random(seed);
  return (objects) => {
    const view = compose(standing(0, 0, 1), {
      ...identity(),
      orientation: random.noise(0, 0.7).orientation,
    });
    return { objects: localise(moveAll(objects, view), random, noiseOf(share)) };
  };
}

describe('noise', () => {
  const withDeviation = (objects, metres) =>
    objects.map((object) => ({
      ...object,
      covariance: times(36, (at) => (at % 7 > 0 ? 0 : at < 18 ? metres ** 2 : 1e-6)),
    }));

  test('that is given makes a band of doubt on both sides of the limit', () => {
    const verdictAt = (x, metres) =>
      checkerOf().check({ objects: withDeviation(nudge(kit, 2, { x }), metres) }).verdict;
    const offsets = [0.002, 0.0046, 0.0054, 0.008];
    expect(offsets.map((x) => verdictAt(x, 0.00005))).toEqual(['pass', 'pass', 'fail', 'fail']);
    expect(offsets.map((x) => verdictAt(x, 0.0006))).toEqual(['pass', 'unsure', 'unsure', 'fail']);
  });

  test('in the teaching never widens a given tolerance, and more looks settle what one cannot', () => {
    const look = camera(2, 0.6);
    const model = learn(
      times(60, () => snapshot(look(kit).objects)),
      { tolerance },
    );
    expect(model.scenes[0].groups[0].members.map((member) => member.tolerance)).toEqual(
      times(6, () => tolerance),
    );
    const [checker, one] = [new Checker(model), look(kit)];
    expect(checker.check(one).verdict).toBe('unsure');
    expect(checker.advise(checker.check(one), one)[0]).toMatch(
      /^take more looks at .* give or take/,
    );
    expect(checker.check(times(20, () => look(kit)))).toMatchObject({ verdict: 'pass', looks: 20 });
    expect(statusesOf(checker.check(times(20, () => look(nudge(kit, 0, { x: 0.008 })))))).toMatch(
      /misplaced/,
    );
  });
});

test('one part of a large kit places all the others', () => {
  const parts = times(100, (at) =>
    placed(`part-${at}`, standing(0.06 * (at % 10), 0.06 * Math.floor(at / 10))),
  );
  const moved = moveAll(parts, standing(1, 2, 0, 40));
  const check = checkerOf(parts).check({ objects: moved.slice(0, 1) });
  expect(check.incomplete).toBeFalsy();
  const missing = check.roles.filter(({ status }) => status === 'missing');
  expect(missing).toHaveLength(99);
  for (const { type, target } of missing) {
    const { position } = moved.find((part) => part.type === type);
    expect(distance(target.position, position)).toBeLessThan(1e-4);
  }
});

describe('what was not tested does not pass:', () => {
  test('a type', () => {
    const check = checkerOf().check({ objects: withoutLabels(kit) });
    expect(check).toMatchObject({ verdict: 'unsure', roles: times(6, () => ({ doubt: 'type' })) });
  });

  test('a search that stopped at its budget', () => {
    const objects = withoutLabels(kit);
    const checker = checkerOf(kit, {}, { budget: 5 });
    const check = checker.check({ objects });
    expect(check).toMatchObject({ verdict: 'unsure', incomplete: true });
    expect(checker.advise(check, { objects })).toEqual([expect.stringContaining('--budget')]);
  });

  test('a place outside the view, which is not missing either', () => {
    const [x, y] = kit[0].position;
    const viewOf = (angle) => ({ pose: standing(x + 0.01, y, -1), fov: [angle, angle] });
    const checks = [0.01, 1].map((angle) =>
      checkerOf().check({ objects: kit.slice(1), view: viewOf(angle) }),
    );
    expect(checks.map(({ verdict, roles }) => [verdict, roles[0].status])).toEqual([
      ['unsure', 'unseen'],
      ['fail', 'missing'],
    ]);
  });
});

describe('the looks at one item', () => {
  const checker = checkerOf();
  const verdictOn = (change) => {
    const look = camera(3);
    return checker.check(times(8, (at) => ({ objects: change(look(kit).objects, at) }))).verdict;
  };
  const flipped = (object) => ({
    ...object,
    orientation: mirrored(object.orientation, object.position),
  });

  test('outvote flips, dropouts and a false detection', () => {
    expect(
      verdictOn((objects, at) => (at < 3 ? objects.with(1, flipped(objects[1])) : objects)),
    ).toBe('pass');
    expect(verdictOn((objects, at) => (at % 4 ? objects : objects.slice(1)))).toBe('pass');
    expect(
      verdictOn((objects, at) =>
        at === 7 ? [...objects, { ...objects[0], type: 'pen' }] : objects,
      ),
    ).toBe('pass');
    expect(verdictOn((objects, at) => (at === 7 ? objects : objects.slice(1)))).toBe('fail');
    expect(verdictOn((objects, at) => (at % 2 ? objects : objects.slice(1)))).toBe('unsure');
  });

  test('are never mixed with those at another', async () => {
    const stream = ['a', 'a', 'b', undefined, undefined, 'b', 'b'].map((item, at) => ({
      item,
      lastLook: at === 5,
      objects: kit,
    }));
    const sizes = [];
    for await (const looks of itemsOf(stream)) sizes.push(looks.length);
    expect(sizes).toEqual([2, 1, 1, 1, 1, 1]);
    expect(() => checker.check(stream.slice(1, 3))).toThrow('Check each item by itself');
  });
});

describe('a live check', () => {
  const verdictsOn = (frames, seed = 4) => {
    const [live, random] = [checkerOf().live(), new Random(seed)];
    return frames.map(
      (objects, at) =>
        live.add({ time: at / 10, objects: localise(objects, random, noiseOf(0.1)) }).verdict,
    );
  };
  const without = (part) => kit.toSpliced(part, 1);

  test.each([1, 2, 3, 5, 20])(
    'never makes one whole kit of two that lack a part each, after %d frames',
    (count) => {
      expect(
        verdictsOn([...times(count, () => without(1)), ...times(20, () => without(2))]),
      ).not.toContain('pass');
    },
  );

  test('does not pass a part that is detected in one frame of eight', () => {
    expect(verdictsOn(times(48, (at) => (at % 8 ? without(2) : kit)))).not.toContain('pass');
  });

  test('takes its pass back at the first frame of a faulty kit, where the detector is steady', () => {
    const verdicts = verdictsOn([...times(20, () => kit), ...times(4, () => without(2))]);
    expect(verdicts.slice(19)).toEqual(['pass', 'unsure', 'unsure', 'fail', 'fail']);
  });

  test('passes a kit on a conveyor, with 15% of its detections lost', () => {
    const verdicts = times(10, (seed) => {
      const random = new Random(seed);
      const frames = times(50, (at) =>
        moveAll(kit, standing(0.01 * at, 0)).filter(() => random.uniform() > 0.15),
      );
      return verdictsOn(frames, seed).slice(8);
    }).flat();
    expect(verdicts).not.toContain('fail');
    expect(
      verdicts.filter((verdict) => verdict === 'pass').length / verdicts.length,
    ).toBeGreaterThanOrEqual(0.9);
  });
});

describe('a datum', () => {
  const plugs = times(3, (at) => placed('plug', standing(0.05 * at, 0.04 + 0.03 * (at % 2))));
  const base = placed('base', standing(0, 0));

  test('is the loose part, which never absorbs an error that the tight ones share', () => {
    const types = { plug: { tolerance: { metres: [0.005, 0.005, 0.001] } } };
    const objects = [base, ...moveAll(plugs, standing(0, 0, 0.004))];
    expect(statusesOf(checkerOf([base, ...plugs], { types }).check({ objects }))).toBe(
      'ok misplaced misplaced misplaced',
    );
  });

  test('that is declared is right by definition', () => {
    const objects = nudge([base, ...plugs], 0, { x: 0.008 });
    const statuses = [undefined, 'base'].map((datum) =>
      statusesOf(checkerOf([base, ...plugs], { rulesOf: () => ({ datum }) }).check({ objects })),
    );
    expect(statuses).toEqual(['misplaced ok ok ok', 'ok misplaced misplaced misplaced']);
  });

  test('with up given, a scene has to stand as it was shown, in any frame', () => {
    const checker = checkerOf(kit, { up: [0, 0, 1] });
    const over = moveAll(kit, { ...identity(), orientation: fromAxisAngle([1, 0, 0], Math.PI) });
    const seen = [
      { objects: moveAll(kit, standing(1, 2, 0, 70)) },
      { objects: over },
      { objects: over, up: [0, 0, -1] },
    ];
    expect(seen.map((one) => checker.check(one).verdict)).toEqual(['pass', 'fail', 'pass']);
  });
});

test('every instance gets a verdict, and the answer is that of the worst', () => {
  const check = checkerOf().check({
    objects: [...kit, ...moveAll(kit.slice(1), standing(0.6, 0))],
  });
  expect(check.instances.map(({ verdict }) => verdict)).toEqual(['pass', 'fail']);
  expect(check.roles[0].status).toBe('missing');
});

test('a rack of 96 alike vials passes, and a hidden tray is its only fault', () => {
  const random = new Random(5);
  const parts = rack(random, 8, 12);
  const checker = checkerOf(parts, {
    types: { vial: { symmetry: { axis: [0, 0, 1], fold: 'continuous' } } },
  });
  const faultsOf = (objects) =>
    checker
      .check({ objects: random.shuffled(camera(6)(objects).objects) })
      .roles.flatMap(({ type, status }) => (status === 'ok' ? [] : `${type} ${status}`));
  expect([parts, parts.slice(1), parts.toSpliced(40, 1)].map(faultsOf)).toEqual([
    [],
    ['tray missing'],
    ['vial missing'],
  ]);
});
