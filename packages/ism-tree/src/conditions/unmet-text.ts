import { quote } from '@scenewise/errors';
import { toDegrees } from '@scenewise/geometry';
import { describeLabel } from '@scenewise/plugin-api';
import type { RoleCheck } from '../checking/verdict.js';
import type { ScenePlan } from '../judge/scene-plan.js';
import type { Requirement } from '../model/model.js';
import type { JointState } from './joint-gauge.js';

const short = (value: number): number => Number(value.toFixed(1)) + 0;
const inUnits = (kind: string, value: number): string =>
  kind === 'revolute' ? `${short(toDegrees(value))}°` : `${short(1000 * value)} mm`;

/** Each of a part's requirements in words, by the name that `unmet` gives it. */
export function describeRequirement({
  attributes = {},
  size,
  joint,
}: Requirement): Map<string, string> {
  const words = new Map(
    Object.entries(attributes).map(([key, value]) => [
      `attributes.${key}`,
      `${key} ${quote(value)}`,
    ]),
  );
  if (size)
    words.set(
      'size',
      `size ${size.metres.map((edge) => short(1000 * edge)).join(' × ')} mm, within ${Number((1000 * size.within).toPrecision(3))} mm`,
    );
  if (joint)
    words.set(
      'joint',
      `joint from ${joint.range.map((end) => inUnits(joint.kind, end)).join(' to ')}`,
    );
  return words;
}

/** What to do about the requirements that a role breaks, or leaves in doubt. `name` is its object's. */
export function describeUnmet(
  { scene, gauges }: ScenePlan,
  check: RoleCheck,
  name: string,
  joints: readonly JointState[] = [],
): string[] {
  const { role, status, unmet = [] } = check;
  const words = describeRequirement(scene.roles[role].requires ?? {});
  const wanted = unmet.map((key) => words.get(key)).join(' and ');
  if (!unmet.includes('joint'))
    return [
      status === 'unsure'
        ? `report the ${unmet.join(' and ')} of ${name}, or take more looks: it needs ${wanted}`
        : `replace ${name} with ${describeLabel(check)} of ${wanted}`,
    ];
  const ends = gauges.find(({ bounds }) => bounds.some((bound) => bound.role === role))?.joint
    .roles;
  const state = joints.find(({ roles }) => roles.join() === ends?.join());
  if (!state)
    return [`give the poses of both ends of the joint of ${name}: it needs its ${wanted}`];
  const action =
    status === 'unsure' ? 'take more looks at' : state.kind === 'revolute' ? 'swing' : 'slide';
  return [
    `${action} ${name}: it is at ${inUnits(state.kind, state.value)}, and needs its ${wanted}`,
  ];
}
