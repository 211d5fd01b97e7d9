import { quote, ScenewiseError } from '@scenewise/errors';
import {
  angleBetween,
  axesOf,
  combineSymmetries,
  fromAxisAngle,
  identity,
  multiply,
  normalize,
  rotate,
  snapSpin,
  toDegrees,
  toRotationVector,
  unflatten,
} from '@scenewise/geometry';
import type { Quat, Vec3 } from '@scenewise/geometry';
import { atOrigin, isNamedBy, rootOf, usualRootOf } from '@scenewise/ism-tree';
import type { GroupMember, PartSymmetry, Role, Scene } from '@scenewise/ism-tree';
import { describeLabel } from '@scenewise/plugin-api';
import type { Tolerance } from '@scenewise/plugin-api';
import { definitionVersion } from './schema.js';
import type { Document, LearntPart, Part } from './schema.js';

/** Places are written to a micrometre and a thousandth of a degree, and limits and noise to five digits. */
const [fixed, digits] = [
  (value: number): number => Number(value.toFixed(3)) + 0,
  (value: number): number => Number(value.toPrecision(5)),
];
const mm = (metres: number): number => digits(1000 * metres);
const deg = (radians: number): number => digits(toDegrees(radians));
const all = (vector: Vec3, convert: (value: number) => number): Vec3 => vector.map(convert) as Vec3;
const directionOf = (vector: Vec3): Vec3 => all(vector, (part) => Number(part.toFixed(6)) + 0);
const stated = ({ metres, radians }: Tolerance): { length: number; angle: number } => ({
  length: mm(metres),
  angle: deg(radians),
});

/** One layout as a document. What is undefined in it is not written. */
export function documentOf(scene: Scene): Document {
  const { name, roles, repeats, up, choices = [], assembly } = scene;
  if (repeats) {
    const { unit, least, most } = repeats;
    return {
      version: definitionVersion,
      scene: name,
      repeats: { scene: unit, count: least === most ? least : [least, most] },
    };
  }
  const members = membersOf(scene);
  const names = namesOf(roles);
  const root = rootOf(scene);
  // A tolerance that was fitted is not the kit's, so it stands with the rest that was learnt.
  const isGiven = (unit: keyof Tolerance): boolean =>
    members.every(({ fitted, tolerance }) => !fitted && tolerance[unit] === scene.tolerance[unit]);
  const whole = stated(scene.tolerance);
  const [length, angle] = [
    isGiven('metres') ? whole.length : undefined,
    isGiven('radians') ? whole.angle : undefined,
  ];
  const isFitted = length === undefined || angle === undefined;
  const learnt = members.flatMap((member) => learntOf(member, names[member.role], scene));
  const listsOf = (together: boolean): string[][] | undefined =>
    some(
      choices
        .filter((one) => (one.together ?? false) === together)
        .map((one) => one.roles.map((role) => names[role])),
    );
  const usualRoot = usualRootOf(roles);
  return {
    version: definitionVersion,
    scene: name,
    units: { length: 'mm', angle: 'deg' },
    tolerance: (length ?? angle) === undefined ? undefined : { length, angle },
    datum: some(scene.datum?.filter((label) => roles.some((role) => isNamedBy(role, label)))),
    up: up && {
      kit: directionOf(rotate(unflatten(members[root].pose).orientation, up.direction)),
      world: up.world && directionOf(up.world),
      tilt: fixed(toDegrees(up.radians)) || undefined,
    },
    allowExtra: scene.allowExtra,
    parts: members.map((member) => partOf(roles[member.role], member, names[member.role])),
    oneOf: listsOf(false),
    anyOf: listsOf(true),
    steps: assembly?.steps.map(({ role, after }) => ({
      part: names[role],
      after: some(after.map((one) => names[one])),
    })),
    learnt:
      isFitted || learnt.length > 0 || root !== usualRoot
        ? {
            tolerance: isFitted ? whole : undefined,
            reference: root === usualRoot ? undefined : names[root],
            parts: some(learnt),
          }
        : undefined,
  };
}

function some<Item>(items: Item[] | undefined): Item[] | undefined {
  return items?.length ? items : undefined;
}

