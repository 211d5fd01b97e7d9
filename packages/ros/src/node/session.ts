import { performance } from 'node:perf_hooks';
import { isScenewiseError } from '@scenewise/errors';
import type { Topic } from '../bag/bag.js';
import { toJsonMessage } from '../messages.js';
import type { Outgoing } from '../messages.js';
import { Type } from '../topics.js';
import type { Connection } from './connection.js';
import type { Feed, FeedMaker } from './feeds.js';
import { Outbox } from './outbox.js';

/** Something to do with a robot's messages. What its methods return is published. */
export interface Job<Input> {
  /** What it needs, such as "depth". */
  name: string;
  feed: FeedMaker<Input>;
  handle(input: Input): Outgoing[];
  /** Called many times a second while no input comes. */
  idle?(): Outgoing[];
  /** Called when the connection ends. If the run itself ends it, the messages still go out. */
  end?(): Outgoing[];
}

export interface SessionOptions {
  /** Seconds without usable input after which it counts as stale. */
  staleAfter: number;
  /** What the published topics start with, up to and including a slash. */
  namespace: string;
  warn: (message: string) => void;
  notice: (message: string) => void;
}

interface Running {
  job: Job<unknown>;
  feed: Feed<unknown>;
  outbox: Outbox;
  lastInput: number;
  status?: 'ok' | 'stale' | 'slow';
  /** The outbox's count, and when that last rose. */
  withheld: { count: number; at: number };
  /** Frames that were ready, but gave way to a newer one. */
  dropped: number;
  lastStatus: number;
  lastFault?: string;
}

/** Milliseconds between looks at what has waited long enough. */
const tick = 25;
/** Milliseconds for which work may give way to reading a backlog. */
const maxCatchUp = 250;
/** Seconds between repeats of an unchanged status. */
const statusPeriod = 1;
/** Seconds for which the server counts as slow after a result was withheld. */
const slowPeriod = 2;
/** Messages that the server may hold back on a topic where each one counts. */
const queue = 100;

const now = (): number => Date.now() / 1000;

/** Runs jobs on one connection, until that closes. */
export class Session {
  /** Rejects with a fault that is not the input's. */
  readonly failed: Promise<never>;
  readonly #connection: Connection;
  readonly #options: SessionOptions;
  readonly #running: Running[] = [];
  readonly #timer = setInterval(() => this.#wake(), tick);
  #fail: (error: unknown) => void = () => undefined;
  #isAwake = false;
  #isStopped = false;
  #lastWork = { at: 0, idle: 0 };

  constructor(connection: Connection, options: SessionOptions) {
    this.#connection = connection;
    this.#options = options;
    this.failed = new Promise((_, reject) => (this.#fail = reject));
    connection.transport.onHold = () => this.#wake();
  }

  /** Starts the job if the topics allow, and says whether they did. */
  start(job: Job<unknown>, topics: Topic[] | undefined): boolean {
    const feed = job.feed(topics);
    if (!feed) return false;
    const { tfTopics } = feed.assembler;
    const outbox = new Outbox(this.#connection, tfTopics, this.#options);
    const withheld = { count: 0, at: -Infinity };
    const running: Running = {
      job,
      feed,
      outbox,
      withheld,
      dropped: 0,
      lastInput: now(),
      lastStatus: now(),
    };
    this.#running.push(running);
    if (feed.newestOf) this.#connection.transport.keepNewestOf(feed.newestOf);
    for (const name of feed.assembler.topics) {
      const listed = topics?.find((topic) => topic.name === name)?.type;
      const options = {
        type: listed ?? (tfTopics.includes(name) ? Type.tf : undefined),
        queue: name === feed.newestOf ? 1 : queue,
        isBulky: feed.bulky?.includes(name),
      };
      this.#connection.subscribe(name, options, (message) => {
        this.#guard(running, () => feed.assembler.push(name, message, now()));
        this.#wake();
      });
    }
    this.#options.notice(`Reading ${job.name} from ${feed.name}.`);
    return true;
  }

  /** Uses what is still waiting, except for frames: they are stale by now. */
  stop(): void {
    clearInterval(this.#timer);
    this.#isStopped = true;
    for (const running of this.#running) {
      if (!running.feed.newestOf) this.#handleDue(running, Infinity);
    }
    for (const { job, outbox } of this.#running)
      for (const message of job.end?.() ?? []) outbox.send(message);
  }

  /** Work waits until the process has been idle, which shows that the socket holds nothing newer. */
  #wake(): void {
    if (this.#isAwake) return;
    this.#isAwake = true;
    const attempt = (): void => {
      if (this.#isStopped) return;
      const hasCaughtUp = performance.eventLoopUtilization().idle > this.#lastWork.idle + 0.1;
      if (!hasCaughtUp && performance.now() < this.#lastWork.at + maxCatchUp) {
        setTimeout(attempt, 1);
        return;
      }
      this.#work();
      this.#lastWork = { at: performance.now(), idle: performance.eventLoopUtilization().idle };
      this.#isAwake = false;
    };
    setImmediate(attempt);
  }

  #work(): void {
    this.#connection.transport.release();
    for (const running of this.#running) {
      const hadInput = this.#handleDue(running, now());
      if (hadInput) running.lastInput = now();
      else this.#guard(running, () => running.outbox.post(running.job.idle?.() ?? []));
      if (hadInput || now() - running.lastInput > this.#options.staleAfter)
        this.#guard(running, () => this.#report(running, !hadInput));
    }
  }

  #handleDue(running: Running, time: number): boolean {
    const { feed, job } = running;
    const due = feed.assembler.take(time);
    if (feed.newestOf) running.dropped += due.splice(0, due.length - 1).length;
    let hadInput = false;
    for (const build of due) {
      this.#guard(running, () => {
        const input = build();
        if (input === undefined) return;
        running.outbox.post(job.handle(input));
        hadInput = true;
      });
    }
    return hadInput;
  }

  #report(running: Running, isStale: boolean): void {
    const { job, feed, outbox, status: before } = running;
    const { warn, notice, staleAfter } = this.#options;
    if (outbox.withheld > running.withheld.count)
      running.withheld = { count: outbox.withheld, at: now() };
    const isSlow = now() < running.withheld.at + slowPeriod;
    const status = isStale ? 'stale' : isSlow ? 'slow' : 'ok';
    if (status === before && now() < running.lastStatus + statusPeriod) return;
    running.status = status;
    running.lastStatus = now();
    if (before === 'stale' && !isStale) notice(`The ${job.name} input is back.`);
    if (status !== before && isStale) {
      warn(
        `The ${job.name} input is stale: nothing usable has come from ${feed.name} for ${staleAfter} s.`,
      );
    }
    if (status !== before && status === 'slow')
      warn(`The server is too slow for the results of ${feed.name}, so only the newest are sent.`);
    const dropped = running.dropped + (this.#connection.transport.dropped.get(feed.name) ?? 0);
    outbox.send(
      toJsonMessage('status', { input: feed.name, status, dropped, withheld: outbox.withheld }),
    );
  }

  /** One bad message must not stop a robot, nor fill its log. */
  #guard(running: Running, work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!isScenewiseError(error)) {
        this.#fail(error);
        return;
      }
      const fault = error.message.replace(/[\d.]+/g, '');
      if (fault !== running.lastFault) this.#options.warn(error.message);
      running.lastFault = fault;
    }
  }
}
