import { flatten, scale, transformPoint, unflatten } from '@scenewise/geometry';
import type { Pose, Vec3 } from '@scenewise/geometry';
import type { InputObject } from '@scenewise/ism';
import type { InstanceCheck } from '../checking/verdict.js';
import type { Demonstration } from '../cleaning/demonstration.js';
import { rootOf } from '../model/model.js';
import type { Role, Scene } from '../model/model.js';
import type { SceneInstance } from '../search/instance.js';

// A part whose axis of symmetry lies off its origin is judged at a point on that axis, its centre, where
// its turns are those of any symmetric part. Poses move there on the way in, and back on the way out.

const centreOf = ({ symmetry, unoriented }: Omit<Role, 'belief'>): Vec3 | undefined =>
  unoriented ? undefined : symmetry?.origin;

function shifted<Placed extends Pose>(pose: Placed, by: Vec3 | undefined): Placed {
  return by ? { ...pose, position: transformPoint(pose, by) } : pose;
}

/** A part's pose as its scene holds it. */
export function centred(pose: Pose, role: Omit<Role, 'belief'>): Pose {
  return shifted(pose, centreOf(role));
}

/** Undoes `centred`. */
export function atOrigin<Placed extends Pose>(pose: Placed, role: Role): Placed {
  const centre = centreOf(role);
  return shifted(pose, centre && scale(centre, -1));
}

export function shownAtCentres(
  shown: Demonstration,
  centreOfType: (type: string) => Vec3 | undefined,
): Demonstration {
  const types = new Set<string>();
  for (const step of shown.steps) for (const { type } of step) types.add(type);
  const centres = new Map(Array.from(types, (type) => [type, centreOfType(type)]));
  if (![...centres.values()].some(Boolean)) return shown;
  const steps = shown.steps.map((step) =>
    step.map((one) =>
      one.oriented ? { ...one, pose: shifted(one.pose, centres.get(one.type)) } : one,
    ),
  );
  return { ...shown, steps };
}

/** The centres of a scene's types. */
export class Centres {
  private constructor(readonly byType: ReadonlyMap<string, Vec3 | undefined>) {}

  /** Undefined if it has none. */
  static of({ roles }: Scene): Centres | undefined {
    const own = roles.filter(centreOf);
    return own.length > 0
      ? new Centres(new Map(own.map((role) => [role.type, centreOf(role)])))
      : undefined;
  }

  of(objects: readonly InputObject[]): InputObject[] {
    return objects.map((object) => {
      const centre = object.oriented && this.byType.get(object.type);
      return centre
        ? { ...object, pose: flatten(shifted(unflatten(object.pose), centre)) }
        : object;
    });
  }
}

export function atOrigins({ roles }: Scene, check: InstanceCheck): InstanceCheck {
  const back = <Entry extends { role: number; target?: Pose; measured?: Pose }>(
    entry: Entry,
  ): Entry => ({
    ...entry,
    ...(entry.target && { target: atOrigin(entry.target, roles[entry.role]) }),
    ...(entry.measured && { measured: atOrigin(entry.measured, roles[entry.role]) }),
  });
  const { assembly } = check;
  return {
    ...check,
    roles: check.roles.map(back),
    ...(assembly && {
      assembly: {
        ...assembly,
        done: assembly.done.map(back),
        next: assembly.next.map(back),
        early: assembly.early.map(back),
      },
    }),
  };
}

export function instanceAtOrigins(scene: Scene, instance: SceneInstance): SceneInstance {
  const { roles } = scene;
  if (!roles.some(centreOf)) return instance;
  return {
    ...instance,
    pose: atOrigin(instance.pose, roles[rootOf(scene)]),
    missing: instance.missing.map((one) =>
      one.poses ? { ...one, poses: one.poses.map((pose) => atOrigin(pose, roles[one.role])) } : one,
    ),
  };
}
