import fc from 'fast-check';
import { expect, test } from 'vitest';
import { quantile } from './quantile.js';

test('a quantile is the least value that covers its share, and the list is left as it was', () => {
  const values = fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 1, maxLength: 60 });
  fc.assert(
    fc.property(values, fc.nat(100), (list, percent) => {
      const covers = (bound) =>
        100 * list.filter((value) => value <= bound).length >= percent * list.length;
      expect(quantile(Object.freeze(list), percent / 100)).toBe(Math.min(...list.filter(covers)));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('the whole share gives the greatest value, and no values give zero', () => {
  expect([quantile([2, Infinity, 1], 1), quantile([], 0.5)]).toEqual([Infinity, 0]);
});
