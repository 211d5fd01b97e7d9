import {
  addOuter,
  dot,
  eigenvaluesOf,
  flatDistance,
  rotate,
  zeroMatrix,
} from '@scenewise/geometry';
import type { Quat, Vec3 } from '@scenewise/geometry';
import { thinningShare } from '@scenewise/ism';
import type { Budget, Freedom, InputObject, Candidate, Assignment } from '@scenewise/ism';
import type { Role } from '../model/model.js';
import type { ScenePlan } from '../judge/scene-plan.js';

/**
 * A match is reported if clutter would give under this many as good: over all scenes where types
 * are missing, and in its own scene where they are not, since they speak for it too.
 */
export const chanceLimits = { untyped: 0.02, typed: 0.5 };

/** How many objects around a match tell what the clutter is like there. */
const mostNeighbours = 32;
/** No fit counts as closer than this share of the tolerance, which thinned votes cannot tell. */
const finestShare = thinningShare / 4;
const memberWork = 16;
const axes: Vec3[] = [[1, 0, 0], [0, 1, 0], [0, 0, 1]]; // prettier-ignore

/** How objects lie around a place. */
interface Clutter {
  /** The edges of the box that they fill, longest first. */
  readonly edges: Vec3;
  /** The share of the observation's objects that lie in it. */
  readonly share: number;
  /** From 0 to 1: how far they all stand on one axis, and how far they also face one way. */
  readonly upright: number;
  readonly aligned: number;
}

/**
 * Whether the observation would rarely give a match as good as this one, were its objects
 * strewn at random: an a-contrario test (Desolneux, Moisan and Morel). One loose member does not
 * spoil a match, since its best two, three and so on are each tested. `candidates` is by role, and
 * `scenes` counts those that are searched.
 */
export function beatsChance(
  plan: ScenePlan,
  members: readonly Assignment[],
  candidates: readonly (readonly Candidate[])[],
  objects: readonly InputObject[],
  scenes: number,
  budget: Budget,
): boolean {
  if (objects.length === members.length || members.length < 2 || isNamed(plan, members, candidates))
    return true;

  budget.spend(objects.length + memberWork * (members.length + mostNeighbours));
  const { roles, tolerance } = plan.scene;
  const isTyped = members.every(({ object }) => object.type !== '');
  const limit = isTyped ? chanceLimits.typed : chanceLimits.untyped / scenes;
  const clutter = clutterAround(members[0].object, objects);
  const shareOf = ({ residual: { metres, radians } }: Assignment): number =>
    Math.max(metres / tolerance.metres, radians / tolerance.radians, finestShare);
  const ranked = members.toSorted((a, b) => shareOf(a) - shareOf(b));
  const within = ({ role, object }: Assignment, metres: number, radians: number): number =>
    placeChance(clutter, metres) *
    (object.oriented ? turnChance(clutter, radians, roles[role]) : 1);
  const offered = candidates.filter(({ length }) => length > 0).length;
  let choices = (members.length - 1) * offered * candidates[ranked[0].role].length;
  for (let size = 2; size <= Math.min(ranked.length, mostNeighbours); size++) {
    const loosest = ranked[size - 1];
    const metres = shareOf(loosest) * tolerance.metres;
    const radians = shareOf(loosest) * tolerance.radians;
    choices *= ((offered - size + 1) / size) * candidates[loosest.role].length;
    let expected = choices;
    for (let at = 1; at < size; at++) {
      const assignment = ranked[at];
      const { count, spread } = freedomOf(plan, assignment.role, members);
      // Either end of a relation may predict the other, by any of its votes.
      expected *=
        2 *
        Math.min(
          count * within(assignment, metres, radians),
          within(assignment, metres + spread.metres, radians + spread.radians),
        );
    }
    if (expected <= limit) return true;
  }
  return false;
}

/**
 * Whether labels alone give two of the members, since no more objects have theirs than the scene does.
 * Regions say what a relation means, so there an object of the right type is never a coincidence.
 */
