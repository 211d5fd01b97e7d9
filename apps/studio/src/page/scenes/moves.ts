import { add, fromAxisAngle, multiply, toRadians } from '@scenewise/geometry';
import type { Vec3 } from '@scenewise/geometry';
import { arrows, isShortcut } from '../ui/arrows.js';
import { changePiece, pieces, select, selected } from './state.js';

const keyMetres = 0.02;
const keyTurns: Partial<Record<string, number>> = { q: toRadians(10), e: toRadians(-10) };
const keyRises: Partial<Record<string, number>> = { PageUp: 1, PageDown: -1 };
const shiftFactor = 5;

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
  const [arrow, rise] = [arrows[event.key], keyRises[event.key]];
  const radians = keyTurns[event.key.toLowerCase()];
  const factor = event.shiftKey ? shiftFactor : 1;
  const metres = factor * keyMetres;
  if (arrow) shift(index, [metres * arrow[0], metres * arrow[1], 0]);
  else if (rise) shift(index, [0, 0, metres * rise]);
  else if (radians) turn(index, factor * radians);
  else if (event.key === 'Escape') select(undefined);
  else return;
  event.preventDefault();
}
