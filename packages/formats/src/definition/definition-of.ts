import { quote } from '@scenewise/errors';
import {
  conjugate,
  flatten,
  fromRollPitchYaw,
  normalize,
  relative,
  rotate,
  scale,
} from '@scenewise/geometry';
import type { Pose, Vec3 } from '@scenewise/geometry';
import { ambiguityFrom, centred, isNamedBy, roleOf, usualRootOf } from '@scenewise/ism-tree';
import type { Assembly, Choice, Definition, GroupMember, Role, Scene } from '@scenewise/ism-tree';
import { describeLabel } from '@scenewise/plugin-api';
import type { Tolerance } from '@scenewise/plugin-api';
import { repeatsOf } from '../scene-model.js';
import { angleUnits, lengthUnits } from './schema.js';
import type { Document, LearntPart, Part, Path } from './schema.js';

type Refuse = (path: Path, message: string) => never;

/** The scene that a document states: one rigid group, under a tree of one ISM. */
export function definitionOf(document: Document, refuse: Refuse): Definition {
  const { scene: name, repeats, parts, units } = document;
  if (repeats) {
    const other = Object.keys(document).find(
      (key) => !['version', 'scene', 'repeats'].includes(key),
    );
    if (other !== undefined)
      refuse([other], `${quote(other)} belongs to the scene that this one repeats.`);
    return { name, repeats: repeatsOf(repeats) };
  }
  if (!parts) return refuse([], 'It needs "parts", or "repeats".');
  if (!units) return refuse([], 'It needs "units", such as { length: mm, angle: deg }.');
  return new Reader(
    document,
    parts,
    { metres: lengthUnits[units.length], radians: angleUnits[units.angle] },
    refuse,
  ).scene();
}

class Reader {
  /** By name. */
  readonly #roles = new Map<string, number[]>();

  constructor(
    readonly document: Document,
    readonly parts: readonly Part[],
    /** What one of the document's lengths, and one of its angles, are. */
    readonly unit: Tolerance,
    readonly refuse: Refuse,
  ) {
    for (const [role, { type, id = '', name = describeLabel({ type, id }) }] of parts.entries())
      this.#roles.set(name, [...(this.#roles.get(name) ?? []), role]);
  }

