import type { Check, Checker } from '@scenewise/ism-tree';
import type { Observation } from '@scenewise/plugin-api';

/** A check of what a robot's detectors see now. */
export interface Verdict extends Check {
  /** Whether a detector is silent. The check cannot pass then, whatever the others see. */
  stale: boolean;
  /** What a person has to do for the check to pass. */
  advice: string[];
}

export interface LiveCheckOptions {
  /** The names of the detectors, all of which must be heard. */
  sources: readonly string[];
  /** Seconds for which a detector's message counts. */
  staleAfter: number;
  /** Told when the verdict, or the status of a role, is another than before. */
  onChange?: (verdict: Verdict) => void;
}

/** Seconds between repeats of an unchanged verdict, by which a listener knows that it is current. */
const repeat = 0.25;

/** Keeps the verdict on a tracker's objects, and withdraws a pass when a detector falls silent. */
export class LiveCheck {
  readonly #checker: Checker;
  readonly #options: LiveCheckOptions;
  readonly #wallClock: () => number;
  readonly #heardAt = new Map<string, number>();
  #given = { gist: '', at: -Infinity };

  constructor(
    checker: Checker,
    options: LiveCheckOptions,
    wallClock = (): number => performance.now() / 1000,
  ) {
    this.#checker = checker;
    this.#options = options;
    this.#wallClock = wallClock;
  }

  hear(source: string): void {
    this.#heardAt.set(source, this.#wallClock());
  }

  /** Nothing that was heard counts any more, as when the connection ends. */
  forget(): void {
    this.#heardAt.clear();
  }

  /** The verdict on the objects that count now, if it has changed or is due to be repeated. */
  review(observation: Observation): Verdict | undefined {
    const { sources, staleAfter, onChange } = this.#options;
    const now = this.#wallClock();
    const silent = sources.filter(
      (name) => now - (this.#heardAt.get(name) ?? -Infinity) > staleAfter,
    );
    const stale = silent.length > 0;
    const check = this.#checker.check(observation);
    const statuses = [check.pass, check.extra.length, ...check.roles.map(({ status }) => status)];
    const gist = JSON.stringify(stale ? silent : statuses);
    const isNews = gist !== this.#given.gist;
    if (!isNews && now < this.#given.at + repeat) return undefined;
    this.#given = { gist, at: now };

    const advice = stale
      ? silent.map((name) => `wait for current detections from ${name}`)
      : this.#checker.advise(check, observation);
    const verdict = { ...check, pass: check.pass && !stale, stale, advice };
    if (isNews) onChange?.(verdict);
    return verdict;
  }
}
