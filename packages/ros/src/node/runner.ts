import { isScenewiseError } from '@scenewise/errors';
import { warnOnce } from '../assembler.js';
import type { Outgoing } from '../messages.js';
import { describeTopics } from '../topics.js';
import type { Feed, Graph } from './feeds.js';
import { Health, isGrave, reportMessages } from './health.js';
import type { Fault, Status } from './health.js';
import type { Inbox } from './inbox.js';
import type { Job, Turn } from './job.js';
import { isStaticTf } from './link.js';
import type { Link, Unread } from './link.js';
import type { Outbox, Sender } from './outbox.js';

/** What the jobs on one link share. */
export interface Surroundings {
  link: Link;
  inbox: Inbox;
  outbox: Outbox;
  /** Seconds without usable input after which it counts as stale. */
  staleAfter: number;
  warn: (message: string) => void;
  notice: (message: string) => void;
  /** Asks for a call of `work`. */
  wake: () => void;
  /** Ends the run with a fault that is not the input's. */
  fail: (error: unknown) => void;
}

/** Milliseconds between repeats of an unchanged status. */
const statusPeriod = 1000;
/** Milliseconds for which the link counts as slow after a result was withheld. */
const slowPeriod = 2000;

/** Runs one job on one link: feeds it, publishes what it gives, and reports how it fares. */
export class Runner implements Sender {
  tfTopic = '/tf';
  readonly #job: Job<unknown>;
  readonly #around: Surroundings;
  readonly #warnOnce: (message: string) => void;
  #input: string;
  /** Until the topics are there, why not. */
  #waiting: Fault = { status: 'waiting', cause: 'The topics are not known yet.' };
  #running?: { feed: Feed<unknown>; health: Health };
  /** The newest message of the feed's `newestOf`. */
  #held?: Unread;
  #dropped = 0;
  #withheld = { count: 0, at: -Infinity };
  #reported?: { fault?: Fault; at: number };
  #told: Status = 'ok';
  #lastError?: string;
  #lastWaiting?: string;

  constructor(job: Job<unknown>, around: Surroundings) {
    this.#job = job;
    this.#around = around;
    this.#input = job.name;
    this.#warnOnce = warnOnce(around.warn);
  }

  /** Whether its topics are lacking, or bring nothing of use. */
  get isInNeed(): boolean {
    return !this.#running || isGrave(this.#reported?.fault);
  }

  /** Starts the job if the topics allow. One that runs keeps its input, but takes better companions. */
  follow(graph: Graph): void {
    const running = this.#running;
    if (running) {
      // Topics that would have stopped it from starting do not stop a robot that drives by it.
      this.#tryFeed(graph);
      const feed = this.#tryFeed({ ...graph, chosen: running.feed.source });
      if (feed && topicsOf(feed) !== topicsOf(running.feed)) this.#use(feed, graph);
      return;
    }
    const { name } = this.#job;
    const feed = this.#job.feed(graph);
    if (feed.assembler) {
      this.#use(feed, graph);
      this.#around.notice(`Reading ${name} from ${feed.name}.`);
      return;
    }
    const advice = graph.topics
      ? describeTopics(graph.topics.filter(({ hasNoPublisher }) => !hasNoPublisher))
      : 'The server does not list its topics, so name them.';
    const cause = `Waiting for ${feed.lacking ?? `a topic with ${name}`}.`;
    // Discovery takes a while, so the first list of topics may be far from whole.
    const warning = `${cause} ${advice}`;
    if (warning !== this.#lastWaiting) this.#around.warn(warning);
    this.#lastWaiting = warning;
    this.#input = feed.name ?? name;
    this.#waiting = { status: 'waiting', cause };
  }

  #tryFeed(graph: Graph): Feed<unknown> | undefined {
    try {
      const feed = this.#job.feed(graph);
      return feed.assembler && feed;
    } catch (error) {
      if (!isScenewiseError(error)) throw error;
      this.#warnOnce(`${error.message} Meanwhile ${this.#input} is still read.`);
      return undefined;
    }
  }

