import type { Lattice } from '../lattice.js';

/** Cells up to these metres apart along each axis are of one thing, as a person's two legs are. */
const gap = 0.15;

/** Gives a function that splits cells into groups that hang together. */
export function createGrouper(lattice: Lattice): (cells: readonly number[]) => number[][] {
  const isWaiting = new Uint8Array(lattice.count);
  const reach = Math.max(1, Math.min(4, Math.floor(gap / lattice.resolution + 1e-6)));
  const { mask, shift } = lattice;
  return (cells) => {
    const groups: number[][] = [];
    for (const cell of cells) isWaiting[cell] = 1;
    for (const seed of cells) {
      if (!isWaiting[seed]) continue;
      const group = [seed];
      isWaiting[seed] = 0;
      for (let n = 0; n < group.length; n++) {
        const column = lattice.columnOf(group[n]);
        const row = lattice.rowOf(group[n]);
        const first = Math.max(column - reach, lattice.left);
        const last = Math.min(column + reach, lattice.left + lattice.side - 1);
        const top = Math.min(row + reach, lattice.bottom + lattice.side - 1);
        for (let y = Math.max(row - reach, lattice.bottom); y <= top; y++) {
          for (let x = first, start = (y & mask) << shift; x <= last; x++) {
            const next = start | (x & mask);
            if (!isWaiting[next]) continue;
            isWaiting[next] = 0;
            group.push(next);
          }
        }
      }
      groups.push(group);
    }
    return groups;
  };
}
