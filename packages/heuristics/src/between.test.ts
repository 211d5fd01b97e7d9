import { add, scale } from '@scenewise/geometry';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { between } from './index.js';
import { at, context, covers } from './regions.fixture.js';

const pairOf = (poses, more = {}) => [
  { type: 'Desk', id: '', poses: poses.map(() => at([0, 0, 0])) },
  { type: 'Mouse', id: '', poses, ...more },
];
const regionsOf = (poses, more) => between.relate(...pairOf(poses, more), context)?.regions;

test('every point between three shown places is allowed', () => {
  const part = fc.integer({ min: -50, max: 50 }).map((centimetres) => centimetres / 100);
  const places = fc.array(fc.tuple(part, part), { minLength: 2, maxLength: 2 });
  const weights = fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 3, maxLength: 3 });
  const allows = (flat, shares) => {
    const corners = [[0.6, 0.6], ...flat].map(([x, y]) => [x, y, 0.1]);
    const sum = shares.reduce((a, b) => a + b);
    const point = corners.map((corner, k) => scale(corner, shares[k] / sum)).reduce(add);
    return covers(regionsOf(corners.map((corner) => at(corner))), point);
  };
  fc.assert(fc.property(places, weights, allows), { seed: 1, numRuns: 30 });
});

test('a slanted path takes in neither the corners of its box, nor what lies past its end', () => {
  const regions = regionsOf([at([0, 0, 0.1]), at([0.4, 0.4, 0.1])]);
  expect(covers(regions, [0.2, 0.2, 0.1])).toBe(true);
  for (const point of [
    [0.4, 0, 0.1],
    [0.23, 0.17, 0.1],
    [0.43, 0.43, 0.1],
    [0.2, 0.2, 0.13],
  ])
    // prettier-ignore
    expect(covers(regions, point)).toBe(false);
});

test('a pair that never moved is left to be a rigid group', () => {
  expect(regionsOf([at([0.2, 0, 0.1]), at([0.205, 0, 0.1])])).toBeUndefined();
});

test('many headings free the upright axis, and a bare position has no limit', () => {
  const poses = [0, 1, 2, 3, 4, 5].map((radians) => at([0.2, 0, 0.1], radians));
  expect(regionsOf(poses)[0].orientation.freeAxis).toEqual(
    [0, 0, 1].map((part) => expect.closeTo(part, 9)),
  );
  const moved = [at([0.2, 0, 0.1]), at([0.4, 0, 0.1])];
  expect(regionsOf(moved)[0].orientation).toMatchObject({ radians: 0.3 });
  expect(regionsOf(moved, { unoriented: true })[0].orientation).toBeUndefined();
});

test('the lower object makes the better frame, and two that were never seen together get no opinion', () => {
  const [desk, mouse] = pairOf([at([0, 0, 0.1]), at([0.25, 0, 0.1])]);
  expect(between.rate(desk, mouse, context)).toBeCloseTo(1 / 1.25, 9);
  expect(between.rate(mouse, desk, context)).toBeLessThan(1 / 1.25);
  expect(between.rate(...pairOf([undefined, undefined]), context)).toBeUndefined();
});
