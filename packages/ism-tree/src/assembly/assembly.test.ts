import { distance, toRadians } from '@scenewise/geometry';
import { localise, moveAll, placed, Random, standing } from '@scenewise/simulator';
import { describe, expect, test } from 'vitest';
import { Checker, Recognizer, SceneTracker } from '../index.js';
import { learn, withoutOrientations } from '../scenes.fixture.js';

const at = (type, x, y, z = 0, degrees = 0) => placed(type, standing(x, y, z, degrees));
const base = at('base', 0, 0);
const parts = {
  a: at('a', 0.1, 0),
  b: at('b', 0, 0.1),
  c: at('c', 0.1, 0.1),
  d: at('d', 0.2, 0.05),
};
const tolerance = { metres: 0.005, radians: toRadians(10) };
const orders = ['abcd', 'bacd', 'acbd'];
const common = 'a b c<a d<bc';

const built = (letters, from = [base]) => [...from, ...[...letters].map((one) => parts[one])];
const stagesOf = (order, from) =>
  Array.from({ length: order.length + 1 }, (_, done) => built(order.slice(0, done), from));
const goal = built('abcd');

function film(stages, { frames = 5, seconds = 0.1, see = (objects) => objects } = {}) {
  const random = new Random(stages.length);
  return stages
    .flatMap((objects) => new Array(frames).fill(objects))
    .map((objects, step) => ({
      scene: 'kit',
      time: step * seconds,
      objects: see(localise(objects, random, { metres: 0.0005, radians: 0.01 }), random),
    }));
}

function teach(runs, more = {}) {
  const warnings = [];
  const model = learn(runs, {
    tolerance,
    rulesOf: () => ({ assembly: true }),
    onWarning: (warning) => warnings.push(warning),
    ...more,
  });
  const [{ roles, assembly }] = model.scenes;
  const typesOf = (own) => own.map((role) => roles[role].type).sort().join(''); // prettier-ignore
  const order = assembly.steps
    .map(({ role, after }) => [typesOf([role]), typesOf(after)].filter(Boolean).join('<'))
    .sort()
    .join(' ');
  const checker = new Checker(model);
  return {
    model,
    checker,
    warnings,
    order,
    verdictOn: (objects) => checker.check({ objects }).verdict,
  };
}

const taught = () => teach(orders.map((order) => film(stagesOf(order))));
const stageOf = ({ assembly: { done, next, early } }) =>
  [done, next, early].map((steps) => steps.map(({ type }) => type).sort().join('')); // prettier-ignore

describe('the order', () => {
  test.each([
    ['a film', {}],
    ['one picture of each stage', { frames: 1, seconds: 30 }],
    ['a moving camera', { see: (objects, random) => moveAll(objects, random.pose(1)) }],
    ['positions alone', { see: withoutOrientations }],
  ])('is what all runs have in common, from %s', (_, options) => {
    const { order, warnings } = teach(orders.map((one) => film(stagesOf(one), options)));
    expect([order, warnings]).toEqual([common, []]);
  });

  test('of one run is a chain', () => {
    expect(teach([film(stagesOf('bacd'))]).order).toBe('a<b b c<a d<c');
  });

  test('comes from each run of one recording that pauses between them', () => {
    const runs = orders.flatMap((order, run) =>
      film(stagesOf(order)).map((step) => ({ ...step, time: step.time + 100 * run })),
    );
    expect(teach([runs]).order).toBe(common);
  });

  test('needs no base, even if each run begins with its first part', () => {
    expect(teach(orders.map((order) => film(stagesOf(order, []).slice(1)))).order).toBe(common);
  });

  test('cannot come from snapshots, or be extended', () => {
    const snapshots = film(stagesOf('ab')).map((step) => ({ ...step, newDemonstration: true }));
    expect(() => teach([snapshots])).toThrow('shows no order');
    expect(() => teach([film([goal])], { extend: taught().model })).toThrow('cannot be extended');
  });
});

