import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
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
}

/** A message as rosbridge sends it. */
export function toWire(topic: string, msg: unknown): string {
  function replace(this: Record<string, unknown>, key: string, value: unknown): unknown {
    // A Buffer has already been through its own `toJSON`.
    const original = this[key];
    if (original instanceof Uint8Array) return Buffer.from(original).toString('base64');
    const { sec, nsec } = (original ?? {}) as { sec?: number; nsec?: number };
    if (nsec !== undefined) return { secs: sec, nsecs: nsec };
    if (ArrayBuffer.isView(value)) return [...(value as Float64Array)];
    return typeof value === 'bigint' ? Number(value) : value;
  }
  return JSON.stringify({ op: 'publish', topic, msg }, replace);
}

/** A server of the rosbridge protocol on loopback, for tests and benchmarks. */
export class Rosbridge {
  readonly subscriptions = new Map<string, Request & { socket: WebSocket }>();
  /** Every request, as it came. */
  readonly texts: string[] = [];
  readonly published: Published[] = [];
  onPublish?: (published: Published) => void;
  readonly #server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  readonly #types: Record<string, string> | undefined;

  /** `types` are by topic. Without them, the server has no rosapi. */
  constructor(types?: Record<string, string>) {
    this.#types = types;
    this.#server.on('connection', (socket) => this.#serve(socket));
  }

  /** Waits until it listens, and gives its URL. */
  async start(): Promise<string> {
    await once(this.#server, 'listening');
    return `ws://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  /** Text is sent as it is. */
  send(topic: string, msg: unknown): void {
    this.subscriptions.get(topic)?.socket.send(typeof msg === 'string' ? msg : toWire(topic, msg));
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

  #serve(socket: WebSocket): void {
    this.subscriptions.clear();
    const advertised = new Map<string, string | undefined>();
    const types = this.#types;
    socket.on('error', () => undefined);
    socket.on('message', (data: Buffer) => {
      const text = String(data);
      this.texts.push(text);
      const request = JSON.parse(
        text.replaceAll('[NaN', '[null').replaceAll(',NaN', ',null'),
      ) as Request;
      const { op, id, topic, type, msg } = request;
      if (op === 'subscribe') this.subscriptions.set(topic, { socket, ...request });
      if (op === 'advertise') advertised.set(topic, type);
      if (op === 'publish') {
        const published = { topic, type: advertised.get(topic), msg };
        this.published.push(published);
        this.onPublish?.(published);
      }
      if (op !== 'call_service') return;
      const values = types
        ? { topics: Object.keys(types), types: Object.values(types) }
        : 'no such service';
      socket.send(JSON.stringify({ op: 'service_response', id, result: !!types, values }));
    });
  }
}
