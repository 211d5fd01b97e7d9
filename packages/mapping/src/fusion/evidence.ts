// How evidence adds up in a cell: as bounded sums, like OctoMap's log-odds.
import { Sighting, slabMetres, Trait } from '@scenewise/obstacles';
import { CellKind, holeSlab, slabCount, standing } from '../cells.js';
import type { Cells } from '../cells.js';
import { isExplained } from './silence.js';
import type { Sightings } from './sightings.js';
import type { View } from './view.js';

/** A slab is a hazard from when its sum is `enough` until that is 0 again. One miss takes as much away. */
const enough = 25;
/** The bounds of a slab's sum and of the floor's, which say how long an old answer resists. */
const bounds = { slab: 4 * enough, floor: 16 * enough, doubt: -enough };
/** A hit of this weight withdraws free floor at once, however often that floor was seen. */
const alarming = 2 * enough;
/** What a steradian of samples adds to a sum, so that a camera's resolution does not matter. */
const perSteradian = 60_000;
/** How many times as much a hit counts if it stands on the floor, where no blend hangs, and how many times doubt counts. */
const factors = { standing: 3, doubt: 2 };
/** Depth errors grow with the square of the range. These are the metres at which a sample counts once. */
const plainRange = 3.5;

/** What one whole sample adds to a sum. */
function worthOf({ samples: { fx, fy } }: View): number {
  return perSteradian / Math.abs(fx * fy);
}

/** How many times a sample counts against free floor in this cell. */
function nearnessOf(cells: Cells, cell: number, view: View): number {
  return (plainRange / Math.max(1, rangeTo(cells, cell, view))) ** 2;
}

/** Brings a cell's kind into line with its sums. */
function settle(cells: Cells, cell: number): void {
  const { kinds, confirmed, floorOdds } = cells;
  const before = kinds[cell];
  let kind: CellKind = CellKind.unknown;
  if (confirmed[cell] & ~holeSlab) kind = CellKind.occupied;
  else if (confirmed[cell]) kind = cells.isDrop[cell] ? CellKind.drop : CellKind.edge;
  else if (
    cells.suspected[cell] === 0 &&
    floorOdds[cell] > (before === CellKind.free ? bounds.doubt : 0)
  )
    kind = CellKind.free;
  if (kind === before) return;
  kinds[cell] = kind;
  cells.ids[cell] = cells.isPassing[cell] = 0;
}

/** Metres from the camera to a cell's floor. */
function rangeTo({ lattice }: Cells, cell: number, { eye, height }: View): number {
  return Math.sqrt(lattice.squaredMetresTo(cell, eye[0], eye[1]) + height * height);
}

/** Metres between neighbouring pixels there. */
export function spacingAt(cells: Cells, cell: number, view: View): number {
  return rangeTo(cells, cell, view) / Math.abs(view.samples.fx * view.samples.stride);
}

/**
 * Adds the frame's hazards, and gives the cells that have just become occupied. A stale frame may be
 * a repeat, so it is no second opinion: only what is sure by itself counts.
 */
export function addHazards(
  cells: Cells,
  top: Sightings,
  view: View,
  isStale: boolean,
): Set<number> {
  const newcomers = new Set<number>();
  const { values, wholes, length } = top;
  const worth = worthOf(view);
  for (let at = 0; at < length; at += Sighting.size) {
    if (top.hazardAt(at) === 0 || isExplained(cells, top, at, view)) continue;
    const cell = wholes[at + Sighting.cell];
    const wasOccupied = cells.kinds[cell] === CellKind.occupied;
    const near = nearnessOf(cells, cell, view);
    const hit =
      near *
      worth *
      values[at + Sighting.hit] *
      (values[at + Sighting.bottom] < standing ? factors.standing : 1);
    const hole = near * worth * values[at + Sighting.hole];
    const weight = Math.max(hit, hole);
    // Evidence for a hazard first cancels that for free floor.
    const cancelled = Math.min(weight, Math.max(cells.floorOdds[cell], 0));
    if (isStale && weight - cancelled < enough) continue;
    cells.floorOdds[cell] -= cancelled;
    const hits = hit - cancelled >= 1 || hit >= alarming ? wholes[at + Sighting.slabs] : 0;
    const holes = hole - cancelled >= 1 ? holeSlab : 0;
    if ((hits | holes) === 0) continue;
    if (cells.kinds[cell] === CellKind.free) cells.changedAt[cell] = view.time;
    shape(cells, cell, top, at, view);
    raise(cells, cell, hits, Math.max(0, hit - cancelled));
    raise(cells, cell, holes, hole - cancelled);
    settle(cells, cell);
    if (!wasOccupied && cells.kinds[cell] === CellKind.occupied) newcomers.add(cell);
  }
  return newcomers;
}

