import { messageOf } from '@scenewise/errors';
import { decodeLeniently } from '@scenewise/formats';
import { WebSocket } from 'ws';
import { maxRecordBytes } from '../bag/bag.js';
import { Fragments, fromWire, toJson } from './wire.js';
import type { Operation } from './wire.js';

/** Milliseconds between pings, and the silence after which the server counts as gone. */
const ping = 1000;
const silence = 5000;
/** Milliseconds that the server gets to answer a close. */
const parting = 250;
/** With more than this still unsent, the link does not keep up. */
const maxUnsentBytes = 1 << 22;

/** The link to the server. It notices a dead connection, and drops superseded frames unparsed. */
export class Transport {
  /** Whether it opened, once that is known. */
  readonly opened: Promise<boolean>;
  /** Why it ended, once it has. */
  readonly closed: Promise<string>;
  /** For each topic, how many messages a newer one has replaced. */
  readonly dropped = new Map<string, number>();
  /** Called when a message is held for `release`. */
  onHold?: () => void;
  readonly #socket: WebSocket;
  readonly #receive: (operation: Operation, isBinary: boolean) => void;
  readonly #held = new Map<string, (() => void) | undefined>();
  readonly #fragments = new Fragments();

  constructor(url: string, receive: (operation: Operation, isBinary: boolean) => void) {
    const socket = new WebSocket(url, {
      handshakeTimeout: silence,
      maxPayload: maxRecordBytes,
      perMessageDeflate: false,
    });
    this.#socket = socket;
    this.#receive = receive;
    let unanswered = 0;
    const watchdog = setInterval(() => {
      if (++unanswered > silence / ping) socket.terminate();
      else if (this.isOpen()) socket.ping();
    }, ping);
    let reason = 'the connection was closed';
    socket.on('error', (error) => (reason = messageOf(error) || 'the connection was refused'));
    socket.on('pong', () => (unanswered = 0));
    socket.on('message', (data: Buffer, isBinary) => {
      unanswered = 0;
      this.#take(data, isBinary);
    });
    socket.on('close', () => clearInterval(watchdog));
    this.closed = new Promise((resolve) => socket.on('close', () => resolve(reason)));
    this.opened = new Promise((resolve) => {
      socket.on('open', () => resolve(true)).on('close', () => resolve(false));
    });
  }

  /** From now on only this topic's newest message is kept, until `release`. */
  keepNewestOf(topic: string): void {
    this.#held.set(topic, undefined);
  }

  release(): void {
    for (const [topic, deliver] of this.#held) {
      this.#held.set(topic, undefined);
      deliver?.();
    }
  }

  #take(data: Buffer, isBinary: boolean): void {
    // CBOR costs next to nothing to decode, but a frame as JSON does.
    const decoded = isBinary ? fromWire(data, true) : undefined;
    const topic = isBinary ? decoded?.topic : topicOfJson(data);
    const deliver = (): void => {
      const operation = isBinary ? decoded : fromWire(data, false);
      if (operation?.op === 'fragment') {
        const whole = this.#fragments.add(operation);
        if (whole !== undefined) this.#take(Buffer.from(whole), false);
      } else if (operation) this.#receive(operation, isBinary);
    };
    if (typeof topic !== 'string' || !this.#held.has(topic)) {
      deliver();
      return;
    }
    if (this.#held.get(topic)) this.dropped.set(topic, (this.dropped.get(topic) ?? 0) + 1);
    this.#held.set(topic, deliver);
    this.onHold?.();
  }

  send(operation: Operation): void {
    if (this.isOpen()) this.#socket.send(toJson(operation));
  }

  /** What has been sent still gets a moment to go out. */
  close(): void {
    this.#socket.close();
    setTimeout(() => this.#socket.terminate(), parting).unref();
  }

  isOpen(): boolean {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  isClogged(): boolean {
    return this.#socket.bufferedAmount > maxUnsentBytes;
  }
}

function topicOfJson(data: Buffer): string | undefined {
  const start = decodeLeniently(data.subarray(0, 512));
  return /^\{\s*"op":\s*"publish",\s*"topic":\s*"([^"]*)"/.exec(start)?.[1].replaceAll('\\/', '/');
}
