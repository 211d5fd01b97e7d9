import { isScenewiseError, messageOf, within } from '@scenewise/errors';
import { refuse } from '@scenewise/formats/frames';
import { TfTree } from './tf-tree.js';
import type { TfMessage } from './tf-tree.js';

/** A message that may have to wait for others, such as the tf of its moment. */
export interface Pending<Result> {
  /** Where it is from, for errors. */
  place: string;
  arrival: number;
  bytes: number;
  isReady(): boolean;
  /** Undefined when it has to be left out. */
  build(): Result | undefined;
}

const maxWaitingBytes = 1 << 26;

/**
 * Joins the messages of several topics into results, for bags and live connections alike. Times
 * are seconds on the caller's clock: that of the recording, or the wall's.
 */
export abstract class Assembler<Result> {
  readonly tf: TfTree;
  readonly topics: ReadonlySet<string>;
  readonly tfTopics: readonly string[];
  /** Why the latest message that had to be left out was. */
  leftOut?: string;
  readonly #patience: number;
  #waiting: Pending<Result>[] = [];
  #settlesAt?: number;
  #now = -Infinity;

  /** `patience` is how long a message waits before it is used as it is. `foresight` is tf's. */
  constructor(
    topics: readonly (string | undefined)[],
    tfTopics: readonly string[],
    patience: number,
    foresight?: number,
  ) {
    this.tf = new TfTree(foresight);
    this.topics = new Set([...topics.filter((topic) => topic !== undefined), ...tfTopics]);
    this.tfTopics = tfTopics;
    this.#patience = patience;
  }

  protected abstract receive(topic: string, message: unknown, arrival: number): void;

  /** Told of each frame that a tf message moved. */
  protected moved?(frame: string, time: number, arrival: number): void;

  push(topic: string, message: unknown, arrival: number): void {
    checked(topic, () => {
      if (!this.tfTopics.includes(topic)) {
        this.receive(topic, message, arrival);
        return;
      }
      const moves = this.tf.add(message as TfMessage, topic.endsWith('_static'), arrival);
      for (const { frame, time } of moves) this.moved?.(frame, time, arrival);
    });
  }

  protected wait(pending: Pending<Result>): void {
    this.#settlesAt ??= pending.arrival + this.#patience;
    this.#waiting.push(pending);
  }

  /** Whether any message waits to be taken. */
  get isWaiting(): boolean {
    return this.#waiting.length > 0;
  }

  /** At first the tf tree is still coming in, so a frame that it lacks may yet appear. */
  protected get isTfSettled(): boolean {
    return this.tfTopics.length === 0 || this.#now >= (this.#settlesAt ?? Infinity);
  }

  /** What has waited long enough, oldest first. Building costs, so a caller may skip all but one. */
  take(now: number): (() => Result | undefined)[] {
    this.#now = now;
    let bytes = this.#waiting.reduce((sum, pending) => sum + pending.bytes, 0);
    const firstHeld = this.#waiting.findIndex((pending) => {
      const isDue = bytes > maxWaitingBytes || Math.abs(now - pending.arrival) >= this.#patience;
      bytes -= pending.bytes;
      return !isDue && !pending.isReady();
    });
    const due = this.#waiting.splice(0, firstHeld < 0 ? Infinity : firstHeld);
    return due.map((pending) => () => checked(pending.place, () => pending.build()));
  }
}

/** Messages come from outside, so a missing field is bad input and not a fault of ours. */
export function checked<Result>(place: string, work: () => Result): Result {
  return within(place, () => {
    try {
      return work();
    } catch (error) {
      if (isScenewiseError(error)) throw error;
      refuse(`The message does not have the fields of its type (${messageOf(error)}).`, error);
    }
  });
}

/** Says each thing once, however often it happens. */
export function warnOnce(warn?: (message: string) => void): (message: string) => void {
  const said = new Set<string>();
  return (message) => {
    if (!said.has(message)) warn?.(message);
    said.add(message);
  };
}