/** Adds what a sighting shows of a cell's hazard to what is known of it. */
function shape(cells: Cells, cell: number, top: Sightings, at: number, view: View): void {
  const { values, wholes } = top;
  const { bottoms, tops, seenAt, spacing, isDrop, viewpoints } = cells;
  if (cells.suspected[cell] === 0) {
    cells.suspects.add(cell);
    bottoms[cell] = spacing[cell] = Infinity;
    tops[cell] = isDrop[cell] = 0;
    seenAt[cell] = -Infinity;
    viewpoints[cell] = view.viewpoint;
  } else if (viewpoints[cell] !== view.viewpoint) viewpoints[cell] = 0;
  const bottom = values[at + Sighting.hole] > 0 ? 0 : values[at + Sighting.bottom];
  bottoms[cell] = Math.max(0, Math.min(bottoms[cell], bottom));
  tops[cell] = Math.max(tops[cell], values[at + Sighting.top]);
  cells.floors[cell] = view.eye[2] + values[at + Sighting.level] / top.hazardAt(at);
  seenAt[cell] = Math.max(seenAt[cell], view.time);
  spacing[cell] = Math.min(spacing[cell], spacingAt(cells, cell, view));
  if (wholes[at + Sighting.traits] & Trait.drop) isDrop[cell] = 1;
}

function raise(
  { odds, suspected, confirmed }: Cells,
  cell: number,
  slabs: number,
  weight: number,
): void {
  suspected[cell] |= slabs;
  for (let left = slabs; left !== 0; left &= left - 1) {
    const at = slabCount * cell + 31 - Math.clz32(left & -left);
    odds[at] = Math.min(bounds.slab, odds[at] + Math.max(weight, odds[at] ? 0 : 1));
    if (odds[at] >= enough) confirmed[cell] |= left & -left;
  }
}

/** Takes from some slabs of a cell, which a frame shows to be empty. */
export function addMisses(cells: Cells, cell: number, slabs: number, view: View): void {
  cells.changedAt[cell] = view.time;
  lower(cells, cell, slabs, enough * view.samples.trust);
}

function lower(cells: Cells, cell: number, slabs: number, weight: number): void {
  const { odds, suspected, confirmed, bottoms, tops } = cells;
  const loss = Math.round(weight);
  for (let left = slabs; left !== 0; left &= left - 1) {
    const at = slabCount * cell + 31 - Math.clz32(left & -left);
    odds[at] = Math.max(0, odds[at] - loss);
    if (odds[at] === 0) suspected[cell] &= ~(left & -left);
  }
  const rest = suspected[cell];
  confirmed[cell] &= rest;
  if (rest === 0) cells.suspects.delete(cell);
  bottoms[cell] = Math.max(bottoms[cell], slabMetres * (30 - Math.clz32(rest & -rest)));
  if (rest > 0) tops[cell] = Math.min(tops[cell], slabMetres * (31 - Math.clz32(rest)));
  settle(cells, cell);
}

/** Adds the floor that the frame shows, by its `trust`, and takes off for that which it should have shown. */
export function addFloor(cells: Cells, top: Sightings, view: View): void {
  const { values, wholes, length } = top;
  const [worth, { time }, { trust }] = [worthOf(view), view, view.samples];
  const { floorOdds, floorSeenAt, kinds, suspected, confirmed } = cells;
  const [{ floor, doubt, size }, { free }] = [Sighting, CellKind];
  for (let at = 0; at < length; at += size) {
    const cell = wholes[at + Sighting.cell];
    // When a hazard has gone, its floor has to be seen anew.
    if (suspected[cell] !== 0 && confirmed[cell] !== 0) continue;
    const doubts = values[at + doubt];
    const isClear = doubts === 0 && top.hazardAt(at) < 0.5;
    const gain = isClear ? trust * Math.min(enough, worth * values[at + floor]) : 0;
    if (suspected[cell] !== 0) {
      if (gain > 0) lower(cells, cell, suspected[cell], gain);
      continue;
    }
    let sum = floorOdds[cell] + gain;
    if (sum > bounds.floor) sum = bounds.floor;
    if (doubts > 0)
      sum = Math.max(
        bounds.doubt,
        sum - factors.doubt * worth * doubts * nearnessOf(cells, cell, view),
      );
    floorOdds[cell] = sum;
    const isFree = kinds[cell] === free;
    if (gain > 0 && (!isFree || time > floorSeenAt[cell])) floorSeenAt[cell] = time;
    if (isFree !== sum > 0) settle(cells, cell);
  }
}

/** Takes a user's word for a cell's floor, unless a camera has said otherwise. */
export function assumeFloor(cells: Cells, cell: number, time: number): void {
  if (cells.floorOdds[cell] < 0 || cells.suspected[cell] !== 0) return;
  cells.floorOdds[cell] = Math.max(cells.floorOdds[cell], bounds.floor / 2);
  cells.floorSeenAt[cell] = time;
  settle(cells, cell);
}
