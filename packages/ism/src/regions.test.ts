import { angleBetween, fromAxisAngle } from '@scenewise/geometry';
import { expect, test } from 'vitest';
import { liesIn, nearestIn } from './index.js';

const about = (axis, radians) => fromAxisAngle(axis, radians);
const [x, z] = [[1, 0, 0], [0, 0, 1]]; // prettier-ignore
const box = { min: [0, 0, 0], max: [1, 2, 0.1] };
const upright = { ...box, orientation: { near: about(z, 0), radians: 0.2 } };
const placed = (position, orientation = about(z, 0), more = {}) => ({
  position,
  orientation,
  oriented: true,
  ...more,
});

test('a box holds its border, and nothing beyond it', () => {
  expect(liesIn(box, placed([1, 2, 0]))).toBe(true);
  expect(liesIn(box, placed([1.000001, 2, 0]))).toBe(false);
  expect(liesIn(box, placed([0.5, 1, -0.000001]))).toBe(false);
});

test('a limit on orientation spares a free axis, a symmetry and a bare position', () => {
  const middle = [0.5, 1, 0.05];
  const spinning = { ...box, orientation: { ...upright.orientation, freeAxis: z } };
  const square = { symmetry: { axis: z, fold: 4 } };
  expect([
    liesIn(upright, placed(middle, about(z, 0.19))),
    liesIn(spinning, placed(middle, about(z, 2))),
    liesIn(upright, placed(middle, about(z, Math.PI / 2), square)),
    liesIn(upright, placed(middle, about(x, 2), { oriented: false })),
  ]).not.toContain(false);
  expect([
    liesIn(upright, placed(middle, about(z, 0.21))),
    liesIn(spinning, placed(middle, about(x, 0.21))),
    liesIn(upright, placed(middle, about(z, Math.PI / 4), square)),
  ]).not.toContain(true);
});

test('the nearest pose is in the nearest region, and keeps the margin where there is room', () => {
  const regions = [{ min: [5, 5, 5], max: [6, 6, 6] }, upright];
  const stray = placed([1.5, 1, 1], about(x, 0.5));
  const tight = nearestIn(regions, stray);
  expect(tight).toMatchObject({ region: 1, position: [1, 1, 0.1] });
  expect(angleBetween(tight.orientation, about(x, 0.2))).toBeLessThan(1e-6);
  expect(nearestIn(regions, stray, 0.25)).toMatchObject({
    position: [0.75, 1, 0.05],
    orientation: about(z, 0),
  });
});
