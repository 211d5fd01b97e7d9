import type { Area } from '@scenewise/sdk';
import type { Point } from './plane.js';

/** Metres per cell. */
export const resolution = 0.1;
/** Cells along each side of the map. */
export const sideCells = 300;

/** Numbers the cells of a square round the robot's start; x runs fastest. */
export class Cells {
  /** The outer corner of the first cell. */
  readonly origin: Point;
  readonly area: Area;

  constructor({ x, y }: Point) {
    const [left, bottom] = [x, y].map(
      (metres) => resolution * (Math.round(metres / resolution) - sideCells / 2),
    );
    this.origin = { x: left, y: bottom };
    this.area = {
      min: [left, bottom],
      max: [left + sideCells * resolution, bottom + sideCells * resolution],
    };
  }

  /** What lies beyond the square falls on its border, where the robot never goes. */
  at(x: number, y: number): number {
    return sideCells * lineOf(y - this.origin.y) + lineOf(x - this.origin.x);
  }

  centre(cell: number): Point {
    return {
      x: this.origin.x + ((cell % sideCells) + 0.5) * resolution,
      y: this.origin.y + (Math.floor(cell / sideCells) + 0.5) * resolution,
    };
  }

  /** The cells whose centres lie within `radius` of a point. */
  around({ x, y }: Point, radius: number): number[] {
    const middle = this.at(x, y);
    return disc(radius + resolution).flatMap(({ offset }) => {
      const centre = this.centre(middle + offset);
      return Math.hypot(centre.x - x, centre.y - y) <= radius ? middle + offset : [];
    });
  }

  /** Whether `holds` is true of each cell on the way from one point up to another. */
  everyAlong(from: Point, to: Point, holds: (cell: number) => boolean): boolean {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const steps = Math.ceil(Math.sqrt(dx * dx + dy * dy) / (0.7 * resolution));
    for (let step = 1; step <= steps; step++) {
      if (!holds(this.at(from.x + (dx * step) / steps, from.y + (dy * step) / steps))) return false;
    }
    return true;
  }
}

function lineOf(metres: number): number {
  return Math.min(sideCells - 1, Math.max(0, Math.floor(metres / resolution)));
}

/** What to add to a cell's number to reach another, and how far that is. */
export interface Step {
  offset: number;
  metres: number;
}

/** The steps from a cell to those within `radius` of it, itself included. */
export function disc(radius: number): Step[] {
  const reach = Math.floor(radius / resolution);
  const steps: Step[] = [];
  for (let row = -reach; row <= reach; row++) {
    for (let column = -reach; column <= reach; column++) {
      const metres = resolution * Math.hypot(row, column);
      if (metres <= radius) steps.push({ offset: row * sideCells + column, metres });
    }
  }
  return steps;
}

/** The eight cells that touch a cell. */
export const neighbours = disc(1.5 * resolution).filter(({ offset }) => offset !== 0);

/** Whether a cell is a metre or more from the border, so that steps from it stay on the map. */
export function isInner(cell: number): boolean {
  const [column, row] = [cell % sideCells, Math.floor(cell / sideCells)];
  return Math.min(column, row, sideCells - 1 - column, sideCells - 1 - row) >= 1 / resolution;
}

/** Whether a cell lies on the lattice of every `stride`th row and column. */
export function isSample(cell: number, stride: number): boolean {
  return (cell % sideCells) % stride === 0 && Math.floor(cell / sideCells) % stride === 0;
}
