import { compose, invert, transformPoint } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import { Occupancy } from '@scenewise/sdk';
import type { Detection, DetectRequest, OccupancyGrid } from '@scenewise/sdk';
import { Cells, RESOLUTION, SIDE } from './cells.js';
import { placeOf } from './plane.js';
import type { Point } from './plane.js';
import { chassis } from './platform.js';

/** Metres up to which the camera is believed. */
const REACH = 4;
/** One sight of an obstacle outweighs several of the floor, which also shows under a table. */
const [HIT, MISS, MOST, LEAST] = [6, -1, 40, -3];
/** What is higher hides whatever lies behind it. */
const EYE_LEVEL = 1.12;

/** The outputs of the detector that mapping needs. */
export const MAP_REQUEST: DetectRequest = {
  points: true,
  grid: { resolution: RESOLUTION, reach: REACH },
};

/** An occupancy grid in the world's frame, with the height of what occupies each cell. */
export class FloorMap {
  readonly cells: Cells;
  /** Only floor that was seen is free. Drops are occupied. */
  readonly occupancy = new Int8Array(SIDE * SIDE).fill(Occupancy.unknown);
  /** Metres from the floor to the highest point seen. */
  readonly heights = new Float32Array(SIDE * SIDE);
  /** The world's z of the floor from which each height is measured. */
  readonly floors = new Float32Array(SIDE * SIDE);
  readonly occupied = new Set<number>();
  readonly #evidence = new Int8Array(SIDE * SIDE);

  constructor(start: Point) {
    this.cells = new Cells(start);
    for (const cell of this.cells.around(start, chassis.blindRadius)) this.#weigh(cell, MISS);
  }

  add({ grid, points, cameraFromLevel }: Detection, worldFromCamera: Pose): void {
    if (!grid || !points) return;
    const worldFromLevel = compose(worldFromCamera, cameraFromLevel);
    const levelFromCamera = invert(cameraFromLevel);
    const hits = new Set<number>();
    for (const cloud of [points.obstacles, points.drops]) {
      for (let at = 0; at < cloud.length; at += 3) {
        const level = transformPoint(levelFromCamera, [cloud[at], cloud[at + 1], cloud[at + 2]]);
        if (level[0] ** 2 + level[1] ** 2 > REACH ** 2) continue;
        const [x, y, z] = transformPoint(worldFromLevel, level);
        const cell = this.cells.at(x, y);
        hits.add(cell);
        if (level[2] <= this.heights[cell]) continue;
        this.heights[cell] = level[2];
        this.floors[cell] = z - level[2];
      }
    }
    for (const cell of this.#freeIn(grid, worldFromLevel))
      if (!hits.has(cell)) this.#weigh(cell, MISS);
    for (const cell of hits) this.#weigh(cell, HIT);
  }

  /** Closes a cell that stays unknown when the robot looks straight at it. */
  block(cell: number): void {
    this.#weigh(cell, HIT);
  }

  hidesView(cell: number): boolean {
    return this.heights[cell] > EYE_LEVEL;
  }

  /** A copy, as plain data. */
  toGrid(): OccupancyGrid {
    const { x, y } = this.cells.origin;
    const cells = this.occupancy.slice();
    return { resolution: RESOLUTION, width: SIDE, height: SIDE, origin: [x, y], cells };
  }

  /** Each of the map's cells looks itself up in the frame's grid, so that turning leaves no holes. */
  *#freeIn({ cells, width, origin }: OccupancyGrid, worldFromLevel: Pose): Generator<number> {
    const { x, y, yaw } = placeOf(worldFromLevel);
    const [cos, sin] = [Math.cos(yaw), Math.sin(yaw)];
    const middle = this.cells.centre(this.cells.at(x, y));
    for (let dy = middle.y - y - REACH; dy < REACH; dy += RESOLUTION) {
      for (let dx = middle.x - x - REACH; dx < REACH; dx += RESOLUTION) {
        if (dx * dx + dy * dy >= REACH ** 2) continue;
        const column = Math.floor((cos * dx + sin * dy - origin[0]) / RESOLUTION);
        const row = Math.floor((cos * dy - sin * dx - origin[1]) / RESOLUTION);
        if (cells[row * width + column] === Occupancy.free) yield this.cells.at(x + dx, y + dy);
      }
    }
  }

  #weigh(cell: number, weight: number): void {
    const evidence = Math.min(MOST, Math.max(LEAST, this.#evidence[cell] + weight));
    this.#evidence[cell] = evidence;
    this.occupancy[cell] = evidence > 0 ? Occupancy.occupied : Occupancy.free;
    if (evidence > 0) this.occupied.add(cell);
    else if (this.occupied.delete(cell)) this.heights[cell] = 0;
  }
}
