import type { Check, Checker, LiveChecker } from '@scenewise/ism-tree';
import type { Observation } from '@scenewise/plugin-api';

/** A check of what a robot's detectors see now. */
export interface Verdict extends Check {
  /** Whether a detector is silent or frozen. The verdict is `unsure` then, whatever the others see. */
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
const nothing: Observation = { objects: [] };

/** Gives one verdict from the latest looks at a kit, and withdraws it when a detector falls silent. */
export class LiveCheck {
  readonly #checker: Checker;
  readonly #options: LiveCheckOptions;
  readonly #wallClock: () => number;
  readonly #heardAt = new Map<string, number>();
  /** The detectors that have yet to report for the next look. */
  #awaited: Set<string>;
  #looks: LiveChecker;
  #latest: { check: Check; look: Observation } | undefined;
  #given = { gist: '', at: -Infinity };

  constructor(
    checker: Checker,
    options: LiveCheckOptions,
    wallClock = (): number => performance.now() / 1000,
  ) {
    this.#checker = checker;
    this.#options = options;
    this.#wallClock = wallClock;
    this.#awaited = new Set(options.sources);
    this.#looks = checker.live();
  }

  /** `look` holds what each detector last reported. It counts once all have reported anew, so none counts twice. */
  hear(source: string, look: Observation): void {
    // After a silence, another kit may stand in the same place.
    if (this.#silent().includes(source)) this.#restart();
    this.#heardAt.set(source, this.#wallClock());
    this.#awaited.delete(source);
    if (this.#awaited.size > 0) return;
    this.#awaited = new Set(this.#options.sources);
    this.#latest = { check: this.#looks.add(look), look };
  }

  /** Nothing that was heard counts any more, as when the connection ends. */
  forget(): void {
    this.#heardAt.clear();
  }

  /** The verdict, if it has changed or is due to be repeated. */
  review(): Verdict | undefined {
    const now = this.#wallClock();
    const silent = this.#silent();
    if (!this.#latest && silent.length === 0) silent.push(...this.#awaited);
    const stale = silent.length > 0;
    const { look, check } = this.#latest ?? { look: nothing, check: this.#checker.check(nothing) };
    const statuses = [
      check.verdict,
      check.extra.length,
      check.count?.found,
      check.unit,
      check.assembly?.done.map(({ role }) => role),
      ...check.roles.map(({ status }) => status),
    ];
    const gist = JSON.stringify(stale ? silent : statuses);
    const isNews = gist !== this.#given.gist;
    if (!isNews && now < this.#given.at + repeat) return undefined;
    this.#given = { gist, at: now };

    const verdict: Verdict = stale
      ? {
          ...check,
          verdict: 'unsure',
          pass: false,
          stale,
          advice: silent.map((name) => `wait for current detections from ${name}`),
        }
      : { ...check, stale, advice: this.#checker.advise(check, look) };
    if (isNews) this.#options.onChange?.(verdict);
    return verdict;
  }

  #restart(): void {
    [this.#looks, this.#latest] = [this.#checker.live(), undefined];
  }

  #silent(): string[] {
    const { sources, staleAfter } = this.#options;
    const now = this.#wallClock();
    return sources.filter((name) => now - (this.#heardAt.get(name) ?? -Infinity) > staleAfter);
  }
}
