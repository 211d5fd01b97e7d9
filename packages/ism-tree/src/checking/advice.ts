import { plural } from '@scenewise/errors';
import {
  add,
  angleBetween,
  conjugate,
  distance,
  multiply,
  normalize,
  scale,
  subtract,
  toDegrees,
  toRotationVector,
} from '@scenewise/geometry';
import type { Pose, Quat, Vec3 } from '@scenewise/geometry';
import { describeLabel } from '@scenewise/plugin-api';
import type { Observation, ObservedObject, Tolerance } from '@scenewise/plugin-api';
import { describeUnmet } from '../conditions/unmet-text.js';
import type { ScenePlan } from '../judge/scene-plan.js';
import type { Check, InstanceCheck, Progress, RoleCheck, UnitCount } from './verdict.js';

/** A figure's last digit is worth at most this share of the tolerance. */
const digitShare = 1 / 4;
/** An error within this share of the tolerance is not worth a word. */
const mentionShare = 1 / 2;
const unturned: Quat = [0, 0, 0, 1];

/** One sentence for each fault or doubt of a check. With several instances, each names its own. */
export function adviceOn(plan: ScenePlan, check: Check, looks: readonly Observation[]): string[] {
  if (check.incomplete)
    return [
      'raise the budget (--budget), or leave out objects that do not belong to the scene: the search stopped early',
    ];
  const { count, instances = [check] } = check;
  const sentences = (count?.found === 0 ? [] : instances).flatMap((instance, at) => {
    const { objects } = looks[instance.look ?? looks.length - 1];
    const title = count || instances.length > 1 ? `${count?.unit ?? 'instance'} ${at + 1}` : '';
    const unit = count && !instance.assembly ? title : undefined;
    return adviceOnInstance(plan, instance, objects, unit).map((sentence) =>
      sentence.startsWith(title) ? sentence : `${title}: ${sentence}`,
    );
  });
  return count ? [...describeCount(count), ...sentences] : sentences;
}

function describeCount({ unit, found, least, most, verdict }: UnitCount): string[] {
  if (verdict === 'pass') return [];
  const state = `${found} ${found === 1 ? 'is' : 'are'} seen, of ${least === most ? least : `${least} to ${most}`}`;
  if (verdict === 'unsure') return [`take more looks that show every ${unit}: ${state}`];
  return [
    `${found < least ? `add ${least - found}` : `remove ${found - most}`} × ${unit}: ${state}`,
  ];
}

/** Objects are named with their places in the observation. */
function adviceOnInstance(
  plan: ScenePlan,
  check: InstanceCheck,
  objects: readonly ObservedObject[],
  unit: string | undefined,
): string[] {
  const nameOf = (index: number): string => {
    const { type = '', id = '' } = objects[index];
    return `${describeLabel({ type, id })} [${index}]`;
  };
  const landmarks = check.roles.flatMap(({ status, doubt, index }) =>
    (status === 'ok' || doubt === 'orientation') && index !== undefined
      ? [{ name: nameOf(index), ...objects[index] }]
      : [],
  );
  const adviseOn = (role: RoleCheck): string[] => {
    const { status, index, target, off } = role;
    const precision = precisionOf(plan, role.role);
    const place = target ? describePoint(target.position, precision.metres) : '';
    if (status === 'ok' || status === 'skipped') return [];
    const wanted = plan.needs
      .choiceOf(role.role)
      .roles.map((one) => describeLabel(plan.scene.roles[one]))
      .join(' or ');
    const name = index === undefined ? describeLabel(role) : nameOf(index);
    if (role.unmet) return describeUnmet(plan, role, name, check.joints);
    if (status === 'unsure') return [describeDoubt(role, name, precision)];
    if (status === 'unseen') return [`look at ${place}, where ${wanted} belongs`];
    if (!target) return [`add ${wanted}`];
    const stance = describeStance(plan, role.role, target, precision.radians);
    const object = role.measured ?? objects.at(index ?? Infinity);
    const add = unit ? `${unit} lacks its ${wanted}: add it` : `add ${wanted}`;
    if (!object || !off) return [`${add} at ${place}${stance}`];
    if (status === 'wrong-type')
      return [
        `replace ${index === undefined ? 'what stands there' : name} with ${wanted}, at ${place}${stance}`,
      ];

    const way = [
      describeLength(off.metres, precision.metres),
      ...directionOf(object.position, target.position, landmarks, precision.metres),
    ].join(' ');
    const move = `${way}, to ${place}`;
    const turn = describeTurn(object.orientation ?? unturned, target, precision.radians);
    if (status === 'turned') {
      const isOff = off.metres > mentionShare * precision.metres;
      return [`turn ${name} ${turn}${isOff ? `, and move it ${move}` : ''}`];
    }
    const isTurned = off.radians > mentionShare * precision.radians;
    return [`move ${name} ${move}${isTurned ? `, and turn it ${turn}` : ''}`];
  };
  // Parts lie about until an assembly is finished.
  const mayLieAbout = plan.scene.allowExtra ?? (check.assembly?.next.length ?? 0) > 0;
  const extra = mayLieAbout ? [] : check.extra;
  const unclear = check.mayHaveExtra && !mayLieAbout;
  return [
    ...describeTilt(plan, check),
    ...(unclear
      ? ['look for an object that does not belong: only some of the looks show one']
      : extra.map((index) => `remove ${nameOf(index)}`)),
    ...(check.assembly
      ? adviceOnAssembly(plan, check, check.assembly, adviseOn)
      : check.roles.flatMap(adviseOn)),
  ];
}

