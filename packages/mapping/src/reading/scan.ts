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
  const angleIncrement = (2 * Math.PI) / beams;
  const ranges = new Float32Array(beams);
  const free = new Float32Array(beams);
  for (let beam = 0; beam < beams; beam++) {
    const angle = place.yaw - Math.PI + beam * angleIncrement;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    let [column, row] = [lattice.lineOf(place.x), lattice.lineOf(place.y)];
    let [metres, hasFloor] = [0, false];
    let kind: CellKind = CellKind.unknown;
    while (metres < range) {
      kind = cells.kindAt(column, row, freeSince);
      if (kind === CellKind.free) hasFloor = true;
      else if (kind !== CellKind.unknown || hasFloor) break;
      else if (!isBlind(blindSpots, place.x + metres * cos, place.y + metres * sin)) break;
      const toColumn = Math.abs(((column + Number(cos > 0)) * resolution - place.x) / cos);
      const toRow = Math.abs(((row + Number(sin > 0)) * resolution - place.y) / sin);
      if (sin === 0 || toColumn < toRow) [metres, column] = [toColumn, column + Math.sign(cos)];
      else [metres, row] = [toRow, row + Math.sign(sin)];
    }
    const isHazard = kind >= CellKind.occupied;
    ranges[beam] = isHazard ? metres : hasFloor && metres >= range ? Infinity : NaN;
    free[beam] = hasFloor ? Math.min(metres, range) : 0;
  }
  return { angleMin: -Math.PI, angleIncrement, ranges, free };
}

function isBlind(spots: readonly BlindSpot[], x: number, y: number): boolean {
  return spots.some((spot) => (x - spot.x) ** 2 + (y - spot.y) ** 2 <= spot.radius ** 2);
}
