import { quote, ScenewiseError } from '@scenewise/errors';
import { describeLabel } from '@scenewise/plugin-api';
import { labelKeyOf, stepsAt } from '../cleaning/demonstration.js';
import type { Demonstration, Detection } from '../cleaning/demonstration.js';
import { byLabel } from '../cleaning/following.js';
import type { Assembly } from '../model/model.js';
import { greatest, sampleOf } from '../statistics.js';
import { assemblyOf } from './order.js';
import { sharedPlacesOf, surveyBack } from './places.js';
import type { Reach, Run, SharedPlace } from './places.js';

/** What the runs of an assembly end with. */
export interface Goal {
  /** A detection of each part. */
  parts: Detection[];
  /** The steps with only the parts that are in their places. The id of each is its number among `parts`. */
  shown: Demonstration;
  /** The order, given each role's part. */
  assemblyBy: (partOf: readonly number[]) => Assembly;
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

/** A sighting is outweighed by so many steps without one. */
const stepsPerSighting = 8;

export function runsOf({ steps, starts }: Demonstration): Run[] {
  return starts.map((start, at) => steps.slice(start, starts.at(at + 1)));
}

/** The last state of an assembly's runs, and the order in which they all reached it. */
export function goalOf(shown: Demonstration, reach: Reach, warn: (message: string) => void): Goal {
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
  const ends = runs.map((run) => surveyBack(run, [], reach, (label) => counts.get(label) ?? 0));
  const places = sharedPlacesOf(ends, reach).filter(({ isContradicted }) => !isContradicted);
  const surveys = runs.map((run) => surveyBack(run, places, reach));
  const all = places.map((place, at): Stay => {
    const sightings = surveys.map((survey) => survey[at].sightings);
    return {
      place,
      sightings,
      seen: sightings.map((own) => sinceArrival([...own.keys()].filter((t) => own[t]))),
    };
  });
  const stays = lasting(all, runs);
  if (stays.length < 2)
    throw new ScenewiseError(
      'invalid-input',
      'its runs do not end with the same parts at the same places. End each run with the finished assembly, or widen the tolerance.',
    );
  const left = [...byLabel(shown.steps.flat())].flatMap(([label, [object]]) =>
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
        `run ${at + 1} never shows ${lacking.map(({ place }) => quote(describeLabel(place.object))).join(', ')} in place. The goal needs that all the same.`,
      );
  }
  return {
    parts: stays.map(({ place }) => place.object),
    shown: settledIn(shown, stays),
    assemblyBy: (partOf) => orderOf(partOf.map((part) => stays[part])),
  };
}

/** Without the few early sightings that a part gives by passing its place, or another by being taken for it. */
function sinceArrival(seen: readonly number[]): number[] {
  const worth = seen.map((t, at) => t - stepsPerSighting * at);
  return seen.slice(worth.indexOf(worth.reduce((most, one) => Math.max(most, one), -Infinity)));
}

/** Leaves out strays, the places that parts were taken from, and what was taken away before the end. */
function lasting(stays: readonly Stay[], runs: readonly Run[]): Stay[] {
  const isUsual = ({ seen }: Stay): boolean =>
    2 * seen.filter(({ length }) => length > 0).length > runs.length;
  const longestHiding = greatest(
    stays
      .filter(isUsual)
      .flatMap(({ seen }) =>
        seen.map((own) => greatest(own.slice(1).map((t, k) => t - own[k] - 1))),
      ),
  );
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
    const isGone = lasts.every(({ run, t }) => runs[run].length - 1 - t > longestHiding);
    return !isStray && !isLeft && !isGone;
  });
}

/**
 * A step comes before another if no run shows it later, and one shows it earlier. Two parts that
 * appear at once, as they do when a hand moves off, say nothing of their order.
 */
function orderOf(stays: readonly Stay[]): Assembly {
  const arrivals = stays.map(({ seen }) => seen.map((own) => own.at(0) ?? NaN));
  const isEver = (a: number, b: number): boolean =>
    arrivals[a].some((t, run) => t < arrivals[b][run]);
  const roles = [...stays.keys()];
  const placed = roles.filter((role) => !arrivals[role].includes(0));
  // A hand may hide the base in a run's first steps, but not for longer than it takes to add a part.
  const isBase = (role: number): boolean =>
    2 * arrivals[role].filter((t) => t === 0).length > arrivals[role].length ||
    (arrivals[role].includes(0) && !placed.some((other) => isEver(other, role)));
  // A run that never shows a part would have placed it last.
  const times = arrivals.map((own) => own.map((t) => (Number.isNaN(t) ? Infinity : t)));
  return assemblyOf(
    roles.filter((role) => !isBase(role)),
    (a, b) =>
      times[a].every((t, run) => t <= times[b][run]) &&
      times[a].some((t, run) => t < times[b][run]),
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
