import { angleBetweenVectors, signedDistance } from '@scenewise/geometry';
import { forCellsAround } from './cells.js';
import type { Cell, CellGrid } from './cells.js';
import { growFacets } from './facets.js';
import type { Facet } from './facets.js';

const LEAST_CELLS = 8;
/** How many pairs of cells two facets must meet between. */
const LEAST_SEAM = 4;
/** Metres by which a facet must climb or fall from the one before, or it may be a low step. */
const LEAST_CLIMB = 0.06;
/** The share of range, on top of its noise, that a cell's points may stray from its plane. */
const SMOOTH = 0.004;

/**
 * The facets that continue the ground: ramps within the slope limit, and the landings that they
 * lead to. The top of a low box is as level, but stands a step above the ground and never meets it.
 */
export function findRamps(grid: CellGrid, ground: Facet, maxSlope: number): Facet[] {
  const { normal } = ground.plane;
  const taken = membersOf(grid, ground);
  const others = grid.cells.filter((cell) => !taken[cell.index] && isSmooth(cell));
  const waiting = new Set(
    growFacets(grid, others, normal, maxSlope + 0.1).filter(
      (facet) =>
        angleBetweenVectors(facet.plane.normal, normal) <= maxSlope && isBroad(grid, facet),
    ),
  );
  const reached = [ground];
  for (const from of reached) {
    for (const facet of waiting) {
      if (!meet(grid, from, facet)) continue;
      waiting.delete(facet);
      reached.push(facet);
    }
  }
  return reached.slice(1);
}

/** 1 at the index of each of the facet's cells. */
function membersOf(grid: CellGrid, { cells }: Facet): Uint8Array {
  const members = new Uint8Array(grid.at.length);
  for (const { index } of cells) members[index] = 1;
  return members;
}

/** A cell across a step has a gentle plane too, but fits it badly. */
function isSmooth({ fit, plane, range, noise }: Cell): boolean {
  return fit.residual(plane) * range * range < noise / 2 + SMOOTH * range;
}

/** A single row of cells along a step also fits a gentle plane. */
function isBroad(grid: CellGrid, facet: Facet): boolean {
  if (facet.cells.length < LEAST_CELLS) return false;
  const members = membersOf(grid, facet);
  const blocks = facet.cells.filter(
    ({ index }) =>
      members[index + 1] && members[index + grid.columns] && members[index + grid.columns + 1],
  );
  return blocks.length >= 3;
}

/** Whether the planes cross between neighbouring cells of the two facets. */
function meet(grid: CellGrid, a: Facet, b: Facet): boolean {
  const climbs = b.cells.map((cell) => signedDistance(a.plane, cell.centre));
  if (Math.max(...climbs) - Math.min(...climbs) < LEAST_CLIMB) return false;
  const inA = membersOf(grid, a);
  let seam = 0;
  for (const cell of b.cells) {
    const gap = signedDistance(a.plane, cell.centre) - signedDistance(b.plane, cell.centre);
    forCellsAround(grid, cell.index, 2, (index) => {
      const other = inA[index] ? grid.at[index] : undefined;
      if (!other) return;
      const otherGap =
        signedDistance(a.plane, other.centre) - signedDistance(b.plane, other.centre);
      if (gap * otherGap < 0) seam++;
    });
    if (seam >= LEAST_SEAM) return true;
  }
  return false;
}
