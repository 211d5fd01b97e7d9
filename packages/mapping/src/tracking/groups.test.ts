import { Random } from '@scenewise/simulator';
import { expect, it } from 'vitest';
import { Lattice } from '../lattice.js';
import { createGrouper } from './groups.js';

it.each([
  [0.02, 4],
  [0.05, 3],
  [0.1, 1],
])(
  'groups cells of %d m that are chained by steps of up to %d, and not round the wrap',
  (resolution, reach) => {
    const lattice = new Lattice(resolution, 64 * resolution, resolution);
    lattice.follow(-7, 13, 0);
    const [group, random] = [createGrouper(lattice), new Random(1)];
    for (let trial = 0; trial < 20; trial++) {
      const places = Array.from({ length: 400 / reach }, () => [
        lattice.left + random.index(64),
        lattice.bottom + random.index(64),
      ]);
      const byCell = new Map(places.map((place) => [lattice.cellAt(...place), place]));
      const touch = (a, b) =>
        [0, 1].every((axis) => Math.abs(byCell.get(a)[axis] - byCell.get(b)[axis]) <= reach);
      const groups = group([...byCell.keys()]);
      expect(groups.flat().sort()).toEqual([...byCell.keys()].sort());
      groups.forEach((own, n) => {
        expect(
          own
            .slice(1)
            .every((cell, at) => own.slice(0, at + 1).some((other) => touch(cell, other))),
        ).toBe(true);
        expect(
          groups
            .slice(0, n)
            .flat()
            .some((other) => own.some((cell) => touch(cell, other))),
        ).toBe(false);
      });
    }
  },
);
