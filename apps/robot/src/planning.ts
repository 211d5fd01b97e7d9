import { Occupancy } from '@scenewise/sdk';
import { disc, isInner, neighbours, sideCells } from './cells.js';
import type { Terrain } from './terrain.js';
import type { Point } from './plane.js';
import { chassis } from './platform.js';

/** Metres from the robot's middle to an occupied cell's that a route must keep, and likes to. */
export const routeClearance = chassis.radius + 0.15;
const comfort = routeClearance + 0.15;
const inflation = disc(comfort);
const tooNear = inflation.filter(({ metres }) => metres < routeClearance);
/** A metre by a doubtful hazard costs this many more, so a route goes round it where it can. */
const doubtSurcharge = 3;
/** Metres of unseen floor that a route may count on. The robot drives only on what it has seen. */
const maxUnknown = 2.5;
/** A route's cost is counted in these metres, which lets a list of buckets serve as the queue. */
const costUnit = 0.02;

/** The cheapest route from the robot to every cell that it may reach, by Dijkstra's method. */
export class Routes {
  /** Metres to the nearest occupied cell, up to a comfortable distance. */
  readonly clearance = new Float32Array(sideCells * sideCells);
  /** 1 for the cells that are too near to a doubtful hazard. */
  readonly isByDoubt = new Uint8Array(sideCells * sideCells);
  /** Nearest first. */
  readonly reached: number[] = [];
  readonly #terrain: Terrain;
  readonly #costs = new Int32Array(sideCells * sideCells);
  readonly #previous = new Int32Array(sideCells * sideCells);
  readonly #unknownMetres = new Float32Array(sideCells * sideCells);

  constructor(terrain: Terrain) {
    this.#terrain = terrain;
  }

  /** Call after each change of the map. */
  inflate(): void {
    const clearance = this.clearance.fill(comfort);
    this.isByDoubt.fill(0);
    for (const cell of this.#terrain.doubtful)
      for (const { offset } of tooNear) this.isByDoubt[cell + offset] = 1;
    for (const cell of this.#terrain.occupied) {
      for (const { offset, metres } of inflation) {
        if (metres < clearance[cell + offset]) clearance[cell + offset] = metres;
      }
    }
  }

  spreadFrom({ x, y }: Point): void {
    const start = this.#terrain.cells.at(x, y);
    const costs = this.#costs.fill(2 ** 30);
    const buckets: (number[] | undefined)[] = [[start]];
    [costs[start], this.#previous[start], this.#unknownMetres[start]] = [0, -1, 0];
    this.reached.length = 0;
    for (let cost = 0; cost < buckets.length; cost++) {
      for (const cell of buckets[cost] ?? []) {
        if (costs[cell] < cost || !isInner(cell)) continue;
        this.reached.push(cell);
        for (const { offset, metres } of neighbours) {
          const next = cell + offset;
          if (this.#extend(cell, next, metres)) (buckets[costs[next]] ??= []).push(next);
        }
      }
    }
  }

  /** The length of the route to a cell, with a surcharge for tight and unseen places. */
  metresTo(cell: number): number {
    return this.#costs[cell] * costUnit;
  }

  pathTo(goal: number): Point[] {
    const path: Point[] = [];
    for (let cell = goal; cell >= 0; cell = this.#previous[cell])
      path.push(this.#terrain.cells.centre(cell));
    return path.reverse();
  }

  #extend(cell: number, next: number, metres: number): boolean {
    const room = this.clearance[next];
    // A robot that finds itself too near to something may still move away from it.
    if (room < routeClearance && room <= this.clearance[cell]) return false;
    const isUnknown = this.#terrain.occupancy[next] === Occupancy.unknown;
    const unknownMetres = this.#unknownMetres[cell] + (isUnknown ? metres : 0);
    const surcharge =
      (comfort - room) / (comfort - routeClearance) +
      (isUnknown ? 0.4 : 0) +
      doubtSurcharge * this.isByDoubt[next];
    const cost = this.#costs[cell] + Math.round((metres * (1 + surcharge)) / costUnit);
    if (unknownMetres > maxUnknown || cost >= this.#costs[next]) return false;
    this.#costs[next] = cost;
    this.#previous[next] = cell;
    this.#unknownMetres[next] = unknownMetres;
    return true;
  }
}
