import { isScenewiseError, messageOf } from '@scenewise/errors';
import { refuse } from '@scenewise/formats/frames';
import { checked } from './assembler.js';
import type { Bag } from './bag/bag.js';
import { decodeMessage } from './bag/decode.js';
import { encodingOf } from './images.js';
import type { ImageMessage } from './images.js';
import { frameName } from './messages.js';
import { Type } from './topics.js';
import type { SeenTopic } from './topics.js';

export interface Survey {
  /** A CameraInfo topic comes with its first message. */
  seen: (SeenTopic & { first?: unknown })[];
  /** Runs a choice among the topics. If it fails in a damaged bag, the damage is named first. */
  explain: <Result>(choose: () => Result) => Result;
}

export async function firstMessage(bag: Bag, topic: string): Promise<unknown> {
  for await (const message of bag.messages(new Set([topic]))) return decodeMessage(message);
  return undefined;
}

/** The bag's topics. Those of interest are looked into, and left out when they have no message. */
export async function survey(
  bag: Bag,
  isOfInterest: (topic: SeenTopic) => boolean,
): Promise<Survey> {
  const seen: Survey['seen'] = [];
  let { damage } = bag;
  for (const [name, type] of new Map(bag.channels.map(({ name, type }) => [name, type]))) {
    try {
      const details = isOfInterest({ name, type }) ? await lookInto(bag, { name, type }) : {};
      if (details) seen.push({ name, type, ...details });
    } catch (error) {
      // A fault in one topic matters only if that topic is the one to be read.
      if (!isScenewiseError(error)) throw error;
      damage ??= error;
      seen.push({ name, type });
    }
  }
  const explain: Survey['explain'] = (choose) => {
    try {
      return choose();
    } catch (error) {
      if (damage === undefined || !isScenewiseError(error)) throw error;
      refuse(`${messageOf(damage)} ${error.message}`);
    }
  };
  return { seen, explain };
}

async function lookInto(
  bag: Bag,
  { name, type }: SeenTopic,
): Promise<Partial<Survey['seen'][number]> | undefined> {
  const first = (await firstMessage(bag, name)) as ImageMessage | undefined;
  if (!first) return undefined;
  const frameId = checked(name, () => frameName(first.header.frame_id));
  return { frameId, encoding: encodingOf(first), first: type === Type.info ? first : undefined };
}
