import { distance } from '@scenewise/geometry';
import type { Vec3 } from '@scenewise/geometry';
import { looksFlipped } from '../cleaning/flips.js';
import type { ScenePlan } from '../judge/scene-plan.js';
import { follow } from './looks.js';
import type { Sighted } from './looks.js';

/** A verdict rests on at most so many looks, and a part has to be in this many of them. */
const mostLooks = 16;
export const fewestLooks = 3;
/** A run of looks that differ from those before is suspect, and then a change, if chance gives it this rarely. */
const [suspectChance, changeChance] = [5e-3, 2e-5];
/** It is a change in any case after so many looks, or seconds. */
const [settleLooks, settleSeconds] = [6, 1];

/** The looks at one kit. It `mayHaveChanged` while the last are too few to outvote the rest, and too odd to ignore. */
export interface Window {
  readonly track: Sighted[];
  /** The look at this kit before the last, even if it has changed since. */
  readonly before: Sighted | undefined;
  /** The roles concerned. An extra object counts as one role more. */
  readonly mayHaveChanged: readonly number[];
}

/**
 * The latest looks at each kit in a stream that does not say where one item ends. Looks count for a kit
 * until it leaves, jumps or changes, so those at different kits are not mixed.
 */
export class LookWindow {
  #tracks: Sighted[][] = [];

  constructor(readonly plan: ScenePlan) {}

  /** Takes the instances of the next look, and gives the looks at each. */
  add(instances: readonly (readonly Sighted[])[]): Window[] {
    const [[{ look }]] = instances;
    follow(this.plan, this.#tracks, instances, (last, next) => this.#costOf(last, next));
    const windows = this.#tracks
      .filter((track) => track[track.length - 1].look === look)
      .map((track) => sinceChange(track.slice(-mostLooks)));
    this.#tracks = windows.map(({ track }) => track);
    return windows;
  }

  /** A kit goes on from the nearest one before it, unless its parts have jumped by half of its width. */
  #costOf({ reading: last }: Sighted, { reading: next }: Sighted): number {
    const placesOf = ({ findings }: Sighted['reading']): Vec3[] =>
      findings.flatMap(({ target }) => (target ? [target.position] : []));
    const [before, now] = [placesOf(last), placesOf(next)];
    if (before.length === 0 || before.length !== now.length) return Infinity;
    const width = Math.max(
      this.plan.scene.tolerance.metres,
      ...now.map((place) => distance(place, now[0])),
    );
    const jump =
      now.reduce((sum, place, at) => sum + distance(place, before[at]), 0) / now.length / width;
    return jump > 1 / 2 ? Infinity : 100 * jump ** 2;
  }
}

/** How often the detector errs is taken from the looks themselves, so a steady one is believed sooner. */
function sinceChange(track: Sighted[]): Window {
  const states = track.map(statesOf);
  const end = track.length - 1;
  const runs = states[end].map((now, at) => {
    const first = states.findLastIndex((own) => own[at] !== now) + 1;
    const isNew = 2 * states.slice(0, first).filter((own) => own[at] === now).length < first;
    return { at, first, isNew };
  });
  // A lapse of one look is two turns.
  let turns = 0;
  for (const { at, first, isNew } of runs)
    for (let look = 1; look <= end; look++)
      if (states[look][at] !== states[look - 1][at] && !(isNew && look === first)) turns++;
  const rate = Math.min(1 / 2, (turns / 2 + 1 / 2) / (end * runs.length));

  let start = 0;
  const mayHaveChanged: number[] = [];
  for (const { at, first } of runs.filter(({ isNew }) => isNew)) {
    const length = track.length - first;
    const seconds = (track[end].observation.time ?? 0) - (track[first].observation.time ?? 0);
    const isChange =
      (length >= fewestLooks && rate ** length <= changeChance) ||
      length >= settleLooks ||
      seconds >= settleSeconds;
    if (isChange) start = Math.max(start, first);
    else if (rate ** length <= suspectChance) mayHaveChanged.push(at);
  }
  return { track: track.slice(start), before: track.at(-2), mayHaveChanged };
}

/** By role, and then for extra objects. A flip is no change. */
function statesOf({ reading: { findings, extra }, observation }: Sighted): string[] {
  const states = findings.map(({ status, object, target }) => {
    if (!object || !target) return 'absent';
    return status === 'turned' && looksFlipped(object, target, observation.view?.pose.position)
      ? 'ok'
      : status;
  });
  return [...states, extra.length > 0 ? 'extra' : 'absent'];
}
