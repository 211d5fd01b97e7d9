import { localise, moveAll, placed, Random, standing } from '@scenewise/simulator';
import { describe, expect, test } from 'vitest';
import { Checker, Recognizer } from '../index.js';
import { learn } from '../scenes.fixture.js';

const at = (type, x, y) => placed(type, standing(x, y));
const setting = [at('plate', 0, 0), at('fork', -0.17, 0), at('knife', 0.17, 0), at('glass', 0.19, 0.19)]; // prettier-ignore
const tableFor = (seats) =>
  Array.from({ length: seats }, (_, seat) => moveAll(setting, standing(0.7 * seat, 0))).flat();
const seen = (objects, random) =>
  random.shuffled(localise(moveAll(objects, random.pose(1)), random));

describe('examples with differing counts', () => {
  test.each([
    ['snapshots', () => ({ newDemonstration: true })],
    ['steps with pauses between them', (step) => ({ time: 60 * step })],
  ])('as %s each pass, and fail without any one part', (_, mark) => {
    const random = new Random(1);
    const vase = at('vase', 0.3, 0.5);
    const checker = new Checker(
      learn(
        [2, 4, 6].map((seats, step) => ({
          scene: 'table',
          ...mark(step),
          objects: seen([vase, ...tableFor(seats)], random),
        })),
      ),
    );
    const verdictOn = (objects) => checker.check({ objects: seen(objects, random) }).verdict;
    const tables = [1, 2, 3, 4, 5, 6, 7].map((seats) => [vase, ...tableFor(seats)]);
    expect(tables.map(verdictOn).join(' ')).toBe('fail pass fail pass fail pass fail');
    const lacking = [1, 3, 5].flatMap((table) =>
      tables[table].map((_, part) => verdictOn(tables[table].toSpliced(part, 1))),
    );
    expect(new Set(lacking)).toEqual(new Set(['fail']));
  });

  test('a lost detection is no layout of its own', () => {
    const examples = [tableFor(2), tableFor(2), tableFor(2).slice(1)];
    const model = learn(
      examples.map((objects) => ({ scene: 'table', newDemonstration: true, objects })),
    );
    expect(new Checker(model).check({ objects: examples[2] }).verdict).toBe('fail');
  });
});

describe('a scene that repeats a unit', () => {
  const modelOf = (least, most, unit = 'setting') =>
    learn([{ scene: 'setting', objects: setting }], {
      definitions: [{ name: 'table', repeats: { unit, least, most } }],
    });
  const checkerOf = (least, most) => new Checker(modelOf(least, most), { scene: 'table' });

  test.each([
    [tableFor(5), []],
    [tableFor(5).toSpliced(9, 1), ['setting 3 lacks its fork: add it at (1.23, 0.00, 0.00)']],
    [tableFor(4), ['add 1 × setting: 4 are seen, of 5']],
    [tableFor(6), ['remove 1 × setting: 6 are seen, of 5']],
    [[], ['add 5 × setting: 0 are seen, of 5']],
    [[...tableFor(5), at('fork', 0.7, 1)], ['setting 2: remove fork [20]']],
  ])('says what a table for five needs (%#)', (objects, advice) => {
    const checker = checkerOf(5, 5);
    const check = checker.check({ objects });
    expect(checker.advise(check, { objects })).toEqual(advice);
    expect(check.verdict).toBe(advice.length > 0 ? 'fail' : 'pass');
  });

  test('within a range, does not overlook what is left of a unit', () => {
    const checker = checkerOf(1, 12);
    const verdicts = [8, 9, 10, 11, 12].map(
      (count) => checker.check({ objects: tableFor(3).slice(0, count) }).verdict,
    );
    expect(verdicts).toEqual(['pass', 'fail', 'fail', 'fail', 'pass']);
  });

  test('counts each unit once over looks from several places', () => {
    const [checker, random] = [checkerOf(5, 5), new Random(2)];
    const checks = [tableFor(5), tableFor(4), tableFor(5).slice(1)].map((objects) =>
      checker.check([0, 1, 2, 3].map(() => ({ objects: seen(objects, random) }))),
    );
    expect(checks.map(({ verdict, count }) => `${verdict} ${count.found}`)).toEqual(['pass 5', 'fail 4', 'fail 5']); // prettier-ignore
  });

  test('is recognised as a whole, with the unit of what is missing', () => {
    const { scenes } = new Recognizer(modelOf(5, 5)).recognize({
      objects: tableFor(5).toSpliced(9, 1),
    });
    expect(scenes.filter(({ scene }) => scene === 'table')).toMatchObject([
      { confidence: 0.95, missing: [{ type: 'fork', unit: 3 }] },
    ]);
  });

  test('needs its unit, and has to be learnt', () => {
    expect(() => modelOf(1, 2, 'Setting')).toThrow('repeats "Setting", which no recording');
    const rulesOf = () => ({ repeats: { unit: 'setting', least: 5, most: 5 } });
    expect(
      () => new Checker(learn([{ scene: 'table', objects: tableFor(2) }]), { rulesOf }),
    ).toThrow('configured to be made of "setting"');
  });
});
