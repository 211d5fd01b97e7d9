import { quantile } from '@scenewise/geometry';
import type { Demonstration } from '../cleaning/demonstration.js';
import { stepsAt, stretchesOf } from '../cleaning/demonstration.js';
import { alternativesIn } from '../learning/alternatives.js';
import type { ObserveOptions } from '../learning/observing.js';
import type { Scene } from '../model/model.js';
import { sampleOf } from '../statistics.js';

/** The examples of one variant, and what was learnt of it before. It has at least one of the two. */
export interface Variant {
  own: Demonstration | undefined;
  layout: Scene | undefined;
}

/** By type. */
type Counts = readonly number[];

/** The types that differ make up this share of the larger layout, and so many examples have to be whole. */
const mostly = 2 / 3;
/** Lost detections of one or two types may happen to be in proportion, so there the smaller has at most this share. */
const [fewTypes, smallerShare] = [2, 3 / 4];
/** A layout that is shown this much less often than the commonest is an odd example. */
const oddShare = 1 / 8;
const mostVariants = 24;

const sumOf = (counts: Counts): number => counts.reduce((sum, count) => sum + count, 0);

/** Whether they differ by whole units, as lost detections hardly ever do: by most types, all in one proportion. */
function areUnitsApart(one: Counts, other: Counts): boolean {
  const [small, large] = sumOf(one) < sumOf(other) ? [one, other] : [other, one];
  const types = [...large.keys()].filter((type) => small[type] !== large[type]);
  const [less, more] = [small, large].map((counts) => sumOf(types.map((type) => counts[type])));
  return (
    less > 0 &&
    more - less > 1 &&
    more >= mostly * sumOf(large) &&
    types.every((type) => small[type] * more === large[type] * less) &&
    (types.length > fewTypes || less <= smallerShare * more)
  );
}

/** Sorts a scene's examples by how many units they show. All others go to the variant that is nearest in its counts. */
export function byVariant(
  shown: Demonstration,
  known: readonly Scene[],
  options: ObserveOptions,
): Variant[] {
  const { scene, steps } = shown;
  const stretches = stretchesOf(shown);
  const starts = [...steps.keys()].filter((step) => stretches[step] !== stretches[step - 1]);
  const rules = options.rulesOf?.(scene);
  const alternatives = known.length > 0 ? alternativesIn(known[0]) : (rules?.alternatives ?? []);
  const kindOf = (type: string): string =>
    alternatives.find((list) => list.includes(type))?.[0] ?? type;
  const examples = starts.map((start, at) => sampleOf(steps.slice(start, starts.at(at + 1)), 16));
  const parts = known.map(({ roles, choices = [] }) =>
    roles.filter((_, role) => !choices.some((choice) => choice.roles.indexOf(role) > 0)),
  );
  const types = [
    ...new Set([...examples.flat(2), ...parts.flat()].map(({ type }) => kindOf(type))),
  ].filter((type) => !rules?.optional?.includes(type));
  const countsIn = (objects: readonly { type: string }[]): Counts => {
    const counts = new Map<string, number>();
    for (const { type } of objects) counts.set(kindOf(type), (counts.get(kindOf(type)) ?? 0) + 1);
    return types.map((type) => counts.get(type) ?? 0);
  };
  const counts = examples.map((own) => {
    const each = own.map(countsIn);
    return types.map((_, type) =>
      Math.round(
        quantile(
          each.map((one) => one[type]),
          3 / 4,
        ),
      ),
    );
  });
  const isCounted = types.some((type) => options.countOf?.(type, scene) !== undefined);
  const wholes = isCounted ? parts.map(countsIn) : wholesAmong(counts, parts.map(countsIn));
  if (wholes.length < 2) return [{ own: shown, layout: known.at(0) }];

  const nearest = counts.map((own) => {
    const gaps = wholes.map((whole) =>
      sumOf(whole.map((count, type) => Math.abs(count - own[type]))),
    );
    return gaps.indexOf(Math.min(...gaps));
  });
  return wholes.map((_, variant) => ({
    own: nearest.includes(variant)
      ? stepsAt(
          shown,
          [...steps.keys()].filter((step) => nearest[stretches[step] - 1] === variant),
        )
      : undefined,
    layout: known.at(variant),
  }));
}

/** The `known` counts, and those of the examples that are whole units apart from them and from each other. */
function wholesAmong(examples: readonly Counts[], known: readonly Counts[]): readonly Counts[] {
  const tally = new Map<string, { counts: Counts; times: number }>();
  for (const counts of examples)
    tally.set(counts.join(), { counts, times: 1 + (tally.get(counts.join())?.times ?? 0) });
  const common = [...tally.values()].sort((a, b) => b.times - a.times).slice(0, mostVariants);
  const usual = common.filter(({ times }) => times >= oddShare * common[0].times);
  const sets = usual.map((seed) => {
    const wholes = [...known];
    for (const { counts } of [seed, ...usual])
      if (wholes.every((whole) => areUnitsApart(whole, counts))) wholes.push(counts);
    return { wholes, times: sumOf(wholes.map((whole) => tally.get(whole.join())?.times ?? 0)) };
  });
  const [best] = sets.sort((a, b) => b.times - a.times);
  return best.times >= mostly * examples.length ? best.wholes : known;
}
