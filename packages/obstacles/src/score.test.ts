import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scoreMask } from './score.js';

test('a score is what counting pixel by pixel gives, at any length and offset', () => {
  const label = fc.integer({ min: 0, max: 3 });
  const runs = fc.array(fc.tuple(label, label, fc.integer({ min: 1, max: 30 })));
  const property = fc.property(runs, label, (given, offset) => {
    const pixels = given.flatMap(([truth, called, length]) =>
      Array.from({ length }, () => ({ truth, called })),
    );
    const [labels, mask] = ['truth', 'called'].map((key) =>
      Uint8Array.from(pixels, (pixel) => pixel[key]).subarray(offset),
    );
    const judged = pixels.slice(offset).filter(({ truth }) => truth !== 0);
    expect(scoreMask(mask, labels)).toEqual({
      judged: judged.length,
      falseGround: judged.filter(({ truth, called }) => called === 1 && truth !== 1).length,
      missedGround: judged.filter(({ truth, called }) => called !== 1 && truth === 1).length,
      unknown: judged.filter(({ called }) => called === 0).length,
    });
  });
  fc.assert(property, { seed: 1 });
});
