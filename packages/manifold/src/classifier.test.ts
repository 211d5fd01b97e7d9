import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ManifoldClassifier } from './classifier.js';

test('on a line, support is that of a plain search', () => {
  const places = fc.uniqueArray(fc.integer({ min: -99, max: 99 }), { minLength: 7 });
  fc.assert(
    fc.property(
      places,
      fc.integer({ min: -120, max: 120 }),
      fc.integer({ min: 1, max: 7 }),
      (line, at, voters) => {
        const labels = line.map((_, n) => n % 3);
        const points = line.map((place) => [place]);
        const model = { centre: [0], projection: [[1]], separation: [1], points, labels, voters };
        const gap = (n) => Math.abs(line[n] - at - 0.25);
        const nearest = [...line.keys()].sort((a, b) => gap(a) - gap(b)).slice(0, voters);
        const expected = nearest.filter((n) => labels[n] === 1).length / voters;
        expect(new ManifoldClassifier(model).support(1, [at + 0.25])).toBe(expected);
      },
    ),
    { seed: 1 },
  );
});
