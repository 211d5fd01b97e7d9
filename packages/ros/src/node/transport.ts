import { decodeLeniently } from '@scenewise/formats';
import { AbstractTransport } from 'roslib';
import { WebSocket } from 'ws';
import { MAX_RECORD_BYTES } from '../bag/bag.js';

/** Milliseconds between pings, and the silence after which the server counts as gone. */
const PING = 1000;
const SILENCE = 5000;
/** With more than this still unsent, further results are dropped: they would arrive stale. */
const MAX_UNSENT_BYTES = 1 << 22;

/**
 * roslib's link to the server. Unlike its own, this one notices a dead connection, carries numbers
 * that are not finite, and drops superseded frames before paying to parse them.
 */
export class Transport extends AbstractTransport {
  /** Whether the server takes Python's bare NaN. */
  takesNaN = false;
  /** How many messages a newer one has replaced. */
  dropped = 0;
  /** Called when a message is held for `release`. */
  onHold?: () => void;
  readonly #socket: WebSocket;
  readonly #held = new Map<string, Buffer | undefined>();

  constructor(url: string) {
    super();
    const socket = new WebSocket(url, {
      handshakeTimeout: SILENCE,
      maxPayload: MAX_RECORD_BYTES,
      perMessageDeflate: false,
    });
    this.#socket = socket;
    let unanswered = 0;
    const watchdog = setInterval(() => {
      if (++unanswered > SILENCE / PING) socket.terminate();
      else if (this.isOpen()) socket.ping();
    }, PING);
    socket.on('open', () => this.emit('open', undefined));
    socket.on('error', (error) => this.emit('error', error));
    socket.on('pong', () => (unanswered = 0));
    socket.on('message', (data: Buffer) => {
      unanswered = 0;
      this.#receive(data);
    });
    socket.on('close', () => {
      clearInterval(watchdog);
      this.emit('close', undefined);
    });
  }

  /** From now on only this topic's newest message is kept, until `release`. */
  keepNewestOf(topic: string): void {
    this.#held.set(topic, undefined);
  }

  release(): void {
    for (const [topic, data] of this.#held) {
      this.#held.set(topic, undefined);
      if (data) this.#deliver(data);
    }
  }

  #receive(data: Buffer): void {
    const start = decodeLeniently(data.subarray(0, 512));
    const topic = /^\{\s*"op":\s*"publish",\s*"topic":\s*"([^"]*)"/
      .exec(start)?.[1]
      .replaceAll('\\/', '/');
    if (topic === undefined || !this.#held.has(topic)) {
      this.#deliver(data);
      return;
    }
    if (this.#held.get(topic)) this.dropped++;
    this.#held.set(topic, data);
    this.onHold?.();
  }

  #deliver(data: Buffer): void {
    const text = data.toString();
    try {
      this.handleRawMessage(JSON.parse(text));
    } catch {
      // rosbridge writes a bare NaN in arrays of fixed length, such as a covariance.
      this.handleRawMessage(text.replace(/(?<=[[,:] ?)(NaN|-?Infinity)(?=[,\]}])/g, 'null'));
    }
  }

  send(message: { op: string }): void {
    if (message.op === 'publish' && this.#socket.bufferedAmount > MAX_UNSENT_BYTES) return;
    this.#socket.send(toJson(message, this.takesNaN));
  }

  close(): void {
    this.#socket.terminate();
  }

  isConnecting = (): boolean => this.#socket.readyState === WebSocket.CONNECTING;
  isOpen = (): boolean => this.#socket.readyState === WebSocket.OPEN;
  isClosing = (): boolean => this.#socket.readyState === WebSocket.CLOSING;
  isClosed = (): boolean => this.#socket.readyState === WebSocket.CLOSED;
}

/**
 * Bytes go as base64. JSON has no Infinity, but every parser reads 1e999 as that. Nor has it NaN:
 * the protocol's own form is null, which rosbridge_server sends but refuses to receive.
 */
function toJson(value: unknown, takesNaN: boolean): string {
  if (value instanceof Uint8Array) return `"${Buffer.from(value).toString('base64')}"`;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    return `[${Array.from(value as unknown[], (item) => toJson(item, takesNaN)).join()}]`;
  }
  if (typeof value === 'object' && value !== null) {
    const entries = Object.entries(value).filter(([, item]) => item !== undefined);
    return `{${entries.map(([key, item]) => `${JSON.stringify(key)}:${toJson(item, takesNaN)}`).join()}}`;
  }
  if (value === Infinity) return '1e999';
  return takesNaN && Number.isNaN(value) ? 'NaN' : JSON.stringify(value);
}
