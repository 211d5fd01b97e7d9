import { distance, flatten, relative } from '@scenewise/geometry';
import type { FlatPose } from '@scenewise/geometry';
import { Budget, VoteTable } from '@scenewise/ism';
import { edgesOf } from '../model/model.js';
import type { DistanceRanges, TreeIsm } from '../model/model.js';
import { allowedRanges, toleranceAmong } from '../model/tolerances.js';
import { separationOf } from '../cleaning/gaps.js';
import { sampleOf } from '../statistics.js';
import type { Evidence } from './evidence.js';

/** Neighbouring steps are too alike to test each other, so steps are held out in this many runs. */
const runCount = 20;
/** A role is tied to at most this many others, nearest first, so that a large scene stays small. */
const mostNeighbours = 24;
/** So many steps of a run are tried against a distance, and the tree is put together from so many. */
const [testedSteps, treeSteps] = [4, 512];

/** Distances that lie near each other, with the steps of the one run that showed them, if only one did. */
interface Bin {
  least: number;
  greatest: number;
  run: number | undefined;
  steps: number[];
}

/** How a pair is tied: not at all, by any distance between the shown ones, or by those alone. */
export type DistanceKind = 'none' | 'span' | 'shown';

/**
 * A tree cannot hold a loop, or tell two layouts from their mixtures. So further pairs keep the
 * distances at which they were shown, unless held-out steps that satisfy the tree break them.
 */
export function findDistances(
  evidence: Evidence,
  isms: readonly TreeIsm[],
  kindOf: (a: number, b: number) => DistanceKind,
): DistanceRanges[] {
  const { roles, tolerance } = evidence;
  const satisfiesTree = treeTest(evidence, isms);
  return pairsOf(evidence, isms, kindOf).flatMap(([a, b]): DistanceRanges[] => {
    const { metres } = toleranceAmong([roles[a], roles[b]], tolerance, 'widest');
    const bins = binsOf(a, b, evidence, metres);
    if (bins.length === 0) return [];
    const rangesOf = (shown: readonly Bin[]): DistanceRanges => ({
      roles: [a, b],
      ranges: merged(
        shown.map(({ least, greatest }) => [least, greatest]),
        metres,
      ),
    });
    const breaks = ({ least, greatest, run, steps }: Bin): boolean => {
      if (run === undefined) return false;
      const allowed = allowedRanges(rangesOf(bins.filter((bin) => bin.run !== run)), evidence);
      const isNew = !allowed.some(([from, to]) => from <= least && greatest <= to);
      return isNew && sampleOf(steps, testedSteps).some(satisfiesTree);
    };
    if (kindOf(a, b) === 'shown' && !bins.some(breaks)) return [rangesOf(bins)];
    // Of two objects that have only positions, nothing is known but their distance.
    const span: [number, number] = [bins[0].least, bins[bins.length - 1].greatest];
    return roles[a].unoriented && roles[b].unoriented ? [{ roles: [a, b], ranges: [span] }] : [];
  });
}

/** The ranges in order, with those joined whose tolerances meet. */
export function merged(
  ranges: readonly (readonly [number, number])[],
  metres: number,
): DistanceRanges['ranges'] {
  const joined: DistanceRanges['ranges'] = [];
  for (const [least, greatest] of ranges.toSorted((a, b) => a[0] - b[0])) {
    const last = joined.at(-1);
    if (last && least - last[1] <= 2 * metres) last[1] = Math.max(last[1], greatest);
    else joined.push([least, greatest]);
  }
  return joined;
}

/** The pairs that may keep a distance, and that the tree relates or that are near neighbours. */
function pairsOf(
  { trajectories }: Evidence,
  isms: readonly TreeIsm[],
  kindOf: (a: number, b: number) => DistanceKind,
): [number, number][] {
  const roles = [...trajectories.keys()];
  const references: number[] = [];
  for (const { reference, relation } of edgesOf(isms)) references[relation.role] = reference;
  const nearestTo = (role: number): Set<number> => {
    if (roles.length <= mostNeighbours) return new Set(roles);
    const distances = trajectories.map((other) =>
      Math.min(Number.MAX_VALUE, separationOf(trajectories[role], other).mean),
    );
    return new Set(
      roles.toSorted((a, b) => distances[a] - distances[b]).slice(0, mostNeighbours / 2),
    );
  };
  const nearest: (Set<number> | undefined)[] = [];
  const isNear = (a: number, b: number): boolean =>
    references[b] === a || (nearest[a] ??= nearestTo(a)).has(b);
  return roles.flatMap((a) =>
    roles
      .filter((b) => a < b && kindOf(a, b) !== 'none' && (isNear(a, b) || isNear(b, a)))
      .map((b): [number, number] => [a, b]),
  );
}

function runOf(step: number, { stretches: { length } }: Evidence): number {
  return Math.floor((step * runCount) / length);
}

function binsOf(a: number, b: number, evidence: Evidence, metres: number): Bin[] {
  return [...fillBins(a, b, evidence, metres).values()].sort(
    (one, other) => one.least - other.least,
  );
}

function fillBins(a: number, b: number, evidence: Evidence, metres: number): Map<number, Bin> {
  const [from, to] = [evidence.trajectories[a].poses, evidence.trajectories[b].poses];
  const bins = new Map<number, Bin>();
  for (let step = 0; step < from.length; step++) {
    const one = from[step], other = to[step]; // prettier-ignore
    if (!one || !other) continue;
    const apart = distance(one.position, other.position), run = runOf(step, evidence); // prettier-ignore
    const key = Math.floor((2 * apart) / metres);
    const bin = bins.get(key);
    if (!bin) bins.set(key, { least: apart, greatest: apart, run, steps: [step] });
    else {
      bin.least = Math.min(bin.least, apart);
      bin.greatest = Math.max(bin.greatest, apart);
      if (bin.run === run) bin.steps.push(step);
      else bin.run = undefined;
    }
  }
  return bins;
}

/** Gives a test of whether the other runs show each of a step's relations in the tree. */
function treeTest(evidence: Evidence, isms: readonly TreeIsm[]): (step: number) => boolean {
  const { trajectories, tolerance } = evidence;
  const steps = sampleOf([...evidence.stretches.keys()], treeSteps);
  const answers = new Map<number, boolean>();
  const test = (step: number): boolean => {
    const others = steps.filter((other) => runOf(other, evidence) !== runOf(step, evidence));
    return edgesOf(isms).every(({ reference, relation }) => {
      const [from, { poses: to, symmetry, unoriented }] = [
        trajectories[reference].poses,
        trajectories[relation.role],
      ];
      const [source, target] = [from[step], to[step]];
      if (!source || !target) return true;
      const votes = others.flatMap((t): FlatPose[] =>
        from[t] && to[t] ? [flatten(relative(from[t], to[t]))] : [],
      );
      if (votes.length === 0) return false;
      const table = new VoteTable(votes, { tolerance, twoWay: true, symmetry });
      return (
        table.verify(
          flatten(source),
          { pose: flatten(target), oriented: !unoriented },
          new Budget(),
        ) !== undefined
      );
    });
  };
  return (step) => {
    const answer = answers.get(step) ?? test(step);
    answers.set(step, answer);
    return answer;
  };
}
