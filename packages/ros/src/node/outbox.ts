import { outputPrefix } from '../messages.js';
import type { Outgoing } from '../messages.js';
import type { Connection } from './connection.js';
import { Receipts } from './receipts.js';

/** Metres, exact in 32 bits. The standard lets a range below a scan's `range_min` mean "discard". */
const leastRange = 2 ** -7;

/** Publishes one job's messages. While the server is behind, only the newest results wait for it. */
export class Outbox {
  /** How many batches of results never went out. */
  withheld = 0;
  readonly #connection: Connection;
  readonly #namespace: string;
  readonly #staticTf: string;
  readonly #mostAge: number;
  #receipts?: Receipts;
  #waiting?: { messages: Outgoing[]; since: number };

  /** `tfTopics` are the robot's. Results that have waited for `staleAfter` seconds are given up. */
  constructor(
    connection: Connection,
    tfTopics: readonly string[],
    { namespace, staleAfter }: { namespace: string; staleAfter: number },
  ) {
    this.#connection = connection;
    this.#namespace = namespace;
    this.#staticTf = tfTopics.find((topic) => topic.endsWith('/tf_static')) ?? '/tf_static';
    this.#mostAge = 1000 * staleAfter;
  }

  /** Takes a job's messages, or none. A batch with a command, an event or a verdict in it goes out at once. */
  post(messages: Outgoing[]): void {
    const isUrgent = !messages.every(isResult);
    if (messages.some(isResult)) {
      if (this.#waiting) this.withheld++;
      this.#waiting = isUrgent ? undefined : { messages, since: performance.now() };
    }
    if (isUrgent) for (const message of messages) this.send(message);
    if (!this.#waiting) return;

    this.#receipts ??= new Receipts(this.#connection, `${this.#namespace}receipts`);
    const isStale = performance.now() - this.#waiting.since > this.#mostAge;
    if (!isStale && this.#receipts.isBehind()) return;
    if (isStale) this.withheld++;
    else {
      for (const message of this.#waiting.messages) this.send(message);
      this.#receipts.send();
    }
    this.#waiting = undefined;
  }

  send({ topic, type, message }: Outgoing): void {
    this.#connection.publish({
      topic: this.#topicFor(topic),
      type,
      message: type === 'sensor_msgs/LaserScan' ? withoutNaN(message as Scan) : message,
    });
  }

  /**
   * rosbridge for ROS 2 publishes as transient local. On /tf, that makes its later subscribers ask
   * for the same, and so miss the robot's own transforms. /tf_static is transient local anyway.
   */
  #topicFor(topic: string): string {
    if (topic === '/tf') return this.#staticTf;
    const isOwn = topic.startsWith(outputPrefix);
    return isOwn ? this.#namespace + topic.slice(outputPrefix.length) : topic;
  }
}

/** Every event counts, and a verdict that waited could overtake a newer one from another job. */
const urgent = ['events', 'check'].map((name) => outputPrefix + name);

/** Whether the next batch makes the message needless. */
function isResult({ topic }: Outgoing): boolean {
  return topic === '/tf' || (topic.startsWith(outputPrefix) && !urgent.includes(topic));
}

interface Scan {
  range_min: number;
  ranges: ArrayLike<number>;
}

/** JSON has no NaN, and the server refuses both a bare one and null. */
function withoutNaN(scan: Scan): Scan {
  const least = Math.max(scan.range_min, leastRange);
  const ranges = Array.from(scan.ranges, (range) =>
    Number.isNaN(range) ? 0 : Math.max(range, least),
  );
  return { ...scan, range_min: least, ranges };
}
