import { tileCells } from './lattice.js';
import type { Lattice, Tile } from './lattice.js';

/** What a cell holds. An `edge` is where the floor ends and nothing beyond it gives a return. */
export const CellKind = { unknown: 0, free: 1, occupied: 2, drop: 3, edge: 4 } as const;
export type CellKind = (typeof CellKind)[keyof typeof CellKind];

/** The space above a cell is cut into 32 slabs of this many metres. The last one has no ceiling. */
export const slabMetres = 0.0625;

/** A thing whose lowest point is under these metres stands on the floor, and hides it. */
export const standing = 0.2;

/** The evidence for one sort of hazard in each cell. */
export class Marks {
  /** It grows with each sighting. */
  readonly weight: Uint8Array;
  readonly seenAt: Float64Array;
  /** Metres between neighbouring samples, in the sharpest sighting. */
  readonly grain: Float32Array;
  /** The looks in a row that have found it gone. */
  readonly misses: Uint8Array;

  constructor(count: number) {
    this.weight = new Uint8Array(count);
    this.seenAt = new Float64Array(count);
    this.grain = new Float32Array(count);
    this.misses = new Uint8Array(count);
  }
}

type Layer = Uint8Array | Int8Array | Int32Array | Float32Array | Float64Array;

/** All that is remembered, as one array for each property of a cell. Zero in all of them is unknown. */
export class Cells {
  readonly lattice: Lattice;
  /** One `CellKind` each, before ageing. */
  readonly kinds: Uint8Array;
  /** Positive while the floor is believed, negative while it is doubted. */
  readonly trust: Int8Array;
  readonly floorSeenAt: Float64Array;

  /** Obstacles, and drops or edges. One cell may hold both. */
  readonly solids: Marks;
  readonly holes: Marks;
  /** Whether the hole was seen to go down, and is not merely an edge. */
  readonly isDrop: Uint8Array;

  /** One bit for each slab in which the obstacle was seen, and for each that is now seen through. */
  readonly slabs: Int32Array;
  readonly emptySlabs: Int32Array;
  /** The obstacle's lowest and highest point above the floor, and that floor's z. */
  readonly bottoms: Float32Array;
  readonly tops: Float32Array;
  readonly floors: Float32Array;
  /** Where in its cell the obstacle was last seen, from 0 to 1. */
  readonly acrossX: Float32Array;
  readonly acrossY: Float32Array;
  /** Whether it took the place of free floor, and whether it is part of a thing that moves. */
  readonly isArrival: Uint8Array;
  readonly isPassing: Uint8Array;
  /** The tracked obstacle that the cell belongs to, or 0. */
  readonly ids: Int32Array;

  readonly layers: Layer[];
  /** The cells that hold a hazard, in no order. */
  readonly hazards = new Set<number>();

  constructor(lattice: Lattice) {
    const { count } = lattice;
    const layers: Layer[] = [];
    const layer = <Values extends Layer>(Type: new (length: number) => Values): Values => {
      const values = new Type(count);
      layers.push(values);
      return values;
    };
    this.lattice = lattice;
    this.kinds = layer(Uint8Array);
    this.trust = layer(Int8Array);
    this.floorSeenAt = layer(Float64Array);
    this.isDrop = layer(Uint8Array);
    this.slabs = layer(Int32Array);
    this.emptySlabs = layer(Int32Array);
    this.bottoms = layer(Float32Array);
    this.tops = layer(Float32Array);
    this.floors = layer(Float32Array);
    this.acrossX = layer(Float32Array);
    this.acrossY = layer(Float32Array);
    this.isArrival = layer(Uint8Array);
    this.isPassing = layer(Uint8Array);
    this.ids = layer(Int32Array);
    this.solids = new Marks(count);
    this.holes = new Marks(count);
    for (const { weight, seenAt, grain, misses } of [this.solids, this.holes])
      layers.push(weight, seenAt, grain, misses);
    this.layers = layers;
  }

  /** What lies outside the square is unknown, and so is floor that was last seen before `freeSince`. */
  kindAt(column: number, row: number, freeSince: number): CellKind {
    if (!this.lattice.holds(column, row)) return CellKind.unknown;
    const cell = this.lattice.cellAt(column, row);
    const kind = this.kinds[cell] as CellKind;
    return kind === CellKind.free && this.floorSeenAt[cell] < freeSince ? CellKind.unknown : kind;
  }

  /** Makes a tile unknown. */
  erase([left, bottom]: Tile): void {
    for (let row = bottom; row < bottom + tileCells; row++) {
      const first = this.lattice.cellAt(left, row);
      for (let cell = first; cell < first + tileCells; cell++) {
        if (this.kinds[cell] >= CellKind.occupied) this.hazards.delete(cell);
        // A cell with none of these is never read again before it is written.
        if (this.trust[cell] || this.solids.weight[cell] || this.holes.weight[cell])
          for (const values of this.layers) values[cell] = 0;
      }
    }
  }
}
