import { plural } from '@scenewise/errors';
import { toDegrees } from '@scenewise/geometry';
import type { OutlineIsm, SceneOutline } from '@scenewise/ism-tree';
import { describeLabel } from '@scenewise/plugin-api';

const rounded = (value: number, digits: number): number => Number(value.toFixed(digits)) + 0;

export function describeScene({ name, roles, steps, tolerance }: SceneOutline): string {
  const limits = `tolerance ${tolerance.metres} m and ${rounded(toDegrees(tolerance.radians), 2)}°`;
  return `${name}: ${plural(roles.length, 'object')}, ${plural(steps, 'step')}, ${limits}`;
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

/** An ISM's joint, if it has one: kind, range and axis. */
export function describeJoint({ joint }: OutlineIsm, { roles }: SceneOutline): string | undefined {
  if (!joint || joint.kind === 'rigid') return joint?.kind;
  const { kind, range, axis, origin } = joint;
  const list = (vector: readonly number[]): string =>
    `(${vector.map((part) => rounded(part, 3)).join(', ')})`;
  const [least, greatest] = range.map((value) => describeValue(kind, value));
  const through = kind === 'prismatic' ? '' : ` through ${list(origin)}`;
  return `${kind}, range ${least} to ${greatest}, axis ${list(axis)}${through} in ${describeLabel(roles[joint.roles[0]])}`;
}