/** By role. A definition has one place for each part, so all have to be in one rigid group. */
function membersOf({ name, roles, groups, tolerance }: Scene): GroupMember[] {
  if (roles.length === 1)
    return [{ role: 0, pose: [0, 0, 0, ...identity().orientation], tolerance }];
  const { members = [] } =
    groups.toSorted((a, b) => b.members.length - a.members.length).at(0) ?? {};
  const moving = roles.filter((_, role) => !members.some((member) => member.role === role));
  if (moving.length === 0) return members.toSorted((a, b) => a.role - b.role);
  throw new ScenewiseError(
    'invalid-input',
    `A definition cannot hold the scene ${quote(name)}: it gives each part one place, but these have several, a joint or a region: ${moving
      .slice(0, 8)
      .map((role) => quote(describeLabel(role)))
      .join(', ')}${moving.length > 8 ? ' and more' : ''}.`,
  );
}

/** Each part's label, with a number where several have it. */
function namesOf(roles: readonly Role[]): string[] {
  const labels = roles.map(describeLabel);
  const taken = new Set(labels);
  return labels.map((label) => {
    if (labels.indexOf(label) === labels.lastIndexOf(label)) return label;
    let number = 1;
    while (taken.has(`${label}-${number}`)) number++;
    taken.add(`${label}-${number}`);
    return `${label}-${number}`;
  });
}

function partOf(role: Role, member: GroupMember, name: string): Part {
  const { type, id, symmetry, unoriented, tolerance, size, optional, requires } = role;
  const { position, orientation } = atOrigin(unflatten(member.pose), role);
  const rotation = all(rollPitchYawOf(orientation), (radians) => fixed(toDegrees(radians)));
  const each = (limit: number | Vec3 | undefined, convert: typeof mm): typeof limit =>
    typeof limit === 'object' ? all(limit, convert) : limit && convert(limit);
  return {
    type,
    id: id || undefined,
    name: name === describeLabel(role) ? undefined : name,
    position: all(position, (metres) => fixed(1000 * metres)),
    rotation: rotation.some(Boolean) ? rotation : undefined,
    ignoreOrientation: unoriented,
    tolerance: tolerance && {
      length: each(tolerance.metres, mm),
      angle: each(tolerance.radians, deg),
    },
    symmetry: symmetry && !unoriented ? symmetriesOf(symmetry) : undefined,
    size: size && all(size, mm),
    optional,
    requires: requires && {
      attributes: requires.attributes,
      size: requires.size && {
        edges: all(requires.size.metres, mm),
        within: mm(requires.size.within),
      },
    },
  };
}

function learntOf(
  { role, tolerance, noise, uncertainty }: GroupMember,
  part: string,
  scene: Scene,
): LearntPart[] {
  const { belief } = scene.roles[role];
  const isUsual =
    tolerance.metres === scene.tolerance.metres && tolerance.radians === scene.tolerance.radians;
  if (isUsual && belief === 1 && !noise && !uncertainty) return [];
  return [
    {
      part,
      tolerance: isUsual ? undefined : stated(tolerance),
      belief: belief === 1 ? undefined : digits(belief),
      noise: noise && {
        length: all(noise.metres, mm),
        angle: all(noise.radians, deg),
        samples: digits(noise.samples),
        range: noise.range && mm(noise.range),
        flips: noise.flips,
      },
      uncertainty: uncertainty && stated(uncertainty),
    },
  ];
}

/** The yaw is taken off first, so that the rest is right even where a pitch of 90° leaves it open. */
function rollPitchYawOf(orientation: Quat): Vec3 {
  const [[east, north]] = axesOf(orientation);
  const yaw = Math.hypot(east, north) < 1e-9 ? 0 : Math.atan2(north, east);
  const [x, y, z] = axesOf(multiply(fromAxisAngle([0, 0, 1], -yaw), orientation));
  return [Math.atan2(-z[1], y[1]), Math.atan2(-x[2], x[0]), yaw];
}

/** The main axis, and as many more as it takes to give the flips. */
function symmetriesOf({ axis, fold, origin, flips = [] }: PartSymmetry): Part['symmetry'] {
  const axes: PartSymmetry[] = [{ axis, fold }];
  const flipCount = (list: PartSymmetry[]): number => combineSymmetries(list)?.flips?.length ?? 0;
  for (const flip of flips) {
    const radians = angleBetween(flip, identity().orientation);
    let order = 2;
    while (order < 360 && Math.abs(snapSpin({ fold: order }, radians) - radians) > 0.02) order++;
    const further = { axis: normalize(toRotationVector(flip)), fold: order };
    if (flipCount([...axes, further]) > flipCount(axes)) axes.push(further);
  }
  const written = axes.map((one, at) => ({
    ...one,
    axis: directionOf(one.axis),
    origin: at === 0 ? origin && all(origin, mm) : undefined,
  }));
  return written.length > 1 ? written : written[0];
}
