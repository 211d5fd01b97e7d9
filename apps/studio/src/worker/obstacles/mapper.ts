import { rotate } from '@scenewise/geometry';
import { CellKind } from '@scenewise/sdk';
import type { Detection, Fusion, PlacedFrame, Pose, StreamMap, WholeGrid } from '@scenewise/sdk';

type Point = [x: number, y: number];

/** The known part of a map, seen from above with y up. Places are in cells from its top left. */
export interface MapPicture {
  resolution: number;
  width: number;
  height: number;
  /** One `CellKind` per cell, row by row from the top. */
  kinds: Uint8Array;
  /** Where the camera has been. */
  trail: Point[];
  /** Radians anticlockwise from x, in which it now looks. */
  heading: number;
  /** Whether the drive is too wide for one map. */
  truncated: boolean;
}

/** A stream's map as it stands after one frame. */
export interface Mapped {
  /** What became of the frames so far. */
  frames: Partial<Record<Fusion, number>>;
  /** Undefined until a frame has had a pose. */
  picture?: MapPicture;
}

/** Cells round what is known. */
const margin = 6;
/** Of a longer trail, only the end is drawn. */
const mostTrail = 3000;

/** Fuses the frames of one run, and notes where they were taken. */
export class Mapper {
  readonly #stream: StreamMap;
  #trail: { epoch?: StreamMap['epoch']; poses: Pose[] } = { poses: [] };

  constructor(stream: StreamMap) {
    this.#stream = stream;
  }

  add(source: PlacedFrame, detection: Detection): void {
    const { fusion } = this.#stream.add({ source, detection });
    // The map starts again when the clock jumps back or tf gains a root.
    const { epoch } = this.#stream;
    if (epoch !== this.#trail.epoch) this.#trail = { epoch, poses: [] };
    if (!source.world || fusion === 'no-pose' || fusion === 'pose-jump') return;
    if (this.#trail.poses.push(source.world.worldFromCamera) > mostTrail) this.#trail.poses.shift();
  }

  mapped(): Mapped {
    const [{ map, frames }, { poses }] = [this.#stream.epoch, this.#trail];
    return {
      frames: { ...frames },
      picture: poses.length > 0 ? pictureOf(map.wholeGrid(), poses) : undefined,
    };
  }
}

function pictureOf(grid: WholeGrid, poses: readonly Pose[]): MapPicture {
  const { resolution, origin, kinds, truncated } = grid;
  const cellOf = ({ position: [x, y] }: Pose): Point => [
    (x - origin[0]) / resolution,
    (y - origin[1]) / resolution,
  ];
  const now = poses[poses.length - 1];
  let [left, bottom] = cellOf(now).map(Math.floor);
  let [right, top] = [left, bottom];
  const { unknown } = CellKind;
  for (let row = 0; row < grid.height; row++) {
    const cells = kinds.subarray(row * grid.width, (row + 1) * grid.width);
    let [first, last] = [0, cells.length - 1];
    while (first <= last && cells[first] === unknown) first++;
    if (first > last) continue;
    while (cells[last] === unknown) last--;
    [left, right] = [Math.min(left, first), Math.max(right, last)];
    [bottom, top] = [Math.min(bottom, row), Math.max(top, row)];
  }
  // The camera may stand outside the grid, which holds only what was seen.
  [left, bottom, right, top] = [left - margin, bottom - margin, right + margin, top + margin];

  const [width, height] = [right - left, top - bottom];
  const cropped = new Uint8Array(width * height).fill(unknown);
  const [from, to] = [Math.max(left, 0), Math.min(right, grid.width)];
  for (let row = Math.max(bottom, 0); row < Math.min(top, grid.height) && from < to; row++) {
    const cells = kinds.subarray(row * grid.width + from, row * grid.width + to);
    cropped.set(cells, (top - 1 - row) * width + from - left);
  }
  const [towardX, towardY] = rotate(now.orientation, [0, 0, 1]);
  const trail = poses.map(cellOf).map(([x, y]): Point => [x - left, top - y]);
  return {
    resolution,
    width,
    height,
    kinds: cropped,
    trail,
    truncated,
    heading: Math.atan2(towardY, towardX),
  };
}
