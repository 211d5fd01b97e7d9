import { PlaneFit } from '@scenewise/geometry';
import type { Plane, Vec3 } from '@scenewise/geometry';
import type { RangeImage } from '@scenewise/plugin-api';

/** A cell's side in pixels shrinks, within these bounds, until the image holds this many cells. */
const [leastSide, mostSide] = [3, 8];
const leastCells = 300;
const leastSamples = 6;

/** A small square of the image, with the plane that fits it best. In the optical frame. */
export interface Cell {
  index: number;
  fit: PlaneFit;
  plane: Plane;
  centre: Vec3;
  range: number;
  noise: number;
}

export interface CellGrid {
  /** Of a cell, in pixels. */
  side: number;
  columns: number;
  rows: number;
  /** Row by row; undefined where too little is known. */
  at: (Cell | undefined)[];
  /** The known cells, from the bottom of the image up: the nearest ground comes first. */
  cells: Cell[];
  /** The last row in which anything is known. */
  bottom: number;
}

export function fitCells(image: RangeImage): CellGrid {
  const fitting = Math.floor(Math.sqrt(image.range.length / leastCells));
  const side = Math.min(Math.max(fitting, leastSide), mostSide);
  return fitGrid(image, side, () => true);
}

/** Cells of half the side, within those of a coarse grid that are not 0 in `chosen`. */
export function refineCells(image: RangeImage, coarse: CellGrid, chosen: Uint8Array): CellGrid {
  const side = Math.max(coarse.side >> 1, leastSide);
  const grid = fitGrid(image, side, (left, top) => chosen[indexAt(coarse, left, top)] > 0);
  return { ...grid, bottom: Math.floor((coarse.bottom * coarse.side) / side) };
}

/** The cell that holds a pixel. */
export function indexAt({ side, columns }: CellGrid, column: number, row: number): number {
  return Math.floor(row / side) * columns + Math.floor(column / side);
}

function fitGrid(
  image: RangeImage,
  side: number,
  isWanted: (left: number, top: number) => boolean,
): CellGrid {
  const [columns, rows] = [Math.ceil(image.width / side), Math.ceil(image.height / side)];
  const at: CellGrid['at'] = [];
  for (let top = 0; top < image.height; top += side) {
    for (let left = 0; left < image.width; left += side)
      at.push(isWanted(left, top) ? fitCell(image, left, top, side, at.length) : undefined);
  }
  const cells = at.filter((cell) => cell !== undefined).reverse();
  return {
    side,
    columns,
    rows,
    at,
    cells,
    bottom: Math.floor((cells.at(0)?.index ?? 0) / columns),
  };
}

function fitCell(
  image: RangeImage,
  left: number,
  top: number,
  side: number,
  index: number,
): Cell | undefined {
  const { width, height, rays, range, noise } = image;
  const { x: rayX, y: rayY, z: rayZ } = rays;
  const across = Math.min(side, width - left);
  const bottom = Math.min(top + side, height);
  // Smoothed neighbours say the same, so about three by three pixels are read.
  const step = (side - 1) >> 1;
  const fit = new PlaneFit();
  let x = 0;
  let y = 0;
  let z = 0;
  let deviation = 0;
  for (let row = top; row < bottom; row += step) {
    for (let at = row * width + left, end = at + across; at < end; at += step) {
      const metres = range[at];
      if (!(metres > 0)) continue;
      const right = rayX[at];
      const down = rayY[at];
      const ahead = rayZ[at];
      fit.add(right, down, ahead, metres);
      x += right * metres;
      y += down * metres;
      z += ahead * metres;
      deviation += noise[at];
    }
  }
  const plane = fit.count >= leastSamples ? fit.solve() : undefined;
  if (!plane) return undefined;
  const share = 1 / fit.count;
  return {
    index,
    fit,
    plane,
    centre: [x * share, y * share, z * share],
    range: Math.sqrt(x * x + y * y + z * z) * share,
    noise: deviation * share,
  };
}

/**
 * Calls `visit` with the index of each cell within `reach` rows and columns, `index` included.
 * Given `among`, it skips the cells that are 0 there.
 */
export function forCellsAround(
  { columns, rows }: CellGrid,
  index: number,
  reach: number,
  visit: (index: number) => void,
  among?: Uint8Array,
): void {
  const column = index % columns;
  const row = (index - column) / columns;
  const right = Math.min(column + reach, columns - 1);
  for (let down = Math.max(row - reach, 0); down <= Math.min(row + reach, rows - 1); down++) {
    for (let across = Math.max(column - reach, 0); across <= right; across++) {
      const next = down * columns + across;
      if (!among || among[next]) visit(next);
    }
  }
}

/** Replaces each cell's value with the sum of those within `reach` rows and columns. */
export function sumsAround(
  { columns, rows }: CellGrid,
  values: Float32Array,
  reach: number,
): Float32Array {
  const across = new Float32Array(values.length);
  for (let row = 0; row < rows; row++) slideSum(values, across, row * columns, 1, columns, reach);
  for (let column = 0; column < columns; column++)
    slideSum(across, values, column, columns, rows, reach);
  return values;
}

/** A running sum along one line of `length` cells, which are `step` apart. */
function slideSum(
  values: Float32Array,
  sums: Float32Array,
  first: number,
  step: number,
  length: number,
  reach: number,
): void {
  let sum = 0;
  for (let place = -reach; place < length; place++) {
    if (place + reach < length) sum += values[first + (place + reach) * step];
    if (place > reach) sum -= values[first + (place - reach - 1) * step];
    if (place >= 0) sums[first + place * step] = sum;
  }
}
