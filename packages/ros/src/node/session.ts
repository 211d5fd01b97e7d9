import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { isRecord, isScenewiseError } from '@scenewise/errors';
import { textType } from '../messages.js';
import type { Outgoing } from '../messages.js';
import { diagnostics } from './health.js';
import type { Fault } from './health.js';
import { Inbox } from './inbox.js';
import type { Job } from './job.js';
import type { Link, LiveTopic, TriggerResponse } from './link.js';
import { Outbox } from './outbox.js';
import { Runner } from './runner.js';
import type { Surroundings } from './runner.js';

export interface SessionOptions extends Pick<Surroundings, 'staleAfter' | 'warn' | 'notice'> {
  /** What the published topics start with, up to and including a slash. By default the link's. */
  prefix?: string;
}

/** All in milliseconds. The time between looks at what has waited long enough. */
const tick = 25;
/** Work that has gone on for this long may have let a backlog build up. */
const longWork = 15;
/** How long work may give way to reading a backlog. */
const maxCatchUp = 250;
/** The time between looks at the robot's topics. While all goes well, it doubles up to the last. */
const firstLook = 1000;
const lastLook = 32_000;

/** Runs jobs on one link. */
export class Session {
  readonly #link: Link;
  readonly #options: SessionOptions;
  readonly #inbox: Inbox;
  readonly #outbox: Outbox;
  readonly #runners: Runner[];
  readonly #failed: Promise<never>;
  #fail: (error: unknown) => void = () => undefined;
  /** All that were ever listed: a camera that has died is still the one to wait for. */
  #topics?: Map<string, LiveTopic>;
  #isAwake = false;
  #isStopped = false;
  /** When the last work ended, the idle time until then, and when work without a pause began. */
  #lastWork = { at: 0, idle: 0, since: 0 };
  /** The robot's time when it last moved, and when that was. */
  #clock = { time: NaN, at: 0 };

  constructor(link: Link, jobs: readonly Job<unknown>[], options: SessionOptions) {
    this.#link = link;
    this.#options = options;
    this.#inbox = new Inbox(link);
    this.#outbox = new Outbox(link, options.prefix ?? link.prefix, options.staleAfter);
    this.#failed = new Promise((_, reject) => (this.#fail = reject));
    const around = { ...options, link, inbox: this.#inbox, outbox: this.#outbox };
    link.advertise(this.#outbox.nameOf('status'), textType);
    link.advertise(diagnostics.topic, diagnostics.type);
    this.#runners = jobs.map((job) => {
      const runner = new Runner(job, { ...around, wake: () => this.#wake(), fail: this.#fail });
      this.#offer(job, runner);
      return runner;
    });
  }

  /** Runs until the link closes or `stopped` resolves. It rejects with a fault that is not the input's. */
  async run(stopped: Promise<unknown>): Promise<void> {
    const timer = setInterval(() => this.#wake(), tick);
    try {
      await Promise.race([this.#link.closed, stopped, this.#failed, this.#watchTopics()]);
    } finally {
      clearInterval(timer);
      this.#isStopped = true;
      for (const runner of this.#runners) runner.finish();
      for (const runner of this.#runners) runner.end();
      this.#outbox.drain();
    }
  }

  #offer({ outputs = {}, services = {}, requests = {} }: Job<unknown>, runner: Runner): void {
    const [link, outbox] = [this.#link, this.#outbox];
    const attempt = (work: () => Outgoing[]): TriggerResponse => {
      try {
        if (!this.#isStopped) runner.post(work());
        return { success: !this.#isStopped, message: '' };
      } catch (error) {
        if (isScenewiseError(error)) this.#options.warn(error.message);
        else this.#fail(error);
        return { success: false, message: String(error) };
      }
    };
    for (const [name, type] of Object.entries(outputs)) link.advertise(outbox.nameOf(name), type);
    for (const [name, call] of Object.entries(services))
      link.offer(outbox.nameOf(name), () => attempt(call));
    for (const [name, take] of Object.entries(requests)) {
      link.subscribe(outbox.nameOf(name), { type: textType }, (read) => {
        attempt(() => take(textOf(read())));
      });
    }
  }

  /** Topics come in any order and at any time. Asking costs a server, so a sound robot is seldom asked. */
  async #watchTopics(): Promise<void> {
    const isInNeed = (): boolean => this.#runners.some((runner) => runner.isInNeed);
    for (
      let period = firstLook;
      ;
      period = isInNeed() ? firstLook : Math.min(2 * period, lastLook)
    ) {
      const listed = await this.#link.topics();
      if (this.#isStopped) return;
      this.#follow(listed);
      let waited = 0;
      do await sleep(firstLook, undefined, { ref: false });
      while ((waited += firstLook) < period && !isInNeed());
      if (this.#hasStopped()) return;
    }
  }

  #hasStopped(): boolean {
    return this.#isStopped;
  }

  #follow(listed: LiveTopic[] | undefined): void {
    for (const topic of listed ?? []) {
      if (!topic.hasNoPublisher || !this.#topics?.has(topic.name))
        (this.#topics ??= new Map()).set(topic.name, topic);
    }
    const topics = this.#topics ? [...this.#topics.values()] : listed;
    for (const runner of this.#runners) {
      runner.follow({ topics, resolve: (name) => this.#link.resolve(name) });
      this.#inbox.renew(runner, runner.isInNeed);
    }
  }

  /** After long work, more waits until the process has been idle, which shows that the link holds nothing newer. */
  #wake(): void {
    if (this.#isAwake) return;
    this.#isAwake = true;
    const attempt = (): void => {
      if (this.#isStopped) return;
      const hasCaughtUp = performance.nodeTiming.idleTime > this.#lastWork.idle + 0.1;
      const now = performance.now();
      const since = hasCaughtUp ? now : this.#lastWork.since;
      if (now > since + longWork && now < this.#lastWork.at + maxCatchUp) {
        setTimeout(attempt, 1);
        return;
      }
      this.#isAwake = false;
      try {
        const fault = this.#clockFault();
        for (const runner of this.#runners) runner.work(fault);
      } catch (error) {
        this.#fail(error);
      }
      this.#lastWork = { at: performance.now(), idle: performance.nodeTiming.idleTime, since };
    };
    setImmediate(attempt);
  }

  /** Nothing can grow stale by a clock that stands still. */
  #clockFault(): Fault | undefined {
    const [time, at] = [this.#link.now(), performance.now()];
    if (time !== this.#clock.time) this.#clock = { time, at };
    if (at - this.#clock.at <= 1000 * this.#options.staleAfter) return undefined;
    return { status: 'no-clock', cause: 'use_sim_time is set, but /clock does not advance.' };
  }
}

const textOf = (message: unknown): string => (isRecord(message) ? String(message.data) : '');
