import { add, fromAxisAngle, multiply, toRadians } from '@scenewise/geometry';
import type { Vec3 } from '@scenewise/geometry';
import { ARROWS, isShortcut } from '../ui/arrows.js';
import { changePiece, pieces, select, selected } from './state.js';

const KEY_METRES = 0.02;
const KEY_TURNS: Partial<Record<string, number>> = { q: toRadians(10), e: toRadians(-10) };
const KEY_RISES: Partial<Record<string, number>> = { PageUp: 1, PageDown: -1 };
const SHIFT_FACTOR = 5;

export function shift(index: number, by: Vec3): void {
  changePiece(index, { position: add(pieces.value[index].position, by) });
}

/** About the vertical. */
export function turn(index: number, radians: number): void {
  const { orientation } = pieces.value[index];
  if (orientation)
    changePiece(index, { orientation: multiply(fromAxisAngle([0, 0, 1], radians), orientation) });
}

/** Moves the selected object along the world's axes, turns it, or lets it go. */
export function moveByKey(event: KeyboardEvent): void {
  const index = selected.value;
  if (index === undefined || isShortcut(event)) return;
  const [arrow, rise] = [ARROWS[event.key], KEY_RISES[event.key]];
  const radians = KEY_TURNS[event.key.toLowerCase()];
  const factor = event.shiftKey ? SHIFT_FACTOR : 1;
  const metres = factor * KEY_METRES;
  if (arrow) shift(index, [metres * arrow[0], metres * arrow[1], 0]);
  else if (rise) shift(index, [0, 0, metres * rise]);
  else if (radians) turn(index, factor * radians);
  else if (event.key === 'Escape') select(undefined);
  else return;
  event.preventDefault();
}
