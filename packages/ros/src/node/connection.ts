import { isRecord, messageOf } from '@scenewise/errors';
import { Ros, Topic as RosTopic } from 'roslib';
import { shortType } from '../bag/bag.js';
import type { Topic } from '../bag/bag.js';
import type { Header, Outgoing } from '../messages.js';
import { Transport } from './transport.js';

/** Milliseconds to wait for rosapi, which a server may lack. */
const ROSAPI_WAIT = 1500;

const MAX_LATCHED = 1000;

type Stamped = { header?: Partial<Header>; transforms?: Stamped[] } | undefined;

/** One connection to a rosbridge server. When it drops, make another. */
export class Connection {
  readonly transport: Transport;
  /** Whether it opened, once that is known. */
  readonly opened: Promise<boolean>;
  /** Why it ended, once it has. */
  readonly closed: Promise<string>;
  readonly #ros: Ros;
  readonly #publishers = new Map<string, RosTopic<unknown>>();
  /** A latched topic is sent once per connection, however many jobs come to listen to it. */
  readonly #latched = new Map<string, unknown[]>();
  /** ROS 1 names a stamp's fields differently, which shows in the first message. */
  #isRos1 = false;

  constructor(url: string) {
    this.transport = new Transport(url);
    this.#ros = new Ros({ transportFactory: () => Promise.resolve(this.transport) });
    let reason = 'the connection was closed';
    this.#ros.on('error', (error) => (reason = messageOf(error) || 'the connection was refused'));
    this.closed = new Promise((resolve) => this.#ros.once('close', () => resolve(reason)));
    this.opened = new Promise((resolve) => {
      this.#ros.once('connection', () => resolve(true)).once('close', () => resolve(false));
    });
    void this.#ros.connect(url);
  }

  /** The server's topics; undefined when it will not say. */
  async topics(): Promise<Topic[] | undefined> {
    const answer = await new Promise<unknown>((resolve) => {
      this.#ros.getTopics(resolve, resolve);
      setTimeout(resolve, ROSAPI_WAIT).unref();
    });
    if (!isRecord(answer) || !Array.isArray(answer.topics) || !Array.isArray(answer.types))
      return undefined;
    const { topics, types } = answer;
    // rosbridge_server, which is written in Python, announces itself with this topic.
    this.transport.takesNaN = topics.some((name) => String(name).endsWith('/client_count'));
    return topics.map((name, at) => ({ name: String(name), type: shortType(String(types[at])) }));
  }

  /** With no type, the server finds it out. `queue` is how many messages it may hold back for us. */
  subscribe(
    name: string,
    type: string | undefined,
    queue: number,
    receive: (message: unknown) => void,
  ): void {
    const earlier = this.#latched.get(name);
    const kept: unknown[] | undefined = !earlier && name.endsWith('_static') ? [] : undefined;
    if (kept) this.#latched.set(name, kept);
    for (const message of earlier ?? []) receive(message);
    const options = { name, messageType: type, queue_length: queue, reconnect_on_close: false };
    new RosTopic<Stamped>({ ros: this.#ros, ...options }).subscribe((message) => {
      this.#isRos1 ||=
        (message?.header ?? message?.transforms?.[0]?.header)?.stamp?.secs !== undefined;
      if (kept && kept.length < MAX_LATCHED) kept.push(message);
      receive(withBytes(message));
    });
  }

  publish({ topic, type, message }: Outgoing): void {
    if (!this.transport.isOpen()) return;
    const publisher =
      this.#publishers.get(topic) ??
      new RosTopic({
        ros: this.#ros,
        name: topic,
        messageType: type,
        queue_size: 10,
        reconnect_on_close: false,
      });
    this.#publishers.set(topic, publisher);
    publisher.publish(this.#isRos1 ? withRos1Times(message) : message);
  }
}

/** rosbridge sends the data of an image or a cloud as base64, or as a list. */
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
