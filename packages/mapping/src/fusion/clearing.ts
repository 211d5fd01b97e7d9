// When a hazard counts as gone.
import { slabMetres, standing } from '../cells.js';
import type { Cells } from '../cells.js';
import { confirmed, grainAt, settle } from './evidence.js';
import type { SightLines } from './sight-lines.js';
import { Seen } from './top-view.js';
import type { TopView } from './top-view.js';
import type { View } from './view.js';

/** It takes this many looks in a row, from these seconds after the last sighting on. */
const looks = 3;
const pause = 0.3;
/** A look that is up to this many times as coarse as the best sighting would have shown the thing. */
const coarser = 1.25;
/** So would one with samples this share of a cell apart, if the thing is this many floor tolerances high. */
const sharp = 0.7;
const tallTolerances = 2;
/** The slabs in which a thing stands on the floor. */
const foot = 0b1111;
/** An upright body has gone when half of its slabs have, within these bounds. */
const bodySlabs = { least: 2, enough: 4 };

/** Clears the hazards that the frame shows to be gone. */
export function clearHazards(
  cells: Cells,
  top: TopView,
  lines: SightLines,
  view: View,
  range: number,
): void {
  const { lattice, solids, holes } = cells;
  const farthest = (range + lattice.resolution) ** 2;
  lines.begin(view);
  for (const cell of cells.hazards) {
    if (lattice.squaredMetresTo(cell, view.eye[0], view.eye[1]) > farthest) continue;
    if (holes.weight[cell] >= confirmed) reviewHole(cells, cell, top.seen[cell], view);
    if (solids.weight[cell] < confirmed) continue;
    const suspects = suspectsOf(cells, cell, top, view.time);
    if (suspects === 0) solids.misses[cell] = 0;
    else lines.add(view, cell, suspects);
  }
  lines.look(view);
  for (let n = 0; n < lines.cells.length; n++) {
    const cell = lines.cells[n];
    const empty = emptySlabsOf(cells, lines, n, top.seen[cell], view);
    if (empty !== 0) countMiss(cells, cell, empty);
    else if (lines.isStillThere(n)) solids.misses[cell] = 0;
  }
}

function isAsSharp(cells: Cells, cell: number, view: View, marked: Float32Array): boolean {
  return grainAt(cells, cell, view) <= coarser * marked[cell];
}

/** A hole is gone when floor is seen in its place. From afar, a step down can pass for floor. */
function reviewHole(cells: Cells, cell: number, seen: number, view: View): void {
  const { holes, isDrop } = cells;
  if (seen & (Seen.drop | Seen.edge | Seen.doubt)) holes.misses[cell] = 0;
  if (seen !== Seen.floor || view.time < holes.seenAt[cell] + pause) return;
  if (isDrop[cell] && !isAsSharp(cells, cell, view, holes.grain)) return;
  if (++holes.misses[cell] < looks) return;
  holes.weight[cell] = holes.misses[cell] = 0;
  settle(cells, cell);
}

/** The slabs that are worth a look. Where the frame shows an obstacle, only those well above it are. */
function suspectsOf(cells: Cells, cell: number, top: TopView, time: number): number {
  if (!(top.seen[cell] & Seen.solid))
    return time >= cells.solids.seenAt[cell] + pause ? cells.slabs[cell] : 0;
  const highest = 31 - Math.clz32(top.slabs[top.slots[cell]]);
  return highest < 29 && time >= cells.solids.seenAt[cell]
    ? cells.slabs[cell] & (-4 << highest)
    : 0;
}

/** The slabs that the `n`th look shows to be empty, if it is good enough to tell. */
function emptySlabsOf(
  cells: Cells,
  lines: SightLines,
  n: number,
  seen: number,
  view: View,
): number {
  const cell = lines.cells[n];
  const empty = lines.emptyAt(n);
  const slabs = cells.slabs[cell];
  const showsFloor = seen === Seen.floor;
  const isVacant = !lines.isStillThere(n) && !(seen & Seen.solid);
  // What has been seen to move on took along its parts that are out of view, or against the sky.
  if (cells.isPassing[cell] && isVacant && (showsFloor || empty !== 0))
    return showsFloor || cells.bottoms[cell] > standing ? slabs : empty & ~foot;
  if (empty === 0) return 0;
  const isTall = cells.tops[cell] > tallTolerances * lines.toleranceAt(n);
  const canTell =
    isAsSharp(cells, cell, view, cells.solids.grain) ||
    (isTall && grainAt(cells, cell, view) <= sharp * cells.lattice.resolution);
  if (!canTell) return 0;
  const gone = isVacant ? slabs & wholeBodies(slabs, empty) : empty;
  // A pose that is a little off would let a ray pass over a low thing, so its floor must show too.
  return showsFloor ? gone : gone & ~1;
}

/** Widens the `empty` slabs to each upright body of which enough has gone. Its rest cannot hang in the air. */
function wholeBodies(slabs: number, empty: number): number {
  let gone = empty;
  // Far samples lie more than a slab apart, so a body may have gaps of one.
  for (let left = slabs | ((slabs << 1) & (slabs >>> 1)); left !== 0;) {
    const body = left & ~(left + (left & -left));
    const seen = countBits(body & empty);
    if (seen >= Math.max(bodySlabs.least, Math.min(bodySlabs.enough, countBits(body & slabs) / 2)))
      gone |= body;
    left &= ~body;
  }
  return gone;
}

function countBits(bits: number): number {
  let count = 0;
  for (let left = bits; left !== 0; left &= left - 1) count++;
  return count;
}

/** Removes the slabs that enough looks in a row agree on. */
function countMiss(cells: Cells, cell: number, empty: number): void {
  const { solids, emptySlabs, slabs, bottoms, tops } = cells;
  const agreed = solids.misses[cell] > 0 ? emptySlabs[cell] & empty : 0;
  emptySlabs[cell] = agreed || empty;
  solids.misses[cell] = agreed ? solids.misses[cell] + 1 : 1;
  if (solids.misses[cell] < looks) return;
  const rest = (slabs[cell] &= ~agreed);
  solids.misses[cell] = 0;
  if (rest === 0) {
    solids.weight[cell] = 0;
    settle(cells, cell);
    return;
  }
  bottoms[cell] = Math.max(bottoms[cell], slabMetres * (31 - Math.clz32(rest & -rest)));
  if (rest > 0) tops[cell] = Math.min(tops[cell], slabMetres * (32 - Math.clz32(rest)));
}
