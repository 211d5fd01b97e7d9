import type { Topic } from '../bag/bag.js';
import type { Outgoing } from '../messages.js';

export interface LiveTopic extends Topic {
  /** Whether it is known that no other node publishes it. */
  hasNoPublisher?: boolean;
}

export interface SubscribeOptions {
  /** Undefined where the link does not list its topics. */
  type: string | undefined;
  /** Whether only the newest message counts. */
  isNewestOnly?: boolean;
  /** Whether the messages are images or clouds. */
  isBulky?: boolean;
}

/** Decodes a message. One that is superseded before its turn is never decoded. */
export type Unread = () => unknown;

export interface TriggerResponse {
  success: boolean;
  message: string;
}

/** A way to a robot's topics: a ROS 2 node, or a connection to rosbridge. When it closes, open another. */
export interface Link {
  /** For messages, such as `robot:9090`. */
  readonly name: string;
  /** What the names of our own topics start with, up to and including a slash. */
  readonly prefix: string;
  /** Why it ended, once it has. */
  readonly closed: Promise<string>;
  /** Seconds on the robot's clock, which may be a simulator's. */
  now(): number;
  /** The full name that a topic's name stands for. */
  resolve(name: string): string;
  /** Undefined when the other side will not say. */
  topics(): Promise<LiveTopic[] | undefined>;
  /** At most once for each topic, which need not exist yet. */
  subscribe(topic: string, options: SubscribeOptions, receive: (read: Unread) => void): void;
  /** Subscribes to a silent topic again, in case its publishers have changed. */
  renew(topic: string): void;
  advertise(topic: string, type: string): void;
  /** False only if it is known that a message on this advertised topic would reach nobody. */
  isHeard(topic: string): boolean;
  publish(outgoing: Outgoing): void;
  /** Ends a batch of results. */
  endBatch(): void;
  /** Whether so many batches are still on their way that the next has to wait. */
  isBehind(): boolean;
  /** Offers a `std_srvs/Trigger`. */
  offer(service: string, call: () => TriggerResponse): void;
  /** Gives what has been published a few seconds to arrive, and then ends. */
  close(): Promise<void>;
}

export const isStaticTf = (topic: string): boolean => topic.endsWith('_static');

/** Whether a subscriber that comes later is to get the last message too. */
export const isLatched = ({ topic, type }: Pick<Outgoing, 'topic' | 'type'>): boolean =>
  isStaticTf(topic) || type === 'nav_msgs/OccupancyGrid';
