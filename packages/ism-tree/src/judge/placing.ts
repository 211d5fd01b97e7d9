import {
  angleBetween,
  distance,
  flatDistance,
  flatten,
  identity,
  relative,
  RigidFit,
  unflatten,
} from '@scenewise/geometry';
import type { FlatPose } from '@scenewise/geometry';
import type { Measurement } from '@scenewise/ism';
import type { Constraint } from './constraint.js';
import type { Solution } from './solution.js';

export interface Place {
  readonly pose: FlatPose;
  /** Whether it suits every constraint. If no pose does, it suits the most that were found. */
  readonly holds: boolean;
}

/** So many proposed poses are tried as they are, and so many are then moved until they suit. */
const [mostTries, mostStarts, mostRounds] = [256, 4, 40];
/** A pose keeps this share of the tolerance from any border, so that noise leaves it inside. */
const marginShare = 1 / 4;
/** A round that moves the pose by less than this share of the margin is the last. */
const restShare = 1 / 20;
/** A pose that only just suits would fail by a little noise, so it serves only if no other does. */
const [roomyMisfit, tightFault] = [0.5, 1e-3];
const roundWork = 60;

/** The solution without a role, at that role: a pose that suits all others, the nearest to `wanted`. */
export function place(solution: Solution, role: number, wanted?: Measurement): Place | undefined {
  const { plan, match, fitted } = solution;
  const known = match.poses[role];
  if (known && fitted[role]) return { pose: known, holds: true };
  const { trustsPoses } = solution;
  solution.trustsPoses = true;
  // The members of a rigid group leave its other parts no choice.
  const group = plan.groupOf[role];
  const constraints =
    group && solution.membersOf(group).length > 0 ? [group] : plan.constraintsOn[role];

  let best: FlatPose | undefined;
  let fewest = Infinity;
  const suits = (pose: FlatPose): boolean => {
    let faults = 0;
    for (const constraint of constraints) {
      const support = constraint.admit(solution, role, { pose, oriented: true });
      faults += support === false ? 1 : support && support.misfit > roomyMisfit ? tightFault : 0;
    }
    if (faults < fewest) [best, fewest] = [pose, faults];
    return faults === 0;
  };
  const proposals = constraints.map((constraint) => constraint.propose(solution, role));
  // The relation to the role's reference comes last, and its votes are those that the tree's search will verify.
  const votes = proposals.findLast(({ length }) => length > 1);
  if (votes) someNearest(solution, votes, wanted, suits);
  else {
    // A region or a distance leaves a choice, so the wanted pose is where the search begins.
    const starts = [...proposals.flat(), ...(known && !group ? [known] : [])];
    const turned = (wanted?.oriented && !group ? wanted.pose : starts.at(0)) ?? wanted?.pose;
    if (wanted && turned && starts.length > 0)
      starts.unshift([...wanted.pose.slice(0, 3), ...turned.slice(3)]);
    for (const start of starts.slice(0, mostStarts)) {
      const pose = settle(solution, constraints, role, start) ?? known;
      if (pose && suits(pose)) break;
    }
  }
  solution.trustsPoses = trustsPoses;
  return best && { pose: best, holds: fewest < 1 };
}

/** Tries the poses until one suits. The first nearly always does, so sorting them would be wasted. */
function someNearest(
  { plan }: Solution,
  poses: readonly FlatPose[],
  wanted: Measurement | undefined,
  suits: (pose: FlatPose) => boolean,
): void {
  const { metres, radians } = plan.scene.tolerance;
  const turnTo = (pose: FlatPose, { pose: other }: Measurement): number =>
    angleBetween(unflatten(pose).orientation, unflatten(other).orientation);
  // Beyond the tolerance one turn is as bad as another, and only the distance counts.
  const costs = poses.map((pose) =>
    wanted
      ? flatDistance(pose, wanted.pose) / metres +
        (wanted.oriented ? Math.min(1, turnTo(pose, wanted) / radians) : 0)
      : 0,
  );
  for (let left = Math.min(mostTries, poses.length); left > 0; left--) {
    let next = 0;
    for (let at = 1; at < costs.length; at++) if (costs[at] < costs[next]) next = at;
    costs[next] = Infinity;
    if (suits(poses[next])) return;
  }
}

/** Averaged projections: each constraint names its nearest right pose, and the role follows them all. */
function settle(
  solution: Solution,
  constraints: readonly Constraint[],
  role: number,
  start: FlatPose,
): FlatPose | undefined {
  const { plan, budget } = solution;
  const { metres } = plan.scene.tolerance;
  let [pose, margin] = [unflatten(start), marginShare * metres];
  for (let round = 0; round < mostRounds; round++) {
    budget.spend(roundWork * constraints.length);
    const near = { pose: flatten(pose), oriented: true };
    const expected = constraints.flatMap((one) => one.expect(solution, role, near, margin) ?? []);
    if (expected.length === 0) return undefined;
    const fit = new RigidFit(pose.position);
    for (const { pose: aim, pivot = aim.position } of expected) {
      fit.addPoint(relative(aim, { ...identity(), position: pivot }).position, pivot);
      fit.addRotation(aim.orientation, metres ** 2);
    }
    const before = pose;
    pose = fit.solve().pose;
    const way =
      distance(before.position, pose.position) +
      metres * angleBetween(before.orientation, pose.orientation);
    if (way > restShare * margin) continue;
    const settled = { pose: flatten(pose), oriented: true };
    const holds = constraints.every((one) => one.admit(solution, role, settled) !== false);
    if (holds || margin < restShare * metres) break;
    // There is no room for so wide a margin.
    margin /= 8;
  }
  return flatten(pose);
}
