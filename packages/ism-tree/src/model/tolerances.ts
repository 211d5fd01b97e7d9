import { optionError, quote, ScenewiseError } from '@scenewise/errors';
import { toDegrees } from '@scenewise/geometry';
import type { Vec3 } from '@scenewise/geometry';
import { checkTolerance, rareThinningShare } from '@scenewise/ism';
import type { Tolerance } from '@scenewise/plugin-api';
import { edgesOf, inOneGroup } from './model.js';
import type { Role, Scene, DistanceRanges, TypeTolerance } from './model.js';

/** How far an object may be shifted along each of its own axes, and turned about each. */
export interface Limits {
  readonly metres: Readonly<Vec3>;
  readonly radians: Readonly<Vec3>;
}

const perAxis = (limit: number | Vec3): Vec3 =>
  typeof limit === 'number' ? [limit, limit, limit] : limit;

/** The role's own tolerance, as far as it has one, and otherwise `usual`. */
export function limitsOf({ tolerance }: Pick<Role, 'tolerance'>, usual: Tolerance): Limits {
  return {
    metres: perAxis(tolerance?.metres ?? usual.metres),
    radians: perAxis(tolerance?.radians ?? usual.radians),
  };
}

export function checkTypeTolerance(tolerance: TypeTolerance): TypeTolerance {
  const { metres, radians } = limitsOf({ tolerance }, { metres: 1, radians: 1 });
  for (const limit of [metres, radians] as readonly unknown[]) {
    if (!Array.isArray(limit) || limit.length !== 3)
      throw optionError("A type's tolerance", limit, 'one number or three');
  }
  metres.forEach((along, axis) => checkTolerance({ metres: along, radians: radians[axis] }));
  return tolerance;
}

/** Of the limits of these roles, the `widest` or the `narrowest` along any axis. */
export function toleranceAmong(
  roles: readonly Pick<Role, 'tolerance'>[],
  usual: Tolerance,
  which: 'widest' | 'narrowest',
): Tolerance {
  if (!roles.some(({ tolerance }) => tolerance)) return usual;
  const limits = roles.map((role) => limitsOf(role, usual));
  const pick = which === 'widest' ? Math.max : Math.min;
  return {
    metres: pick(...limits.flatMap(({ metres }) => metres)),
    radians: pick(...limits.flatMap(({ radians }) => radians)),
  };
}

/**
 * The distances at which a distance constraint holds. A pair that ranged widely says little about where it may not
 * be, so its range counts threefold, unless distance is all that is known of the pair.
 */
export function allowedRanges(
  { roles: ends, ranges }: DistanceRanges,
  { roles, tolerance }: Pick<Scene, 'roles' | 'tolerance'>,
): [number, number][] {
  const pair = ends.map((end) => roles[end]);
  const { metres } = toleranceAmong(pair, tolerance, 'widest');
  const onlyDistance = pair.every(({ unoriented }) => unoriented);
  return ranges.map(([least, greatest]) => {
    const margin = metres + (onlyDistance ? 0 : greatest - least);
    return [least - margin, greatest + margin];
  });
}

/** The scene as it is recognised with other tolerances than it was learnt with. */
export function withTolerances(
  scene: Scene,
  given: Partial<Tolerance> = {},
  toleranceOfType: (type: string) => TypeTolerance | undefined = () => undefined,
): Scene {
  const replace = ({ metres, radians }: Tolerance): Tolerance =>
    checkTolerance({ metres: given.metres ?? metres, radians: given.radians ?? radians });
  const changed: Scene = {
    ...scene,
    tolerance: replace(scene.tolerance),
    roles: scene.roles.map((role) => {
      const own = toleranceOfType(role.type);
      return own ? { ...role, tolerance: checkTypeTolerance({ ...role.tolerance, ...own }) } : role;
    }),
    groups: scene.groups.map((group) => ({
      ...group,
      members: group.members.map(({ fitted, ...member }) => ({
        ...member,
        tolerance: replace(member.tolerance),
        ...(fitted && (given.metres ?? given.radians) === undefined && { fitted }),
      })),
    })),
  };
  checkResolution(scene, changed);
  return changed;
}

/** Votes were thinned for the learnt tolerance, so a much finer one would fall between them. */
function checkResolution(learnt: Scene, changed: Scene): void {
  const isRigid = inOneGroup(learnt.groups);
  for (const { reference, relation } of edgesOf(learnt.isms)) {
    const ends = [reference, relation.role];
    const isFitted = isRigid(reference, relation.role);
    const [before, after] = [learnt, changed].map(({ roles, tolerance }) =>
      toleranceAmong(
        ends.map((end) => roles[end]),
        tolerance,
        'narrowest',
      ),
    );
    const [metres, radians] = [before.metres, before.radians].map(
      (limit) => 2 * rareThinningShare * limit,
    );
    if (isFitted || relation.regions || (after.metres >= metres && after.radians >= radians))
      continue;
    const short = (value: number): number => Number(value.toPrecision(3));
    throw new ScenewiseError(
      'invalid-option',
      `The tolerance for the scene ${quote(learnt.name)} is finer than its model can tell, which is ${short(metres)} m and ${short(toDegrees(radians))}°. Learn the scene again with this tolerance.`,
    );
  }
}
