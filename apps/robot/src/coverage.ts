import { resolution, sideCells } from './cells.js';
import type { Terrain } from './terrain.js';
import { metresBetween, towards } from './plane.js';
import type { Place } from './plane.js';
import type { Routes } from './planning.js';
import { chassis } from './platform.js';

/** Metres along the floor from which small, middling and large objects are looked for. */
export const ranges = [1.1, 2, 3.3];
/** What is nearer lies under the view of the localiser. */
export const nearestSight = 0.55;
/** The chance that such an object stays hidden in a look from one more side. */
const hidden = [0.2, 0.1, 0.03];
const sideCount = 6;

/** All that the robot knows of the space around it. */
export interface Surroundings {
  terrain: Terrain;
  routes: Routes;
  coverage: Coverage;
}

/** The index of the longest of `ranges` at which an object can be seen. */
export function bandOf(sightRange: number): number {
  return Math.max(
    0,
    ranges.findLastIndex((range) => range <= sightRange),
  );
}

/** One bit for the side from which a look along `yaw` comes. */
export function sideOf(yaw: number): number {
  return 1 << (Math.round(sideCount * (2 + yaw / (2 * Math.PI))) % sideCount);
}

/** From which sides, and from how near, the localiser has looked at each cell. */
export class Coverage {
  readonly #terrain: Terrain;
  readonly #sides = ranges.map(() => new Uint8Array(sideCells * sideCells));

  constructor(terrain: Terrain) {
    this.#terrain = terrain;
  }

  add(place: Place): void {
    const { cells } = this.#terrain;
    const reach = ranges[ranges.length - 1];
    for (let off = -chassis.halfView; off <= chassis.halfView; off += resolution / reach / 2) {
      const side = sideOf(place.yaw + off);
      cells.everyAlong(place, towards(place, place.yaw + off, reach), (cell) => {
        const metres = metresBetween(place, cells.centre(cell));
        for (let band = 0; band < ranges.length; band++) {
          if (metres > nearestSight && metres <= ranges[band]) this.#sides[band][cell] |= side;
        }
        return !this.#terrain.hidesView(cell);
      });
    }
  }

  /** Counts a look as taken, even if the way to the cell proved hidden, so that it is not repeated. */
  dismiss(cell: number, band: number, yaw: number): void {
    this.#sides[band][cell] |= sideOf(yaw);
  }

  sidesSeen(cell: number, band: number): number {
    return this.#sides[band][cell];
  }

  /** The chance that an object in the cell would have been missed so far. */
  missChance(cell: number, band: number): number {
    let chance = 1;
    for (let sides = this.#sides[band][cell]; sides > 0; sides &= sides - 1) chance *= hidden[band];
    return chance;
  }
}
