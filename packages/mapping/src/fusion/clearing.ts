// What a frame shows to have gone.
import { standing } from '../cells.js';
import type { Cells } from '../cells.js';
import { addMisses, spacingAt } from './evidence.js';
import type { SightLines } from './sight-lines.js';
import type { Sightings } from './sightings.js';
import type { View } from './view.js';

/** A look that is up to this many times as coarse as the best sighting would have shown the thing. */
const coarser = 1.25;
/** So would one with pixels this share of a cell apart, if the thing is too tall to pass for floor. */
const sharp = 0.5;
/** The slabs in which a thing stands on the floor. */
const foot = 0b11110;

/** Adds a miss to each suspected slab within `range` that the frame sees through. */
export function clearHazards(
  cells: Cells,
  top: Sightings,
  lines: SightLines,
  view: View,
  range: number,
): void {
  const { lattice, suspected } = cells;
  const farthest = (range + lattice.resolution) ** 2;
  lines.begin(view);
  for (const cell of cells.suspects) {
    const slabs = suspected[cell] & ~top.hitsAt(cell);
    if (slabs === 0 || lattice.squaredMetresTo(cell, view.eye[0], view.eye[1]) > farthest) continue;
    if (cells.seenAt[cell] <= view.time) lines.add(view, cell, slabs);
  }
  lines.look(view);
  for (let n = 0; n < lines.cells.length; n++) {
    const cell = lines.cells[n];
    const gone = goneOf(cells, cell, lines.emptyAt(n), top);
    if (gone !== 0 && wouldShow(cells, cell, view)) addMisses(cells, cell, gone, view);
  }
}

/** From afar, a hose or a step down can pass for floor, and a thin leg can pass between two pixels. */
function wouldShow(cells: Cells, cell: number, view: View): boolean {
  if (cells.confirmed[cell] === 0) return true;
  const plain = cells.tops[cell] > standing ? sharp * cells.lattice.resolution : 0;
  return spacingAt(cells, cell, view) <= Math.max(coarser * cells.spacing[cell], plain);
}

/** The `empty` slabs, and those that went with them although they are out of view or against the sky. */
function goneOf(cells: Cells, cell: number, empty: number, top: Sightings): number {
  const slabs = cells.suspected[cell];
  if (top.hitsAt(cell) !== 0) return empty;
  if (cells.isPassing[cell] && (empty !== 0 || top.isFloorAt(cell))) return slabs;
  // What stood on the floor has gone when its foot has. Its rest cannot hang in the air.
  const body = bodyOn(slabs);
  return (body & foot) !== 0 && (body & foot & ~empty) === 0 && (body & foot) > 0b1000
    ? empty | (slabs & body)
    : empty;
}

/** The run of slabs that starts on the floor. Far samples lie more than a slab apart, so it may have gaps of one. */
function bodyOn(slabs: number): number {
  const filled = slabs | 0b11 | ((slabs | 0b11) << 1);
  return (filled ^ (filled + 1)) & slabs;
}
