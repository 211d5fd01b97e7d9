import { isScenewiseError } from '@scenewise/errors';
import type { ReadOptions } from '@scenewise/plugin-api';
import type { Bag } from './bag/bag.js';
import { decodeMessage } from './bag/decode.js';
import { ObjectAssembler } from './object-assembler.js';
import type { ObjectTopics } from './topics.js';

/** What only the whole of a bag tells, but holds from its first observation on. */
export interface Foresight {
  fixedFrame?: string;
  givesOrientations: boolean;
  /** The static transforms with their topics, latest first, so that each frame's first one stays. */
  statics: [topic: string, message: unknown][];
}

const maxStatics = 1000;

/**
 * Goes through a bag's tf, and through its detections only until they have shown their frame and an
 * orientation. Its faults are left to the reading that follows.
 */
export async function lookAhead(
  bag: Bag,
  topics: ObjectTopics,
  options: ReadOptions,
  patience: number,
): Promise<Foresight> {
  const scout = new ObjectAssembler(topics, { ...options, onWarning: undefined }, patience);
  const statics: Foresight['statics'] = [];
  let fixedFrame: string | undefined;
  const follow = (now: number): void => {
    for (const build of scout.take(now)) {
      const observation = build();
      if (observation?.newRoot ?? observation?.objects.length) fixedFrame = observation.frameId;
    }
  };
  try {
    for await (const raw of bag.messages(scout.topics)) {
      const { name } = raw.channel;
      const knowsDetector = scout.givesOrientations && fixedFrame !== undefined;
      if (knowsDetector && !topics.tf.includes(name)) continue;
      const message = decodeMessage(raw);
      const { revision } = scout.tf;
      scout.push(name, message, raw.time);
      if (name.endsWith('_static') && scout.tf.revision > revision && statics.length < maxStatics)
        statics.unshift([name, message]);
      follow(raw.time);
      if (topics.tf.length === 0 && scout.givesOrientations) break;
    }
    follow(Infinity);
  } catch (error) {
    if (!isScenewiseError(error)) throw error;
  }
  return { fixedFrame, givesOrientations: scout.givesOrientations, statics };
}
