import { isRecord } from '@scenewise/errors';
import { maxRecordBytes, shortType } from '../bag/bag.js';
import type { Topic } from '../bag/bag.js';
import type { Header, Outgoing } from '../messages.js';
import { EncodingChoice } from './encoding-choice.js';
import { Transport } from './transport.js';
import type { Operation } from './wire.js';

/** Milliseconds to wait for rosapi, which a server may lack. */
const rosapiWait = 1500;

const maxLatched = 1000;

type Stamped = { header?: Partial<Header>; transforms?: Stamped[] } | undefined;

export interface SubscribeOptions {
  /** Without it, the server finds it out. */
  type: string | undefined;
  /** How many messages the server may hold back for us. */
  queue: number;
  /** Whether the messages are images or clouds, which are worth a binary encoding. */
  isBulky?: boolean;
}

interface Subscription {
  receivers: ((message: unknown) => void)[];
  /** A latched topic is sent once per connection, however many jobs come to listen to it. */
  latched?: Map<string, unknown>;
  encoding?: EncodingChoice;
}

/** One connection to a rosbridge server. When it drops, make another. */
export class Connection {
  readonly transport: Transport;
  readonly #advertised = new Set<string>();
  readonly #subscriptions = new Map<string, Subscription>();
  #listing?: Topic[];
  #onListing?: () => void;
  /** ROS 1 names a stamp's fields differently, which shows in the first message. */
  #isRos1 = false;

  constructor(url: string) {
    this.transport = new Transport(url, (operation, isBinary) => {
      if (operation.op === 'publish') this.#deliver(operation, isBinary);
      if (operation.op !== 'service_response') return;
      this.#listing = listingOf(operation.values) ?? this.#listing;
      this.#onListing?.();
    });
  }

  /** The server's topics; undefined when it will not say. A late answer serves the next call. */
  async topics(): Promise<Topic[] | undefined> {
    await new Promise<void>((resolve) => {
      this.#onListing = resolve;
      this.#request({ op: 'call_service', id: 'topics', service: '/rosapi/topics', args: {} });
      setTimeout(resolve, rosapiWait).unref();
    });
    return this.#listing;
  }

  subscribe(topic: string, options: SubscribeOptions, receive: (message: unknown) => void): void {
    const known = this.#subscriptions.get(topic);
    if (known) {
      for (const message of known.latched?.values() ?? []) receive(message);
      known.receivers.push(receive);
      return;
    }
    // A request with the id of an earlier one takes its place.
    const ask = (compression: string): void => {
      const { type, queue } = options;
      this.#request({ op: 'subscribe', id: topic, topic, type, queue_length: queue, compression });
    };
    this.#subscriptions.set(topic, {
      receivers: [receive],
      latched: topic.endsWith('_static') ? new Map() : undefined,
      encoding: options.isBulky ? new EncodingChoice(ask) : undefined,
    });
    if (!options.isBulky) ask('none');
  }

  advertise(topic: string, type: string): void {
    if (this.#advertised.has(topic)) return;
    this.#advertised.add(topic);
    const latch = topic.endsWith('_static');
    this.#request({ op: 'advertise', id: topic, topic, type, latch, queue_size: latch ? 1 : 10 });
  }

  publish({ topic, type, message }: Outgoing): void {
    this.advertise(topic, type);
    const msg = this.#isRos1 ? withRos1Times(message) : message;
    this.transport.send({ op: 'publish', topic, msg });
  }

  /** Above its own limit the server fragments JSON, and fails on CBOR, unless a request sets another. */
  #request(operation: Operation): void {
    this.transport.send({ ...operation, fragment_size: maxRecordBytes });
  }

  #deliver({ topic, msg }: Operation, isBinary: boolean): void {
    const subscription = this.#subscriptions.get(String(topic));
    if (!subscription) return;
    const { receivers, latched, encoding } = subscription;
    const stamped = msg as Stamped;
    this.#isRos1 ||=
      (stamped?.header ?? stamped?.transforms?.[0]?.header)?.stamp?.secs !== undefined;
    encoding?.note(isBinary);
    if (latched && latched.size < maxLatched) latched.set(childFramesOf(msg), msg);
    const message = encoding ? withBytes(msg) : msg;
    for (const receive of receivers) receive(message);
  }
}

function listingOf(answer: unknown): Topic[] | undefined {
  if (!isRecord(answer)) return undefined;
  const { topics, types } = answer;
  if (!Array.isArray(topics) || !Array.isArray(types)) return undefined;
  return topics.map((name, at) => ({ name: String(name), type: shortType(String(types[at])) }));
}

/** A later static message about the same frames replaces an earlier one. */
function childFramesOf(message: unknown): string {
  const transforms =
    isRecord(message) && Array.isArray(message.transforms) ? message.transforms : [];
  return JSON.stringify(transforms.filter(isRecord).map((one) => one.child_frame_id));
}

/** In JSON, rosbridge sends the data of an image or a cloud as base64, or as a list. */
function withBytes(message: unknown): unknown {
  if (!isRecord(message)) return message;
  const { data } = message;
  if (typeof data === 'string') return { ...message, data: Buffer.from(data, 'base64') };
  return Array.isArray(data) ? { ...message, data: Uint8Array.from(data as number[]) } : message;
}

function withRos1Times(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withRos1Times);
  if (!isRecord(value) || ArrayBuffer.isView(value)) return value;
  if ('nanosec' in value) return { secs: value.sec, nsecs: value.nanosec };
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withRos1Times(item)]));
}
