import { compose, invert, scale, transformPoint, unflatten } from '@scenewise/geometry';
import type { FlatPose, Pose, Vec3 } from '@scenewise/geometry';
import type { Match } from '@scenewise/ism';
import type { ObservedObject, Region } from '@scenewise/plugin-api';
import type { ScenePlan } from '../search/scene-plan.js';

/** Parts seldom reach to the rim of what holds them, so the extent is wider by this share of its longest edge. */
const rimShare = 1 / 5;

/** The space that a scene takes up: a box around its roles, along the axes of one of them. */
export class Extent {
  readonly #frameFromWorld: Pose;
  readonly #metres: number;
  readonly #low: Vec3 = [Infinity, Infinity, Infinity];
  readonly #high: Vec3 = [-Infinity, -Infinity, -Infinity];

  /** It reaches at least `metres` beyond what it includes. */
  constructor(worldFromFrame: Pose, metres: number) {
    this.#frameFromWorld = invert(worldFromFrame);
    this.#metres = metres;
  }

  include(position: Vec3): void {
    this.#include(transformPoint(this.#frameFromWorld, position));
  }

  includeBox(worldFromBox: Pose, { min, max }: Region): void {
    const frameFromBox = compose(this.#frameFromWorld, worldFromBox);
    for (let corner = 0; corner < 8; corner++) {
      const point = min.map((least, axis) => ((corner >> axis) & 1 ? max[axis] : least)) as Vec3;
      this.#include(transformPoint(frameFromBox, point));
    }
  }

  contains(position: Vec3, withRim = true): boolean {
    const [low, high] = [this.#low, this.#high];
    const longest = Math.max(high[0] - low[0], high[1] - low[1], high[2] - low[2]);
    const margin = Math.max(this.#metres, withRim ? rimShare * longest : 0);
    return transformPoint(this.#frameFromWorld, position).every(
      (part, axis) => part >= low[axis] - margin && part <= high[axis] + margin,
    );
  }

  #include(point: Vec3): void {
    for (let axis = 0; axis < 3; axis++) {
      this.#low[axis] = Math.min(this.#low[axis], point[axis]);
      this.#high[axis] = Math.max(this.#high[axis], point[axis]);
    }
  }
}

/**
 * The extent of a match: its members with their sizes, the usual places of its open roles, and its
 * regions. `usual` is the scene's usual layout. A match with no member has none.
 */
export function extentOf(
  { scene, graph, edges }: ScenePlan,
  { seats, poses }: Match,
  usual: readonly Pose[],
  objects: readonly ObservedObject[],
): Extent | undefined {
  const first = graph.preorder.find(({ role }) => seats[role] && poses[role]);
  if (!first) return undefined;
  const worldFromLayout = compose(
    unflatten(poses[first.role] as FlatPose),
    invert(usual[first.role]),
  );
  const poseOf = (role: number): Pose => {
    const known = poses[role];
    return known ? unflatten(known) : compose(worldFromLayout, usual[role]);
  };
  const extent = new Extent(poseOf(graph.preorder[0].role), scene.tolerance.metres);
  for (const [role, seat] of seats.entries()) {
    const size = seat && objects[seat.object.index].size;
    if (size?.every(Number.isFinite))
      extent.includeBox(poseOf(role), { min: scale(size, -1 / 2), max: scale(size, 1 / 2) });
    else extent.include(seat ? unflatten(seat.object.pose).position : poseOf(role).position);
  }
  for (const { reference, relation } of edges)
    for (const region of relation.regions ?? []) extent.includeBox(poseOf(reference), region);
  return extent;
}
