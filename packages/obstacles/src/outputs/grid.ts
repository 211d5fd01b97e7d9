import { optionError } from '@scenewise/errors';
import { norm } from '@scenewise/geometry';
import type { Pose, Vec3 } from '@scenewise/geometry';
import type { GroundView } from '@scenewise/plugin-api';
import { levelAxes } from '../levelling/level-frame.js';
import { Cover } from './cover.js';
import type { Region } from './regions.js';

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
  view: GroundView,
  cameraFromLevel: Pose,
  cover: Uint8Array,
  regions: readonly Region[],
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
  const set = (x: number, y: number, value: number): void => {
    const column = Math.floor(x / resolution) + half;
    const row = Math.floor(y / resolution) + half;
    if (column >= 0 && column < side && row >= 0 && row < side) cells[row * side + column] = value;
  };

  const { x, y, z, width, rays, tolerance } = view;
  const { floor } = Cover;
  const { free, occupied } = Occupancy;
  for (let at = 0; at < cover.length; at++) {
    if (cover[at] !== floor) continue;
    set(x[at], y[at], free);
    // Far rows of pixels lie more than a cell apart, with level ground between them.
    const above = at - width;
    if (above < 0 || cover[above] !== floor || Math.abs(z[above] - z[at]) > tolerance[at]) continue;
    const ahead = x[above] - x[at];
    const aside = y[above] - y[at];
    const steps = Math.min((Math.abs(ahead) + Math.abs(aside)) / resolution, side);
    for (let step = 1; step < steps; step++) {
      set(x[at] + (ahead * step) / steps, y[at] + (aside * step) / steps, free);
    }
  }
  // A cell is not free for the floor beside it, if something in it hides the rest.
  const [forward, left, up] = levelAxes(cameraFromLevel);
  const cameraHeight = norm(cameraFromLevel.position);
  const along = (axis: Vec3, at: number): number =>
    axis[0] * rays.x[at] + axis[1] * rays.y[at] + axis[2] * rays.z[at];
  for (let at = cover.indexOf(Cover.unseen); at >= 0; at = cover.indexOf(Cover.unseen, at + 1)) {
    const metres = -cameraHeight / along(up, at);
    if (metres > 0) set(metres * along(forward, at), metres * along(left, at), Occupancy.unknown);
  }
  for (const { pixels } of regions) for (const at of pixels) set(x[at], y[at], occupied);
  return {
    resolution,
    width: side,
    height: side,
    origin: [-half * resolution, -half * resolution],
    cells,
  };
}
