import { stringify } from 'yaml';
import type { ImageSize } from './image-frame.js';
import { writePgm } from './pgm.js';

/** As a ROS OccupancyGrid: cells are -1 (unknown), 0 (free) or 100, and x runs fastest. */
export interface MapGrid extends ImageSize {
  resolution: number;
  origin: readonly [x: number, y: number];
  cells: Int8Array;
}

const grey = { occupied: 0, unknown: 205, free: 254 };

/** The two files that ROS `map_server` loads. The YAML refers to the image as `imageName`. */
export function writeRosMap(
  { width, height, resolution, origin, cells }: MapGrid,
  imageName: string,
): { pgm: Uint8Array; yaml: string } {
  // An image starts at the top, and a grid at the bottom.
  const values = new Uint8Array(cells.length).map((_, pixel) => {
    const cell = cells[(height - 1 - Math.floor(pixel / width)) * width + (pixel % width)];
    return cell < 0 ? grey.unknown : cell === 0 ? grey.free : grey.occupied;
  });
  const yaml = stringify({
    image: imageName,
    mode: 'trinary',
    resolution,
    origin: [...origin, 0],
    negate: 0,
    occupied_thresh: 0.65,
    free_thresh: 0.196,
  });
  return { pgm: writePgm({ width, height, values }), yaml };
}
