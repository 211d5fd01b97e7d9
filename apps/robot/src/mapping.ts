import { compose, transformPoint } from '@scenewise/geometry';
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
/** Between 0 and this evidence, a cell is unknown. */
const SURE = 0.45;
/**
 * A ramp whose foot is hidden looks like a low obstacle. So what is lower than this stays unknown:
 * the robot does not drive onto it, but may come for a better look.
 */
const LOW = 0.18;
/** What is no higher is not in the way. From a ramp's top, the ramp stands out of the floor below. */
const LEVEL = 0.02;
/** The height at which a drop, or a cell that was given up, is entered. */
const BARRIER = 0.25;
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
    for (const cell of this.cells.around(start, chassis.blindRadius)) this.#weigh(cell, 0);
  }

  add({ grid, points, cameraFromLevel }: Detection, worldFromCamera: Pose, floor: number): void {
    if (!grid || !points) return;
    const eye = placeOf(compose(worldFromCamera, cameraFromLevel));
    const tops = this.#topsOf(points, worldFromCamera, floor);
    const see = (cell: number, top?: number): void => {
      const centre = this.cells.centre(cell);
      const metres = metresBetween(eye, centre);
      // At the image's side, the floor under a table is in view while its top is not.
      const mayBeCutOff =
        this.heights[cell] > Math.max(LOW, top ?? 0) &&
        Math.abs(turnBetween(eye.yaw, bearing(eye, centre))) > chassis.halfView;
      if (metres <= REACH && !mayBeCutOff) this.#weigh(cell, metres, top, floor);
    };
    for (const cell of this.#freeIn(grid, eye)) if (!tops.has(cell)) see(cell);
    for (const [cell, top] of tops) see(cell, top);
  }

  /** Closes a cell that stays unknown when the robot looks straight at it. */
  block(cell: number): void {
    this.#evidence[cell] = HIT;
    this.heights[cell] = BARRIER;
    this.#weigh(cell, 0, BARRIER);
  }

  /** Makes drops and closed cells unknown again, so that a way that was shut in error gets a new look. */
  doubtBarriers(): void {
    for (const cell of this.occupied) {
      if (this.heights[cell] > 2 * BARRIER) continue;
      this.#evidence[cell] = SURE;
      this.heights[cell] = 0;
      this.occupancy[cell] = Occupancy.unknown;
      this.occupied.delete(cell);
    }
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

  /** The height of the highest point in each cell that holds an obstacle or a drop. */
  #topsOf(
    { obstacles, drops }: LabelledPoints,
    worldFromCamera: Pose,
    floor: number,
  ): Map<number, number> {
    const tops = new Map<number, number>();
    for (const cloud of [obstacles, drops]) {
      for (let at = 0; at < cloud.length; at += 3) {
        const [x, y, z] = transformPoint(worldFromCamera, [
          cloud[at],
          cloud[at + 1],
          cloud[at + 2],
        ]);
        const cell = this.cells.at(x, y);
        const height = cloud === drops ? BARRIER : z - floor;
        if (height > (tops.get(cell) ?? LEVEL)) tops.set(cell, height);
      }
    }
    return tops;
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

  /** With no `top`, the floor was seen. One hit from within 1.5 m outweighs all earlier misses. */
  #weigh(cell: number, metres: number, top?: number, floor = 0): void {
    const share = Math.min(0.4, 0.8 / metres ** 2);
    const evidence = (this.#evidence[cell] +=
      ((top === undefined ? MISS : HIT) - this.#evidence[cell]) * share);
    const isFree = evidence <= 0;
    if (top !== undefined) {
      const trust = this.heights[cell] === 0 ? 1 : share;
      this.heights[cell] += (top - this.heights[cell]) * trust;
      this.floors[cell] += (floor - this.floors[cell]) * trust;
    } else if (isFree) this.heights[cell] = 0;
    const isOccupied = evidence > SURE && this.heights[cell] > LOW;
    this.occupancy[cell] = isFree
      ? Occupancy.free
      : isOccupied
        ? Occupancy.occupied
        : Occupancy.unknown;
    if (isOccupied) this.occupied.add(cell);
    else this.occupied.delete(cell);
  }
}
