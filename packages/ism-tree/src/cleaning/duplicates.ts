import { angleBetween, flatDistance, unflatten } from '@scenewise/geometry';
import { append } from '@scenewise/ism';
import type { InputObject } from '@scenewise/ism';
import type { Scene } from '../model/model.js';
import { toleranceAmong } from '../model/tolerances.js';
import { labelKeyOf } from './demonstration.js';

/** Two objects that have no id to say that they are one are so only within this share of the tolerance. */
export const onTopShare = 0.1;
/** And within this distance, since washers are stacked. */
const onTopMetres = 0.001;

/**
 * Leaves out the further reports of one object: those of a label that the observation has more of than
 * the scene, which lie on top of each other and are turned alike.
 */
export function withoutDuplicates(
  objects: readonly InputObject[],
  { roles, tolerance }: Scene,
): InputObject[] {
  const byLabel = new Map<string, InputObject[]>();
  for (const object of objects) append(byLabel, labelKeyOf(object), object);
  const duplicates = new Set<InputObject>();
  for (const alike of byLabel.values()) {
    if (alike.length < 2) continue;
    const [{ type, id }] = alike;
    const own = roles.filter((role) => role.type === type && (role.id === id || role.id === ''));
    if (id === '' && alike.length <= own.length) continue;
    const { metres, radians } = toleranceAmong(own, tolerance, 'narrowest');
    const reach = id === '' ? Math.min(onTopMetres, onTopShare * metres) : metres / 2;
    const isTurnedAlike = (a: InputObject, b: InputObject): boolean =>
      own.some(({ symmetry, unoriented }) => symmetry ?? unoriented) ||
      angleBetween(unflatten(a.pose).orientation, unflatten(b.pose).orientation) <= radians / 2;
    for (const [at, object] of alike.entries()) {
      for (let earlier = 0; earlier < at; earlier++) {
        const other = alike[earlier];
        if (flatDistance(object.pose, other.pose) > reach || duplicates.has(other)) continue;
        if (isTurnedAlike(object, other)) duplicates.add(object);
      }
    }
  }
  return objects.filter((object) => !duplicates.has(object));
}
