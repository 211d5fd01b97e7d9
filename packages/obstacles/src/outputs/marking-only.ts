import type { Detection } from '../detector.js';
import { Occupancy } from './grid.js';
import type { OccupancyGrid } from './grid.js';
import type { Scan } from './scan.js';

/** The detection with its hazards, and with nothing that would clear a costmap. */
export function markingOnly(detection: Detection): Detection {
  const { points, scan, grid } = detection;
  return {
    ...detection,
    points: points && { ...points, ground: new Float32Array() },
    scan: scan && unknownScan(scan),
    grid: grid && withoutFree(grid),
  };
}

/** The detection as a robot may act on it. A guessed ground may be a table top or the floor below an edge, so it only marks. */
export function trustedPart(detection: Detection): Detection {
  return detection.isGroundGuessed ? markingOnly(detection) : detection;
}

/** Even a beam with a mark clears up to it. */
export function unknownScan(scan: Scan): Scan {
  return { ...scan, ranges: scan.ranges.map(() => NaN), free: scan.free.map(() => 0) };
}

export function withoutFree({
  resolution,
  width,
  height,
  origin,
  cells,
}: OccupancyGrid): OccupancyGrid {
  const marks = cells.map((cell) => (cell === Occupancy.free ? Occupancy.unknown : cell));
  return { resolution, width, height, origin, cells: marks };
}
