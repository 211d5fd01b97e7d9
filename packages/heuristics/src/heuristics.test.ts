import { fromAxisAngle, toRadians } from '@scenewise/geometry';
import { expect, test } from 'vitest';
import { continuity, declaredClusters, declaredReferences } from './index.js';

const steps = 100;
const path = (poseAt) => ({
  type: 'x',
  id: '',
  poses: Array.from({ length: steps }, (_, t) => poseAt(t)),
});
const at = (degrees, metres = 1, spin = 0) => ({
  position: [metres * Math.cos(toRadians(degrees)), metres * Math.sin(toRadians(degrees)), 0],
  orientation: fromAxisAngle([0, 0, 1], toRadians(spin)),
});
const still = path(() => at(0, 0));
const options = { directionRadians: toRadians(45), together: 0.9 };
const rate = (b, { starts = [0], ...more } = {}) =>
  continuity({ ...options, ...more }).rate(still, b, { starts });

test('a slow orbit breaks once in every 45 degrees, and a change of distance never', () => {
  expect(rate(path((t) => at(2 * t)))).toBe(1 - 4 / steps);
  expect(rate(path((t) => at(30, 1 + t)))).toBe(1);
});

test('a pair seen together in under 90% of the steps gets no opinion', () => {
  expect(rate(path((t) => (t < 90 ? at(0) : undefined)))).toBe(1);
  expect(rate(path((t) => (t < 89 ? at(0) : undefined)))).toBeUndefined();
});

test('coincident objects have no direction, and so no break', () => {
  expect(rate(still)).toBe(1);
  expect(rate(path((t) => at(t < 50 ? 0 : 90, t % 2)))).toBe(0.99);
});

test('the start of another demonstration is no break', () => {
  const jumping = path((t) => at(t < 50 ? 0 : 90));
  expect([rate(jumping), rate(jumping, { starts: [0, 50] })]).toEqual([0.99, 1]);
});

test('a turn on the spot breaks only the continuity of orientation', () => {
  const spinning = path((t) => at(0, 1, 2 * t));
  expect([rate(spinning), rate(spinning, { orientationRadians: toRadians(45) })]).toEqual([
    1, 0.96,
  ]);
});

test('declared clusters rate their own objects, the inner cluster higher', () => {
  const [cup, plate, box, pot] = ['Cup', 'Plate', 'Box', 'Pot'].map((type) => ({ type, id: 'a' }));
  const heuristic = declaredClusters([
    ['Cup', 'Plate', 'Box'],
    [{ type: 'Cup', id: 'a' }, 'Plate'],
  ]);
  expect(heuristic.rate(cup, plate)).toBe(1);
  expect(heuristic.rate({ ...cup, members: [cup, plate] }, box)).toBe(2 / 3);
  expect(heuristic.rate({ ...cup, members: [cup, pot] }, plate)).toBeUndefined();

  const selector = declaredReferences(['Stove', 'Plate', 'Cup']);
  expect([selector.select([cup, plate]), selector.select([box, pot])]).toEqual([1, undefined]);
});
