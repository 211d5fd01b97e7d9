import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PairQueue } from './pair-queue.js';

const context = { times: [0], starts: [0], up: [0, 0, 1], tolerance: { metres: 1, radians: 1 } };
const clusterAt = (x, role) => ({
  role,
  trajectory: {
    type: `${role}`,
    id: '',
    poses: [{ position: [x, 0, 0], orientation: [0, 0, 0, 1] }],
  },
});
const queueOf = (clusters, rate) => {
  const queue = new PairQueue([{ name: 'test', product: { rate }, threshold: 0.5 }], context);
  for (const cluster of clusters) queue.add(cluster);
  return queue;
};

test('pairs come in the order that rating all of them gives', () => {
  const ratings = fc.array(fc.constantFrom(0.2, 0.6, 0.8, 1), { minLength: 81, maxLength: 81 });
  fc.assert(
    fc.property(fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7, 8]), ratings, (powers, table) => {
      // No two distances between powers of two are equal.
      const clusters = powers.map((power, role) => clusterAt(2 ** power, role));
      const rate = (a, b) => table[9 * a.type + Number(b.type)];
      const all = clusters
        .flatMap((a) => clusters.slice(a.role + 1).map((b) => [a, b]))
        .map(([a, b]) => ({
          roles: [a.role, b.role],
          rating: Math.max(rate(a.trajectory, b.trajectory), rate(b.trajectory, a.trajectory)),
          metres: Math.abs(2 ** powers[a.role] - 2 ** powers[b.role]),
        }))
        .filter(({ rating }) => rating > 0.5)
        .sort((a, b) => b.rating - a.rating || a.metres - b.metres);
      const queue = queueOf(clusters, rate);
      const taken = new Set();
      for (const { roles } of all) {
        if (roles.some((role) => taken.has(role))) continue;
        expect(queue.take().clusters.map(({ role }) => role)).toEqual(roles);
        for (const role of roles) taken.add(role);
      }
      expect(queue.take()).toBeUndefined();
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a cluster whose nearest neighbour is rated 1 is not rated against the others', () => {
  let calls = 0;
  queueOf(
    Array.from({ length: 50 }, (_, role) => clusterAt(role, role)),
    () => (calls++, 1),
  );
  expect(calls).toBe(2 * 49);
});
