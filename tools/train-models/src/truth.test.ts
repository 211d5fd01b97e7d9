import { Label } from '@scenewise/plugin-api';
import { expect, test } from 'vitest';
import { truthOf } from './truth.js';

const side = 20;

/** The pixels of a square in an image of 20 by 20. */
const square = (left, top, size) =>
  Int32Array.from(
    { length: size * size },
    (_, n) => (top + Math.floor(n / size)) * side + left + (n % size),
  );

test.each([
  ['a bump on a box is a hazard', 'bump', Label.obstacle, square(8, 8, 4), true],
  ['a dip on a hole is a hazard', 'dip', Label.drop, square(8, 8, 4), true],
  ['a bump a quarter of which is a box is a hazard', 'bump', Label.obstacle, square(8, 8, 2), true],
  ['a bump beside a box is none', 'bump', Label.obstacle, square(0, 0, 4), false],
  ['a dip on a box is none', 'dip', Label.obstacle, square(8, 8, 4), false],
  [
    'a bump that only touches a box is not clear',
    'bump',
    Label.obstacle,
    square(8, 8, 1),
    undefined,
  ],
  [
    'a bump in the middle of a wall is not clear',
    'bump',
    Label.obstacle,
    square(2, 2, 16),
    undefined,
  ],
])('%s', (_, kind, label, hazard, truth) => {
  const labels = new Uint8Array(side * side).fill(Label.ground);
  for (const at of hazard) labels[at] = label;
  expect(truthOf({ kind, pixels: square(8, 8, 4) }, (at) => labels[at], side)).toBe(truth);
});

test('a hole that fills the bottom of the image borders the floor that the robot stands on', () => {
  const labels = new Uint8Array(side * side).fill(Label.drop);
  const dip = { kind: 'dip', pixels: square(8, 16, 4) };
  expect(truthOf(dip, (at) => labels[at], side)).toBe(true);
});
