import { signedDistance } from '@scenewise/geometry';
import { sumsAround } from './cells.js';
import type { CellGrid } from './cells.js';
import type { Facet } from './facets.js';

/** Cells within this many rows and columns tell how far the ground lies off its plane. */
const bendReach = 2;

/** For each cell, the height of the ground around it: real floors and real cameras both bend. */
export function groundLevels(grid: CellGrid, ground: Facet): Float32Array {
  const offsets = new Float32Array(grid.at.length);
  const members = new Float32Array(grid.at.length);
  for (const { index, centre } of ground.cells) {
    offsets[index] = signedDistance(ground.plane, centre);
    members[index] = 1;
  }
  const levels = sumsAround(grid, offsets, bendReach);
  const counts = sumsAround(grid, members, bendReach);
  // The plane itself counts as one neighbour, so that a few cells cannot move the ground far.
  for (let index = 0; index < levels.length; index++) levels[index] /= ++counts[index];
  return levels;
}
