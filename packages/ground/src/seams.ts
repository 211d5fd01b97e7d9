// Whether one can drive from one facet onto another.
import { angleBetweenVectors, signedDistance, toRadians } from '@scenewise/geometry';
import { forCellsAround } from './cells.js';
import type { CellGrid } from './cells.js';
import { bottomShare, membersOf } from './facets.js';
import type { Facet } from './facets.js';

/** How many pairs of cells two facets must meet between. */
const leastSeam = 4;
/** Planes that come within these metres of each other at a cell meet there. */
const touching = 0.01;
/** Metres, on top of its noise, that a facet must climb or fall. Otherwise it may be a low step. */
const leastClimb = 0.04;
/** A ramp underfoot fills these shares of the cells and of the bottom edge, and is no gentler. */
const underfoot = { cells: 0.05, bottom: 0.2, slope: toRadians(2.5) };
/** It carries the robot, so it is this many metres wide. A book that leans on something is not. */
const leastWidth = 0.5;
/** Metres that the ground may climb or fall out of view. */
export const mostClimbed = 0.25;

/** Whether the planes cross between neighbouring cells of the two facets. */
export function meet(grid: CellGrid, a: Facet, b: Facet): boolean {
  if (!climbsFrom(a, b) && !slopesOutOfView(grid, a, b)) return false;
  const inA = membersOf(grid, a);
  let seam = 0;
  for (const cell of b.cells) {
    const gap = signedDistance(a.plane, cell.centre) - signedDistance(b.plane, cell.centre);
    forCellsAround(grid, cell.index, 2, (index) => {
      const other = inA[index] ? grid.at[index] : undefined;
      if (!other) return;
      const otherGap =
        signedDistance(a.plane, other.centre) - signedDistance(b.plane, other.centre);
      if (gap * otherGap < 0 || Math.abs(otherGap) < touching) seam++;
    });
    if (seam >= leastSeam) return true;
  }
  return false;
}

/** Whether it is a ramp whose foot is out of view, as the camera stands on or just before it. */
export function risesUnderfoot(grid: CellGrid, ground: Facet, ramp: Facet): boolean {
  const slope = angleBetweenVectors(ramp.plane.normal, ground.plane.normal);
  const underCamera = ground.plane.offset - ramp.plane.offset / Math.cos(slope);
  const isLarge = ramp.cells.length >= underfoot.cells * grid.cells.length;
  const rises = ramp.cells.some(
    ({ centre }) => signedDistance(ground.plane, centre) > Math.max(underCamera, 0) + leastClimb,
  );
  return isLarge && rises && slopesOutOfView(grid, ground, ramp) && underCamera <= mostClimbed;
}

function climbsFrom({ plane }: Facet, { cells }: Facet): boolean {
  const climbs = cells.map(({ centre }) => signedDistance(plane, centre));
  return Math.max(...climbs) - Math.min(...climbs) >= leastClimb + cells[0].noise;
}

/** Of a ramp underfoot, the image's bottom edge may leave only a strip that climbs little. */
function slopesOutOfView(grid: CellGrid, from: Facet, ramp: Facet): boolean {
  const slope = angleBetweenVectors(ramp.plane.normal, from.plane.normal);
  if (slope < underfoot.slope || bottomShare(grid, ramp) < underfoot.bottom) return false;
  const across = ramp.cells.map(({ centre }) => centre[0]);
  return Math.max(...across) - Math.min(...across) >= leastWidth;
}
