import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { encode } from 'cborg';
import { WebSocketServer } from 'ws';
import type { WebSocket } from 'ws';

export interface Published {
  topic: string;
  /** As it was advertised. */
  type: string | undefined;
  msg: unknown;
}

interface Request extends Published {
  op: string;
  id: string;
  compression?: string;
  fragment_size?: number;
  service?: string;
  values?: unknown;
}

/** The ways in which installations of rosbridge_server differ. */
export interface Behaviour {
  /** Above this a message is fragmented, or lost if it is CBOR. By default ROS 2's 1,000,000. */
  maxMessageSize?: number;
  /** Whether a client's `fragment_size` cannot raise that limit. */
  capsFragments?: boolean;
  /** Whether it sends nothing on a subscription in CBOR, as older servers for ROS 2 do. */
  failsOnCbor?: boolean;
  /** Milliseconds that each request takes. The others wait in a queue with no bound. */
  requestDelay?: number;
  /** Milliseconds that rosapi takes to answer. */
  rosapiDelay?: number;
  /** What the link carries from a client to the server. */
  bytesPerSecond?: number;
  /** Topics to which another client is subscribed already. Of their latched messages, only one comes. */
  shared?: string[];
}

/** A message's fields as the server converts them, with bytes left as they are. */
function plain(value: unknown): unknown {
  if (value instanceof Uint8Array) return value;
  if (Array.isArray(value) || ArrayBuffer.isView(value))
    return Array.from(value as unknown[], plain);
  if (typeof value !== 'object' || value === null)
    return typeof value === 'bigint' ? Number(value) : value;
  const { sec, nsec } = value as { sec?: number; nsec?: number };
  if (nsec !== undefined) return { secs: sec, nsecs: nsec };
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, plain(item)]));
}

/** A message as rosbridge sends it in JSON. */
export function toWire(topic: string, msg: unknown): string {
  function replace(this: Record<string, unknown>, key: string, value: unknown): unknown {
    // A Buffer has already been through its own `toJSON`.
    const original = this[key];
    return original instanceof Uint8Array ? Buffer.from(original).toString('base64') : value;
  }
  return JSON.stringify({ op: 'publish', topic, msg: plain(msg) }, replace);
}

/** One connection's state. */
interface Client {
  socket: WebSocket;
  fragmentSize: number;
  advertised: Map<string, string | undefined>;
  /** After text that does not parse, the server's buffer never makes sense again. */
  isJammed?: boolean;
}

/** A server on loopback for tests and benchmarks, which behaves as rosbridge_server's source does. */
export class Rosbridge {
  readonly subscriptions = new Map<string, Request & { client: Client }>();
  /** Every request, as it came. */
  readonly texts: string[] = [];
  readonly published: Published[] = [];
  /** The payload bytes that went to clients, and came from them. */
  readonly bytes = { sent: 0, received: 0 };
  /** How many requests wait now, and the most that ever did. */
  readonly queue = { length: 0, longest: 0 };
  /** On a server with no rosapi, the topics that are not published yet. */
  readonly unpublished = new Set<string>();
  onPublish?: (published: Published) => void;
  readonly #server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  readonly #types: Record<string, string> | undefined;
  readonly #behaviour: Behaviour;
  /** What each publisher of a topic has latched. */
  readonly #latched = new Map<string, unknown[]>();
  readonly #services = new Map<string, Client>();
  #onResponse?: (values: unknown) => void;
  /** A client's /tf is transient local. Later subscribers ask for that, and miss the robot's own. */
  #isTfTransientLocal = false;

  /** `types` are by topic. Without them, the server has no rosapi. */
  constructor(types?: Record<string, string>, behaviour: Behaviour = {}) {
    this.#types = types;
    this.#behaviour = behaviour;
    this.#server.on('connection', (socket) => this.#serve(socket));
  }

