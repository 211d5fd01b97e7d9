import { signedDistance } from '@scenewise/geometry';
import type { Plane } from '@scenewise/geometry';
import type { GroundView } from '@scenewise/plugin-api';
import { written } from '@scenewise/simd';
import { run } from '../kernels.js';
import { CELL, forCellsAround } from './cells.js';
import type { CellGrid } from './cells.js';
import type { Facet } from './facets.js';

/** Cells within this many rows and columns tell how far the ground lies off its plane. */
const BEND_REACH = 2;

/** Fills in each pixel's `elevation` above the ground that is nearest to it. */
export function measureElevation(
  view: GroundView,
  grid: CellGrid,
  ground: Facet,
  ramps: Facet[],
): void {
  run(
    'subtractLevels',
    view.z,
    view.width,
    CELL,
    groundLevels(grid, ground, ramps),
    written(view.elevation),
  );
  for (const { plane, cells } of ramps) {
    const near = new Set<number>();
    for (const cell of cells) forCellsAround(grid, cell.index, 1, (index) => near.add(index));
    for (const index of near) {
      considerPlane(
        view,
        plane,
        (index % grid.columns) * CELL,
        Math.floor(index / grid.columns) * CELL,
      );
    }
  }
}

/** For each cell, the height of the ground around it: real floors and real cameras both bend. */
function groundLevels(grid: CellGrid, ground: Facet, ramps: Facet[]): Float32Array {
  const sums = new Float32Array(grid.at.length);
  // The plane itself counts as one neighbour, so that a few cells cannot move the ground far.
  const counts = new Float32Array(grid.at.length).fill(1);
  let offset = 0;
  const spread = (index: number): void => {
    sums[index] += offset;
    counts[index]++;
  };
  for (const cell of ground.cells) {
    offset = signedDistance(ground.plane, cell.centre);
    forCellsAround(grid, cell.index, BEND_REACH, spread);
  }
  const levels = sums.map((sum, index) => sum / counts[index]);

  // What stands on a lower landing is an obstacle there, not a drop from here.
  const queue = ramps.flatMap(({ cells }) =>
    cells.map(({ index, centre }) => ({ index, level: signedDistance(ground.plane, centre) })),
  );
  for (const { index, level } of queue) {
    if (level >= 0) continue;
    forCellsAround(grid, index, 1, (next) => {
      if (counts[next] > 1) return;
      counts[next] = 2;
      levels[next] = level;
      queue.push({ index: next, level });
    });
  }
  return levels;
}

/** Within one cell, measures from `plane` the pixels that lie on it or stand on it. */
function considerPlane(
  view: GroundView,
  { normal, offset }: Plane,
  left: number,
  top: number,
): void {
  const { width, height, rays, range, elevation, tolerance } = view;
  const across = Math.min(CELL, width - left);
  for (let row = top; row < Math.min(top + CELL, height); row++) {
    for (let at = row * width + left, end = at + across; at < end; at++) {
      const slant = normal[0] * rays.x[at] + normal[1] * rays.y[at] + normal[2] * rays.z[at];
      const above = offset + slant * range[at];
      const better = elevation[at] < -tolerance[at] || Math.abs(above) < Math.abs(elevation[at]);
      if (above > -tolerance[at] && better) elevation[at] = above;
    }
  }
}
