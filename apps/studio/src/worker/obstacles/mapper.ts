import { rotate } from '@scenewise/geometry';
import { CellKind } from '@scenewise/sdk';
import type { Detection, Fusion, MapGrid, ObstacleMap, Pose, SourceFrame } from '@scenewise/sdk';

export type PlacedFrame = SourceFrame & { world?: { frameId: string; worldFromCamera: Pose } };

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
}

/** A stream's map as it stands after one frame. */
export interface Mapped {
  /** What became of the frames so far. */
  frames: Partial<Record<Fusion, number>>;
  /** Undefined until a frame has had a pose. */
  picture?: MapPicture;
}

/** Cells round what is known. */
const MARGIN = 6;
/** A longer trail lies outside the map, which rolls along with the camera. */
const MOST_TRAIL = 3000;

/** Fuses the frames of one run. */
export class Mapper {
  readonly #map: ObstacleMap;
  readonly #frames: Mapped['frames'] = {};
  readonly #poses: Pose[] = [];

  constructor(map: ObstacleMap) {
    this.#map = map;
  }

  add(source: PlacedFrame, detection: Detection): void {
    const worldFromCamera = source.world?.worldFromCamera;
    const fusion = worldFromCamera ? this.#map.fuse(detection, { worldFromCamera }) : 'no-pose';
    this.#frames[fusion] = (this.#frames[fusion] ?? 0) + 1;
    if (worldFromCamera && this.#poses.push(worldFromCamera) > MOST_TRAIL) this.#poses.shift();
  }

  mapped(): Mapped {
    const picture = this.#poses.length > 0 ? pictureOf(this.#map.grid(), this.#poses) : undefined;
    return { frames: { ...this.#frames }, picture };
  }
}

function pictureOf(grid: MapGrid, poses: readonly Pose[]): MapPicture {
  const { resolution, origin, kinds } = grid;
  const cellOf = ({ position: [x, y] }: Pose): Point => [
    (x - origin[0]) / resolution,
    (y - origin[1]) / resolution,
  ];
  const now = poses[poses.length - 1];
  let [left, bottom] = cellOf(now).map(Math.floor);
  let [right, top] = [left, bottom];
  kinds.forEach((kind, at) => {
    if (kind === CellKind.unknown) return;
    const [column, row] = [at % grid.width, Math.floor(at / grid.width)];
    [left, right] = [Math.min(left, column), Math.max(right, column)];
    [bottom, top] = [Math.min(bottom, row), Math.max(top, row)];
  });
  [left, bottom] = [Math.max(left - MARGIN, 0), Math.max(bottom - MARGIN, 0)];
  [right, top] = [Math.min(right + MARGIN, grid.width), Math.min(top + MARGIN, grid.height)];

  const [width, height] = [right - left, top - bottom];
  const cropped = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    const start = (top - 1 - row) * grid.width + left;
    cropped.set(kinds.subarray(start, start + width), row * width);
  }
  const [towardX, towardY] = rotate(now.orientation, [0, 0, 1]);
  const trail = poses.map(cellOf).map(([x, y]): Point => [x - left, top - y]);
  return {
    resolution,
    width,
    height,
    kinds: cropped,
    trail,
    heading: Math.atan2(towardY, towardX),
  };
}
