import { mapOutputs, outputPrefix } from '../messages.js';
import type { Outgoing } from '../messages.js';
import { isLatched } from './link.js';
import type { Link } from './link.js';

/** One job, as the outbox knows it. */
export interface Sender {
  /** Where its robot has tf. */
  readonly tfTopic: string;
  /** Told that its results gave way to newer ones, or grew too old. */
  noteWithheld(): void;
}

interface Waiting {
  messages: Outgoing[];
  sender: Sender;
  /** In milliseconds. */
  since: number;
}

/** Publishes the jobs' messages. While the link is behind, only the newest results wait for it. */
export class Outbox {
  readonly #link: Link;
  readonly #prefix: string;
  readonly #mostAge: number;
  /** Each sender's own results, and by topic those about the map, which all senders share. */
  readonly #waiting = new Map<Sender | string, Waiting>();

  /** Results that have waited for `staleAfter` seconds are given up. */
  constructor(link: Link, prefix: string, staleAfter: number) {
    this.#link = link;
    this.#prefix = prefix;
    this.#mostAge = 1000 * staleAfter;
  }

  /** The name that one of our own topics or services has on the link. */
  nameOf(own: string): string {
    return this.#prefix + own;
  }

  /** Takes a job's messages, or none. A batch with a command, an event or a verdict in it goes out at once. */
  post(sender: Sender, messages: readonly Outgoing[]): void {
    const own = messages.filter((message) => !isShared(message));
    if (own.some(isResult) && this.#waiting.delete(sender)) sender.noteWithheld();
    if (!own.every(isResult)) for (const message of own) this.send(sender, message);
    else if (own.length > 0) this.#hold(sender, sender, own);
    for (const message of messages.filter(isShared)) this.#hold(message.topic, sender, [message]);
    if (this.#waiting.size > 0 && !this.#link.isBehind()) this.drain();
  }

  /** Sends all that waits. The last grid goes out however old it is, since a costmap keeps the one before. */
  drain(): void {
    const oldest = performance.now() - this.#mostAge;
    for (const [key, { messages, sender, since }] of this.#waiting) {
      const due = since >= oldest ? messages : messages.filter(isLatched);
      for (const message of due) this.send(sender, message);
      if (due.length === 0 && key === sender) sender.noteWithheld();
    }
    this.#waiting.clear();
    this.#link.endBatch();
  }

  send({ tfTopic }: Sender, outgoing: Outgoing): void {
    const { topic } = outgoing;
    const own = topic.startsWith(outputPrefix) && this.nameOf(topic.slice(outputPrefix.length));
    this.#link.publish({ ...outgoing, topic: own || (topic === '/tf' ? tfTopic : topic) });
  }

  #hold(key: Sender | string, sender: Sender, messages: Outgoing[]): void {
    this.#waiting.delete(key);
    this.#waiting.set(key, { messages, sender, since: performance.now() });
  }
}

const topicsOf = (names: string[]): Set<string> =>
  new Set(names.map((name) => outputPrefix + name));
/** Every event counts, and a verdict that waited could overtake a newer one from another job. */
const urgent = topicsOf(['events', 'check']);
const shared = topicsOf([...Object.keys(mapOutputs), 'heartbeat']);

const isShared = ({ topic }: Outgoing): boolean => shared.has(topic);

/** Whether the next batch makes the message needless. */
function isResult({ topic }: Outgoing): boolean {
  return topic === '/tf' || (topic.startsWith(outputPrefix) && !urgent.has(topic));
}
