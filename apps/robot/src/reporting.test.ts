import { createScenewise } from '@scenewise/sdk';
import { describe, expect, it } from 'vitest';
import { describeScene } from './describe.js';
import { reportScenes } from './reporting.js';

const at = (type, x, y) => ({ type, position: [x, y, 0.8], orientation: [0, 0, 0, 1] });
const laid = [at('Plate', 0, 0), at('Cup', 0.4, 0), at('Bowl', 0, 0.4)];
const hammer = at('Hammer', 0.25, 0.25);

function reportOn(objects, rules = {}) {
  const scenewise = createScenewise({ scenes: { tea: rules } });
  const model = scenewise.learn([0, 1, 2].map((time) => ({ scene: 'tea', time, objects: laid })));
  const recognition = scenewise.recognizer(model).recognize({ objects });
  return reportScenes(model, [scenewise.checker(model)], objects, recognition)[0];
}

describe('the report on a table', () => {
  it('is wrong with an extra object, and names it', () => {
    const report = reportOn([hammer, ...laid]);
    expect(report.verdict).toBe('wrong');
    expect(report.extra).toEqual([{ type: 'Hammer', position: hammer.position, inferred: false }]);
    expect(describeScene(report)).toContain('  Hammer does not belong at (0.25, 0.25)');
  });

  it.each([
    ['right', 'as learnt', laid, {}, 0],
    ['right', 'with an object beside it', [...laid, at('Hammer', 1.4, 0)], {}, 0],
    ['right', 'with an allowed extra', [...laid, hammer], { allowExtra: true }, 0],
    ['incomplete', 'with a part unseen', laid.slice(1), {}, 0],
    [
      'incomplete',
      'with that and an allowed extra',
      [...laid.slice(1), hammer],
      { allowExtra: true },
      0,
    ],
    ['wrong', 'with that and a forbidden one', [...laid.slice(1), hammer], {}, 1],
  ])('is %s %s', (verdict, _, objects, rules, extras) => {
    const report = reportOn(objects, rules);
    expect([report.verdict, report.extra.length]).toEqual([verdict, extras]);
  });
});
