import type { Writable } from 'node:stream';
import { messageOf } from '@scenewise/errors';
import { decodeLeniently } from '@scenewise/formats';
import { WebSocket } from 'ws';
import { maxRecordBytes } from '../../bag/bag.js';
import { Fragments, fromWire } from './wire.js';
import type { Operation } from './wire.js';

/** Milliseconds between pings, and the silence after which the server counts as gone. */
const ping = 1000;
const silence = 5000;
/** Milliseconds that the server gets to answer a close. */
const parting = 250;
/** With more than this still unsent, the link does not keep up. */
const maxUnsentBytes = 1 << 22;

/** What the server has sent. A frame as JSON costs much to read, so that is left to whoever needs it. */
export interface Arrival {
  /** Where it is a published message. */
  topic?: string;
  isBinary: boolean;
  read: () => Operation | undefined;
}

/** The socket to the server. It notices a dead connection. */
export class Transport {
  /** Whether it opened, once that is known. */
  readonly opened: Promise<boolean>;
  /** Why it ended, once it has. */
  readonly closed: Promise<string>;
  readonly #socket: WebSocket;
  readonly #receive: (arrival: Arrival) => void;
  readonly #fragments = new Fragments();
  #stream?: Writable;

  constructor(url: string, receive: (arrival: Arrival) => void) {
    const socket = new WebSocket(url, {
      handshakeTimeout: silence,
      maxPayload: maxRecordBytes,
      perMessageDeflate: false,
      // A mask guards proxies against a web page's scripts. One of zeros spares a pass over each byte.
      generateMask: (mask) => mask.fill(0),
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
    socket.on('upgrade', (response) => (this.#stream = response.socket));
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

  #take(data: Buffer, isBinary: boolean): void {
    const topic = isBinary ? undefined : topicOfJson(data);
    if (topic !== undefined) {
      this.#receive({ topic, isBinary, read: () => fromWire(data, false) });
      return;
    }
    const operation = fromWire(data, isBinary);
    if (operation?.op === 'fragment') {
      const whole = this.#fragments.add(operation);
      if (whole !== undefined) this.#take(Buffer.from(whole), false);
      return;
    }
    const published = operation?.op === 'publish' ? String(operation.topic) : undefined;
    this.#receive({ topic: published, isBinary, read: () => operation });
  }

  /** Sends the pieces as one text. All that is sent in one turn of the event loop takes one system call. */
  send(...pieces: string[]): void {
    if (!this.isOpen()) return;
    this.#stream?.cork();
    process.nextTick(() => this.#stream?.uncork());
    this.#socket.send(bytesOf(pieces), { binary: false });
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

/** Joining the pieces as text would copy a cloud twice more. */
function bytesOf(pieces: readonly string[]): Buffer {
  const bytes = Buffer.allocUnsafe(
    pieces.reduce((sum, piece) => sum + Buffer.byteLength(piece), 0),
  );
  pieces.reduce((offset, piece) => offset + bytes.write(piece, offset), 0);
  return bytes;
}

function topicOfJson(data: Buffer): string | undefined {
  const start = decodeLeniently(data.subarray(0, 512));
  return /^\{\s*"op":\s*"publish",\s*"topic":\s*"([^"]*)"/.exec(start)?.[1].replaceAll('\\/', '/');
}