  scene(): Scene {
    const { document, parts, unit } = this;
    const { learnt = {}, up, steps, allowExtra } = document;
    const shown: (LearntPart | undefined)[] = [];
    for (const [at, one] of (learnt.parts ?? []).entries())
      shown[this.#roleOf(one.part, ['learnt', 'parts', at])] = one;
    const roles = parts.map((part, role) =>
      this.#role(part, shown[role]?.belief ?? 1, ['parts', role]),
    );
    this.#checkOrigins(roles);
    const poses = parts.map(({ position, rotation = [0, 0, 0] }, role): Pose =>
      centred(
        {
          position: scale(position, unit.metres),
          orientation: fromRollPitchYaw(...scale(rotation, unit.radians)),
        },
        roles[role],
      ),
    );
    const root =
      learnt.reference === undefined
        ? usualRootOf(roles)
        : this.#roleOf(learnt.reference, ['learnt', 'reference']);
    const relations = poses.flatMap((pose, role) =>
      role === root
        ? []
        : { role, votes: [flatten(relative(poses[root], pose))], counts: [1], shown: [0] },
    );
    const members = poses.map((pose, role) => this.#member(role, pose, shown[role]));
    const choices = this.#choices();
    const datum = this.#datum(roles);
    return {
      name: document.scene,
      tolerance: this.#tolerance(),
      steps: 1,
      roles,
      isms: roles.length > 1 ? [{ reference: root, relations }] : [],
      groups: roles.length > 1 ? [{ members }] : [],
      ties: [],
      ...(choices.length > 0 && { choices }),
      ...(allowExtra && { allowExtra }),
      ...(datum && { datum }),
      ...(up && {
        up: {
          ...(up.world && { world: normalize(up.world) }),
          direction: rotate(conjugate(poses[root].orientation), normalize(up.kit)),
          radians: (up.tilt ?? 0) * unit.radians,
        },
      }),
      ...(steps && { assembly: this.#assembly(steps) }),
    };
  }

  #roleOf(name: string, path: Path): number {
    const roles = this.#roles.get(name);
    if (!roles) {
      const hint =
        path[0] === 'learnt'
          ? 'If it is gone, remove this entry'
          : 'A part is named by its "name", or else by its type or type#id';
      return this.refuse(path, `There is no part ${quote(name)}. ${hint}.`);
    }
    return roles.length === 1
      ? roles[0]
      : this.refuse(
          path,
          `${roles.length} parts are ${quote(name)}. Give each a "name" of its own.`,
        );
  }

  #radians(angle: number, path: Path): number {
    const radians = angle * this.unit.radians;
    if (radians > Math.PI + 1e-4)
      this.refuse(path, `The tolerated angle ${angle} is more than half a turn.`);
    return Math.min(Math.PI, radians);
  }

  /** What is stated wins over what was fitted to a recording. */
  #tolerance(own?: LearntPart['tolerance']): Tolerance {
    const { tolerance, learnt } = this.document;
    const { length, angle } = { ...learnt?.tolerance, ...own, ...tolerance };
    if (length === undefined || angle === undefined)
      return this.refuse(['tolerance'], 'It needs a "tolerance" with a "length" and an "angle".');
    return { metres: length * this.unit.metres, radians: this.#radians(angle, ['tolerance']) };
  }

  #role(part: Part, belief: number, path: Path): Role {
    const { type, id = '', size, optional, tolerance: { length, angle } = {}, requires } = part;
    const { metres } = this.unit;
    const each = (limit: number | Vec3, convert: (value: number) => number): number | Vec3 =>
      typeof limit === 'number' ? convert(limit) : (limit.map(convert) as Vec3);
    const symmetry = [part.symmetry ?? []]
      .flat()
      .map(({ origin, ...one }) => ({ ...one, ...(origin && { origin: scale(origin, metres) }) }));
    return roleOf(
      {
        type,
        id,
        ...ambiguityFrom({ symmetry, ignoreOrientation: part.ignoreOrientation }),
        size: size && scale(size, metres),
        optional: optional === true || undefined,
        tolerance:
          (length ?? angle) === undefined
            ? undefined
            : {
                ...(length && { metres: each(length, (limit) => limit * metres) }),
                ...(angle && {
                  radians: each(angle, (limit) => this.#radians(limit, [...path, 'tolerance'])),
                }),
              },
        requires: requires && {
          ...(requires.attributes && { attributes: requires.attributes }),
          ...(requires.size && {
            size: {
              metres: scale(requires.size.edges, metres),
              within: requires.size.within * metres,
            },
          }),
        },
      },
      belief,
    );
  }

  /** An object is moved to its axis before it has a role, so the parts of a type have to agree. */
  #checkOrigins(roles: readonly Role[]): void {
    const origins = new Map<string, string>();
    for (const [role, { type, symmetry }] of roles.entries()) {
      const origin = symmetry?.origin?.join() ?? '';
      if ((origins.get(type) ?? origin) !== origin)
        this.refuse(
          ['parts', role],
          `Every ${quote(type)} needs the same "origin" of its symmetry.`,
        );
      origins.set(type, origin);
    }
  }

  #member(role: number, pose: Pose, shown: LearntPart | undefined): GroupMember {
    const { metres, radians } = this.unit;
    const { noise, uncertainty } = shown ?? {};
    const { length, angle } = { ...this.document.tolerance, ...this.parts[role].tolerance };
    return {
      role,
      pose: flatten(pose),
      tolerance: this.#tolerance(shown?.tolerance),
      ...((length ?? angle) === undefined && { fitted: true }),
      ...(noise && {
        noise: {
          metres: scale(noise.length, metres),
          radians: scale(noise.angle, radians),
          samples: noise.samples,
          ...(noise.range && { range: noise.range * metres }),
          ...(noise.flips && { flips: true }),
        },
      }),
      ...(uncertainty && {
        uncertainty: { metres: uncertainty.length * metres, radians: uncertainty.angle * radians },
      }),
    };
  }

  #datum(roles: readonly Role[]): string[] | undefined {
    const { datum } = this.document;
    const labels = [datum ?? []].flat();
    for (const label of labels)
      if (!roles.some((role) => isNamedBy(role, label)))
        this.refuse(
          ['datum'],
          `The datum ${quote(label)} is neither the type nor the type#id of a part.`,
        );
    return datum === undefined ? undefined : labels;
  }

  #choices(): Choice[] {
    const chosen = new Set<number>();
    return (['oneOf', 'anyOf'] as const).flatMap((key) =>
      (this.document[key] ?? []).map((names, at): Choice => {
        const roles = names.map((name) => {
          const role = this.#roleOf(name, [key, at]);
          if (chosen.has(role)) this.refuse([key, at], `${quote(name)} is an alternative twice.`);
          chosen.add(role);
          return role;
        });
        return { roles, ...(key === 'anyOf' && { together: true }) };
      }),
    );
  }

  /** The steps may be listed in any order. What is there from the start comes before each anyway. */
  #assembly(listed: NonNullable<Document['steps']>): Assembly {
    const roles = listed.map(({ part }, at) => this.#roleOf(part, ['steps', at]));
    const open = listed.map(({ part, after = [] }, at) => {
      if (roles.indexOf(roles[at]) < at)
        this.refuse(['steps', at], `${quote(part)} is a step twice.`);
      const earlier = [after].flat().map((name) => this.#roleOf(name, ['steps', at, 'after']));
      return { at, role: roles[at], after: earlier.filter((role) => roles.includes(role)) };
    });
    const [steps, done]: [Assembly['steps'], Set<number>] = [[], new Set()];
    while (open.length > 0) {
      const next = open.findIndex(({ after }) => after.every((role) => done.has(role)));
      if (next < 0)
        this.refuse(
          ['steps', open[0].at],
          `${quote(listed[open[0].at].part)} can never be done: some steps wait for each other.`,
        );
      const [{ role, after }] = open.splice(next, 1);
      steps.push({ role, after });
      done.add(role);
    }
    return { steps };
  }
}