  #use(feed: Feed<unknown>, { topics }: Graph): void {
    const { link, inbox, staleAfter, wake } = this.#around;
    const { assembler } = feed;
    this.#running = { feed, health: this.#running?.health ?? new Health(staleAfter, link.now()) };
    this.#input = feed.name;
    this.tfTopic = assembler.tfTopics.find((topic) => !isStaticTf(topic)) ?? '/tf';
    inbox.forget(this);
    for (const topic of assembler.topics) {
      const options = {
        type: topics?.find(({ name }) => name === topic)?.type ?? feed.typeOf(topic),
        isNewestOnly: topic === feed.newestOf,
        isBulky: feed.bulky?.includes(topic),
      };
      inbox.listen(this, topic, options, (read) => {
        if (!options.isNewestOnly) this.#guard(() => assembler.push(topic, read(), link.now()));
        else [this.#held, this.#dropped] = [read, this.#dropped + (this.#held ? 1 : 0)];
        if (this.#held ?? assembler.isWaiting) wake();
      });
    }
  }

  /** Does what is due. A `fault` of the whole link is reported in place of the job's own. */
  work(fault?: Fault): void {
    const now = this.#around.link.now();
    if (this.#running && !this.#handleDue(this.#running, now))
      this.#guard(() => this.post(this.#job.idle?.(this.#turn()) ?? []));
    this.#report(fault ?? this.#faultAt(now), now);
  }

  /** Uses what is still waiting, except for frames: they are stale by now. */
  finish(): void {
    if (this.#running && !this.#running.feed.newestOf) this.#handleDue(this.#running, Infinity);
  }

  end(): void {
    this.post(this.#job.end?.(this.#turn()) ?? []);
    this.#publish({ status: 'stopped', cause: 'The program has been stopped.' });
  }

  post(messages: readonly Outgoing[]): void {
    this.#around.outbox.post(this, messages);
  }

  noteWithheld(): void {
    this.#withheld = { count: this.#withheld.count + 1, at: performance.now() };
  }

  #turn(fault?: Fault): Turn {
    const { link, outbox } = this.#around;
    const isHeard = (output: string): boolean => link.isHeard(outbox.nameOf(output));
    return { now: link.now(), tf: this.#running?.feed.assembler.tf, fault, isHeard };
  }

  /** Says whether there was any input. */
  #handleDue({ feed, health }: { feed: Feed<unknown>; health: Health }, now: number): boolean {
    const { assembler, newestOf } = feed;
    const held = this.#held;
    this.#held = undefined;
    if (held && newestOf) this.#guard(() => assembler.push(newestOf, held(), now));
    const due = assembler.take(now);
    if (newestOf) this.#dropped += due.splice(0, due.length - 1).length;
    let hadInput = false;
    for (const build of due) {
      this.#guard(() => {
        const input = build();
        const turn = this.#turn(feed.faultOf(input, this.#around.staleAfter));
        if (input !== undefined) this.post(this.#job.handle(input, turn));
        if (input !== undefined || turn.fault) health.note(turn.fault, turn.now);
        hadInput ||= input !== undefined;
      });
    }
    return hadInput;
  }

  #faultAt(now: number): Fault | undefined {
    if (!this.#running) return this.#waiting;
    const silence = `The ${this.#job.name} input is stale: nothing has come from ${this.#input} for ${this.#around.staleAfter} s.`;
    const fault = this.#running.health.faultAt(now, silence);
    if (fault ?? performance.now() > this.#withheld.at + slowPeriod) return fault;
    const cause = `The server is too slow for the results of ${this.#input}, so only the newest are sent.`;
    return { status: 'slow', cause };
  }

  #report(fault: Fault | undefined, now: number): void {
    const status = fault?.status ?? 'ok';
    const isNew = status !== (this.#reported && (this.#reported.fault?.status ?? 'ok'));
    if (isNew || performance.now() > (this.#reported?.at ?? 0) + statusPeriod) this.#publish(fault);

    // Waiting and bad messages have been warned of where they were found.
    const isEarly = status !== 'slow' && this.#running?.health.isStarting(now);
    if (status === this.#told || status === 'waiting' || (fault && isEarly)) return;
    if (fault && status !== 'unusable') this.#around.warn(fault.cause);
    if (!fault && this.#told !== 'slow')
      this.#around.notice(`The ${this.#job.name} input is back.`);
    this.#told = status;
  }

  #publish(fault: Fault | undefined): void {
    const { link, outbox } = this.#around;
    this.#reported = { fault, at: performance.now() };
    const report = {
      input: this.#input,
      ...(fault ?? { status: 'ok' as const }),
      dropped: this.#dropped,
      withheld: this.#withheld.count,
    };
    const owner = link.resolve(outbox.nameOf('status')).replace(/^\/|\/?status$/g, '');
    for (const message of reportMessages(report, owner, link.now())) outbox.send(this, message);
  }

  /** One bad message must not stop a robot, nor fill its log. */
  #guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!isScenewiseError(error)) {
        this.#around.fail(error);
        return;
      }
      const { message } = error;
      this.#running?.health.note({ status: 'unusable', cause: message }, this.#around.link.now());
      const kind = message.replace(/[\d.]+/g, '');
      if (kind !== this.#lastError) this.#around.warn(message);
      this.#lastError = kind;
    }
  }
}

const topicsOf = ({ assembler }: Feed<unknown>): string => [...assembler.topics].join();
