import { optionError } from '@scenewise/errors';
import { conjugate } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import type { Samples } from '../evidence/samples.js';
import { Sighting, Trait } from '../evidence/top-view.js';
import type { TopView } from '../evidence/top-view.js';

/** The values of a grid's cells, as in a ROS OccupancyGrid. */
export const Occupancy = { unknown: -1, free: 0, occupied: 100 } as const;

/** A top view in the level frame, centred on the camera. */
export interface OccupancyGrid {
  /** Metres per cell. */
  resolution: number;
  /** Cells along x, and along y. */
  width: number;
  height: number;
  /** x and y of the first cell's outer corner. */
  origin: [number, number];
  /** One `Occupancy` per cell; x runs fastest. Only ground that was seen is free. */
  cells: Int8Array;
}

export interface GridOptions {
  /** Metres per cell: 0.05 by default. */
  resolution?: number;
  /** Metres from the camera to each side of the grid: 5 by default. */
  reach?: number;
}

/** From the camera to each side. */
const mostCells = 4000;

export function gridOf(
  samples: Samples,
  cameraFromLevel: Pose,
  top: TopView,
  { resolution = 0.05, reach = 5 }: GridOptions = {},
): OccupancyGrid {
  const half = Math.ceil(reach / resolution);
  if (!(resolution > 0 && half >= 1 && half <= mostCells)) {
    throw optionError(
      'grid',
      { resolution, reach },
      `a positive reach of at most ${mostCells} times a positive resolution`,
    );
  }
  const side = 2 * half;
  const cells = new Int8Array(side * side).fill(Occupancy.unknown);
  const orientation = conjugate(cameraFromLevel.orientation);
  top.draw(samples, { resolution, side, orientation, eye: [half, half], range: Infinity });
  const { values, wholes, length } = top;
  for (let at = 0; at < length; at += Sighting.size) {
    const isHazard = values[at + Sighting.hit] > 0 || wholes[at + Sighting.traits] & Trait.drop;
    // A cell is not free for the floor beside it, if something in it hides the rest.
    const isFloor = values[at + Sighting.doubt] + values[at + Sighting.hole] === 0;
    if (isHazard || isFloor)
      cells[wholes[at + Sighting.cell]] = isHazard ? Occupancy.occupied : Occupancy.free;
  }
  return {
    resolution,
    width: side,
    height: side,
    origin: [-half * resolution, -half * resolution],
    cells,
  };
}
