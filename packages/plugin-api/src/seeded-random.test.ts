import { expect, test } from 'vitest';
import { seededRandom } from './seeded-random.js';

const drawn = (seed) => Array.from({ length: 5 }, seededRandom(seed));

test('a seed gives the same sequence each time, and another seed gives another', () => {
  expect(drawn(3)).toEqual(drawn(3));
  expect(drawn(3)).not.toEqual(drawn(4));
});

test('the first numbers of consecutive seeds are spread evenly', () => {
  const tenths = new Array(10).fill(0);
  for (let seed = 0; seed < 2000; seed++) tenths[Math.floor(10 * seededRandom(seed)())]++;
  // Four standard deviations of a count that should be 200.
  for (const count of tenths) expect(Math.abs(count - 200)).toBeLessThan(54);
});
