import { optionError } from '@scenewise/errors';
import type { Scan } from '@scenewise/obstacles';
import { CellKind } from '../cells.js';
import type { Cells } from '../cells.js';
import { checkLength } from '../options.js';
import type { Place } from './place.js';

export interface MapScanOptions {
  /** Beams in the full turn: 720 by default. */
  beams?: number;
  /** Metres that a beam goes at most. By default the map's `range`. */
  range?: number;
}

/** The disc under a camera in which it sees no floor. */
export interface BlindSpot {
  x: number;
  y: number;
  radius: number;
}

const mostBeams = 100_000;

/** Follows each beam through the cells that it touches, until one is not free. */
export function scanOf(
  cells: Cells,
  freeSince: number,
  place: Place,
  blindSpots: readonly BlindSpot[],
  { beams = 720, range }: MapScanOptions & { range: number },
): Scan {
  if (!(Number.isInteger(beams) && beams >= 1 && beams <= mostBeams))
    throw optionError('beams', beams, `a whole number from 1 to ${mostBeams}`);
  checkLength('range', range);
  const { lattice } = cells;
  const { resolution } = lattice;
  const { unknown, free: floor } = CellKind;
  const angleIncrement = (2 * Math.PI) / beams;
  const ranges = new Float32Array(beams);
  const free = new Float32Array(beams);
  for (let beam = 0; beam < beams; beam++) {
    const angle = place.yaw - Math.PI + beam * angleIncrement;
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    let column = lattice.lineOf(place.x);
    let row = lattice.lineOf(place.y);
    // Metres along the beam to the next column and the next row, and from one to the next.
    let toColumn = Math.abs(((column + Number(cos > 0)) * resolution - place.x) / cos);
    let toRow =
      sin === 0 ? Infinity : Math.abs(((row + Number(sin > 0)) * resolution - place.y) / sin);
    const perColumn = Math.abs(resolution / cos);
    const perRow = Math.abs(resolution / sin);
    let metres = 0;
    let hasFloor = false;
    let kind: CellKind = unknown;
    while (metres < range) {
      kind = cells.kindAt(column, row, freeSince);
      if (kind === floor) hasFloor = true;
      else if (kind !== unknown || hasFloor) break;
      else if (!isBlind(blindSpots, place.x + metres * cos, place.y + metres * sin)) break;
      if (toColumn < toRow) {
        metres = toColumn;
        toColumn += perColumn;
        column += cos > 0 ? 1 : -1;
      } else {
        metres = toRow;
        toRow += perRow;
        row += sin > 0 ? 1 : -1;
      }
    }
    const isHazard = kind >= CellKind.occupied;
    ranges[beam] = isHazard ? metres : hasFloor && metres >= range ? Infinity : NaN;
    free[beam] = hasFloor ? Math.min(metres, range) : 0;
  }
  return { angleMin: -Math.PI, angleIncrement, ranges, free };
}

function isBlind(spots: readonly BlindSpot[], x: number, y: number): boolean {
  for (const spot of spots)
    if ((x - spot.x) ** 2 + (y - spot.y) ** 2 <= spot.radius ** 2) return true;
  return false;
}
