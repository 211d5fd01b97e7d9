import { CellKind } from './cells.js';
import type { Cells } from './cells.js';
import { tileCells } from './lattice.js';
import type { Tile } from './lattice.js';

/** A tile that the square has rolled off. Its cells are counted row by row. */
export interface KeptTile {
  tile: Tile;
  kinds: Uint8Array;
  /** For each cell with a hazard, its value in every layer, and then the odds of its slabs. */
  hazards: Map<number, Float64Array>;
}

/** Keeps the tiles that the square leaves behind, within a larger square that bounds the memory. */
export class History {
  /** Whether something that was seen has been given up. */
  isCut = false;
  readonly #tiles = new Map<string, KeptTile>();
  readonly #cells: Cells;
  /** Cells along a side of the larger square. */
  readonly #side: number;

  constructor(cells: Cells, metres: number) {
    this.#cells = cells;
    this.#side = metres / cells.lattice.resolution;
  }

  get tiles(): KeptTile[] {
    return [...this.#tiles.values()];
  }

  /** Rolls the square so that it holds a disc. */
  follow(x: number, y: number, radius: number): void {
    const { leaving, entering } = this.#cells.lattice.follow(x, y, radius);
    if (leaving.length === 0) return;
    for (const tile of leaving) {
      const kept = copyTile(this.#cells, tile);
      if (kept) this.#tiles.set(tile.join(), kept);
      this.#cells.erase(tile);
    }
    for (const tile of entering) this.#restore(tile);
    this.#trim();
  }

  /** Makes unknown what is kept of the cells from the first column and row up to the others. */
  forget([left, bottom, right, top]: readonly number[]): void {
    for (const [key, { tile, kinds, hazards }] of this.#tiles) {
      for (let at = 0; at < kinds.length; at++) {
        const [column, row] = [tile[0] + (at % tileCells), tile[1] + Math.floor(at / tileCells)];
        if (column < left || column >= right || row < bottom || row >= top) continue;
        kinds[at] = CellKind.unknown;
        hazards.delete(at);
      }
      if (!kinds.some(Boolean)) this.#tiles.delete(key);
    }
  }

  /** Hazards come back as they were. Floor comes back as seen long ago, so it counts as aged. */
  #restore(tile: Tile): void {
    const kept = this.#tiles.get(tile.join());
    if (!kept) return;
    const { lattice, layers, kinds, floorOdds, floorSeenAt, suspects } = this.#cells;
    this.#tiles.delete(tile.join());
    kept.kinds.forEach((kind, at) => {
      const cell = lattice.cellAt(tile[0] + (at % tileCells), tile[1] + Math.floor(at / tileCells));
      if (kind === CellKind.free)
        [kinds[cell], floorOdds[cell], floorSeenAt[cell]] = [kind, 1, -Infinity];
      const values = kept.hazards.get(at);
      if (!values) return;
      suspects.add(cell);
      layers.forEach((layer, n) => (layer[cell] = values[n]));
      this.#cells.oddsOf(cell).set(values.subarray(layers.length));
    });
  }

  /** Gives up the tiles that were left first, until the rest fit in the larger square. */
  #trim(): void {
    const { left, bottom, side } = this.#cells.lattice;
    const low = [left, bottom];
    const high = [left + side, bottom + side];
    for (const [key, { tile }] of [...this.#tiles].reverse()) {
      const fits = tile.every(
        (line, axis) =>
          Math.max(high[axis], line + tileCells) - Math.min(low[axis], line) <= this.#side,
      );
      if (fits) {
        tile.forEach((line, axis) => {
          low[axis] = Math.min(low[axis], line);
          high[axis] = Math.max(high[axis], line + tileCells);
        });
      } else this.isCut = this.#tiles.delete(key);
    }
  }
}

/** Undefined where nothing is known. */
export function copyTile(cells: Cells, tile: Tile): KeptTile | undefined {
  let kept: KeptTile | undefined;
  for (let at = 0; at < tileCells * tileCells; at++) {
    const cell = cells.lattice.cellAt(
      tile[0] + (at % tileCells),
      tile[1] + Math.floor(at / tileCells),
    );
    const kind = cells.kinds[cell];
    if (kind === CellKind.unknown) continue;
    kept ??= { tile, kinds: new Uint8Array(tileCells * tileCells), hazards: new Map() };
    kept.kinds[at] = kind;
    if (kind >= CellKind.occupied)
      kept.hazards.set(
        at,
        Float64Array.of(...cells.layers.map((values) => values[cell]), ...cells.oddsOf(cell)),
      );
  }
  return kept;
}
