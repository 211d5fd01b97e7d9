// How sightings add up to what a cell holds.
import { CellKind } from '../cells.js';
import type { Cells, Marks } from '../cells.js';
import { Seen, Solid } from './top-view.js';
import type { TopView } from './top-view.js';
import type { View } from './view.js';

/** A weak sighting adds this, and floor in its place takes 1 off. So three in a row confirm a hazard. */
const weakWeight = 2;
export const confirmed = 5;
/**
 * Trust in a cell's floor. Each sight of it adds 1, and each doubt takes more off: most of all close by,
 * where there is no time to wait. On changing sides it jumps past the middle, so that a floor which
 * shows in every other frame does not flicker.
 */
const trustLevels = { most: 7, believed: 5, doubted: -4, doubt: 2, nearDoubt: 4 };

/** Brings a cell's kind into line with its evidence. */
export function settle(cells: Cells, cell: number): void {
  const { kinds, solids, holes, trust, hazards } = cells;
  const before = kinds[cell];
  let kind: CellKind = trust[cell] > 0 ? CellKind.free : CellKind.unknown;
  if (holes.weight[cell] >= confirmed) kind = cells.isDrop[cell] ? CellKind.drop : CellKind.edge;
  if (solids.weight[cell] >= confirmed) kind = CellKind.occupied;
  if (kind === before) return;
  kinds[cell] = kind;
  cells.ids[cell] = cells.isPassing[cell] = 0;
  cells.isArrival[cell] = Number(before === CellKind.free);
  if (kind < CellKind.occupied) hazards.delete(cell);
  else {
    hazards.add(cell);
    // When the hazard has gone, the floor has to be seen anew.
    trust[cell] = 0;
  }
}

/** Metres between neighbouring samples, at a cell's floor. */
export function grainAt({ lattice }: Cells, cell: number, { eye, height, samples }: View): number {
  return (
    Math.sqrt(lattice.squaredMetresTo(cell, eye[0], eye[1]) + height * height) /
    Math.abs(samples.fx)
  );
}

/**
 * Marks the frame's hazards, and gives the cells that have just become occupied. A stale frame may be
 * a repeat, so it is no second opinion on a weak sighting.
 */
export function markHazards(cells: Cells, top: TopView, view: View, isStale: boolean): Set<number> {
  const weak = isStale ? 0 : weakWeight;
  const newcomers = new Set<number>();
  const hazard = Seen.solid | Seen.drop | Seen.edge;
  const { cells: shown, seen: bits, count } = top;
  for (let n = 0; n < count; n++) {
    const cell = shown[n];
    const seen = bits[cell];
    if (!(seen & hazard)) continue;
    const grain = grainAt(cells, cell, view);
    if (seen & Seen.solid) {
      shapeSolid(cells, top, cell, view.eye[2]);
      weigh(cells.solids, cell, seen & Seen.clearSolid ? confirmed : weak, view.time, grain);
    }
    if (seen & (Seen.drop | Seen.edge)) {
      if (cells.holes.weight[cell] === 0) cells.isDrop[cell] = 0;
      if (seen & Seen.drop) cells.isDrop[cell] = 1;
      weigh(cells.holes, cell, seen & Seen.near ? confirmed : weak, view.time, grain);
    }
    const wasOccupied = cells.kinds[cell] === CellKind.occupied;
    settle(cells, cell);
    if (!wasOccupied && cells.kinds[cell] === CellKind.occupied) newcomers.add(cell);
  }
  return newcomers;
}

function weigh(marks: Marks, cell: number, weight: number, time: number, grain: number): void {
  const isNew = marks.weight[cell] === 0;
  if (isNew || time > marks.seenAt[cell]) marks.seenAt[cell] = time;
  if (isNew || grain < marks.grain[cell]) marks.grain[cell] = grain;
  marks.weight[cell] = Math.min(confirmed, marks.weight[cell] + weight);
}

/** Adds what the frame shows of a cell's obstacle to what is known of it. */
function shapeSolid(
  cells: Cells,
  { slots, slabs, solids }: TopView,
  cell: number,
  eyeZ: number,
): void {
  const first = Solid.size * slots[cell];
  const count = solids[first + Solid.count];
  if (cells.solids.weight[cell] === 0) {
    cells.slabs[cell] = cells.tops[cell] = cells.solids.misses[cell] = 0;
    cells.bottoms[cell] = Infinity;
  }
  cells.slabs[cell] |= slabs[slots[cell]];
  cells.emptySlabs[cell] &= ~slabs[slots[cell]];
  cells.bottoms[cell] = Math.max(0, Math.min(cells.bottoms[cell], solids[first + Solid.bottom]));
  cells.tops[cell] = Math.max(cells.tops[cell], solids[first + Solid.top]);
  cells.floors[cell] = eyeZ + solids[first + Solid.floor] / count;
  cells.acrossX[cell] = solids[first + Solid.x] / count;
  cells.acrossY[cell] = solids[first + Solid.y] / count;
}

/** Weighs the floor that the frame shows, and that which it should have shown. */
export function weighFloor(cells: Cells, top: TopView, time: number, mayClear: boolean): void {
  const { kinds, trust, floorSeenAt } = cells;
  const [solids, holes] = [cells.solids.weight, cells.holes.weight];
  const { cells: shown, count } = top;
  const bits = top.seen;
  const { floor, doubt, near } = Seen;
  const { occupied } = CellKind;
  for (let n = 0; n < count; n++) {
    const cell = shown[n];
    if (kinds[cell] >= occupied) continue;
    const seen = bits[cell];
    const before = trust[cell];
    if (seen & doubt) {
      const loss = seen & near ? trustLevels.nearDoubt : trustLevels.doubt;
      trust[cell] = before > loss ? before - loss : trustLevels.doubted;
    } else if (seen === floor && mayClear) {
      if (solids[cell] > 0) solids[cell]--;
      if (holes[cell] > 0) holes[cell]--;
      if (before > 0) trust[cell] = Math.min(trustLevels.most, before + 1);
      else if (before < -1) trust[cell]++;
      else if (solids[cell] === 0 && holes[cell] === 0) trust[cell] = trustLevels.believed;
      if (before <= 0 || time > floorSeenAt[cell]) floorSeenAt[cell] = time;
    }
    if (before > 0 !== trust[cell] > 0) settle(cells, cell);
  }
}

/** Takes a user's word for a cell's floor, unless a camera has said otherwise. */
export function assumeFloor(cells: Cells, cell: number, time: number): void {
  if (cells.trust[cell] < 0 || cells.solids.weight[cell] || cells.holes.weight[cell]) return;
  cells.trust[cell] = Math.max(cells.trust[cell], trustLevels.believed);
  cells.floorSeenAt[cell] = time;
  settle(cells, cell);
}
