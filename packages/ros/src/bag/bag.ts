import { refuse } from '@scenewise/formats/frames';

export interface Topic {
  name: string;
  /** In ROS 1's form, such as `sensor_msgs/Image`. */
  type: string;
}

/** One publisher's messages on a topic, and how to decode them. */
export interface Channel extends Topic {
  /** `ros1` or `cdr`. */
  encoding: string;
  /** The text of the message's definition and of those it uses; empty where the bag has none. */
  definition: string;
}

export interface RawMessage {
  channel: Channel;
  /** When it was recorded, in seconds. */
  time: number;
  data: Uint8Array;
}

/** A recording of ROS messages, in any storage. */
export interface Bag {
  channels: Channel[];
  /** Why the bag cannot be read to its end, where that is known from the start. */
  damage?: unknown;
  /** The messages of these topics in order of time. A damaged bag throws after the last good one. */
  messages(topics: ReadonlySet<string>): AsyncIterable<RawMessage>;
  /** Frees a bag that is held in memory. */
  close?(): void;
}

/** The most bytes that one chunk or message may hold, packed or unpacked. */
export const maxRecordBytes = 2 ** 28;

/** The most bytes of a bag that has to be read whole. */
export const maxWholeBytes = 2 ** 30;

export function checkClaim(what: string, bytes: number, limit = maxRecordBytes): void {
  if (bytes <= limit) return;
  refuse(`The bag is damaged: ${what} claims ${bytes} bytes, and the limit is ${limit}.`);
}

export function shortType(type: string): string {
  return type.replace('/msg/', '/');
}
