import { setTimeout as sleep } from 'node:timers/promises';
import { isRecord } from '@scenewise/errors';
import { textType } from '../../messages.js';
import type { Link } from '../link.js';

/** How many batches may be on their way through the server at once. */
const mostInFlight = 4;
/** All in milliseconds. The time after which a receipt is sent again, since a topic may lose one. */
const repeat = 250;
/** How long the last batch is waited for, and how long where no receipt has ever come back. */
const lastWait = 10_000;
const blindWait = 1000;

/**
 * Tells whether the server keeps up. It reads all that it is sent into a queue with no bound, so the
 * socket shows nothing. But it publishes in order, so a receipt that follows a batch, and that we
 * subscribe to ourselves, comes back when that batch is out.
 */
export class Receipts {
  readonly #link: Link;
  readonly #topic: string;
  /** Other clients may share the topic. */
  readonly #sender = crypto.randomUUID().slice(0, 8);
  #sent = 0;
  #sentAt = 0;
  /** Undefined until one has come back, as some servers allow no such topic. */
  #confirmed?: number;

  constructor(link: Link, topic: string) {
    this.#link = link;
    this.#topic = topic;
    link.advertise(topic, textType);
    link.subscribe(topic, { type: textType }, (read) => {
      const message = read();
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
    if (this.#confirmed === undefined || this.#sent - this.#confirmed < mostInFlight) return false;
    this.#repeat();
    return true;
  }

  /** Waits until all that was sent is out. */
  async settle(): Promise<void> {
    this.send();
    const start = performance.now();
    const patience = (): number => (this.#confirmed === undefined ? blindWait : lastWait);
    while (this.#confirmed !== this.#sent && performance.now() < start + patience()) {
      this.#repeat();
      await sleep(5, undefined, { ref: false });
    }
  }

  #repeat(): void {
    if (performance.now() - this.#sentAt > repeat) this.#publish();
  }

  #publish(): void {
    this.#sentAt = performance.now();
    const message = { data: `${this.#sender} ${this.#sent}` };
    this.#link.publish({ topic: this.#topic, type: textType, message });
  }
}