  /** Waits until it listens, and gives its URL. */
  async start(): Promise<string> {
    await once(this.#server, 'listening');
    return `ws://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  /** The robot begins to publish a topic. */
  offer(topic: string, type: string): void {
    if (this.#types) this.#types[topic] = type;
  }

  /** A new publisher latches a message. As in ROS 2, only those who subscribe after it get that. */
  latch(topic: string, msg: unknown): void {
    this.#latched.set(topic, [...(this.#latched.get(topic) ?? []), msg]);
  }

  /** Calls a service that a client has advertised, and gives its response. */
  call(service: string): Promise<unknown> {
    const client = this.#services.get(service);
    if (client)
      this.#write(client, JSON.stringify({ op: 'call_service', id: 1, service, args: {} }));
    return new Promise((resolve) => (this.#onResponse = resolve));
  }

  /** Sends a message of the robot's in the encoding that was asked for. Text is sent as it is. */
  send(topic: string, msg: unknown): void {
    const { client, compression } = this.subscriptions.get(topic) ?? {};
    if (!client) return;
    if (typeof msg === 'string') this.#write(client, msg);
    else if (compression !== 'cbor') this.#writeJson(client, toWire(topic, msg));
    else if (!this.#behaviour.failsOnCbor) {
      const bytes = encode({ op: 'publish', topic, msg: plain(msg) }, { float64: true });
      if (bytes.length <= client.fragmentSize) this.#write(client, bytes);
    }
  }

  /** Breaks every connection. */
  drop(): void {
    this.subscriptions.clear();
    for (const socket of this.#server.clients) socket.terminate();
  }

  close(): void {
    this.drop();
    this.#server.close();
  }

  #write({ socket }: Client, data: string | Uint8Array): void {
    this.bytes.sent += data.length;
    socket.send(data);
  }

  #writeJson(client: Client, text: string): void {
    const size = client.fragmentSize;
    const total = Math.ceil(text.length / size);
    for (let num = 0; num < total; num++) {
      const data = text.slice(num * size, (num + 1) * size);
      this.#write(
        client,
        total === 1 ? text : JSON.stringify({ op: 'fragment', id: 0, data, num, total }),
      );
    }
  }

  #serve(socket: WebSocket): void {
    this.subscriptions.clear();
    const { maxMessageSize = 1e6, requestDelay = 0, bytesPerSecond = Infinity } = this.#behaviour;
    const client: Client = { socket, fragmentSize: maxMessageSize, advertised: new Map() };
    let turn = Promise.resolve();
    socket.on('error', () => undefined);
    socket.on('message', (data: Buffer) => {
      this.bytes.received += data.length;
      this.texts.push(String(data));
      this.queue.longest = Math.max(this.queue.longest, ++this.queue.length);
      turn = turn.then(async () => {
        const delay = requestDelay + (1000 * data.length) / bytesPerSecond;
        if (delay >= 1) await sleep(delay, undefined, { ref: false });
        this.queue.length--;
        // What still waits when the connection ends is thrown away.
        if (socket.readyState === socket.OPEN) this.#handle(client, String(data));
      });
    });
  }

  #handle(client: Client, text: string): void {
    const request = client.isJammed ? undefined : parseStrictly(text);
    client.isJammed = !request;
    if (!request) return;
    const { op, id, topic, type, msg, fragment_size: size } = request;
    if (size !== undefined && !this.#behaviour.capsFragments) client.fragmentSize = size;
    if (op === 'subscribe') this.#subscribe(client, request);
    if (op === 'unsubscribe') this.subscriptions.delete(topic);
    if (op === 'advertise_service') this.#services.set(request.service ?? '', client);
    if (op === 'service_response') this.#onResponse?.(request.values);
    if (op === 'advertise') this.#advertise(client, topic, type);
    if (op === 'publish' && client.advertised.has(topic) && !holdsNull(msg)) {
      const published = { topic, type: client.advertised.get(topic), msg };
      this.published.push(published);
      this.onPublish?.(published);
      this.send(topic, msg);
    }
    if (op !== 'call_service') return;
    const types = this.#types;
    const values = types
      ? { topics: Object.keys(types), types: Object.values(types) }
      : 'no such service';
    const answer = JSON.stringify({ op: 'service_response', id, result: !!types, values });
    setTimeout(() => this.#writeJson(client, answer), this.#behaviour.rosapiDelay).unref();
  }

  /** Without a type, a topic that is not published yet is refused, and only the server's log says so. */
  #subscribe(client: Client, request: Request): void {
    const { topic, type = this.#types?.[topic] } = request;
    const isUnknown = type === undefined && (this.#types ?? this.unpublished.has(topic));
    if (isUnknown || (topic === '/tf' && this.#isTfTransientLocal)) return;
    const isNew = !this.subscriptions.has(topic);
    this.subscriptions.set(topic, { client, ...request });
    const latched = isNew ? (this.#latched.get(topic) ?? []) : [];
    const most = this.#behaviour.shared?.includes(topic) ? 1 : Infinity;
    for (const msg of latched.slice(0, most)) this.send(topic, msg);
  }

  /** A topic that has another type already is refused, and only the server's log says so. */
  #advertise(client: Client, topic: string, type: string | undefined): void {
    const established = this.#types?.[topic]?.replace('/msg/', '/') ?? type;
    if (established === type) client.advertised.set(topic, type);
    this.#isTfTransientLocal ||= topic === '/tf';
  }
}

/** As simplejson from 3.19.1 on, which refuses a bare NaN. */
function parseStrictly(text: string): Request | undefined {
  try {
    return JSON.parse(text) as Request;
  } catch {
    return undefined;
  }
}

/** The server's conversion takes no null for a number. */
function holdsNull(value: unknown): boolean {
  return value === null || (typeof value === 'object' && Object.values(value).some(holdsNull));
}
