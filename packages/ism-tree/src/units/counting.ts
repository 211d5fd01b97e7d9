import { add, scale } from '@scenewise/geometry';
import type { Vec3 } from '@scenewise/geometry';
import type { InstanceCheck, UnitCount } from '../checking/verdict.js';
import type { Repeats } from '../model/model.js';

/** By x, then y, then z. Places within `metres` of each other along an axis are level, so noise does not reorder a row. */
export function inRows<Unit>(
  units: readonly Unit[],
  placeOf: (unit: Unit) => Vec3,
  metres: number,
  axis = 0,
): Unit[] {
  if (axis === 3 || units.length < 2) return [...units];
  const sorted = units
    .map((unit) => ({ unit, at: placeOf(unit)[axis] }))
    .sort((a, b) => a.at - b.at);
  const rows: Unit[][] = [];
  for (const [k, { unit, at }] of sorted.entries()) {
    if (k === 0 || at - sorted[k - 1].at > metres) rows.push([]);
    rows[rows.length - 1].push(unit);
  }
  return rows.flatMap((row) => inRows(row, placeOf, metres, axis + 1));
}

/** The units in order, each with its number. */
export function numbered(checks: readonly InstanceCheck[], metres: number): InstanceCheck[] {
  const middleOf = ({ roles }: InstanceCheck): Vec3 =>
    roles.reduce<Vec3>(
      (sum, { target }) => (target ? add(sum, scale(target.position, 1 / roles.length)) : sum),
      [0, 0, 0],
    );
  return inRows(checks, middleOf, metres).map((check, at) => ({ ...check, unit: at + 1 }));
}

/** Unless a look `seesAll`, a unit that is lacking may stand outside its view. */
export function countOf(
  repeats: Repeats,
  checks: readonly InstanceCheck[],
  { isSettled, seesAll }: Record<'isSettled' | 'seesAll', boolean>,
): UnitCount {
  const found = checks.filter(({ roles }) => roles.some(({ target }) => target)).length;
  const isRight = found >= repeats.least && found <= repeats.most;
  const isSure = isSettled && (seesAll || found > repeats.most);
  return { ...repeats, found, verdict: isRight ? 'pass' : isSure ? 'fail' : 'unsure' };
}
