import { isRecord } from '@scenewise/errors';
import { Type } from '../topics.js';
import { isStaticTf } from './link.js';
import type { Link, SubscribeOptions, Unread } from './link.js';

type Receiver = (read: Unread) => void;

interface Subscription {
  receivers: Map<object, Receiver>;
  /** What may be sent only once, and so is kept for those who come to listen later. */
  kept?: Map<string, unknown>;
  hasSpoken: boolean;
  /** When it last spoke or was renewed, in milliseconds. */
  quietSince: number;
}

const maxKept = 1000;
/** Milliseconds of silence after which a subscription may be renewed. */
const leastSilence = 2000;

/** Shares one subscription to each topic among all who listen to it. */
export class Inbox {
  readonly #link: Link;
  readonly #subscriptions = new Map<string, Subscription>();

  constructor(link: Link) {
    this.#link = link;
  }

  listen(listener: object, topic: string, options: SubscribeOptions, receive: Receiver): void {
    const { kept, receivers } = this.#subscriptions.get(topic) ?? this.#subscribe(topic, options);
    for (const message of kept?.values() ?? []) receive(() => message);
    receivers.set(listener, receive);
  }

  forget(listener: object): void {
    for (const { receivers } of this.#subscriptions.values()) receivers.delete(listener);
  }

  /** Renews a listener's silent topics: all if it `isInNeed`, and else those that never spoke. */
  renew(listener: object, isInNeed: boolean): void {
    const now = performance.now();
    for (const [topic, subscription] of this.#subscriptions) {
      const { receivers, hasSpoken, quietSince } = subscription;
      if (!receivers.has(listener) || (hasSpoken && !isInNeed)) continue;
      if (now - quietSince < leastSilence) continue;
      subscription.quietSince = now;
      this.#link.renew(topic);
    }
  }

  #subscribe(topic: string, options: SubscribeOptions): Subscription {
    const subscription: Subscription = {
      receivers: new Map(),
      kept: isStaticTf(topic) || options.type === Type.info ? new Map() : undefined,
      hasSpoken: false,
      quietSince: performance.now(),
    };
    this.#subscriptions.set(topic, subscription);
    const { receivers, kept } = subscription;
    this.#link.subscribe(topic, options, (unread) => {
      subscription.hasSpoken = true;
      // We publish static transforms ourselves, so hearing some does not show that all have come.
      if (!isStaticTf(topic)) subscription.quietSince = performance.now();
      let message: unknown;
      const read = (): unknown => {
        if (message !== undefined) return message;
        message = unread();
        if (kept && kept.size < maxKept) kept.set(childFramesOf(message), message);
        return message;
      };
      for (const receive of receivers.values()) receive(read);
    });
    return subscription;
  }
}

/** A later static message about the same frames replaces an earlier one. */
function childFramesOf(message: unknown): string {
  const transforms =
    isRecord(message) && Array.isArray(message.transforms) ? message.transforms : [];
  return JSON.stringify(transforms.filter(isRecord).map((one) => one.child_frame_id));
}
