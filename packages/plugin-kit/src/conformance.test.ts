import { describe, expect, test } from 'vitest';
import { checksOf } from './conformance.js';

/** The clauses that an extension with this product breaks. */
async function broken(point, create, options = {}) {
  const plugin = { name: 'test', apiVersion: 1, [point]: { it: { description: '', create } } };
  const clauses = [];
  for (const { clause, run } of checksOf(plugin, options)) {
    await Promise.resolve()
      .then(run)
      .catch(() => clauses.push(clause));
  }
  return clauses.join('; ');
}

const seen = (a) => a.poses.find(Boolean);
const heightAlong = (up, { position }) =>
  position.reduce((sum, part, axis) => sum + part * up[axis], 0);

describe('a heuristic', () => {
  test('that uses the given up direction passes', async () => {
    const rate = (a, b, { up }) =>
      1 / (1 + Math.abs(heightAlong(up, seen(a)) - heightAlong(up, seen(b))));
    expect(await broken('heuristics', () => ({ rate }))).toBe('');
  });

  test.each([
    [
      'that takes z for up',
      (a, b) => 1 / (1 + Math.abs(seen(a).position[2] - seen(b).position[2])),
      /^is indifferent to the world frame$/,
    ],
    ['that returns 7', () => 7, /within its range/],
    [
      'that returns 7 when both have a size',
      (a, b) => (a.size && b.size ? 7 : 0),
      /^copes with sizes/,
    ],
    [
      'that returns 7 when both have attributes',
      (a, b) => (a.attributes && b.attributes ? 7 : 0),
      /^copes with sizes/,
    ],
    ['that divides by any fold', ({ symmetry }) => 1 / (symmetry?.fold ?? 1), /^copes with sizes/],
    [
      'that fails on bare positions',
      (a, b) => (a.unoriented && b.unoriented ? NaN : 0),
      /^copes with sizes/,
    ],
    ['that is random', () => Math.random(), /deterministic/],
    ['that forgets gaps', (a) => Math.min(1, a.poses[0].position.length), /^copes with gaps/],
    [
      'that divides by the steps less one',
      (a) => (a.poses.length - 1) / (a.poses.length - 1),
      /^copes with gaps/,
    ],
    ['that reorders poses', (a) => a.poses.reverse() && 1, /^leaves its input unchanged$/],
  ])('%s is caught', async (_, rate, clause) => {
    expect(await broken('heuristics', () => ({ rate }))).toMatch(clause);
  });

  test.each([
    [
      'are in the world frame',
      (b) => ({ min: seen(b).position, max: seen(b).position }),
      /^is indifferent to the world frame$/,
    ],
    [
      'limit the orientation in the world frame',
      (b) => ({
        min: [0, 0, 0],
        max: [1, 1, 1],
        orientation: { near: seen(b).orientation, radians: 1 },
      }),
      /^is indifferent to the world frame$/,
    ],
    [
      'are inside out for some sizes',
      ({ size = [1, 1, 1] }) => ({ min: [0.05, 0, 0], max: size }),
      /^copes with sizes/,
    ],
  ])('whose regions %s is caught', async (_, regionOf, clause) => {
    const product = { rate: () => 1, relate: (__, b) => ({ regions: [regionOf(b)] }) };
    expect(await broken('heuristics', () => product)).toMatch(clause);
  });

  test('whose votes are in the world frame is caught', async () => {
    const product = { rate: () => 1, relate: (_, b) => ({ votes: [{ pose: seen(b) }] }) };
    expect(await broken('heuristics', () => product)).toBe('is indifferent to the world frame');
  });
});

test.each([
  ['referenceSelectors', { select: () => 1 }, /within its range/],
  ['raters', { rate: ({ metres }) => (metres > 0.01 && metres < 0.02 ? 0 : 1) }, /^never rises/],
  ['raters', { rate: (_, __, { shift }) => 1 - shift[2] }, /within its range/],
  ['raters', { rate: () => 0.5 }, /^gives 1 for a perfect fit$/],
  ['filters', { apply: ({ range }) => range.fill(1) }, /unknown pixels unknown/],
  ['filters', { apply: ({ rays }) => rays.x.fill(0) }, /^changes nothing but range and noise$/],
  ['groundFitters', { fit: () => undefined }, /^finds the floor under a known mount$/],
  [
    'segmenters',
    { segment: ({ range }) => ({ count: 1, ids: new Int32Array(range.length).fill(1) }) },
    /within its range/,
  ],
  [
    'classifiers',
    {
      classify: (_, { count }) =>
        Array.from({ length: count }, () => (Math.random() < 0.5 ? 1 : 2)),
    },
    /^is deterministic/,
  ],
  [
    'classifiers',
    {
      classify: (_, { count }) => Array(count).fill(1),
      learner: () => ({ add: () => 0, finish: () => new Map() }),
      load: () => 0,
    },
    /^learns the same plain data/,
  ],
])('a faulty one of the %s is caught (%#)', async (point, product, clause) => {
  expect(await broken(point, () => product)).toMatch(clause);
});

test('a reader needs samples, and may not crash on a truncated one', async () => {
  const reader = () => ({
    accepts: (name) => name.endsWith('.txt'),
    async *observations(file) {
      const lines = new TextDecoder().decode(await file.read()).split('\n');
      yield { objects: [], frameId: lines[1].trim() };
    },
  });
  expect(await broken('readers', reader)).toMatch(/reads its samples/);
  expect(await broken('readers', reader, { files: { 'a.txt': 'first line\nmap' } })).toBe(
    'does not crash on a truncated file',
  );
});
