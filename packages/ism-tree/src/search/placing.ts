import { flatDistance } from '@scenewise/geometry';
import type { FlatPose } from '@scenewise/geometry';
import type { Budget, Measurement } from '@scenewise/ism';
import type { Arrangement } from './arrangement.js';
import { posesInRegions } from './region-solving.js';
import { keepsTies } from './scene-plan.js';
import type { Neighbour } from './scene-plan.js';

export interface Place {
  readonly pose: FlatPose;
  /** Whether it suits all neighbours and ties. If no pose does, it suits the most that were found. */
  readonly holds: boolean;
}

/** So many of a relation's votes are held against the other relations, nearest first. */
const mostTries = 256;
/** A pose that only just suits a neighbour would fail by a little noise, so it serves only if no other does. */
const [roomyMisfit, tightFault] = [0.5, 1e-3];

/** The role's neighbours in the tree that are members, or that members have placed. */
export function neighboursOf(arrangement: Arrangement, role: number): Neighbour[] {
  const neighbours: Neighbour[] = [];
  for (const pair of arrangement.plan.bondsAt[role]) {
    const pose = arrangement.match.poses[pair[0].from];
    const other = arrangement.measurementOf(pair[0].from) ?? (pose && { pose, oriented: true });
    if (other) neighbours.push({ pair, other });
  }
  return neighbours;
}

/** A pose for a role that suits its neighbours: the nearest to `wanted`, if that is given. */
export function placeAmong(
  arrangement: Arrangement,
  role: number,
  neighbours: readonly Neighbour[],
  budget: Budget,
  wanted?: Measurement,
): Place | undefined {
  const { plan, match } = arrangement;
  const faultsAt = (pose: FlatPose): number => {
    const own = { pose, oriented: true };
    let faults = keepsTies(plan, match, role, own) ? 0 : 1;
    for (const { pair, other } of neighbours) {
      const hold = arrangement.holdOf(pair, own, budget, other);
      if (hold === false) faults++;
      else if (hold && hold.misfit > roomyMisfit) faults += tightFault;
    }
    return faults;
  };
  let best: FlatPose | undefined;
  let [fewest, tries] = [Infinity, 0];
  for (const pose of proposals(arrangement, neighbours, budget, wanted)) {
    const faults = faultsAt(pose);
    if (faults < fewest) [best, fewest] = [pose, faults];
    if (faults === 0 || ++tries === mostTries) break;
  }
  return best && { pose: best, holds: fewest < 1 };
}

/** The votes of a neighbour that casts any. Where regions alone hold the role, poses are solved for. */
function proposals(
  { match, plan: { scene } }: Arrangement,
  neighbours: readonly Neighbour[],
  budget: Budget,
  wanted: Measurement | undefined,
): Iterable<FlatPose> {
  const voters = neighbours.filter(({ pair: [bond] }) => !bond.regions && match.poses[bond.from]);
  // The reference's votes are those that the tree's search will verify.
  const voter = voters.find(({ pair: [{ downward }] }) => downward) ?? voters.at(0);
  const offered =
    voter ?? neighbours.find(({ pair: [bond], other }) => !bond.regions && other.oriented);
  if (!offered) return posesInRegions(scene, neighbours, budget, wanted);
  const [{ table, from }] = offered.pair;
  budget.spend(table.count);
  const source = voter ? (match.poses[from] as FlatPose) : offered.other.pose;
  const poses = Array.from({ length: table.count }, (_, vote) => table.voted(source, vote));
  if (!wanted) return poses;
  const { metres, radians } = table.tolerance;
  // Beyond the tolerance one turn is as bad as another, and only the distance counts.
  const costs = poses.map(
    (pose) =>
      flatDistance(pose, wanted.pose) / metres +
      (wanted.oriented ? Math.min(1, turnBetween(pose, wanted.pose) / radians) : 0),
  );
  return cheapestFirst(poses, costs);
}

function turnBetween(a: FlatPose, b: FlatPose): number {
  const cosine = Math.abs(a[3] * b[3] + a[4] * b[4] + a[5] * b[5] + a[6] * b[6]);
  return 2 * Math.acos(Math.min(1, cosine));
}

/** The first nearly always serves, so sorting them all would be wasted. */
function* cheapestFirst<Item>(items: readonly Item[], costs: number[]): Generator<Item> {
  for (let left = items.length; left > 0; left--) {
    let next = 0;
    for (let at = 1; at < costs.length; at++) if (costs[at] < costs[next]) next = at;
    costs[next] = Infinity;
    yield items[next];
  }
}
