import { dot, PlaneFit, signedDistance } from '@scenewise/geometry';
import type { Plane, Vec3 } from '@scenewise/geometry';
import { forCellsAround } from './cells.js';
import type { Cell, CellGrid } from './cells.js';

/** A plane and the cells that lie on it. */
export interface Facet {
  plane: Plane;
  cells: Cell[];
}

/** The cosine of the angle by which a cell's own normal may differ from its plane's. */
const ALIGNED = 0.95;
/** A cell's centre may lie off its plane by these metres, plus this share of its range. */
const CENTRE_METRES = 0.005;
const CENTRE_SHARE = 0.007;
/** Cells across a depth edge fit a plane that the camera sees edge on: the sine of that angle. */
const EDGE_ON = 0.03;

export function cellTolerance(cell: Cell, plane: Plane): number {
  return CENTRE_METRES + CENTRE_SHARE * cell.range + (cell.noise * plane.offset) / (2 * cell.range);
}

export function liesOn(plane: Plane, cell: Cell): boolean {
  return (
    dot(plane.normal, cell.plane.normal) > ALIGNED &&
    Math.abs(signedDistance(plane, cell.centre)) < cellTolerance(cell, plane)
  );
}

export function planeThrough(cells: readonly Cell[]): Plane | undefined {
  const fit = new PlaneFit();
  for (const cell of cells) fit.merge(cell.fit);
  return fit.solve();
}

/**
 * Grows connected planar regions from the cells whose normal is within `radians` of `up`, leaving
 * out the `taken` ones. The largest come first.
 */
export function growFacets(
  grid: CellGrid,
  up: Vec3,
  radians: number,
  taken: readonly Cell[] = [],
): Facet[] {
  const cosine = Math.cos(Math.min(radians, Math.PI));
  const free = new Uint8Array(grid.at.length);
  for (const { index, plane, range } of grid.cells) {
    free[index] = +(dot(plane.normal, up) > cosine && plane.offset > EDGE_ON * range);
  }
  for (const { index } of taken) free[index] = 0;
  const facets: Facet[] = [];
  for (const seed of grid.cells) if (free[seed.index]) facets.push(growFacet(grid, seed, free));
  return facets
    .filter(({ cells }) => cells.length > 2)
    .sort((a, b) => b.cells.length - a.cells.length);
}

function growFacet(grid: CellGrid, seed: Cell, free: Uint8Array): Facet {
  const facet: Facet = { plane: seed.plane, cells: [] };
  const fit = new PlaneFit();
  const join = (index: number): void => {
    const cell = free[index] ? grid.at[index] : undefined;
    if (!cell || (cell !== seed && !liesOn(facet.plane, cell))) return;
    free[index] = 0;
    facet.cells.push(cell);
    fit.merge(cell.fit);
  };
  join(seed.index);
  for (const { index } of facet.cells) {
    const before = fit.count;
    forCellsAround(grid, index, 1, join);
    if (fit.count > before) facet.plane = fit.solve() ?? facet.plane;
  }
  return facet;
}
