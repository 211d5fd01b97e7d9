import type { Lattice } from '../lattice.js';

/** Cells up to these metres apart along each axis are of one thing, as a person's two legs are. */
const gap = 0.15;

/** The most cells that the gap may span. A row of neighbours then lies within two bytes. */
const mostReach = 4;

/** Gives a function that splits cells into groups that hang together. */
export function createGrouper(lattice: Lattice): (cells: readonly number[]) => number[][] {
  const reach = Math.max(1, Math.min(mostReach, Math.floor(gap / lattice.resolution + 1e-6)));
  const span = 2 ** (2 * reach + 1) - 1;
  // One bit for each cell of the square that is in no group yet, with an empty margin all round.
  const stride = lattice.side + 2 * reach;
  const waiting = new Uint8Array(Math.ceil((stride * stride) / 8) + 1);
  const bitOf = (cell: number): number =>
    (lattice.rowOf(cell) - lattice.bottom + reach) * stride +
    lattice.columnOf(cell) -
    lattice.left +
    reach;
  const take = (bit: number): boolean => {
    const before = waiting[bit >> 3];
    waiting[bit >> 3] = before & ~(1 << (bit & 7));
    return waiting[bit >> 3] !== before;
  };

  function grow(seed: number): number[] {
    const group = [seed];
    for (let n = 0; n < group.length; n++) {
      const cell = group[n];
      let first = bitOf(cell) - reach * stride - reach;
      for (let dy = -reach; dy <= reach; dy++, first += stride) {
        const bytes = waiting[first >> 3] | (waiting[(first >> 3) + 1] << 8);
        for (let bits = (bytes >> (first & 7)) & span; bits !== 0; bits &= bits - 1) {
          const along = 31 - Math.clz32(bits & -bits);
          take(first + along);
          group.push(lattice.cellAt(cell + along - reach, (cell >> lattice.shift) + dy));
        }
      }
    }
    return group;
  }

  return (cells) => {
    const groups: number[][] = [];
    for (const cell of cells) {
      const bit = bitOf(cell);
      waiting[bit >> 3] |= 1 << (bit & 7);
    }
    for (const seed of cells) if (take(bitOf(seed))) groups.push(grow(seed));
    return groups;
  };
}
