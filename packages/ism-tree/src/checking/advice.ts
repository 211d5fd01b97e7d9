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
import type { ObservedObject, Tolerance } from '@scenewise/plugin-api';
import type { ScenePlan } from '../search/scene-plan.js';
import type { Check, RoleCheck } from './verdict.js';

/** A figure's last digit is worth at most this share of the tolerance. */
const digitShare = 1 / 4;
/** An error within this share of the tolerance is not worth a word. */
const mentionShare = 1 / 2;
const unturned: Quat = [0, 0, 0, 1];

/** One sentence for each fault of a check. Objects are named with their places in the observation. */
export function adviceOn(
  plan: ScenePlan,
  check: Check,
  objects: readonly ObservedObject[],
): string[] {
  const nameOf = (index: number): string => {
    const { type = '', id = '' } = objects[index];
    return `${describeLabel({ type, id })} [${index}]`;
  };
  const landmarks = check.roles.flatMap(({ status, index }) =>
    status === 'ok' && index !== undefined ? [{ name: nameOf(index), ...objects[index] }] : [],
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
    if (!target) return [`add ${wanted}`];
    const stance = describeStance(plan, role.role, target, precision.radians);
    if (index === undefined || !off) return [`add ${wanted} at ${place}${stance}`];
    if (status === 'wrong-type')
      return [`replace ${nameOf(index)} with ${wanted}, at ${place}${stance}`];

    const object = objects[index];
    const way = [
      describeLength(off.metres, precision.metres),
      ...directionOf(object.position, target.position, landmarks, precision.metres),
    ].join(' ');
    const move = `${way}, to ${place}`;
    const turn = describeTurn(object.orientation ?? unturned, target, precision.radians);
    if (status === 'turned') {
      const isOff = off.metres > mentionShare * precision.metres;
      return [`turn ${nameOf(index)} ${turn}${isOff ? `, and move it ${move}` : ''}`];
    }
    const isTurned = off.radians > mentionShare * precision.radians;
    return [`move ${nameOf(index)} ${move}${isTurned ? `, and turn it ${turn}` : ''}`];
  };
  const extra = plan.scene.allowExtra ? [] : check.extra;
  return [...extra.map((index) => `remove ${nameOf(index)}`), ...check.roles.flatMap(adviseOn)];
}

/**
 * The finest limit that a role has to meet: of its tolerance, or of the regions at either end of
 * which it stands. A reference also has to be turned finely enough to predict its farthest object.
 */
function precisionOf(plan: ScenePlan, role: number): Tolerance {
  const limits = plan.limitsOf(role);
  const bonds = plan.bondsAt[role].map(([, away]) => away);
  const regions = bonds.flatMap((bond) => bond.regions ?? []);
  const halfEdges = regions.flatMap(({ min, max }) => scale(subtract(max, min), 1 / 2));
  const metres = halfEdges.reduce(
    (least, half) => (half > 0 ? Math.min(least, half) : least),
    Math.min(...limits.metres),
  );
  const angles = [
    ...limits.radians,
    ...regions.map(({ orientation }) => orientation?.radians ?? Math.PI),
    ...bonds.map(({ downward, table }) => (downward ? metres / table.farthest : Math.PI)),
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
