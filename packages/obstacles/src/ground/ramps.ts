import { angleBetweenVectors, signedDistance, toRadians } from '@scenewise/geometry';
import type { Plane } from '@scenewise/geometry';
import type { RangeImage } from '@scenewise/plugin-api';
import { forCellsAround } from './cells.js';
import type { Cell, CellGrid } from './cells.js';
import { bottomShare, growFacets, liesOn, membersOf } from './facets.js';
import type { Facet } from './facets.js';

const LEAST_CELLS = 4;
/** How many pairs of cells two facets must meet between. */
const LEAST_SEAM = 4;
/** Planes that come within these metres of each other at a cell meet there. */
const TOUCHING = 0.01;
/** Metres by which a facet must climb or fall from the one before, on top of its noise, or it may be a low step. */
const LEAST_CLIMB = 0.04;
/** The share of range, on top of its noise, that a cell's points may stray from its plane. */
const SMOOTH = 0.004;
/** Facets grow at this share of the usual tolerance, or one would span a ramp and its landing. */
const SLACK = 0.7;
/** A facet's pixels may stray from it by this share of range, as a root mean square, plus noise. */
const FLAT = 0.001;
/** The share of the sensor's noise that smoothing leaves. */
const SMOOTHED_NOISE = 0.4;
/** As a share of range, the noise from which sunken ground may be a mirror image. */
const GLOSS_NOISE = 0.015;
/** A ramp underfoot: its least shares of the cells and of the bottom edge, slope, and most height there. */
const UNDERFOOT = { cells: 0.05, bottom: 0.3, slope: toRadians(2.5), metres: 0.15 };

/**
 * The facets that continue the ground: ramps within the slope limit, and the landings that they
 * lead to. The top of a low box is as level, but stands a step above the ground and never meets it.
 */
export function findRamps(
  image: RangeImage,
  grid: CellGrid,
  ground: Facet,
  maxSlope: number,
): Facet[] {
  const { normal } = ground.plane;
  const taken = membersOf(grid, ground);
  const others = grid.cells.filter(
    (cell) => !taken[cell.index] && isSmooth(cell) && !mayBeGloss(cell, ground.plane),
  );
  const waiting = new Set(
    growFacets(grid, others, normal, maxSlope + 0.1, SLACK)
      .filter(
        ({ plane, cells }) =>
          cells.length >= LEAST_CELLS && angleBetweenVectors(plane.normal, normal) <= maxSlope,
      )
      .filter((facet) => isBroad(grid, facet) || isFlat(image, grid, facet))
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
  return fit.residual(plane) * range * range < noise / 2 + SMOOTH * range;
}

/** A glossy floor sags where it mirrors something, as smoothly as a ramp, but is noisy there. */
function mayBeGloss({ centre, range, noise }: Cell, ground: Plane): boolean {
  return noise > GLOSS_NOISE * range && signedDistance(ground, centre) < 0;
}

/** Whether it is more than a single row of cells, which may lie along a step. */
function isBroad(grid: CellGrid, facet: Facet): boolean {
  const members = membersOf(grid, facet);
  const blocks = facet.cells.filter(
    ({ index }) =>
      members[index + 1] && members[index + grid.columns] && members[index + grid.columns + 1],
  );
  return blocks.length >= 3;
}

/** Whether every row of pixels lies on the plane: a step can hide between a cell's samples. */
function isFlat(image: RangeImage, { side, columns }: CellGrid, { plane, cells }: Facet): boolean {
  const { width, height, rays, range } = image;
  const { normal, offset } = plane;
  let excess = 0;
  for (const cell of cells) {
    const column = Math.min((cell.index % columns) * side + (side >> 1), width - 1);
    const top = Math.floor(cell.index / columns) * side;
    const allowed = FLAT * cell.range + (SMOOTHED_NOISE * cell.noise * offset) / cell.range;
    for (let row = top; row < Math.min(top + side, height); row++) {
      const at = row * width + column;
      const slant = normal[0] * rays.x[at] + normal[1] * rays.y[at] + normal[2] * rays.z[at];
      excess += ((offset + slant * range[at]) / allowed) ** 2 - 1 || 0;
    }
  }
  return excess < 0;
}

/** Adds the adjoining cells that fit it better than the ground, which took those at a ramp's foot. */
function spread(grid: CellGrid, facet: Facet, ground: Plane): Facet {
  const { plane } = facet;
  const cells = [...facet.cells];
  const members = membersOf(grid, facet);
  const join = (index: number): void => {
    const cell = grid.at[index];
    if (members[index] || !cell || !liesOn(plane, cell, SLACK)) return;
    const gapTo = (other: Plane): number => Math.abs(signedDistance(other, cell.centre));
    if (gapTo(plane) > gapTo(ground)) return;
    members[index] = 1;
    cells.push(cell);
  };
  for (const { index } of cells) forCellsAround(grid, index, 1, join);
  return { plane, cells };
}

/** Whether it is a ramp whose foot is out of view, because the camera stands on it or just before it. */
function risesUnderfoot(grid: CellGrid, ground: Facet, ramp: Facet): boolean {
  const slope = angleBetweenVectors(ramp.plane.normal, ground.plane.normal);
  const underCamera = ground.plane.offset - ramp.plane.offset / Math.cos(slope);
  const isLarge =
    ramp.cells.length >= UNDERFOOT.cells * grid.cells.length &&
    bottomShare(grid, ramp) >= UNDERFOOT.bottom;
  const rises = ramp.cells.some(
    ({ centre }) => signedDistance(ground.plane, centre) > Math.max(underCamera, 0) + LEAST_CLIMB,
  );
  return isLarge && rises && slope >= UNDERFOOT.slope && underCamera <= UNDERFOOT.metres;
}

/** Whether the planes cross between neighbouring cells of the two facets. */
function meet(grid: CellGrid, a: Facet, b: Facet): boolean {
  const climbs = b.cells.map((cell) => signedDistance(a.plane, cell.centre));
  if (Math.max(...climbs) - Math.min(...climbs) < LEAST_CLIMB + b.cells[0].noise) return false;
  const inA = membersOf(grid, a);
  let seam = 0;
  for (const cell of b.cells) {
    const gap = signedDistance(a.plane, cell.centre) - signedDistance(b.plane, cell.centre);
    forCellsAround(grid, cell.index, 2, (index) => {
      const other = inA[index] ? grid.at[index] : undefined;
      if (!other) return;
      const otherGap =
        signedDistance(a.plane, other.centre) - signedDistance(b.plane, other.centre);
      if (gap * otherGap < 0 || Math.abs(otherGap) < TOUCHING) seam++;
    });
    if (seam >= LEAST_SEAM) return true;
  }
  return false;
}
