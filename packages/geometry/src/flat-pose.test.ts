import { expect, test } from 'vitest';
import * as g from './index.js';

const a = { position: [1, -2, 0.5], orientation: g.fromAxisAngle([1, 2, 3], 2.1) };
const b = { position: [-0.3, 0.7, 4], orientation: g.fromAxisAngle([-2, 1, 0.5], 0.8) };
const close = (pose) => g.flatten(pose).map((part) => expect.closeTo(part, 12));

test('the flat forms agree with compose and relative', () => {
  const composed = g.flatten(g.identity());
  g.composeInto(composed, g.flatten(a), Float64Array.of(9, ...g.flatten(b)), 1);
  expect(composed).toEqual(close(g.compose(a, b)));

  expect(g.invertFlat(g.flatten(a))).toEqual(close(g.invert(a)));

  const related = new Float64Array(7);
  g.relativePositionInto(related, 0, g.flatten(a), g.flatten(b));
  g.relativeOrientationInto(related, 3, g.flatten(a), g.flatten(b));
  expect([...related]).toEqual(close(g.relative(a, b)));
});

test('a rounded quaternion is normalised, and one of length 0 or 2 is refused', () => {
  expect(Math.hypot(...g.checkOrientation([0, 0, 0.707, 0.707]))).toBeCloseTo(1, 15);
  expect(() => g.checkOrientation([0, 0, 0, 0])).toThrow('has length 0');
  expect(() => g.checkOrientation([0, 0, 0, 2])).toThrow('has length 2');
  expect(() => g.checkVector('position', [0, NaN, 0])).toThrow('position is [0,"NaN",0]');
});

test.each([
  ['continuous', 100, 0],
  [4, 100, 10],
  [2, 100, 80],
  [2, -179, 1],
])('with a fold of %s, a spin of %i degrees leaves %i', (fold, spun, left) => {
  const symmetry = { axis: [0, 0.6, 0.8], fold };
  const turned = g.multiply(a.orientation, g.fromAxisAngle(symmetry.axis, g.toRadians(spun)));
  expect(
    g.toDegrees(g.angleBetween(g.spinToward(turned, symmetry, a.orientation), a.orientation)),
  ).toBeCloseTo(left, 9);
});
