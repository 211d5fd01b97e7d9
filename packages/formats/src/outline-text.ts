import { plural } from '@scenewise/errors';
import { toDegrees } from '@scenewise/geometry';
import { chanceLimits, describeRequirement } from '@scenewise/ism-tree';
import type { Vec3 } from '@scenewise/geometry';
import type {
  Noise,
  OutlineIsm,
  OutlineLeaf,
  Repeats,
  SceneOutline,
  TypeTolerance,
  Verdict,
} from '@scenewise/ism-tree';
import { describeLabel } from '@scenewise/plugin-api';

const rounded = (value: number, digits: number): number => Number(value.toFixed(digits)) + 0;

const short = (value: number): number => Number(value.toPrecision(3));

export function describeLimits({ metres, radians }: TypeTolerance): string {
  const list = (limit: number | number[], convert: (value: number) => number): string =>
    [limit].flat().map(convert).join(' × ');
  return [
    ...(metres === undefined ? [] : [`${list(metres, short)} m`]),
    ...(radians === undefined
      ? []
      : [`${list(radians, (angle) => rounded(toDegrees(angle), 2))}°`]),
  ].join(' and ');
}

/** Standard deviations. Where they differ, the last is along the line of sight. */
export function describeNoise({ metres, radians }: Noise): string {
  const briefly = ([x, y, z]: Vec3, digits: (value: number) => number): number | Vec3 =>
    x === y && y === z ? digits(x) : [digits(x), digits(y), digits(z)];
  const rough = (value: number): number => Number(rounded(value, 6).toPrecision(2));
  return describeLimits({ metres: briefly(metres, rough), radians: briefly(radians, rough) });
}

export function describeScene({ name, roles, steps, tolerance }: SceneOutline): string {
  return `${name}: ${plural(roles.length, 'object')}, ${plural(steps, 'step')}, tolerance ${describeLimits(tolerance)}`;
}

/** A role's number, and what is special about it. */
export function describeRole({
  role,
  belief,
  symmetry,
  unoriented,
  tolerance,
  optional,
  requires,
}: OutlineLeaf): string {
  const flips = symmetry?.flips && ` with ${plural(symmetry.flips.length, 'flip')}`;
  const through = symmetry?.origin && ` through ${describeVector(symmetry.origin)}`;
  return [
    `role ${role}`,
    belief !== 1 && `belief ${belief.toFixed(2)}`,
    symmetry &&
      `symmetry ${symmetry.fold} about ${describeVector(symmetry.axis)}${through ?? ''}${flips ?? ''}`,
    unoriented && 'position only',
    optional && 'optional',
    tolerance && `tolerance ${describeLimits(tolerance)}`,
    requires && `needs ${[...describeRequirement(requires).values()].join(' and ')}`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** What judges a scene beyond its tree, one line each: its rigid groups, distances and rules, and chance. */
export function describeChecks({
  roles,
  groups,
  ties,
  choices = [],
  allowExtra,
  datum,
  up,
  assembly,
  repeats,
  variants,
}: SceneOutline): string[] {
  const nameOf = (role: number): string => `${describeLabel(roles[role])} [${role}]`;
  const range = (ends: readonly number[]): string =>
    [...new Set(ends.map((end) => end.toFixed(3)))].join(' to ');
  return [
    ...groups.flatMap(({ members }) => [
      `rigid group of ${members.length}${members[0].noise ? '' : ', from too few steps to know its noise'}:`,
      ...members.map(
        ({ role, tolerance, noise }) =>
          `  ${nameOf(role)} within ${describeLimits({ ...tolerance, ...roles[role].tolerance })}${noise ? `, with noise of ${describeNoise(noise)}` : ''}`,
      ),
    ]),
    ...ties.map(
      ({ roles: [a, b], ranges }) =>
        `distance: ${nameOf(a)} and ${nameOf(b)} were ${ranges.map(range).join(' or ')} m apart`,
    ),
    ...choices.map(
      ({ roles: options, together }) =>
        `${together ? 'any' : 'one'} of ${options.map(nameOf).join(' or ')} is enough`,
    ),
    ...(assembly?.steps ?? []).map(
      ({ role, after }) =>
        `step: ${nameOf(role)}${after.length > 0 ? `, after ${after.map(nameOf).join(' and ')}` : ''}`,
    ),
    ...(repeats ? [`it is ${describeRepeats(repeats)}, of which this is one`] : []),
    ...(variants
      ? [
          `it also passes with ${variants.map((one) => one.roles.length).join(' or ')} parts, as they were shown`,
        ]
      : []),
    ...(datum ? [`a check measures from ${datum.join(' and ')}`] : []),
    ...(up ? ['a check needs it to stand as it was shown'] : []),
    ...(allowExtra ? ['a check allows extra objects'] : []),
    `a match in clutter is hidden where chance gives ${chanceLimits.untyped} as good, or ${chanceLimits.typed} with types`,
  ];
}

export function describeRepeats({ unit, least, most }: Repeats): string {
  return `${least === most ? least : `${least} to ${most}`} × ${unit}`;
}

function describeVector(vector: readonly number[]): string {
  return `(${vector.map((part) => rounded(part, 3)).join(', ')})`;
}

/** What joined an ISM's children, and at what rating. */
export function describeIsm({ joinedBy }: OutlineIsm): string {
  return joinedBy ? `${joinedBy.heuristic} ${joinedBy.rating.toFixed(3)}` : 'root';
}

/** A joint's value, in the unit that people expect for its kind. */
export function describeValue(kind: string, value: number): string {
  if (kind === 'revolute') return `${rounded(toDegrees(value), 1)}°`;
  return `${rounded(value, 3)}${kind === 'prismatic' ? ' m' : ''}`;
}

/** An ISM's regions or joint, if it has either: where they let the one object go against the other. */
export function describeJoint(
  { joint, regions, reference }: OutlineIsm,
  { roles }: SceneOutline,
): string | undefined {
  if (regions) {
    const { role, boxes } = regions;
    const [min, max] = [
      [0, 1, 2].map((axis) => Math.min(...boxes.map((box) => box.min[axis]))),
      [0, 1, 2].map((axis) => Math.max(...boxes.map((box) => box.max[axis]))),
    ];
    return `${describeLabel(roles[role])} in ${plural(boxes.length, 'region')} of ${describeLabel(roles[reference])}, from ${describeVector(min)} to ${describeVector(max)}`;
  }
  if (!joint || joint.kind === 'rigid') return joint?.kind;
  const { kind, range, axis, origin } = joint;
  const [least, greatest] = range.map((value) => describeValue(kind, value));
  const through = kind === 'prismatic' ? '' : ` through ${describeVector(origin)}`;
  return `${kind}, range ${least} to ${greatest}, axis ${describeVector(axis)}${through} in ${describeLabel(roles[joint.roles[0]])}`;
}

/** A verdict as it follows a scene's name. */
export function describeVerdict(verdict: Verdict): string {
  return { pass: 'passes', fail: 'fails', unsure: 'is unsure' }[verdict];
}
