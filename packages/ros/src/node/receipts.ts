import { isRecord } from '@scenewise/errors';
import type { Connection } from './connection.js';

const type = 'std_msgs/String';
/** How many batches may be on their way through the server at once. */
const mostInFlight = 4;
/** Milliseconds after which a receipt is sent again, since a topic may lose one. */
const repeat = 250;

/**
 * Tells whether the server keeps up. It reads all that it is sent into a queue with no bound, so the
 * socket shows nothing. But it publishes in order, so a receipt that follows a batch, and that we
 * subscribe to ourselves, comes back when that batch is out.
 */
export class Receipts {
  readonly #connection: Connection;
  readonly #topic: string;
  /** Other clients may share the topic. */
  readonly #sender = crypto.randomUUID().slice(0, 8);
  #sent = 0;
  #sentAt = 0;
  /** Undefined until one has come back, as some servers allow no such topic. */
  #confirmed?: number;

  constructor(connection: Connection, topic: string) {
    this.#connection = connection;
    this.#topic = topic;
    connection.advertise(topic, type);
    connection.subscribe(topic, { type: type, queue: 0 }, (message) => {
      const [sender, number] = isRecord(message) ? String(message.data).split(' ') : [];
      if (sender === this.#sender) this.#confirmed = Math.max(this.#confirmed ?? 0, Number(number));
    });
    this.#publish();
  }

  /** To be called after each batch. */
  send(): void {
    this.#sent++;
    this.#publish();
  }

  /** Whether the next batch has to wait. */
  isBehind(): boolean {
    if (this.#connection.transport.isClogged()) return true;
    if (this.#confirmed === undefined || this.#sent - this.#confirmed < mostInFlight) return false;
    if (performance.now() - this.#sentAt > repeat) this.#publish();
    return true;
  }

  #publish(): void {
    this.#sentAt = performance.now();
    const message = { data: `${this.#sender} ${this.#sent}` };
    this.#connection.publish({ topic: this.#topic, type: type, message });
  }
}