function isNamed(
  { scene, regionEnds }: ScenePlan,
  members: readonly Assignment[],
  candidates: readonly (readonly Candidate[])[],
): boolean {
  let named = 0;
  for (const { role, object } of members) {
    if (object.type === '') continue;
    const { type, id } = scene.roles[role];
    let spare = 0;
    for (const candidate of candidates[role]) if (candidate.object.type !== '') spare++;
    for (const other of scene.roles) if (other.type === type && other.id === id) spare--;
    if ((spare <= 0 || regionEnds.includes(role)) && ++named === 2) return true;
  }
  return false;
}

const fixed: Freedom = { count: 1, spread: { metres: 0, radians: 0 } };

/** The votes by which a member may be placed: one in a rigid group, else those of its relation. */
function freedomOf(
  { graph, groupOf }: ScenePlan,
  role: number,
  members: readonly Assignment[],
): Freedom {
  const group = groupOf[role];
  if (group && members.some((other) => other.role !== role && groupOf[other.role] === group))
    return fixed;
  const { up, down } = graph.roles[role];
  return (up?.back ?? down[0]).table.freedom;
}

/** That a random object lies within `metres` of a given point. A flat or thin box has fewer ways out. */
function placeChance({ edges, share }: Clutter, metres: number): number {
  const line = (2 * metres) / edges[0];
  const disc = (Math.PI * metres ** 2) / (edges[0] * edges[1]);
  return share * Math.min(1, line, disc, (disc * 4 * metres) / (3 * edges[2]));
}

/** That it is turned within `radians` of a given orientation. */
function turnChance({ upright, aligned }: Clutter, radians: number, { symmetry }: Role): number {
  const angle = Math.min(Math.PI, radians);
  const flips = 1 + (symmetry?.flips?.length ?? 0);
  if (symmetry?.fold === 'continuous')
    return Math.min(1, Math.max((flips * (1 - Math.cos(angle))) / 2, upright));
  const tumbled = (flips * (angle - Math.sin(angle))) / Math.PI;
  return Math.min(
    1,
    Math.max((symmetry?.fold ?? 1) * Math.max(tumbled, (upright * angle) / Math.PI), aligned),
  );
}

function clutterAround({ pose: centre }: InputObject, objects: readonly InputObject[]): Clutter {
  const distances = objects.map(({ pose }) => flatDistance(centre, pose));
  const sorted = new Float64Array(distances).sort();
  const count = Math.min(objects.length, mostNeighbours);
  // A few objects far away must not make the clutter seem thin.
  const reach = Math.min(sorted[count - 1], 3 * sorted[Math.max(2, count >> 1)]);
  const near = objects.filter((_, at) => distances[at] <= reach);

  const scatter = zeroMatrix();
  const mean: Vec3 = [0, 0, 0];
  for (const { pose } of near) {
    const offset: Vec3 = [pose[0] - centre[0], pose[1] - centre[1], pose[2] - centre[2]];
    addOuter(scatter, offset, 1 / (near.length - 1));
    for (let axis = 0; axis < 3; axis++) mean[axis] += offset[axis] / near.length;
  }
  addOuter(scatter, mean, -near.length / (near.length - 1));
  const edges = eigenvaluesOf(scatter).map((variance) =>
    Math.sqrt(12 * Math.max(1e-18, variance)),
  ) as Vec3;

  const turns = near
    .filter(({ oriented }) => oriented)
    .map(({ pose }): Quat => [pose[3], pose[4], pose[5], pose[6]]);
  const agreements = axes.map((axis) => agreementOf(turns, axis));
  const upright = Math.max(...agreements);
  const aligned = agreements[0] + agreements[1] + agreements[2] - upright - Math.min(...agreements);
  return {
    edges,
    share: near.length / objects.length,
    upright: upright ** 2,
    aligned: aligned ** 4,
  };
}

/** The mean cosine between this axis of any two of the orientations, or zero if that is less. */
function agreementOf(orientations: readonly Quat[], axis: Vec3): number {
  const { length } = orientations;
  if (length < 2) return 0;
  const sum: Vec3 = [0, 0, 0];
  for (const orientation of orientations) {
    const direction = rotate(orientation, axis);
    for (let part = 0; part < 3; part++) sum[part] += direction[part];
  }
  return Math.max(0, (dot(sum, sum) - length) / (length * (length - 1)));
}
