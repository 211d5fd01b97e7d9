import { optionError } from '@scenewise/errors';
import { Occupancy } from '@scenewise/obstacles';
import type { OccupancyGrid } from '@scenewise/obstacles';
import { CellKind } from '../cells.js';
import type { Cells } from '../cells.js';
import { copyTile } from '../history.js';
import type { History } from '../history.js';
import { tileCells } from '../lattice.js';

/** A copy of the map, in the fixed frame. In `cells`, drops and edges are occupied too. */
export interface MapGrid extends OccupancyGrid {
  /** One `CellKind` per cell. */
  kinds: Uint8Array;
  /** For an occupied cell, metres from its floor to the highest point seen. Otherwise 0. */
  heights: Float32Array;
  /** For an occupied cell, the z of that floor. Otherwise 0. */
  floors: Float32Array;
}

export interface WholeGrid extends MapGrid {
  /** Whether the drive went beyond `history`, so that its first parts are missing. */
  truncated: boolean;
}

/** A rectangle of the fixed frame, by x and y of two corners. */
export interface Area {
  min: readonly [x: number, y: number];
  max: readonly [x: number, y: number];
}

const occupancy = Int8Array.from(Object.values(CellKind), (kind) =>
  kind === CellKind.unknown
    ? Occupancy.unknown
    : kind === CellKind.free
      ? Occupancy.free
      : Occupancy.occupied,
);
const mostCells = 2 ** 26;

function unknownGrid(resolution: number, [left, bottom, right, top]: number[]): MapGrid {
  const [width, height] = [right - left, top - bottom];
  return {
    resolution,
    width,
    height,
    origin: [left * resolution, bottom * resolution],
    cells: new Int8Array(width * height).fill(Occupancy.unknown),
    kinds: new Uint8Array(width * height),
    heights: new Float32Array(width * height),
    floors: new Float32Array(width * height),
  };
}

/** The first column and row that an area touches, and those past its last. */
export function linesOf(area: Area, resolution: number, most = Infinity): number[] {
  const { min, max } = Object(area) as Partial<Area>;
  // A border that lies on a line between cells stays there, whatever the rounding.
  const [left, bottom] = [0, 1].map((axis) => Math.floor((min?.[axis] ?? NaN) / resolution + 1e-6));
  const [right, top] = [0, 1].map((axis) => Math.ceil((max?.[axis] ?? NaN) / resolution - 1e-6));
  if (right > left && top > bottom && (right - left) * (top - bottom) <= most)
    return [left, bottom, right, top];
  const limit = most < Infinity ? `, round at most ${most} cells` : '';
  throw optionError('area', area, `a min below a max, each as x and y${limit}`);
}

export function gridOf(cells: Cells, freeSince: number, area?: Area): MapGrid {
  const { lattice } = cells;
  const square = [
    lattice.left,
    lattice.bottom,
    lattice.left + lattice.side,
    lattice.bottom + lattice.side,
  ];
  const [left, bottom, right, top] = area ? linesOf(area, lattice.resolution, mostCells) : square;
  const grid = unknownGrid(lattice.resolution, [left, bottom, right, top]);
  const [first, end] = [Math.max(left, square[0]), Math.min(right, square[2])];
  const [{ mask }, { kinds }, { unknown }] = [lattice, cells, CellKind];
  for (let row = Math.max(bottom, square[1]); row < Math.min(top, square[3]); row++) {
    const start = lattice.cellAt(0, row);
    for (let column = first; column < end; column++) {
      const cell = start | (column & mask);
      if (kinds[cell] === unknown) continue;
      const kind = cells.kindAt(column, row, freeSince);
      const at = (row - bottom) * grid.width + column - left;
      setCell(grid, at, kind, cells.tops[cell], cells.floors[cell]);
    }
  }
  return grid;
}

function setCell(grid: MapGrid, at: number, kind: number, height: number, floor: number): void {
  grid.kinds[at] = kind;
  grid.cells[at] = occupancy[kind];
  if (kind !== CellKind.occupied) return;
  grid.heights[at] = height;
  grid.floors[at] = floor;
}

/** All that is kept of the drive, with no ageing, and cut down to the tiles that hold anything. */
export function wholeGridOf(cells: Cells, history: History): WholeGrid {
  const { lattice, layers } = cells;
  const tiles = [
    ...history.tiles,
    ...lattice.tiles().flatMap((tile) => copyTile(cells, tile) ?? []),
  ];
  if (tiles.length === 0) return { ...gridOf(cells, -Infinity), truncated: history.isCut };
  const bound = (axis: number, pick: (a: number, b: number) => number): number =>
    tiles.reduce((line, { tile }) => pick(line, tile[axis]), tiles[0].tile[axis]);
  const [left, bottom] = [bound(0, Math.min), bound(1, Math.min)];
  const ends = [bound(0, Math.max) + tileCells, bound(1, Math.max) + tileCells];
  const grid = unknownGrid(lattice.resolution, [left, bottom, ...ends]);
  const [tops, floors] = [layers.indexOf(cells.tops), layers.indexOf(cells.floors)];
  for (const { tile, kinds, hazards } of tiles) {
    kinds.forEach((kind, n) => {
      const at =
        (tile[1] - bottom + Math.floor(n / tileCells)) * grid.width +
        tile[0] -
        left +
        (n % tileCells);
      const values = hazards.get(n);
      setCell(grid, at, kind, values?.[tops] ?? 0, values?.[floors] ?? 0);
    });
  }
  return { ...grid, truncated: history.isCut };
}