/** Steps that have to wait get no word, and nor do those that a stream remembers as done. */
function adviceOnAssembly(
  { scene }: ScenePlan,
  { roles, pass }: InstanceCheck,
  { steps, done, next, early }: Progress,
  adviseOn: (role: RoleCheck) => string[],
): string[] {
  if (pass) return [];
  const isStep = new Set(scene.assembly?.steps.map(({ role }) => role));
  const nameOf = (role: number): string => describeLabel(roles[role]);
  const isDue = ({ role, status }: RoleCheck): boolean =>
    !isStep.has(role) ||
    (done.some((step) => step.role === role)
      ? status !== 'missing' || done.length === steps
      : status === 'unseen');
  return [
    `${done.length} of ${plural(steps, 'step')} done`,
    ...early.map(
      ({ role, before }) =>
        `${nameOf(role)} came too early: ${before.map(nameOf).join(' and ')} must come first`,
    ),
    ...roles.filter(isDue).flatMap(adviseOn),
    ...next.flatMap(({ role }) => adviseOn(roles[role]).map((sentence) => `next: ${sentence}`)),
  ];
}

/** What would settle an `unsure` role. */
function describeDoubt(
  { doubt, off, uncertainty, ...label }: RoleCheck,
  name: string,
  precision: Tolerance,
): string {
  if (doubt === 'orientation') return `give the orientation of ${name}, which the scene checks`;
  if (doubt === 'type' || doubt === 'id')
    return `give the ${doubt} of ${name}, which stands where ${describeLabel(label)} belongs`;
  if (!off || !uncertainty) return `take more looks at ${name}: too few show it`;
  const sizeOf = ({ metres, radians }: Tolerance): string =>
    `${describeLength(Math.max(metres, precision.metres / 100), precision.metres)} and ${fixed(toDegrees(radians), 1)}°`;
  return `take more looks at ${name}, from nearer or from other sides: it is ${sizeOf(off)} off, give or take ${sizeOf(uncertainty)}`;
}

function describeTilt({ scene }: ScenePlan, { stance, roles }: InstanceCheck): string[] {
  if (!stance || stance.verdict === 'pass' || !roles.some(({ target }) => target)) return [];
  if (!scene.up)
    return ['learn the scene again with "up" given: its model does not say how it has to stand'];
  if (stance.radians === undefined)
    return ['give "up", since the scene has to stand as it was shown'];
  const tilt = `it is tilted by ${fixed(toDegrees(stance.radians), 0)}°`;
  return [
    stance.verdict === 'fail'
      ? `stand the whole scene as it was shown: ${tilt}`
      : `take more looks at how the scene stands: ${tilt}`,
  ];
}

