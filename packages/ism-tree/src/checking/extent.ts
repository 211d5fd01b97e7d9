import {
  add,
  compose,
  distance,
  identity,
  invert,
  scale,
  transformPoint,
  unflatten,
} from '@scenewise/geometry';
import type { FlatPose, Pose, Vec3 } from '@scenewise/geometry';
import type { InputObject, Match } from '@scenewise/ism';
import type { ObservedObject, Region } from '@scenewise/plugin-api';
import type { ScenePlan } from '../judge/scene-plan.js';

/** Parts seldom reach to the rim of what holds them, so the extent is wider by this share of its longest edge. */
const rimShare = 1 / 5;

/** A box along the axes of one frame, which grows to include what it is given. */
class Bounds {
  readonly low: Vec3 = [Infinity, Infinity, Infinity];
  readonly high: Vec3 = [-Infinity, -Infinity, -Infinity];

  constructor(readonly frameFromWorld: Pose) {}

  /** Without a box, only the pose's own position. */
  include(worldFromBox: Pose, box?: Region): this {
    const frameFromBox = box && compose(this.frameFromWorld, worldFromBox);
    for (let corner = 0; corner < (box ? 8 : 1); corner++) {
      const point = frameFromBox
        ? transformPoint(
            frameFromBox,
            box.min.map((least, axis) => ((corner >> axis) & 1 ? box.max[axis] : least)) as Vec3,
          )
        : transformPoint(this.frameFromWorld, worldFromBox.position);
      for (let axis = 0; axis < 3; axis++) {
        this.low[axis] = Math.min(this.low[axis], point[axis]);
        this.high[axis] = Math.max(this.high[axis], point[axis]);
      }
    }
    return this;
  }

  meets(other: Bounds, margin: number): boolean {
    return this.low.every(
      (low, axis) =>
        other.high[axis] >= low - margin && other.low[axis] <= this.high[axis] + margin,
    );
  }
}

const boxOf = (size: Vec3 | undefined): Region | undefined =>
  size?.every(Number.isFinite) ? { min: scale(size, -1 / 2), max: scale(size, 1 / 2) } : undefined;

/** What a scene's extents have in common, wherever it stands. */
export interface Footing {
  /** By role: its pose in the usual layout. */
  readonly usual: readonly Pose[];
  /** By type: the least distance between two of its roles, at which a row of them would go on. */
  readonly pitches: ReadonlyMap<string, number>;
}

export function footingOf({ scene: { roles } }: ScenePlan, usual: readonly Pose[]): Footing {
  const pitches = new Map<string, number>();
  for (const [role, { type }] of roles.entries()) {
    for (let other = 0; other < role; other++) {
      if (roles[other].type !== type) continue;
      const metres = distance(usual[role].position, usual[other].position);
      pitches.set(type, Math.min(metres, pitches.get(type) ?? Infinity));
    }
  }
  return { usual, pitches };
}

/** The space that a match takes up: its roles with their sizes, open ones at their usual places, and its regions. */
export class Extent {
  readonly #bounds: Bounds;
  readonly #rim: number;
  readonly #metres: number;
  readonly #pitches: Footing['pitches'];
  readonly #objects: readonly Pick<ObservedObject, 'size'>[];

  /** The match must have a member whose pose is known. */
  constructor(
    { scene, graph, edges }: ScenePlan,
    { assignments, poses }: Match,
    { usual, pitches }: Footing,
    objects: readonly Pick<ObservedObject, 'size'>[],
  ) {
    const first =
      graph.preorder.find(({ role }) => assignments[role] && poses[role])?.role ??
      poses.findIndex(Boolean);
    const worldFromLayout = compose(unflatten(poses[first] as FlatPose), invert(usual[first]));
    const poseOf = (role: number): Pose => {
      const known = poses[role];
      return known ? unflatten(known) : compose(worldFromLayout, usual[role]);
    };
    const bounds = new Bounds(invert(poseOf(graph.preorder[0].role)));
    for (const [role, assignment] of assignments.entries())
      bounds.include(
        poseOf(role),
        boxOf(scene.roles[role].size ?? (assignment && objects[assignment.object.index].size)),
      );
    for (const { reference, relation } of edges)
      for (const region of relation.regions ?? []) bounds.include(poseOf(reference), region);

    this.#bounds = bounds;
    this.#metres = scene.tolerance.metres;
    this.#rim = Math.max(
      this.#metres,
      ...bounds.high.map((high, axis) => rimShare * (high - bounds.low[axis])),
    );
    this.#pitches = pitches;
    this.#objects = objects;
  }

  /** Whether any of the object's own box is in it. */
  holds({ pose, type, index }: InputObject): boolean {
    const own = new Bounds(this.#bounds.frameFromWorld).include(
      unflatten(pose),
      boxOf(this.#objects[index].size),
    );
    return this.#bounds.meets(
      own,
      Math.max(this.#rim, (this.#pitches.get(type) ?? 0) + this.#metres),
    );
  }

  /** From the object to its middle. */
  gapTo({ pose }: InputObject): number {
    const { frameFromWorld, low, high } = this.#bounds;
    return distance(
      transformPoint(frameFromWorld, unflatten(pose).position),
      scale(add(low, high), 1 / 2),
    );
  }

  /** Whether the middle of these objects is. */
  holdsMiddleOf(objects: readonly InputObject[]): boolean {
    const position = [0, 1, 2].map(
      (axis) => objects.reduce((sum, { pose }) => sum + pose[axis], 0) / objects.length,
    ) as Vec3;
    return this.#bounds.meets(
      new Bounds(this.#bounds.frameFromWorld).include({ ...identity(), position }),
      this.#rim,
    );
  }
}
