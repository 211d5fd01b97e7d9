import { toJsonMessage, toStamp } from '../messages.js';
import type { Outgoing } from '../messages.js';

const [ok, warning, error] = [0, 1, 2];

/** Each status of an input, with its level on `/diagnostics`. */
const levels = {
  ok,
  slow: warning,
  'no-ground': warning,
  waiting: error,
  stale: error,
  unusable: error,
  frozen: error,
  late: error,
  blind: error,
  'no-pose': error,
  'pose-jump': error,
  'guessed-ground': error,
  'no-clock': error,
  stopped: error,
};

export type Status = keyof typeof levels;

export interface Fault {
  status: Exclude<Status, 'ok'>;
  /** A sentence or two for people. */
  cause: string;
}

/** Whether the input is of no use for keeping a robot safe. */
export const isGrave = (fault: Fault | undefined): boolean =>
  fault !== undefined && levels[fault.status] === error;

/** Judges one input by what has become of its recent messages. Times are in seconds. */
export class Health {
  readonly #staleAfter: number;
  readonly #start: number;
  #goodAt = -Infinity;
  #latest?: { fault: Fault; at: number };

  constructor(staleAfter: number, start: number) {
    this.#staleAfter = staleAfter;
    this.#start = start;
  }

  note(fault: Fault | undefined, now: number): void {
    if (fault) this.#latest = { fault, at: now };
    else this.#goodAt = now;
  }

  /** Whether it is too early to complain. */
  isStarting(now: number): boolean {
    return this.#isRecent(this.#start, now);
  }

  /** One bad message among good ones is no fault. `silence` is the cause if none has come at all. */
  faultAt(now: number, silence: string): Fault | undefined {
    if (this.#isRecent(this.#goodAt, now)) return undefined;
    if (this.#latest && this.#isRecent(this.#latest.at, now)) return this.#latest.fault;
    return this.isStarting(now)
      ? { status: 'waiting', cause: 'No message has come yet.' }
      : { status: 'stale', cause: silence };
  }

  /** A simulator's clock may jump back. */
  #isRecent(time: number, now: number): boolean {
    return Math.abs(now - time) <= this.#staleAfter;
  }
}

/** What is published about one input. */
export interface Report {
  input: string;
  status: Status;
  cause?: string;
  /** Frames that gave way to a newer one. */
  dropped: number;
  /** Batches of results that never went out. */
  withheld: number;
}

/** The report as JSON, and as a diagnostic of the node `owner`. */
export function reportMessages(report: Report, owner: string, now: number): Outgoing[] {
  const { input, status, cause, dropped, withheld } = report;
  const values = Object.entries({ status, dropped, withheld }).map(([key, value]) => ({
    key,
    value: String(value),
  }));
  const diagnostic = {
    level: levels[status],
    name: `${owner}: ${input}`,
    message: cause ?? status,
    hardware_id: input,
    values,
  };
  const message = { header: { stamp: toStamp(now), frame_id: '' }, status: [diagnostic] };
  return [toJsonMessage('status', report), { ...diagnostics, message }];
}

export const diagnostics = { topic: '/diagnostics', type: 'diagnostic_msgs/DiagnosticArray' };
