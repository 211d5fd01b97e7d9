import { angleBetweenVectors, signedDistance } from '@scenewise/geometry';
import type { Plane } from '@scenewise/geometry';
import type { GroundSurface, RangeImage } from '@scenewise/plugin-api';
import { forCellsAround, indexAt, refineCells } from './cells.js';
import type { Cell, CellGrid } from './cells.js';
import { cellTolerance, growFacets, liesOn, membersOf } from './facets.js';
import type { Facet } from './facets.js';
import { meet, risesUnderfoot } from './seams.js';

const leastCells = 4;
/** The share of range, on top of its noise, that a cell's points may stray from its plane. */
const smooth = 0.004;
/** Facets grow at this share of the usual tolerance, or one would span a ramp and its landing. */
const slack = 0.7;
/** As a share of range, the noise from which sunken ground may be a mirror image. */
const glossNoise = 0.015;

/** A blend behind an edge lies along the line of sight. A ramp's plane is at least this share as far from the camera as the ground. */
const leastView = 0.35;

/** A ramp that falls away from the camera fills few rows of the image, so what lies low is searched again in finer cells. */
export function rampsOf(
  image: RangeImage,
  grid: CellGrid,
  ground: Facet,
  maxSlope: number,
): GroundSurface['ramps'] {
  const { plane } = ground;
  const ramps = findRamps(grid, ground, maxSlope).map((ramp) => coverOf(grid, grid, ramp));
  const chosen = new Uint8Array(grid.at.length);
  const covered = new Set(ramps.flatMap(({ cells }) => cells));
  const isGround = membersOf(grid, ground);
  for (const cell of grid.cells) {
    if (
      covered.has(cell.index) ||
      mayBeGloss(cell, plane) ||
      !(signedDistance(plane, cell.centre) < -cellTolerance(cell, plane))
    )
      continue;
    const { index } = cell;
    forCellsAround(grid, index, 2, () => (chosen[index] = 2), isGround);
    if (chosen[index] === 2) forCellsAround(grid, index, 1, (next) => (chosen[next] ||= 1));
  }
  if (!chosen.includes(2)) return ramps;
  const fine = refineCells(image, grid, chosen);
  const level = { plane, cells: fine.cells.filter((cell) => liesOn(plane, cell)) };
  return [...ramps, ...findRamps(fine, level, maxSlope).map((ramp) => coverOf(grid, fine, ramp))];
}

/** The cells of `grid` that hold a ramp of the grid `own`, and those next to them, which it may cover in part. */
function coverOf(
  grid: CellGrid,
  own: CellGrid,
  { plane, cells }: Facet,
): GroundSurface['ramps'][number] {
  const covered = new Set<number>();
  for (const { index } of cells) {
    const holder = indexAt(
      grid,
      (index % own.columns) * own.side,
      Math.floor(index / own.columns) * own.side,
    );
    forCellsAround(grid, holder, 1, (next) => covered.add(next));
  }
  return { plane, cells: [...covered] };
}

/**
 * The facets that continue the ground: ramps within the slope limit, and the landings that they
 * lead to. The top of a low box is as level, but stands a step above the ground and never meets it.
 */
function findRamps(grid: CellGrid, ground: Facet, maxSlope: number): Facet[] {
  const { normal } = ground.plane;
  const taken = membersOf(grid, ground);
  const others = grid.cells.filter(
    (cell) => !taken[cell.index] && isSmooth(cell) && !mayBeGloss(cell, ground.plane),
  );
  const waiting = new Set(
    growFacets(grid, others, normal, maxSlope + 0.1, slack)
      .filter(
        ({ plane, cells }) =>
          cells.length >= leastCells &&
          angleBetweenVectors(plane.normal, normal) <= maxSlope &&
          plane.offset > leastView * ground.plane.offset,
      )
      .map((facet) => spread(grid, facet, ground.plane)),
  );
  const reached = [ground];
  for (const from of reached) {
    for (const facet of waiting) {
      const isReached =
        meet(grid, from, facet) || (from === ground && risesUnderfoot(grid, ground, facet));
      if (!isReached) continue;
      waiting.delete(facet);
      reached.push(facet);
    }
  }
  return reached.slice(1);
}

/** A cell across a step has a gentle plane too, but fits it badly. */
function isSmooth({ fit, plane, range, noise }: Cell): boolean {
  return fit.residual(plane) * range * range < noise / 2 + smooth * range;
}

/** A glossy floor sags where it mirrors something, as smoothly as a ramp, but is noisy there. */
function mayBeGloss({ centre, range, noise }: Cell, ground: Plane): boolean {
  return noise > glossNoise * range && signedDistance(ground, centre) < 0;
}

/** Adds the adjoining cells that fit it better than the ground, which took those at a ramp's foot. */
function spread(grid: CellGrid, facet: Facet, ground: Plane): Facet {
  const { plane } = facet;
  const cells = [...facet.cells];
  const members = membersOf(grid, facet);
  const join = (index: number): void => {
    const cell = grid.at[index];
    if (members[index] || !cell || !liesOn(plane, cell, slack)) return;
    const gapTo = (other: Plane): number => Math.abs(signedDistance(other, cell.centre));
    if (gapTo(plane) > gapTo(ground)) return;
    members[index] = 1;
    cells.push(cell);
  };
  for (const { index } of cells) forCellsAround(grid, index, 1, join);
  return { plane, cells };
}
