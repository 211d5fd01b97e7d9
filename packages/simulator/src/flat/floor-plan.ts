import type { Random } from '../random.js';

/** An area of floor, with sides along the axes. */
export interface Plot {
  x: number;
  y: number;
  length: number;
  width: number;
  /** Others of its kind may stand right beside it. */
  inRow?: boolean;
}

interface Spot {
  x: number;
  y: number;
  yaw: number;
}

/** Metres of floor between two pieces of furniture, and between neighbours along a wall. */
const [aisle, rowGap] = [1, 0.05];
const attempts = 200;

/** Hands out places in rooms, and keeps an aisle between all of them. */
export class FloorPlan {
  readonly #taken: Plot[];
  readonly #random: Random;
  /** Whether something found no room. */
  overfull = false;

  constructor(random: Random, taken: Plot[]) {
    this.#random = random;
    this.#taken = taken;
  }

  /** A place for something `length` by `width`. Against a wall, its x axis points into the room. */
  reserve(room: Plot, length: number, width: number, where: 'wall' | 'open'): Spot {
    const random = this.#random;
    for (let attempt = 0; attempt < attempts; attempt++) {
      const quarter = random.index(4);
      const yaw = (quarter * Math.PI) / 2;
      const size = quarter % 2 ? { length: width, width: length } : { length, width };
      const margin = where === 'open' ? aisle : 0;
      const play = [room.length - size.length, room.width - size.width].map(
        (spare) => spare / 2 - margin,
      );
      const shares = [random.uniform(-1, 1), random.uniform(-1, 1)];
      if (where === 'wall') shares[quarter % 2] = quarter < 2 ? -1 : 1;
      const plot = {
        x: room.x + shares[0] * play[0],
        y: room.y + shares[1] * play[1],
        ...size,
        inRow: where === 'wall',
      };
      const isNear = (other: Plot): boolean =>
        gap(plot, other) < (plot.inRow && other.inRow ? rowGap : aisle);
      if (Math.min(...play) < 0 || this.#taken.some(isNear)) continue;
      this.#taken.push(plot);
      return {
        x: plot.x,
        y: plot.y,
        yaw: yaw + (where === 'open' ? random.uniform(-0.06, 0.06) : 0),
      };
    }
    this.overfull = true;
    return { x: room.x, y: room.y, yaw: 0 };
  }
}

function gap(a: Plot, b: Plot): number {
  return Math.hypot(
    Math.max(0, Math.abs(a.x - b.x) - (a.length + b.length) / 2),
    Math.max(0, Math.abs(a.y - b.y) - (a.width + b.width) / 2),
  );
}
