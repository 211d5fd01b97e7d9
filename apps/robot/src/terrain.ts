import { CellKind, Occupancy } from '@scenewise/sdk';
import type { MapGrid, MapOptions, ObstacleMap } from '@scenewise/sdk';
import { Cells, resolution, sideCells } from './cells.js';
import type { Point } from './plane.js';

/** The robot steers its search by what it has ever seen, so floor does not age. */
export const mapOptions: MapOptions = {
  resolution: resolution,
  range: 4,
  size: sideCells * resolution,
  freeSeconds: Infinity,
};

/** A ramp whose foot is hidden looks like a thing that is lower than these metres. */
const low = 0.2;
/** What is higher hides whatever lies behind it. On floor that was free, it is most likely a person. */
const eyeLevel = 1.12;

/** What the robot has decided about a cell, until its floor is seen. */
const Verdict = { none: 0, blocked: 1, doubted: 2 } as const;

/** The map as the planner reads it: a fixed square round the start, with the robot's own roadblocks. */
export class Terrain {
  readonly cells: Cells;
  /** The map's cells, as of the last `read`. */
  grid: MapGrid;
  readonly occupancy = new Int8Array(sideCells * sideCells);
  readonly occupied = new Set<number>();
  /** Hazards that count as unknown here, because they may turn out to be none on a closer look. */
  readonly doubtful = new Set<number>();
  readonly #map: ObstacleMap;
  readonly #verdicts = new Uint8Array(sideCells * sideCells);
  readonly #wasFree = new Uint8Array(sideCells * sideCells);

  constructor(map: ObstacleMap, start: Point) {
    this.#map = map;
    this.cells = new Cells(start);
    this.grid = map.grid(this.cells.area);
  }

  /** Call after each change of the map. */
  read(): void {
    const { occupancy, occupied, doubtful } = this;
    const { cells, kinds, heights } = (this.grid = this.#map.grid(this.cells.area));
    occupancy.set(cells);
    occupied.clear();
    doubtful.clear();
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] === Occupancy.free) {
        this.#wasFree[cell] = 1;
        this.#verdicts[cell] = Verdict.none;
      } else if (this.#verdicts[cell] === Verdict.blocked) occupied.add(cell);
      else if (cells[cell] === Occupancy.occupied) {
        const isLow = kinds[cell] === CellKind.occupied && heights[cell] < low;
        const mayHaveLeft = this.#wasFree[cell] && heights[cell] > eyeLevel;
        (isLow || mayHaveLeft || this.#verdicts[cell] === Verdict.doubted
          ? doubtful
          : occupied
        ).add(cell);
      }
    }
    for (const cell of occupied) occupancy[cell] = Occupancy.occupied;
    for (const cell of doubtful) occupancy[cell] = Occupancy.unknown;
  }

  /** Keeps routes off a cell that does not turn out free when the robot looks straight at it. */
  block(cell: number): void {
    this.#verdicts[cell] = Verdict.blocked;
  }

  /**
   * Lets routes lead through drops, low things and whatever came to stand on free floor, so that a way
   * that was shut in error gets a new look. The map is not changed, and still stops the robot.
   */
  doubtBarriers(): void {
    const { heights } = this.grid;
    for (const cell of this.occupied)
      if (heights[cell] < low || this.#wasFree[cell]) this.#verdicts[cell] = Verdict.doubted;
  }

  hidesView(cell: number): boolean {
    return this.grid.heights[cell] > eyeLevel;
  }
}
