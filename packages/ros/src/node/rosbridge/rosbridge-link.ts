import { isRecord } from '@scenewise/errors';
import { maxRecordBytes, shortType } from '../../bag/bag.js';
import type { Topic } from '../../bag/bag.js';
import { outputPrefix } from '../../messages.js';
import type { Header, Outgoing } from '../../messages.js';
import { absoluteName } from '../../topics.js';
import { isLatched } from '../link.js';
import type { Link, LiveTopic, SubscribeOptions, TriggerResponse, Unread } from '../link.js';
import { EncodingChoice } from './encoding-choice.js';
import { Receipts } from './receipts.js';
import { Transport } from './transport.js';
import type { Arrival } from './transport.js';
import { toJson, withBytes } from './wire.js';
import type { Operation } from './wire.js';

/** Milliseconds to wait for rosapi, which a server may lack. */
const rosapiWait = 1500;
/** Messages that the server may hold back on a topic where each one counts. */
const fullQueue = 100;

type Stamped = { header?: Partial<Header>; transforms?: Stamped[] } | undefined;

interface Subscription {
  receive: (read: Unread) => void;
  /** A request with the id of an earlier one takes its place. */
  ask: () => void;
  encoding?: EncodingChoice;
  /** Until it speaks, a topic that was not listed before we subscribed may be listed only for that. */
  hasNoPublisher: boolean;
}

/** One connection to a rosbridge server. */
export class RosbridgeLink implements Link {
  readonly name: string;
  readonly prefix: string;
  readonly closed: Promise<string>;
  /** Whether it opened, once that is known. */
  readonly opened: Promise<boolean>;
  readonly #transport: Transport;
  readonly #advertised = new Set<string>();
  readonly #subscriptions = new Map<string, Subscription>();
  readonly #services = new Map<string, () => TriggerResponse>();
  #receipts?: Receipts;
  #listing?: Topic[];
  #onListing?: () => void;
  /** ROS 1 names a stamp's fields differently, which shows in its topics or in the first message. */
  #isRos1 = false;

  constructor(url: string, prefix = outputPrefix) {
    // The rest of the address may hold a password.
    this.name = new URL(url).host;
    this.prefix = prefix;
    this.#transport = new Transport(url, (arrival) => this.#take(arrival));
    this.closed = this.#transport.closed;
    this.opened = this.#transport.opened.then((isOpen) => {
      if (isOpen) this.#receipts = new Receipts(this, `${prefix}receipts`);
      return isOpen;
    });
  }

  now(): number {
    return Date.now() / 1000;
  }

  resolve(name: string): string {
    return absoluteName(name);
  }

  /** A late answer serves the next call. */
  async topics(): Promise<LiveTopic[] | undefined> {
    await new Promise<void>((resolve) => {
      this.#onListing = resolve;
      this.#request({ op: 'call_service', id: 'topics', service: '/rosapi/topics', args: {} });
      setTimeout(resolve, rosapiWait).unref();
    });
    return this.#listing?.map((topic) => ({
      ...topic,
      hasNoPublisher: this.#subscriptions.get(topic.name)?.hasNoPublisher,
    }));
  }

  subscribe(topic: string, options: SubscribeOptions, receive: (read: Unread) => void): void {
    const { type, isNewestOnly, isBulky } = options;
    const request = { op: 'subscribe', id: topic, topic, type };
    const queue = isNewestOnly ? 1 : fullQueue;
    const ask = (): void =>
      this.#request({ ...request, queue_length: queue, compression: encoding?.current ?? 'none' });
    const encoding = isBulky ? new EncodingChoice(ask) : undefined;
    const hasNoPublisher = this.#listing?.every(({ name }) => name !== topic) ?? false;
    this.#subscriptions.set(topic, { receive, ask, encoding, hasNoPublisher });
    ask();
  }

  /**
   * The server refuses a topic whose type it does not know yet. For ROS 2, it also fits its quality of
   * service to the publishers of that moment, and so misses what later ones have latched.
   */
  renew(topic: string): void {
    this.#request({ op: 'unsubscribe', id: topic, topic });
    this.#subscriptions.get(topic)?.ask();
  }

  advertise(topic: string, type: string): void {
    if (this.#advertised.has(topic)) return;
    this.#advertised.add(topic);
    const latch = isLatched({ topic, type });
    this.#request({ op: 'advertise', id: topic, topic, type, latch, queue_size: latch ? 1 : 10 });
  }

  isHeard(): boolean {
    return true;
  }

  /**
   * rosbridge for ROS 2 publishes as transient local. On /tf, that makes its later subscribers ask
   * for the same, and so miss the robot's own transforms. /tf_static is transient local anyway.
   */
  publish({ topic: given, type, message }: Outgoing): void {
    const topic = absoluteName(given).replace(/\/tf$/, '/tf_static');
    this.advertise(topic, type);
    const msg = toJson(type, message, this.#isRos1);
    this.#transport.send(`{"op":"publish","topic":${JSON.stringify(topic)},"msg":`, ...msg, '}');
  }

  endBatch(): void {
    this.#receipts?.send();
  }

  isBehind(): boolean {
    return this.#transport.isClogged() || this.#receipts?.isBehind() === true;
  }

  offer(service: string, call: () => TriggerResponse): void {
    this.#services.set(service, call);
    this.#request({ op: 'advertise_service', service, type: 'std_srvs/Trigger' });
  }

  /** The server throws away what it has not yet published when the connection ends. */
  async close(): Promise<void> {
    for (const [topic, { encoding }] of this.#subscriptions) {
      encoding?.stop();
      if (encoding) this.#request({ op: 'unsubscribe', id: topic, topic });
    }
    if (this.#transport.isOpen()) await Promise.race([this.#receipts?.settle(), this.closed]);
    this.#transport.close();
  }

  /** Above its own limit the server fragments JSON, and fails on CBOR, unless a request sets another. */
  #request(operation: Operation): void {
    this.#transport.send(JSON.stringify({ ...operation, fragment_size: maxRecordBytes }));
  }

  #take({ topic, isBinary, read }: Arrival): void {
    if (topic === undefined) {
      this.#obey(read());
      return;
    }
    const subscription = this.#subscriptions.get(topic);
    if (!subscription) return;
    const { receive, encoding } = subscription;
    subscription.hasNoPublisher = false;
    encoding?.note(isBinary);
    receive(() => {
      const msg = read()?.msg;
      const stamped = msg as Stamped;
      this.#isRos1 ||=
        (stamped?.header ?? stamped?.transforms?.[0]?.header)?.stamp?.secs !== undefined;
      return encoding ? withBytes(msg) : msg;
    });
  }

  #obey({ op, id, service, values }: Operation = { op: '' }): void {
    const call = op === 'call_service' && this.#services.get(String(service));
    if (call) this.#request({ op: 'service_response', id, service, values: call(), result: true });
    if (op !== 'service_response') return;
    this.#listing = listingOf(values) ?? this.#listing;
    this.#isRos1 ||= this.#listing?.some(({ type }) => type === 'rosgraph_msgs/Log') === true;
    this.#onListing?.();
  }
}

function listingOf(answer: unknown): Topic[] | undefined {
  if (!isRecord(answer)) return undefined;
  const { topics, types } = answer;
  if (!Array.isArray(topics) || !Array.isArray(types)) return undefined;
  return topics.map((name, at) => ({ name: String(name), type: shortType(String(types[at])) }));
}
