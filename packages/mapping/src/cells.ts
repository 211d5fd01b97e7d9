import { tileCells } from './lattice.js';
import type { Lattice, Tile } from './lattice.js';

/** What a cell holds. An `edge` is where the floor ends and nothing beyond it gives a return. */
export const CellKind = { unknown: 0, free: 1, occupied: 2, drop: 3, edge: 4 } as const;
export type CellKind = (typeof CellKind)[keyof typeof CellKind];

/** A cell's column has this many slabs. The first is the floor itself, where a hazard is a hole. */
export const slabCount = 32;
export const holeSlab = 1;

/** A thing whose lowest point is under these metres stands on the floor, and hides it. */
export const standing = 0.2;

type Layer = Uint8Array | Int32Array | Float32Array | Float64Array;

/** All that is remembered, as one array for each property of a cell. Zero in all of them is unknown. */
export class Cells {
  readonly lattice: Lattice;
  /** One `CellKind` each, before ageing. */
  readonly kinds: Uint8Array;
  /** The bounded sum of the evidence for free floor. */
  readonly floorOdds: Float32Array;
  readonly floorSeenAt: Float64Array;

  /** The bounded sum of the evidence for a hazard in each slab, `slabCount` to a cell. */
  readonly odds: Uint8Array;
  /** One bit for each slab that has any, and for each that has had enough and has not lost it all since. */
  readonly suspected: Int32Array;
  readonly confirmed: Int32Array;
  readonly seenAt: Float64Array;
  /** Metres between neighbouring pixels, in the sharpest sighting. */
  readonly spacing: Float32Array;
  /** The `viewpoint` that all of its sightings share, or 0. */
  readonly viewpoints: Int32Array;
  /** Whether the hole was seen to go down, and is not merely an edge. */
  readonly isDrop: Uint8Array;
  /** The hazard's lowest and highest point above the floor, and that floor's z. */
  readonly bottoms: Float32Array;
  readonly tops: Float32Array;
  readonly floors: Float32Array;
  /** When a frame last contradicted the cell: by a hazard on its free floor, or by seeing through its hazard. */
  readonly changedAt: Float64Array;
  /** Whether it is part of a thing that moves. */
  readonly isPassing: Uint8Array;
  /** The tracked obstacle that the cell belongs to, or 0. */
  readonly ids: Int32Array;

  /** All of the above but `odds`. */
  readonly layers: Layer[] = [];
  /** The cells with a suspected slab, in no order. */
  readonly suspects = new Set<number>();

  constructor(lattice: Lattice) {
    const layer = <Values extends Layer>(Type: new (length: number) => Values): Values => {
      const values = new Type(lattice.count);
      this.layers.push(values);
      return values;
    };
    this.lattice = lattice;
    this.kinds = layer(Uint8Array);
    this.floorOdds = layer(Float32Array);
    this.floorSeenAt = layer(Float64Array);
    this.odds = new Uint8Array(slabCount * lattice.count);
    this.suspected = layer(Int32Array);
    this.confirmed = layer(Int32Array);
    this.seenAt = layer(Float64Array);
    this.spacing = layer(Float32Array);
    this.viewpoints = layer(Int32Array);
    this.isDrop = layer(Uint8Array);
    this.bottoms = layer(Float32Array);
    this.tops = layer(Float32Array);
    this.floors = layer(Float32Array);
    this.changedAt = layer(Float64Array);
    this.isPassing = layer(Uint8Array);
    this.ids = layer(Int32Array);
  }

  /** The cells that hold a hazard, in no order. */
  get hazards(): number[] {
    const hazards: number[] = [];
    for (const cell of this.suspects) if (this.confirmed[cell] !== 0) hazards.push(cell);
    return hazards;
  }

  /** What lies outside the square is unknown, and so is floor that was last seen before `freeSince`. */
  kindAt(column: number, row: number, freeSince: number): CellKind {
    if (!this.lattice.holds(column, row)) return CellKind.unknown;
    const cell = this.lattice.cellAt(column, row);
    const kind = this.kinds[cell] as CellKind;
    return kind === CellKind.free && this.floorSeenAt[cell] < freeSince ? CellKind.unknown : kind;
  }

  oddsOf(cell: number): Uint8Array {
    return this.odds.subarray(slabCount * cell, slabCount * (cell + 1));
  }

  /** Makes a cell unknown. */
  forget(cell: number): void {
    if (this.suspected[cell] !== 0) {
      this.suspects.delete(cell);
      this.oddsOf(cell).fill(0);
    } else if (this.floorOdds[cell] === 0 && this.kinds[cell] === CellKind.unknown) return;
    for (const values of this.layers) values[cell] = 0;
  }

  erase([left, bottom]: Tile): void {
    for (let row = bottom; row < bottom + tileCells; row++) {
      const first = this.lattice.cellAt(left, row);
      for (let cell = first; cell < first + tileCells; cell++) this.forget(cell);
    }
  }
}
