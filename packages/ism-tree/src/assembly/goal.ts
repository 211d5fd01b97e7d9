import { quote, ScenewiseError } from '@scenewise/errors';
import { describeLabel } from '@scenewise/plugin-api';
import { labelKeyOf, stepsAt, stretchesOf } from '../cleaning/demonstration.js';
import type { Demonstration, Detection } from '../cleaning/demonstration.js';
import { byLabel } from '../cleaning/following.js';
import type { Assembly } from '../model/model.js';
import { greatest, sampleOf } from '../statistics.js';
import { stepsSinceArrival } from './arrival.js';
import type { Fit } from './arrival.js';
import { sharedPlacesOf, surveyBack } from './places.js';
import type { Reach, Run, SharedPlace } from './places.js';
import { precedenceOf } from './precedence.js';
import { defaultHiddenSeconds } from './step-memory.js';

/** What the runs of an assembly end with. */
export interface Goal {
  /** A detection of each part. */
  parts: Detection[];
  /** The steps with only the parts that are in their places. The id of each is its number among `parts`. */
  shown: Demonstration;
  /** The order, given each role's part. */
  assemblyBy: (partOf: readonly number[]) => Assembly;
}

export interface GoalOptions {
  reach: Reach;
  fitOf: (type: string) => Fit;
  warn: (message: string) => void;
}

/** A place through all runs. */
interface Stay {
  place: SharedPlace;
  /** By run: the steps that show it filled. */
  seen: number[][];
  sightings: (Detection | undefined)[][];
}

/** A part may still be moving in this share of its sightings. */
const settlingShare = 1 / 4;
/** So many steps of a run show the goal and its noise well enough. */
const mostSteps = 48;

export function runsOf({ steps, starts }: Demonstration): Run[] {
  return starts.map((start, at) => steps.slice(start, starts.at(at + 1)));
}

/** The last state of an assembly's runs, and the order in which they all reached it. */
export function goalOf(shown: Demonstration, options: GoalOptions): Goal {
  const runs = runsOf(shown);
  if (runs.every(({ length }) => length < 2))
    throw new ScenewiseError(
      'invalid-input',
      'it is an assembly, but each demonstration is a single step, which shows no order. Give "newDemonstration" only to the first step of a run.',
    );
  const counts = new Map<string, number>();
  for (const step of shown.steps)
    for (const [label, { length }] of byLabel(step))
      counts.set(label, Math.max(length, counts.get(label) ?? 0));
  const all = staysIn(runs, counts, options);
  const longestHiding = longestHidingOf(all);
  const stays = lasting(all, shown, longestHiding);
  if (stays.length < 2)
    throw new ScenewiseError(
      'invalid-input',
      'its runs do not end with the same parts at the same places. End each run with the finished assembly, or widen the tolerance.',
    );
  const restarts = restartsIn(shown, stays);
  if (restarts.length > 0)
    return goalOf({ ...shown, starts: [...shown.starts, ...restarts].sort((a, b) => a - b) }, options); // prettier-ignore
  warnOfGaps(runs, counts, stays, options);
  return {
    parts: stays.map(({ place }) => place.object),
    shown: settledIn(shown, stays),
    assemblyBy: (partOf) =>
      precedenceOf(
        partOf.map((part) => stays[part].seen.map((own) => own.at(0) ?? Infinity)),
        longestHiding,
      ),
  };
}

/** `counts` has, by label, the most objects that one step shows. */
function staysIn(
  runs: readonly Run[],
  counts: ReadonlyMap<string, number>,
  { reach, fitOf }: GoalOptions,
): Stay[] {
  const ends = runs.map((run) => surveyBack(run, [], reach, (label) => counts.get(label) ?? 0));
  const places = sharedPlacesOf(ends, reach).filter(({ isContradicted }) => !isContradicted);
  const surveys = runs.map((run) => surveyBack(run, places, reach));
  const seen = stepsSinceArrival(
    places.map((_, at) => surveys.map((survey) => survey[at].aligned)),
    fitOf,
  );
  return places.map((place, at) => ({
    place,
    sightings: surveys.map((survey) => survey[at].sightings),
    seen: seen[at],
  }));
}

/** Whether most runs show it. */
const isUsual = ({ seen }: Stay): boolean =>
  2 * seen.filter(({ length }) => length > 0).length > seen.length;

/** The most steps in a row that lacked a part, which then came back. */
function longestHidingOf(stays: readonly Stay[]): number {
  const runs = stays.filter(isUsual).flatMap(({ seen }) => seen);
  return greatest(runs.map((own) => greatest(own.slice(1).map((t, k) => t - own[k] - 1))));
}

