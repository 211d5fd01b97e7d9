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
const aligned = 0.95;
/** A cell's centre may lie off its plane by these metres, plus this share of its range. */
const centreMetres = 0.005;
const centreShare = 0.007;

/** A growing facet's plane is fitted again when its points have grown by this factor. */
const refit = 1.1;

/** Trimming keeps the cells within this many median strays, plus this share of range. */
const trimStrays = 3;
const leastStray = 0.001;
const farBetter = 0.3;
/** The share of a pixel's noise by which a cell's centre usually strays. */
const centreNoise = 0.15;

export function cellTolerance(cell: Cell, plane: Plane): number {
  return centreMetres + centreShare * cell.range + (cell.noise * plane.offset) / (2 * cell.range);
}

/** 1 at the index of each of the facet's cells. */
export function membersOf(grid: CellGrid, { cells }: Facet): Uint8Array {
  const members = new Uint8Array(grid.at.length);
  for (const { index } of cells) members[index] = 1;
  return members;
}

/** `slack` scales the tolerance. */
export function liesOn(plane: Plane, cell: Cell, slack = 1): boolean {
  return (
    dot(plane.normal, cell.plane.normal) > aligned &&
    Math.abs(signedDistance(plane, cell.centre)) < slack * cellTolerance(cell, plane)
  );
}

/** How far a cell strays from a plane, as a share of its range. */
const strayOf = (plane: Plane, cell: Cell): number =>
  Math.abs(signedDistance(plane, cell.centre)) / cell.range;

/** How far the camera bends a flat facet, as a share of range: what noise does not explain. */
export function warpOf(facet: Facet): number {
  return Math.max(medianStray(facet, centreNoise), 0);
}

function medianStray({ plane, cells }: Facet, noiseShare = 0): number {
  // A few dozen cells, spread evenly, say as much as all of them.
  const strays = new Float32Array(Math.min(cells.length, 41));
  for (let n = 0; n < strays.length; n++) {
    const cell = cells[Math.floor((n * cells.length) / strays.length)];
    strays[n] = strayOf(plane, cell) - (noiseShare * cell.noise * plane.offset) / cell.range ** 2;
  }
  return strays.sort()[strays.length >> 1];
}

/**
 * Fits again without the cells that stray most: those at the feet of things lift the plane. A low kerb
 * tilts it so that all stray alike, which shows when the plane of the nearer half fits most cells far better.
 */
export function trim(given: Facet): Facet {
  const plane = planeThrough(given.cells.slice(0, given.cells.length >> 1));
  const nearer = plane && { plane, cells: given.cells };
  const facet = nearer && medianStray(nearer) < farBetter * medianStray(given) ? nearer : given;
  const limit = trimStrays * medianStray(facet) + leastStray;
  const cells = facet.cells.filter((cell) => strayOf(facet.plane, cell) <= limit);
  return { plane: planeThrough(cells) ?? facet.plane, cells };
}

export function planeThrough(cells: readonly Cell[]): Plane | undefined {
  const fit = new PlaneFit();
  for (const cell of cells) fit.merge(cell.fit);
  return fit.solve();
}

/** Grows connected planar regions from those `cells` that face within `radians` of `up`, largest first. */
export function growFacets(
  grid: CellGrid,
  cells: readonly Cell[],
  up: Vec3,
  radians: number,
  slack = 1,
): Facet[] {
  const cosine = Math.cos(radians);
  const free = new Uint8Array(grid.at.length);
  for (const { index, plane } of cells) {
    free[index] = +(dot(plane.normal, up) > cosine);
  }
  const facets: Facet[] = [];
  for (const seed of cells) if (free[seed.index]) facets.push(growFacet(grid, seed, free, slack));
  return facets
    .filter((facet) => facet.cells.length > 2)
    .sort((a, b) => b.cells.length - a.cells.length);
}

function growFacet(grid: CellGrid, seed: Cell, free: Uint8Array, slack: number): Facet {
  const facet: Facet = { plane: seed.plane, cells: [] };
  const fit = new PlaneFit();
  const join = (index: number): void => {
    const cell = grid.at[index];
    if (!cell || (cell !== seed && !liesOn(facet.plane, cell, slack))) return;
    free[index] = 0;
    facet.cells.push(cell);
    fit.merge(cell.fit);
  };
  join(seed.index);
  let fitted = fit.count;
  for (const { index } of facet.cells) {
    forCellsAround(grid, index, 1, join, free);
    if (fit.count <= refit * fitted) continue;
    fitted = fit.count;
    facet.plane = fit.solve() ?? facet.plane;
  }
  facet.plane = fit.solve() ?? facet.plane;
  return facet;
}

/** The facet's share of the last two rows of cells that are known. */
export function bottomShare(grid: CellGrid, { cells }: Facet): number {
  const first = (grid.bottom - 1) * grid.columns;
  const countAtBottom = (some: Facet['cells']): number =>
    some.reduce((count, { index }) => (index >= first ? count + 1 : count), 0);
  return countAtBottom(cells) / Math.max(countAtBottom(grid.cells), grid.columns);
}

/** The facet that is rated highest, if any is rated above 0. */
export function bestOf(facets: Facet[], rate: (facet: Facet) => number): Facet | undefined {
  const ratings = facets.map(rate);
  const most = Math.max(...ratings);
  return most > 0 ? facets[ratings.indexOf(most)] : undefined;
}