/**
 * The finest limit that a role has to meet: of its tolerance, or of the regions at either end of
 * which it stands. A reference also has to be turned finely enough to predict its farthest object.
 */
function precisionOf(plan: ScenePlan, role: number): Tolerance {
  const limits = plan.limitsOf(role);
  const edges = plan.edges.filter(({ reference, relation }) => {
    const group = plan.groupOf[reference];
    return (
      (reference === role || relation.role === role) &&
      !(group && group === plan.groupOf[relation.role])
    );
  });
  const regions = edges.flatMap(({ relation }) => relation.regions ?? []);
  const halfEdges = regions.flatMap(({ min, max }) => scale(subtract(max, min), 1 / 2));
  const metres = halfEdges.reduce(
    (least, half) => (half > 0 ? Math.min(least, half) : least),
    Math.min(...limits.metres),
  );
  const angles = [
    ...limits.radians,
    ...regions.map(({ orientation }) => orientation?.radians ?? Math.PI),
    ...plan.graph.roles[role].down.map(({ to, table }) =>
      plan.groupOf[role]?.roles.includes(to.role)
        ? Math.PI
        : metres /
          Math.max(table.farthest, ...to.down.map((next) => (to.isHub ? next.table.farthest : 0))),
    ),
  ];
  return { metres, radians: angles.reduce((least, angle) => Math.min(least, angle)) };
}

function decimalsFor(tolerance: number): number {
  return Math.min(9, Math.max(0, Math.ceil(-Math.log10(digitShare * tolerance) - 1e-9)));
}

/** With no sign on a zero. */
function fixed(value: number, decimals: number): string {
  return (Number(value.toFixed(decimals)) + 0).toFixed(decimals);
}

function describePoint(point: Vec3, tolerance: number): string {
  return `(${point.map((part) => fixed(part, decimalsFor(tolerance))).join(', ')})`;
}

function describeLength(metres: number, tolerance: number): string {
  // A move just beyond a region's border is still no move of zero.
  const decimals = Math.max(decimalsFor(tolerance), decimalsFor(metres / digitShare));
  if (metres >= 1 || decimals < 2) return `${fixed(metres, decimals)} m`;
  return decimals === 2
    ? `${fixed(100 * metres, 0)} cm`
    : `${fixed(1000 * metres, decimals - 3)} mm`;
}

/** How a new object is to be turned from the observation's own axes, where that matters. */
function describeStance(
  { scene }: ScenePlan,
  role: number,
  target: Pose,
  tolerance: number,
): string {
  const isTurned = angleBetween(unturned, target.orientation) > mentionShare * tolerance;
  return isTurned && !scene.roles[role].unoriented
    ? `, turned ${describeTurn(unturned, target, tolerance)}`
    : '';
}

function describeTurn(orientation: Quat, target: Pose, tolerance: number): string {
  const turn = toRotationVector(multiply(target.orientation, conjugate(orientation)));
  const degrees = fixed(toDegrees(Math.hypot(...turn)), decimalsFor(toDegrees(tolerance)));
  return `${degrees}° about ${describePoint(normalize(turn), tolerance / Math.PI)}`;
}

/** "toward" or "away from" a part that stands right, if following that alone would be near enough. */
function directionOf(
  from: Vec3,
  to: Vec3,
  landmarks: readonly { name: string; position: Vec3 }[],
  tolerance: number,
): string[] {
  const metres = distance(from, to);
  const ways = landmarks.flatMap(({ name, position }) => {
    const apart = distance(from, position);
    const step = scale(subtract(position, from), metres / apart);
    return [
      { text: `toward ${name}`, miss: distance(add(from, step), to), rank: apart },
      { text: `away from ${name}`, miss: distance(subtract(from, step), to), rank: 2 * apart },
    ];
  });
  return ways
    .filter(({ miss }) => miss <= digitShare * Math.min(tolerance, metres))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, 1)
    .map(({ text }) => text);
}
