/** The square rolls by tiles of this many cells to a side. */
export const tileCells = 16;

/** A tile, by the column and the row of its first cell. */
export type Tile = [column: number, row: number];

/**
 * Numbers the cells of a rolling square. Columns and rows count from the fixed frame's origin, and
 * wrap round in memory, so a cell keeps its number for as long as it is in the square.
 */
export class Lattice {
  readonly resolution: number;
  /** Cells along a side of the square. */
  readonly side: number;
  /** A cell's number is `(row & mask) << shift | (column & mask)`. */
  readonly shift: number;
  readonly mask: number;
  /** How many numbers there are. */
  readonly count: number;
  /** The square's first column and row. */
  left: number;
  bottom: number;
  #isPlaced = false;

  constructor(resolution: number, metres: number, range: number) {
    // However the tiles fall, a camera's whole range must fit.
    const cells = Math.max(metres / resolution, (2 * range) / resolution + tileCells + 4);
    this.resolution = resolution;
    this.side = tileCells * Math.ceil(cells / tileCells - 1e-9);
    this.shift = Math.ceil(Math.log2(this.side));
    this.mask = 2 ** this.shift - 1;
    this.count = 4 ** this.shift;
    this.left = this.bottom = this.#centredOn(0);
  }

  lineOf(metres: number): number {
    return Math.floor(metres / this.resolution);
  }

  cellAt(column: number, row: number): number {
    return ((row & this.mask) << this.shift) | (column & this.mask);
  }

  holds(column: number, row: number): boolean {
    const { left, bottom, side } = this;
    return column >= left && column < left + side && row >= bottom && row < bottom + side;
  }

  columnOf(cell: number): number {
    return this.left + ((cell - this.left) & this.mask);
  }

  rowOf(cell: number): number {
    return this.bottom + (((cell >> this.shift) - this.bottom) & this.mask);
  }

  /** From a cell's middle. */
  squaredMetresTo(cell: number, x: number, y: number): number {
    const dx = (this.columnOf(cell) + 0.5) * this.resolution - x;
    const dy = (this.rowOf(cell) + 0.5) * this.resolution - y;
    return dx * dx + dy * dy;
  }

  /** Moves the square no farther than it must to hold a disc. Gives the tiles that this changes. */
  follow(x: number, y: number, radius: number): { leaving: Tile[]; entering: Tile[] } {
    const moved = (start: number, metres: number): number => {
      if (!this.#isPlaced) return this.#centredOn(metres);
      const highest = tileCells * Math.floor((this.lineOf(metres - radius) - 1) / tileCells);
      const lowest =
        tileCells * Math.ceil((this.lineOf(metres + radius) + 2 - this.side) / tileCells);
      return Math.min(highest, Math.max(lowest, start));
    };
    const [left, bottom] = [moved(this.left, x), moved(this.bottom, y)];
    this.#isPlaced = true;
    if (left === this.left && bottom === this.bottom) return { leaving: [], entering: [] };
    const before = this.tiles();
    const after = this.tiles(left, bottom);
    const entering = after.filter((tile) => !this.holds(...tile));
    [this.left, this.bottom] = [left, bottom];
    return { leaving: before.filter((tile) => !this.holds(...tile)), entering };
  }

  tiles(left = this.left, bottom = this.bottom): Tile[] {
    const across = this.side / tileCells;
    return Array.from({ length: across * across }, (_, n) => [
      left + tileCells * (n % across),
      bottom + tileCells * Math.floor(n / across),
    ]);
  }

  #centredOn(metres: number): number {
    return tileCells * Math.round((metres / this.resolution - this.side / 2) / tileCells);
  }
}