describe('the goal', () => {
  test.each([
    ['turned', at('a', 0.1, 0, 0, 90)],
    ['pressed home', at('a', 0.1, 0, 0.008)],
  ])('has a part as it is once it was %s', (_, loose) => {
    const loosely = (objects) => objects.map((one) => (one.type === 'a' ? loose : one));
    const { order, verdictOn } = teach(
      orders.map((one) => film([...stagesOf(one).map(loosely), goal])),
    );
    expect([verdictOn(loosely(goal)), verdictOn(goal)]).toEqual(['fail', 'pass']);
    expect(order).toBe('a<d b c d<bc');
  });

  test('ignores a glitch in the last step of a run, and empty steps after it', () => {
    const runs = orders.map((order) => film([...stagesOf(order), []]));
    runs[0][24].objects[1] = at('a', 0.1, 0, 0, 90);
    const { order, verdictOn } = teach(runs);
    expect([order, verdictOn(goal)]).toEqual([common, 'pass']);
  });

  test('keeps a part that a hand still hides when the recordings stop', () => {
    const { verdictOn, warnings } = teach(
      orders.map((one) => film([...stagesOf(one), built('abc')])),
    );
    expect([verdictOn(built('abc')), verdictOn(goal)]).toEqual(['fail', 'pass']);
    expect(warnings).toEqual([expect.stringContaining('no run ends with "d" in sight')]);
  });

  test('leaves out a jig that is taken away', () => {
    const jig = at('jig', 0.1, 0.05);
    const { verdictOn, warnings } = teach(
      orders.map((order) => film([...stagesOf(order, [base, jig]), goal])),
    );
    expect([verdictOn([...goal, jig]), verdictOn(goal)]).toEqual(['fail', 'pass']);
    expect(warnings).toEqual([expect.stringContaining('leaves out one or more of "jig"')]);
  });

  test('needs what only one run got to', () => {
    const { verdictOn, warnings } = teach(['abcd', 'bac'].map((order) => film(stagesOf(order))));
    expect(verdictOn(built('abc'))).toBe('fail');
    expect(warnings).toEqual([expect.stringContaining('run 2 never shows "d"')]);
  });
});

describe('a check', () => {
  const { model, checker } = taught();

  test.each([
    ['', 'fail', ['', 'ab', '']],
    ['a', 'fail', ['a', 'bc', '']],
    ['b', 'fail', ['b', 'a', '']],
    ['abc', 'fail', ['abc', 'd', '']],
    ['bc', 'fail', ['bc', 'a', 'c']],
    ['abd', 'fail', ['abd', 'c', 'd']],
    ['abcd', 'pass', ['abcd', '', '']],
  ])('with "%s" done gives %s, and the steps done, next and early', (done, verdict, stage) => {
    const world = new Random(3).pose(2);
    const check = checker.check({ objects: moveAll(built(done), world) });
    expect([check.verdict, stageOf(check)]).toEqual([verdict, stage]);
    for (const { type, target } of check.assembly.next)
      expect(distance(target.position, moveAll([parts[type]], world)[0].position)).toBeLessThan(
        0.002,
      );
  });

  test('does not take the parts that wait on the bench for the assembly', () => {
    const waiting = moveAll(built('abcd', []), standing(0.6, 0));
    expect(stageOf(checker.check({ objects: [base, ...waiting] }))).toEqual(['', 'ab', '']);
  });

  test('of a stream remembers a hidden step, but does not pass without it', () => {
    const live = checker.live();
    const checks = film([goal, built('bcd')], { frames: 70 }).map((step) => live.add(step));
    expect([69, 80, 139].map((step) => [checks[step].pass, ...stageOf(checks[step])])).toEqual([
      [true, 'abcd', '', ''],
      [false, 'abcd', '', ''],
      [false, 'bcd', 'a', 'cd'],
    ]);
  });

  test('refuses to take a model for an assembly that was not learnt as one', () => {
    const plain = learn(film(stagesOf('abcd')));
    expect(() => new Checker(plain, { rulesOf: () => ({ assembly: true }) })).toThrow(
      'configured to be an assembly',
    );
  });

  test('the tracker tells each step once, and none for a hand that passes', () => {
    const tracker = new SceneTracker(new Recognizer(model));
    const stages = ['', 'a', 'ad', 'adb', 'db', 'db', 'adb', 'adbc', ...new Array(7).fill('abc')];
    const steps = film(
      stages.map((done) => built(done)),
      { frames: 10 },
    )
      .flatMap((step) => tracker.update(step).events)
      .flatMap(({ step }) => (step ? `${step.type} ${step.state}` : []));
    expect(steps).toEqual(['a done', 'd early', 'b done', 'c done', 'd undone']);
  });
});
