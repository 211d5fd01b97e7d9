// A thing that comes within a camera's least range gives no depth. The map may know what it is.
import { Sighting, slabMetres, Trait } from '@scenewise/obstacles';
import { holeSlab, slabCount } from '../cells.js';
import type { Cells } from '../cells.js';
import type { Sightings } from './sightings.js';
import type { View } from './view.js';

/** No camera's least range is more metres than this. */
const leastRange = 1;

/**
 * Whether the sighting that starts `at` rests on rays with no depth, as an edge and a thing that is too
 * close do, and those rays meet an obstacle that is remembered within the least range.
 */
export function isExplained(
  cells: Cells,
  { values, wholes }: Sightings,
  at: number,
  { eye, samples }: View,
): boolean {
  const isHit = values[at + Sighting.hit] > 0;
  if (isHit ? samples.unmeasuredMetres === 0 : wholes[at + Sighting.traits] & Trait.drop)
    return false;
  const { lattice, confirmed, floors } = cells;
  const { resolution } = lattice;
  const [own, weight] = [
    wholes[at + Sighting.cell],
    values[at + Sighting.hit] + values[at + Sighting.hole],
  ];
  const east = (lattice.columnOf(own) + values[at + Sighting.x] / weight) * resolution - eye[0];
  const north = (lattice.rowOf(own) + values[at + Sighting.y] / weight) * resolution - eye[1];
  const rise = isHit ? (values[at + Sighting.bottom] + values[at + Sighting.top]) / 2 : 0;
  const up = values[at + Sighting.level] / weight + rise;
  const length = Math.hypot(east, north, up);
  if (isHit && length > samples.unmeasuredMetres + resolution) return false;

  const end = isHit ? leastRange : Math.min(leastRange, length);
  for (let metres = resolution; metres < end; metres += resolution / 2) {
    const share = metres / length;
    const cell = lattice.cellAt(
      lattice.lineOf(eye[0] + share * east),
      lattice.lineOf(eye[1] + share * north),
    );
    const slab = Math.floor((eye[2] + share * up - floors[cell]) / slabMetres);
    const near = 0b111 << Math.max(0, Math.min(slab, slabCount - 3));
    if (confirmed[cell] & ~holeSlab & near) return true;
  }
  return false;
}
