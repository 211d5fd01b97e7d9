import { plural } from '@scenewise/errors';
import { flatten, identity, meanPose, relative } from '@scenewise/geometry';
import { append, liesIn, nearestIn, remember } from '@scenewise/ism';
import type { Placed, Relation } from '@scenewise/ism';
import { describeTrajectory } from '@scenewise/plugin-api';
import type { Region, Trajectory } from '@scenewise/plugin-api';
import { edgesOf } from '../model/model.js';
import type { TreeIsm } from '../model/model.js';
import type { Evidence } from './evidence.js';

/** Prediction offers a usual place in at most this many of a relation's regions. */
const mostPlaces = 4;
/** A usual place keeps this many metres from its region's border, so that no rounding takes it out. */
const room = 1e-6;

/** By step: how `a` sees `b`. */
function relationsOf(a: Trajectory, b: Trajectory): (Placed | undefined)[] {
  const { symmetry, unoriented } = b;
  return b.poses.map(
    (pose, t) =>
      pose && a.poses[t] && { ...relative(a.poses[t], pose), oriented: !unoriented, symmetry },
  );
}

/** The relation that regions decide. Its votes are the mean places in the regions that were used most. */
export function confine(regions: readonly Region[], a: Trajectory, b: Trajectory): Relation {
  const relations = relationsOf(a, b);
  const regionAt = relations.map((placed) => placed && nearestIn(regions, placed).region);
  const byRegion = new Map<number, Placed[]>();
  for (const [t, placed] of relations.entries())
    if (placed) append(byRegion, regionAt[t] as number, placed);
  if (byRegion.size === 0) byRegion.set(0, [{ ...identity(), oriented: true }]);
  const used = [...byRegion].sort((one, other) => other[1].length - one[1].length);
  const kept = used.slice(0, mostPlaces);
  const voteAt = (region: number | undefined): number =>
    region === undefined ? -1 : Math.max(0, kept.findIndex(([own]) => own === region)); // prettier-ignore
  return {
    votes: kept.map(([region, shown]) =>
      flatten(
        nearestIn([regions[region]], { ...shown[0], position: meanPose(shown).position }, room),
      ),
    ),
    counts: kept.map(([, shown]) => shown.length),
    shown: remember(regionAt.map(voteAt)),
    regions: [...regions],
  };
}

/** Regions can reject what was demonstrated, which is seldom meant. */
export function warnOfStrays(
  isms: readonly TreeIsm[],
  { trajectories, warn }: Pick<Evidence, 'trajectories' | 'warn'>,
): void {
  for (const { reference, relation } of edgesOf(isms)) {
    const { regions, role } = relation;
    if (!regions) continue;
    const [a, b] = [trajectories[reference], trajectories[role]];
    const { length } = relationsOf(a, b).filter(
      (placed) => placed && !regions.some((region) => liesIn(region, placed)),
    );
    if (length > 0)
      warn(
        `${describeTrajectory(b)} lies outside its regions on ${describeTrajectory(a)} in ${plural(length, 'step')}, and will not be accepted there.`,
      );
  }
}
