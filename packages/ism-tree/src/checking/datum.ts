import type { GroupPart } from '../judge/group-constraint.js';
import { isNamedBy } from '../model/model.js';
import type { Scene } from '../model/model.js';

export function isDatum({ datum = [], roles }: Scene, role: number): boolean {
  return datum.some((label) => isNamedBy(roles[role], label));
}

const tightnessOf = ({ limits }: GroupPart): number => Math.min(...limits.metres);

/**
 * Gives the parts of a rigid group from which one of them is measured, or undefined for all others.
 *
 * With no datum declared, a tight part is measured from the looser ones, which would otherwise absorb an
 * error that all tight parts share. One that was declared looser than its scene is a part that may
 * wander, unless all others are of one type, as the pins of a plate are.
 */
export function datumIn(
  scene: Scene,
  parts: readonly GroupPart[],
): (part: GroupPart) => readonly GroupPart[] | undefined {
  const declared = scene.datum ? parts.filter(({ role }) => isDatum(scene, role)) : [];
  if (declared.length > 0) return () => declared;
  if (!parts.some(({ isStrict }) => isStrict)) return () => undefined;
  const wanders = (part: GroupPart): boolean =>
    part.isStrict && tightnessOf(part) > scene.tolerance.metres;
  const types = new Set(
    parts.filter((part) => !wanders(part)).map(({ role }) => scene.roles[role].type),
  );
  const bases = parts.filter((part) => types.size <= 1 || !wanders(part));
  const known = new Map<string, GroupPart[]>();
  return (part) => {
    const key = `${tightnessOf(part)} ${part.isStrict}`;
    const looser =
      known.get(key) ??
      bases.filter(
        (other) => tightnessOf(other) > tightnessOf(part) && (part.isStrict || other.isStrict),
      );
    known.set(key, looser);
    return looser.length > 0 ? looser : undefined;
  };
}
