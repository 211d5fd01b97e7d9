import { flatDistance } from '@scenewise/geometry';
import { labelsAgree } from '@scenewise/ism';
import type { InputObject } from '@scenewise/ism';
import type { Extent } from '../checking/extent.js';
import type { ScenePlan } from '../judge/scene-plan.js';
import type { Solution } from '../judge/solution.js';

/**
 * Gives, by unit, the spare objects that concern it. Each goes to the nearest unit that lacks such a part,
 * or else to the nearest that holds it. A part that is left over is never ignored, since it may be all
 * that remains of a unit: it becomes one, by `unitAt`, if it is half of one or there are too few. Otherwise it is extra.
 */
export function sharedOut(
  { scene, needs }: ScenePlan,
  { found, extents }: { found: Solution[]; extents: Extent[] },
  spare: readonly InputObject[],
  unitAt: (object: InputObject) => { solution: Solution; extent: Extent },
): InputObject[][] {
  const shares = found.map((): InputObject[] => []);
  const enough = scene.repeats?.[needs.leastBelief > 2 ? 'least' : 'most'] ?? 0;
  const left = new Set(spare);
  const lacking = found.map(({ match }) =>
    scene.roles.filter((_, role) => needs.lacks(match, role)),
  );
  const pairs = spare
    .flatMap((object) =>
      extents.flatMap((extent, unit) =>
        lacking[unit].length > 0 ? { object, unit, gap: extent.gapTo(object) } : [],
      ),
    )
    .sort((a, b) => a.gap - b.gap);
  for (const { object, unit } of pairs) {
    const at = lacking[unit].findIndex((role) => object.type !== '' && labelsAgree(role, object));
    if (at < 0 || !left.delete(object)) continue;
    lacking[unit].splice(at, 1);
    shares[unit].push(object);
  }
  for (const object of left) {
    const isPart = object.type !== '' && scene.roles.some((role) => labelsAgree(role, object));
    const gaps = found.map(({ match }) =>
      Math.min(...match.members.map((member) => flatDistance(member.object.pose, object.pose))),
    );
    const units = [...extents.keys()].sort((a, b) => gaps[a] - gaps[b]);
    const holder = units.find((unit) => extents[unit].holds(object));
    if (holder !== undefined) shares[holder].push(object);
    else if (isPart && found.length >= enough) shares[units[0]].push(object);
    else if (isPart) {
      const { solution, extent } = unitAt(object);
      found.push(solution);
      extents.push(extent);
      shares.push([]);
    }
  }
  return shares;
}