/** Leaves out strays, the places that parts were taken from, and what was taken away before the end. */
function lasting(
  stays: readonly Stay[],
  { starts, times }: Demonstration,
  longestHiding: number,
): Stay[] {
  // A run ends with the last step that shows anything of the assembly.
  const ends = starts.map((_, run) => greatest(stays.map(({ seen }) => seen[run].at(-1) ?? 0)));
  // A recording may stop before the hand has moved off. Only where nothing is ever hidden is a short
  // absence believed, and then of a jig that other parts came after.
  const isGone = ({ seen }: Stay, run: number, t: number): boolean =>
    ends[run] - t > longestHiding &&
    (times[starts[run] + ends[run]] - times[starts[run] + t] > defaultHiddenSeconds ||
      (longestHiding === 0 && stays.some((other) => other.seen[run][0] > seen[run][0])));
  return stays.filter((stay) => {
    const { place, seen } = stay;
    const alike = stays.filter(
      (other) => labelKeyOf(other.place.object) === labelKeyOf(place.object),
    );
    const lasts = seen.flatMap((own, run) =>
      own.length > 0 ? { run, t: own[own.length - 1] } : [],
    );
    const isStray = !isUsual(stay) && seen.some((own) => own[0] === 0);
    const isLeft = lasts.every(({ run, t }) => alike.some((other) => other.seen[run][0] > t));
    return !isStray && !isLeft && !lasts.every(({ run, t }) => isGone(stay, run, t));
  });
}

/** The steps at which a finished assembly is, after a pause, as bare as it began. Each begins a run. */
function restartsIn(shown: Demonstration, stays: readonly Stay[]): number[] {
  const stretches = stretchesOf(shown);
  return shown.starts.flatMap((start, run) => {
    const filledAt = (t: number): Stay[] => stays.filter(({ sightings }) => sightings[run][t]);
    const [bare, built] = [Math.max(1, filledAt(0).length), new Set<Stay>()];
    return stays[0].sightings[run].flatMap((_, t) => {
      const filled = filledAt(t);
      const isRestart =
        built.size === stays.length &&
        stretches[start + t] !== stretches[start + t - 1] &&
        filled.length <= Math.min(bare, stays.length - 2);
      if (isRestart) built.clear();
      for (const stay of filled) built.add(stay);
      return isRestart ? start + t : [];
    });
  });
}

/** Tells what the goal leaves out, and what it needs although the runs do not end with it. */
function warnOfGaps(
  runs: readonly Run[],
  counts: ReadonlyMap<string, number>,
  stays: readonly Stay[],
  { warn }: GoalOptions,
): void {
  const namesOf = (own: readonly Stay[]): string =>
    own.map(({ place }) => quote(describeLabel(place.object))).join(', ');
  const left = [...byLabel(runs.flat(2))].flatMap(([label, [object]]) =>
    stays.filter(({ place }) => labelKeyOf(place.object) === label).length <
    (counts.get(label) ?? 0)
      ? quote(describeLabel(object))
      : [],
  );
  if (left.length > 0)
    warn(
      `its goal leaves out one or more of ${left.join(', ')}, which the runs do not end with at one place.`,
    );
  for (const [at, run] of runs.entries()) {
    const lacking = stays.filter(({ seen }) => seen[at].length === 0 && run.length > 0);
    if (lacking.length > 0)
      warn(
        `run ${at + 1} never shows ${namesOf(lacking)} in place. The goal needs that all the same.`,
      );
  }
  const ends = runs.map((run) => run.findLastIndex(({ length }) => length > 0));
  const hidden = stays.filter(({ seen }) => seen.every((own, run) => own.at(-1) !== ends[run]));
  if (hidden.length > 0)
    warn(
      `no run ends with ${namesOf(hidden)} in sight, but the goal needs that. If it is taken away or covered, record for over ${defaultHiddenSeconds} s after that.`,
    );
}

function settledIn(shown: Demonstration, stays: readonly Stay[]): Demonstration {
  const kept = shown.starts.flatMap((start, run) => {
    const settled = stays.map(({ seen }) =>
      seen[run].slice(Math.floor(settlingShare * seen[run].length)),
    );
    const times = [...new Set(settled.flat())].sort((a, b) => b - a);
    const sample = [
      ...sampleOf(times, mostSteps),
      ...settled.flatMap((own) => sampleOf(own.toReversed(), mostSteps / 8)),
    ];
    return [...new Set(sample)]
      .sort((a, b) => a - b)
      .map((t) => ({
        run,
        step: start + t,
        objects: stays.flatMap(({ sightings }, part) => {
          const object = sightings[run][t];
          return object && t >= settled[part][0] ? { ...object, id: String(part) } : [];
        }),
      }))
      .filter(({ objects }) => objects.length > 1);
  });
  return {
    ...stepsAt(
      shown,
      kept.map(({ step }) => step),
    ),
    steps: kept.map(({ objects }) => objects),
    starts: [...kept.keys()].filter((at) => at === 0 || kept[at].run !== kept[at - 1].run),
  };
}
