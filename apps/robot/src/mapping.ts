import { compose, invert, transformPoint } from '@scenewise/geometry';
import type { Pose } from '@scenewise/geometry';
import { Occupancy } from '@scenewise/sdk';
import type { Detection, DetectRequest, LabelledPoints, OccupancyGrid } from '@scenewise/sdk';
import { Cells, RESOLUTION, SIDE } from './cells.js';
import { bearing, metresBetween, placeOf, turnBetween } from './plane.js';
import type { Place, Point } from './plane.js';
import { chassis } from './platform.js';

/** Metres up to which the camera is believed. */
const REACH = 4;
/** What a cell's evidence tends to while it is seen occupied, or free. */
const [HIT, MISS] = [2, -1];
/**
 * A ramp whose foot is hidden looks like a low obstacle. So what is lower than this stays unknown:
 * the robot does not drive onto it, but may come for a better look.
 */
const LOW = 0.18;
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
  readonly #evidence = new Float32Array(SIDE * SIDE);

  constructor(start: Point) {
    this.cells = new Cells(start);
    for (const cell of this.cells.around(start, chassis.blindRadius)) this.#weigh(cell, MISS, 0);
  }

  add({ grid, points, cameraFromLevel }: Detection, worldFromCamera: Pose): void {
    if (!grid || !points) return;
    const worldFromLevel = compose(worldFromCamera, cameraFromLevel);
    const eye = placeOf(worldFromLevel);
    const hits = this.#raise(points, invert(cameraFromLevel), worldFromLevel);
    for (const cell of this.#freeIn(grid, eye)) {
      if (hits.has(cell)) continue;
      const centre = this.cells.centre(cell);
      // At the image's side, the floor under a table is in view while its top is not.
      const mayBeCovered =
        this.heights[cell] > LOW &&
        Math.abs(turnBetween(eye.yaw, bearing(eye, centre))) > chassis.halfView;
      if (!mayBeCovered) this.#weigh(cell, MISS, metresBetween(eye, centre));
    }
    for (const cell of hits) this.#weigh(cell, HIT, metresBetween(eye, this.cells.centre(cell)));
  }

  /** Closes a cell that stays unknown when the robot looks straight at it. */
  block(cell: number): void {
    this.heights[cell] = LOW + 0.01;
    this.#weigh(cell, HIT, 0);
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

  /** Notes the heights of obstacles and drops, and returns their cells. No drop counts as low. */
  #raise({ obstacles, drops }: LabelledPoints, levelFromCamera: Pose, worldFromLevel: Pose): Set<number> {
    const hits = new Set<number>();
    for (const cloud of [obstacles, drops]) {
      for (let at = 0; at < cloud.length; at += 3) {
        const level = transformPoint(levelFromCamera, [cloud[at], cloud[at + 1], cloud[at + 2]]);
        if (level[0] ** 2 + level[1] ** 2 > REACH ** 2) continue;
        const [x, y, z] = transformPoint(worldFromLevel, level);
        const cell = this.cells.at(x, y);
        const height = cloud === drops ? LOW + 0.01 : level[2];
        hits.add(cell);
        if (height <= this.heights[cell]) continue;
        this.heights[cell] = height;
        this.floors[cell] = z - level[2];
      }
    }
    return hits;
  }

  /** Each of the map's cells looks itself up in the frame's grid, so that turning leaves no holes. */
  *#freeIn({ cells, width, origin }: OccupancyGrid, { x, y, yaw }: Place): Generator<number> {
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

  /** A near sight counts for more. One hit from within 1.5 m outweighs all earlier misses. */
  #weigh(cell: number, sight: number, metres: number): void {
    this.#evidence[cell] += (sight - this.#evidence[cell]) * Math.min(0.4, 0.8 / metres ** 2);
    const isFree = this.#evidence[cell] <= 0;
    if (isFree && sight === MISS) this.heights[cell] = 0;
    const isOccupied = !isFree && this.heights[cell] > LOW;
    this.occupancy[cell] = isFree ? Occupancy.free : isOccupied ? Occupancy.occupied : Occupancy.unknown;
    if (isOccupied) this.occupied.add(cell);
    else this.occupied.delete(cell);
  }
}
